#include "files/lesson/lesson.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/number/readable.h"
#include "files/load.h"

#define FORMAT 1
#define MAX_BYTES (PIPSUM_MAX_LESSON_MB * 1000 * 1000)
#define HEAD "Lesson"
#define BLANK_HEADING "[]"
#define STEP_PREFIX "Step "
#define MOST_QUOTED 40
#define MOST_OF_REASON 160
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

/* In any language. */
static gboolean
is_one_of (const char *key, const char *const *keys)
{
  g_autofree char *plain =
      g_strndup (key, g_str_has_suffix (key, "]") ? strcspn (key, "[") : strlen (key));

  return g_strv_contains (keys, plain);
}

/* 0 unless it is the heading of a step. */
static guint
get_number (const char *heading)
{
  guint64 number = 0;

  if (g_str_has_prefix (heading, STEP_PREFIX))
    g_ascii_string_to_unsigned (heading + strlen (STEP_PREFIX), 10, 1, G_MAXUINT, &number, NULL);
  return number;
}

/* Each without the spaces around it. A file that is not text has none. */
static GStrv
dup_lines (GBytes *bytes)
{
  gsize length = 0;
  g_autofree char *text = pipsum_load_dup_text (bytes, &length);
  const char *start =
      g_str_has_prefix (text, BYTE_ORDER_MARK) ? text + strlen (BYTE_ORDER_MARK) : text;
  GStrv lines = g_strsplit_set (strlen (text) < length ? "" : start, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    g_strstrip (*line);
  return lines;
}

/* On failure it has what stands before the fault. */
static GKeyFile *
dup_keys (GStrv lines, GError **error)
{
  g_autofree char *text = g_strjoinv ("\n", lines);
  GKeyFile *keys = g_key_file_new ();

  g_key_file_load_from_data (keys, text, strlen (text),
                             G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS, error);
  return keys;
}

/* Another kind of file, or a later format, only looks damaged. */
static gboolean
check_format (GKeyFile *keys, const GError *damage, GError **error)
{
  g_autofree char *first = g_key_file_get_start_group (keys);
  const int format = g_key_file_get_integer (keys, HEAD, "Format", NULL);
  g_autofree char *reason =
      damage != NULL ? pipsum_readable_name (damage->message, MOST_OF_REASON) : NULL;

  if (g_strcmp0 (first, HEAD) != 0 || format < FORMAT)
    return refuse (error, PIPSUM_ERROR_INVALID,
                   _ ("This is not a lesson: it does not start with [Lesson] and Format=1."));
  if (format > FORMAT)
    return refuse (error, PIPSUM_ERROR_LIMIT,
                   _ ("This lesson has a later format. It needs a newer version of Pipsum."));
  if (damage != NULL)
    g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID, _ ("The file is damaged. %s"), reason);
  return damage == NULL;
}

/* NULL unless @line is a heading. */
static char *
dup_heading (const char *line)
{
  return *line == '[' ? g_strndup (line + 1, strcspn (line + 1, "]")) : NULL;
}

/* GKeyFile would merge two steps that have one heading. */
static gboolean
check_headings (GStrv lines, GError **error)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);

  for (char **line = lines; *line != NULL; line++)
    {
      g_autofree char *heading = dup_heading (*line);
      g_autofree char *name = heading != NULL ? pipsum_readable_name (heading, MOST_QUOTED) : NULL;

      if (heading == NULL)
        continue;
      if (get_number (heading) == 0 && !g_str_equal (heading, HEAD))
        g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                     _ ("The heading [%s] is not that of a step, such as [Step 1]."), name);
      else if (!g_hash_table_add (numbers, GUINT_TO_POINTER (get_number (heading))))
        g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                     _ ("The heading [%s] stands twice. Give each step a number of its own."),
                     name);
      else if (g_hash_table_size (numbers) > PIPSUM_MAX_LESSON_STEPS + 1)
        g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                     _ ("There are too many steps. The limit for a lesson is %d."),
                     PIPSUM_MAX_LESSON_STEPS);
      else
        continue;
      return FALSE;
    }
  return TRUE;
}

/* GKeyFile 2.74 can tell, but sets its error twice for a value with two. */
static gboolean
has_stray_backslash (const char *value)
{
  for (; (value = strchr (value, '\\')) != NULL; value += 2)
    if (value[1] == '\0' || strchr ("sntr\\", value[1]) == NULL)
      return TRUE;
  return FALSE;
}

/* GKeyFile would keep the last value of a name that stands twice. */
static gboolean
check_names (GKeyFile *keys, const char *heading, GError **error)
{
  g_auto (GStrv) names = g_key_file_get_keys (keys, heading, NULL, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *quoted = pipsum_readable_name (*name, MOST_QUOTED);
      g_autofree char *value = g_key_file_get_value (keys, heading, *name, NULL);

      if (!g_hash_table_add (seen, *name))
        g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                     _ ("The name “%1$s” stands twice under [%2$s]."), quoted, heading);
      else if (has_stray_backslash (value))
        g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                     _ ("In “%1$s” under [%2$s], write a backslash twice."), quoted, heading);
      else if (g_str_equal (heading, HEAD) && !is_one_of (*name, note_keys))
        g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                     _ ("The name “%s” does not belong under [Lesson]."), quoted);
      else
        continue;
      return FALSE;
    }
  return TRUE;
}

static int
compare_headings (const void *a, const void *b)
{
  const guint first = get_number (*(const char *const *) a);
  const guint second = get_number (*(const char *const *) b);

  return (first > second) - (first < second);
}

/* [Lesson], and then the steps in order. */
static GStrv
dup_headings (GKeyFile *keys)
{
  gsize length = 0;
  GStrv headings = g_key_file_get_groups (keys, &length);

  qsort (headings, length, sizeof *headings, compare_headings);
  return headings;
}

static void
read_words (GKeyFile *keys, const char *heading, const char *const *names, char **words,
            guint n_words)
{
  for (guint i = 0; i < n_words; i++)
    {
      char *text = g_key_file_get_locale_string (keys, heading, names[i], NULL, NULL);

      words[i] = text != NULL ? text : g_strdup ("");
    }
}

static void
read_step (PipsumLessonStep *step, GKeyFile *keys, const char *heading)
{
  g_auto (GStrv) names = g_key_file_get_keys (keys, heading, NULL, NULL);
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();

  for (char **name = names; *name != NULL; name++)
    if (!is_one_of (*name, word_keys))
      {
        g_autofree char *text = g_key_file_get_string (keys, heading, *name, NULL);

        g_strv_builder_add_many (values, *name, text, NULL);
      }
  step->number = get_number (heading);
  step->values = g_strv_builder_end (values);
  read_words (keys, heading, word_keys, step->words, PIPSUM_N_WORDS);
}

static GKeyFile *
dup_checked_keys (GBytes *bytes, GError **error)
{
  g_auto (GStrv) lines = dup_lines (bytes);
  g_autoptr (GError) damage = NULL;
  g_autoptr (GKeyFile) keys = dup_keys (lines, &damage);
  g_auto (GStrv) headings = g_key_file_get_groups (keys, NULL);

  if (!check_format (keys, damage, error) || !check_headings (lines, error))
    return NULL;
  for (char **heading = headings; *heading != NULL; heading++)
    if (!check_names (keys, *heading, error))
      return NULL;
  return g_steal_pointer (&keys);
}

PipsumLesson *
pipsum_lesson_parse (GBytes *bytes, GError **error)
{
  g_autoptr (GKeyFile) keys = NULL;
  g_auto (GStrv) headings = NULL;
  PipsumLesson *self;

  if (g_bytes_get_size (bytes) > MAX_BYTES)
    g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                 _ ("This is too large. The limit for a lesson is %d MB."), PIPSUM_MAX_LESSON_MB);
  else
    keys = dup_checked_keys (bytes, error);
  if (keys == NULL)
    return NULL;

  headings = dup_headings (keys);
  self = g_atomic_rc_box_new0 (PipsumLesson);
  self->bytes = g_bytes_ref (bytes);
  read_words (keys, HEAD, note_keys, self->notes, PIPSUM_N_NOTES);
  self->n_steps = g_strv_length (headings) - 1;
  self->steps = g_new (PipsumLessonStep, self->n_steps);
  for (guint i = 0; i < self->n_steps; i++)
    read_step (&self->steps[i], keys, headings[i + 1]);
  return self;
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
parse_taking (char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return pipsum_lesson_parse (bytes, error);
}

/* Words are changed in the language in which they are shown. */
static void
set_words (GKeyFile *keys, const char *heading, const char *const *names, const char *const *words,
           guint n_words)
{
  for (guint i = 0; i < n_words; i++)
    {
      g_autofree char *locale = g_key_file_get_locale_for_key (keys, heading, names[i], NULL);

      if (words[i] == NULL)
        continue;
      if (locale != NULL)
        g_key_file_set_locale_string (keys, heading, names[i], locale, words[i]);
      else if (*words[i] != '\0')
        g_key_file_set_string (keys, heading, names[i], words[i]);
      else
        g_key_file_remove_key (keys, heading, names[i], NULL);
    }
}

PipsumLesson *
pipsum_lesson_new (const char *title)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  g_key_file_set_integer (keys, HEAD, "Format", FORMAT);
  set_words (keys, HEAD, note_keys, &title, 1);
  return parse_taking (g_key_file_to_data (keys, NULL, NULL), NULL);
}

PipsumLesson *
pipsum_lesson_with_notes (const PipsumLesson *self, const char *const notes[PIPSUM_N_NOTES],
                          GError **error)
{
  g_autoptr (GKeyFile) keys = dup_checked_keys (self->bytes, NULL);

  set_words (keys, HEAD, note_keys, notes, PIPSUM_N_NOTES);
  return parse_taking (g_key_file_to_data (keys, NULL, NULL), error);
}

gboolean
pipsum_lesson_values_have (const char *const *values, const char *name)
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
  g_autoptr (GKeyFile) keys = dup_checked_keys (self->bytes, NULL);
  g_auto (GStrv) headings = dup_headings (keys);
  const char *heading = headings[index + 1];

  if (words != NULL)
    set_words (keys, heading, word_keys, words, PIPSUM_N_WORDS);
  for (char **name = self->steps[index].values; values != NULL && *name != NULL; name += 2)
    if (!pipsum_lesson_values_have (values, *name))
      g_key_file_remove_key (keys, heading, *name, NULL);
  for (; values != NULL && *values != NULL; values += 2)
    g_key_file_set_string (keys, heading, values[0], values[1]);
  return parse_taking (g_key_file_to_data (keys, NULL, NULL), error);
}

static void
free_section (gpointer text)
{
  g_string_free (text, TRUE);
}

/* The text of [Lesson] and then of each step in order, with the comments above its heading. The
 * heading of a step is replaced by BLANK_HEADING, since GKeyFile cannot rename or insert one. */
static GPtrArray *
dup_sections (const PipsumLesson *self)
{
  g_auto (GStrv) lines = dup_lines (self->bytes);
  GPtrArray *sections = g_ptr_array_new_with_free_func (free_section);
  g_autoptr (GString) comments = g_string_new (NULL);
  guint at = 0;

  for (guint i = 0; i <= self->n_steps; i++)
    g_ptr_array_add (sections, g_string_new (NULL));
  for (char **line = lines; *line != NULL; line++)
    {
      g_autofree char *heading = dup_heading (*line);

      for (guint i = 0; heading != NULL && i < self->n_steps; i++)
        at = self->steps[i].number == get_number (heading) ? i + 1 : at;
      if (line[1] != NULL || **line != '\0')
        g_string_append_printf (comments, "%s\n",
                                heading != NULL && at > 0 ? BLANK_HEADING : *line);
      if (line[1] == NULL || (**line != '\0' && **line != '#'))
        {
          g_string_append (sections->pdata[at], comments->str);
          g_string_truncate (comments, 0);
        }
    }
  return sections;
}

static PipsumLesson *
join_sections (const GPtrArray *sections, GError **error)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sections->len; i++)
    {
      g_autofree char *heading = g_strdup_printf ("\n[" STEP_PREFIX "%u]", i);
      GString *section = g_string_prepend_c (sections->pdata[i], '\n');

      g_string_replace (section, "\n" BLANK_HEADING, heading, 1);
      g_string_append (text, section->str + 1);
    }
  return parse_taking (g_string_free (text, FALSE), error);
}

PipsumLesson *
pipsum_lesson_with_new_step (const PipsumLesson *self, guint index, GError **error)
{
  g_autoptr (GPtrArray) sections = dup_sections (self);

  g_ptr_array_insert (sections, (int) index + 1, g_string_new ("\n" BLANK_HEADING "\n"));
  return join_sections (sections, error);
}

PipsumLesson *
pipsum_lesson_without_step (const PipsumLesson *self, guint index, GError **error)
{
  g_autoptr (GPtrArray) sections = dup_sections (self);

  g_ptr_array_remove_index (sections, index + 1);
  return join_sections (sections, error);
}
