#include "files/lesson/lesson.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/number/readable.h"
#include "files/lesson/outline.h"

#define FORMAT 1
#define MAX_BYTES (PIPSUM_MAX_LESSON_MB * 1000 * 1000)
#define STEP_PREFIX "Step "
#define MOST_QUOTED 40
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static const char *const note_keys[] = { "Title", "Aim", "Minutes", "Pitfalls", "Format", NULL };
static const char *const word_keys[] = { "Question", "Hint", "Answer", "Caption", NULL };

static gboolean
refuse (GError **error, PipsumError code, const char *message)
{
  g_set_error_literal (error, PIPSUM_ERROR, (int) code, message);
  return FALSE;
}

void
pipsum_lesson_blame (GError **error, guint number, const char *key)
{
  g_autofree char *quoted = pipsum_readable_name (key, MOST_QUOTED);

  /* Translators: a fault in a lesson file follows. */
  g_prefix_error (error, _ ("Step %1$u, “%2$s”: "), number, quoted);
}

/* 0 unless it is the heading of a step. */
static guint
get_number (const PipsumSection *section)
{
  guint64 number = 0;

  if (g_str_has_prefix (section->name, STEP_PREFIX))
    g_ascii_string_to_unsigned (section->name + strlen (STEP_PREFIX), 10, 1, G_MAXUINT, &number,
                                NULL);
  return number;
}

static int
compare_sections (gconstpointer a, gconstpointer b)
{
  const guint first = get_number (*(const PipsumSection *const *) a);
  const guint second = get_number (*(const PipsumSection *const *) b);

  return (first > second) - (first < second);
}

/* Takes UTF-16 too, which is what Windows calls Unicode. */
static gboolean
read_bytes (PipsumOutline *outline, GBytes *bytes, GError **error)
{
  const gsize size = g_bytes_get_size (bytes);
  const char *text = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autofree char *converted = NULL;
  gsize mark = strlen (BYTE_ORDER_MARK);
  gsize length = 0;

  if (size >= 2 && (memcmp (text, "\xff\xfe", 2) == 0 || memcmp (text, "\xfe\xff", 2) == 0))
    converted = g_convert (text, (gssize) size, "UTF-8", "UTF-16", NULL, &length, NULL);
  if (converted != NULL)
    return pipsum_outline_read (outline, converted, length, error);
  if (size < mark || memcmp (text, BYTE_ORDER_MARK, mark) != 0)
    mark = 0;
  return pipsum_outline_read (outline, text + mark, size - mark, error);
}

static gboolean
check_format (const PipsumOutline *outline, GError **error)
{
  const PipsumSection *head = outline->sections->len > 0 ? outline->sections->pdata[0] : NULL;
  g_autofree char *text = head != NULL && g_str_equal (head->name, "Lesson")
                              ? pipsum_section_dup (head, "Format")
                              : g_strdup ("");

  if (g_str_equal (text, G_STRINGIFY (FORMAT)))
    return TRUE;
  if (g_ascii_strtod (text, NULL) > FORMAT)
    return refuse (error, PIPSUM_ERROR_LIMIT,
                   _ ("This lesson has a later format. It needs a newer version of Pipsum."));
  return refuse (error, PIPSUM_ERROR_INVALID,
                 _ ("This is not a lesson: it does not start with [Lesson] and Format=1."));
}

static gboolean
check_headings (const PipsumOutline *outline, GError **error)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);

  for (guint i = 1; i < outline->sections->len; i++)
    {
      const PipsumSection *section = outline->sections->pdata[i];
      const guint number = get_number (section);
      g_autofree char *name = pipsum_readable_name (section->name, MOST_QUOTED);

      if (number == 0)
        g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                     _ ("The heading [%s] is not that of a step, such as [Step 1]."), name);
      else if (!g_hash_table_add (numbers, GUINT_TO_POINTER (number)))
        g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                     _ ("The heading [%s] stands twice. Give each step a number of its own."),
                     name);
      else if (i > PIPSUM_MAX_LESSON_STEPS)
        g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                     _ ("There are too many steps. The limit for a lesson is %d."),
                     PIPSUM_MAX_LESSON_STEPS);
      else
        continue;
      return FALSE;
    }
  return TRUE;
}

/* With [Lesson] first, and then the steps in order. */
static PipsumOutline *
dup_outline (GBytes *bytes, GError **error)
{
  g_autoptr (PipsumOutline) outline = pipsum_outline_new ();
  g_autoptr (GError) damage = NULL;
  g_autoptr (GError) format = NULL;

  if (g_bytes_get_size (bytes) > MAX_BYTES)
    {
      g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                   _ ("This is too large. The limit for a lesson is %d MB."), PIPSUM_MAX_LESSON_MB);
      return NULL;
    }
  read_bytes (outline, bytes, &damage);
  check_format (outline, &format);
  /* Another kind of file, or a later format, only looks damaged. */
  if (format != NULL && (outline->sections->len == 0 || format->code == PIPSUM_ERROR_LIMIT))
    g_clear_error (&damage);
  if (damage != NULL || format != NULL)
    {
      g_propagate_error (error, g_error_copy (damage != NULL ? damage : format));
      return NULL;
    }
  if (!check_headings (outline, error))
    return NULL;
  g_ptr_array_sort (outline->sections, compare_sections);
  return g_steal_pointer (&outline);
}

/* In any language. */
static gboolean
is_one_of (const char *key, const char *const *keys)
{
  g_autofree char *plain =
      g_strndup (key, g_str_has_suffix (key, "]") ? strcspn (key, "[") : strlen (key));

  return g_strv_contains (keys, plain);
}

static gboolean
read_notes (PipsumLesson *self, const PipsumSection *head, GError **error)
{
  for (guint i = 0; i < head->entries->len; i++)
    {
      const char *key = g_array_index (head->entries, PipsumOutlineEntry, i).key;
      g_autofree char *quoted = pipsum_readable_name (key, MOST_QUOTED);

      if (is_one_of (key, note_keys))
        continue;
      g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                   _ ("The name “%s” does not belong under [Lesson]."), quoted);
      return FALSE;
    }
  for (PipsumNote note = 0; note < PIPSUM_N_NOTES; note++)
    self->notes[note] = pipsum_section_dup (head, note_keys[note]);
  return TRUE;
}

static void
read_step (PipsumLessonStep *step, const PipsumSection *section)
{
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();

  for (guint i = 0; i < section->entries->len; i++)
    {
      const PipsumOutlineEntry *entry = &g_array_index (section->entries, PipsumOutlineEntry, i);
      g_autofree char *text = pipsum_outline_entry_dup_text (entry);

      if (!is_one_of (entry->key, word_keys))
        g_strv_builder_add_many (values, entry->key, text, NULL);
    }
  step->number = get_number (section);
  step->values = g_strv_builder_end (values);
  for (PipsumWords words = 0; words < PIPSUM_N_WORDS; words++)
    step->words[words] = pipsum_section_dup (section, word_keys[words]);
}

PipsumLesson *
pipsum_lesson_parse (GBytes *bytes, GError **error)
{
  g_autoptr (PipsumOutline) outline = dup_outline (bytes, error);
  g_autoptr (PipsumLesson) self = g_atomic_rc_box_new0 (PipsumLesson);

  if (outline == NULL || !read_notes (self, outline->sections->pdata[0], error))
    return NULL;
  self->bytes = g_bytes_ref (bytes);
  self->n_steps = outline->sections->len - 1;
  self->steps = g_new (PipsumLessonStep, self->n_steps);
  for (guint i = 0; i < self->n_steps; i++)
    read_step (&self->steps[i], outline->sections->pdata[i + 1]);
  return g_steal_pointer (&self);
}

PipsumLesson *
pipsum_lesson_load (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = NULL;
  g_autofree char *data = NULL;
  g_autoptr (GBytes) bytes = NULL;
  gsize size = 0;

  /* Opening a pipe could wait for ever. */
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_SPECIAL)
    refuse (error, PIPSUM_ERROR_INVALID, _ ("This is not an ordinary file."));
  else
    stream = g_file_read (file, NULL, error);
  data = g_malloc (MAX_BYTES + 1);
  if (stream == NULL
      || !g_input_stream_read_all (G_INPUT_STREAM (stream), data, MAX_BYTES + 1, &size, NULL,
                                   error))
    return NULL;
  bytes = g_bytes_new (data, size);
  return pipsum_lesson_parse (bytes, error);
}

gboolean
pipsum_lesson_has_suffix (const char *name)
{
  const char *dot = strrchr (name, '.');

  return dot != NULL && g_ascii_strcasecmp (dot, PIPSUM_LESSON_SUFFIX) == 0;
}

char *
pipsum_lesson_dup_name (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);
  char *name = g_filename_display_name (base != NULL ? base : "");

  if (pipsum_lesson_has_suffix (name))
    *strrchr (name, '.') = '\0';
  return name;
}

PipsumLesson *
pipsum_lesson_ref (const PipsumLesson *self)
{
  return g_atomic_rc_box_acquire ((PipsumLesson *) self);
}

static void
lesson_clear (gpointer data)
{
  PipsumLesson *self = data;

  for (guint i = 0; i < self->n_steps; i++)
    {
      for (PipsumWords words = 0; words < PIPSUM_N_WORDS; words++)
        g_free (self->steps[i].words[words]);
      g_strfreev (self->steps[i].values);
    }
  for (PipsumNote note = 0; note < PIPSUM_N_NOTES; note++)
    g_free (self->notes[note]);
  g_free (self->steps);
  g_bytes_unref (self->bytes);
}

void
pipsum_lesson_unref (PipsumLesson *self)
{
  g_atomic_rc_box_release_full (self, lesson_clear);
}

static PipsumLesson *
new_from_outline (const PipsumOutline *outline, GError **error)
{
  char *text = pipsum_outline_dup_text (outline);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return pipsum_lesson_parse (bytes, error);
}

static void
set_words (PipsumSection *section, const char *const *keys, const char *const *texts, guint n_texts)
{
  for (guint i = 0; i < n_texts; i++)
    if (texts[i] != NULL)
      pipsum_section_set (section, keys[i], *texts[i] != '\0' ? texts[i] : NULL);
}

PipsumLesson *
pipsum_lesson_new (const char *title)
{
  g_autoptr (PipsumOutline) outline = pipsum_outline_new ();
  PipsumSection *head = pipsum_outline_insert (outline, 0, "Lesson");

  pipsum_section_set (head, "Format", G_STRINGIFY (FORMAT));
  set_words (head, note_keys, &title, 1);
  return new_from_outline (outline, NULL);
}

PipsumLesson *
pipsum_lesson_with_notes (const PipsumLesson *self, const char *const notes[PIPSUM_N_NOTES],
                          GError **error)
{
  g_autoptr (PipsumOutline) outline = dup_outline (self->bytes, NULL);

  set_words (outline->sections->pdata[0], note_keys, notes, PIPSUM_N_NOTES);
  return new_from_outline (outline, error);
}

static gboolean
has_name (const char *const *values, const char *name)
{
  for (; *values != NULL; values += 2)
    if (g_str_equal (*values, name))
      return TRUE;
  return FALSE;
}

PipsumLesson *
pipsum_lesson_with_step (const PipsumLesson *self, guint index,
                         const char *const words[PIPSUM_N_WORDS], const char *const *values,
                         GError **error)
{
  g_autoptr (PipsumOutline) outline = dup_outline (self->bytes, NULL);
  PipsumSection *section = outline->sections->pdata[index + 1];

  if (words != NULL)
    set_words (section, word_keys, words, PIPSUM_N_WORDS);
  for (char **name = self->steps[index].values; values != NULL && *name != NULL; name += 2)
    if (!has_name (values, *name))
      pipsum_section_set (section, *name, NULL);
  for (; values != NULL && *values != NULL; values += 2)
    pipsum_section_set (section, values[0], values[1]);
  return new_from_outline (outline, error);
}

static PipsumLesson *
new_renumbered (PipsumOutline *outline, GError **error)
{
  for (guint i = 1; i < outline->sections->len; i++)
    {
      PipsumSection *section = outline->sections->pdata[i];

      g_free (section->name);
      section->name = g_strdup_printf (STEP_PREFIX "%u", i);
    }
  return new_from_outline (outline, error);
}

PipsumLesson *
pipsum_lesson_with_new_step (const PipsumLesson *self, guint index, GError **error)
{
  g_autoptr (PipsumOutline) outline = dup_outline (self->bytes, NULL);

  pipsum_outline_insert (outline, index + 1, "");
  return new_renumbered (outline, error);
}

PipsumLesson *
pipsum_lesson_without_step (const PipsumLesson *self, guint index, GError **error)
{
  g_autoptr (PipsumOutline) outline = dup_outline (self->bytes, NULL);

  g_ptr_array_remove_index (outline->sections, index + 1);
  return new_renumbered (outline, error);
}
