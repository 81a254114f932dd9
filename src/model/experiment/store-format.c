#include "model/experiment/store-format.h"

#include <string.h>

#include "core/base/limits.h"
#include "core/dice/notation.h"

#define VERSION 2
/* A roll's own spelling can be longer than what was typed, but not by this much. */
#define MAX_LINE (4 * PIPSUM_MAX_CHARACTERS)

static const char *const standings[] = { "open", "pooled", "aside" };

static gboolean
write_tally (GOutputStream *output, const char *key, const PipsumTally *tally, GError **error)
{
  gsize n_rows = 0;
  const PipsumTallyRow *rows = pipsum_tally_get_rows (tally, PIPSUM_RANGE_ALL, &n_rows);

  for (gsize i = 0; i < n_rows; i++)
    {
      char line[64];

      g_snprintf (line, sizeof line, "%s %" G_GINT64_FORMAT " %" G_GUINT64_FORMAT "\n", key,
                  rows[i].sum, rows[i].count);
      if (!pipsum_write_text (output, line, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
write_class (GOutputStream *output, const PipsumSchoolClass *class, GError **error)
{
  g_autofree char *head = g_strdup_printf ("class %u %s %" G_GINT64_FORMAT "%s%s\n", class->id,
                                           standings[class->standing], class->date,
                                           *class->name != '\0' ? " " : "", class->name);

  if (!pipsum_write_text (output, head, error))
    return FALSE;
  for (guint i = 0; i < pipsum_groups_get_length (class->groups); i++)
    {
      const PipsumGroupTally *group = pipsum_groups_get (class->groups, i);
      g_autofree char *line = g_strdup_printf ("group %u %s\n", group->id, group->name);

      if (!pipsum_write_text (output, line, error)
          || !write_tally (output, "real", group->tally, error))
        return FALSE;
    }
  return TRUE;
}

/* Whether version 1, which earlier releases can read, holds all of @entries. */
static gboolean
is_plain (const PipsumEntries *entries)
{
  const PipsumSchoolClass *class = pipsum_entries_get_class (entries, 0);
  const PipsumGroupTally *group = pipsum_groups_get (class->groups, 0);

  return entries->classes->len == 1 && class->id == 0 && class->date == 0 && *class->name == '\0'
         && pipsum_groups_get_length (class->groups) == 1 && group->id == 0
         && g_str_equal (group->name, "1");
}

gboolean
pipsum_store_format_write (GOutputStream *output, gpointer entries, GError **error)
{
  const PipsumEntries *self = entries;
  const gboolean plain = is_plain (self);
  g_autofree char *head = g_strdup_printf ("pipsum-rolls %d\nroll %s\n", plain ? 1 : VERSION,
                                           pipsum_roll_get_name (self->roll));
  g_autofree char *foot =
      g_strdup_printf ("total %" G_GUINT64_FORMAT "\n", pipsum_entries_get_n_rolls (self));

  if (!pipsum_write_text (output, head, error)
      || (plain && !write_tally (output, "real", self->real, error)))
    return FALSE;
  for (guint i = 0; !plain && i < self->classes->len; i++)
    if (!write_class (output, pipsum_entries_get_class (self, i), error))
      return FALSE;
  return write_tally (output, "simulated", self->simulated, error)
         && pipsum_write_text (output, foot, error);
}

typedef struct
{
  const char *next;
  gsize left;
  char value[MAX_LINE];
} Lines;

/* If the next line is whole and starts with @key and a space, puts the rest of it in @value. */
static gboolean
take_line (Lines *lines, const char *key)
{
  const gsize start = strlen (key) + 1;
  const char *end =
      lines->left > start ? memchr (lines->next, '\n', MIN (lines->left, MAX_LINE)) : NULL;
  const gsize length = end != NULL ? (gsize) (end - lines->next) : 0;

  if (length < start || memcmp (lines->next, key, start - 1) != 0 || lines->next[start - 1] != ' '
      || memchr (lines->next, '\0', length) != NULL)
    return FALSE;
  memcpy (lines->value, lines->next + start, length - start);
  lines->value[length - start] = '\0';
  lines->next += length + 1;
  lines->left -= length + 1;
  return TRUE;
}

static gboolean
take_number (Lines *lines, const char *key, guint64 *number)
{
  return take_line (lines, key)
         && g_ascii_string_to_unsigned (lines->value, 10, 0, PIPSUM_MAX_TALLY, number, NULL);
}

static gboolean
take_tally (Lines *lines, const char *key, PipsumTally *tally)
{
  gint64 sum = G_MININT64;

  while (take_line (lines, key))
    {
      char *space = strchr (lines->value, ' ');
      guint64 count = 0;

      if (space == NULL)
        return FALSE;
      *space = '\0';
      if (!g_ascii_string_to_signed (lines->value, 10, sum + 1, G_MAXINT64 - 2, &sum, NULL)
          || !g_ascii_string_to_unsigned (space + 1, 10, 1, PIPSUM_MAX_TALLY, &count, NULL)
          || !pipsum_tally_set (tally, sum, count, NULL))
        return FALSE;
    }
  return TRUE;
}

static gboolean
parse_id (const char *text, guint32 *id)
{
  guint64 number = 0;
  const gboolean valid = g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT32, &number, NULL);

  *id = (guint32) number;
  return valid;
}

static gboolean
take_groups (Lines *lines, PipsumGroups *groups)
{
  while (take_line (lines, "group"))
    {
      g_auto (GStrv) words = g_strsplit (lines->value, " ", 2);
      g_autoptr (PipsumTally) tally = pipsum_tally_new ();
      guint32 id = 0;

      if (g_strv_length (words) < 2 || !parse_id (words[0], &id)
          || pipsum_groups_find (groups, id) != NULL || !take_tally (lines, "real", tally)
          || !pipsum_groups_append_group (groups, &(PipsumGroupTally){ id, words[1], tally }, NULL))
        return FALSE;
    }
  return TRUE;
}

static gboolean
take_classes (Lines *lines, PipsumEntries *entries)
{
  while (take_line (lines, "class"))
    {
      g_auto (GStrv) words = g_strsplit (lines->value, " ", 4);
      g_autoptr (PipsumGroups) groups = pipsum_groups_new ();
      g_autofree char *name = NULL;
      PipsumSchoolClass class = { .groups = groups };

      if (g_strv_length (words) < 3 || !parse_id (words[0], &class.id)
          || pipsum_entries_find_class (entries, class.id) != NULL
          || !g_ascii_string_to_signed (words[2], 10, 0, G_MAXINT64, &class.date, NULL)
          || !take_groups (lines, groups))
        return FALSE;
      while (!g_str_equal (words[1], standings[class.standing]))
        if (++class.standing == G_N_ELEMENTS (standings))
          return FALSE;
      name = pipsum_name_tidy (words[3] != NULL ? words[3] : "");
      class.name = name;
      pipsum_entries_put_class (entries, &class);
    }
  return TRUE;
}

/* The real rolls of version 1. */
static gboolean
take_only_group (Lines *lines, PipsumEntries *entries)
{
  g_autoptr (PipsumTally) tally = pipsum_tally_new ();
  g_autoptr (PipsumGroups) groups = pipsum_groups_new ();

  if (!take_tally (lines, "real", tally))
    return FALSE;
  pipsum_groups_append (groups, NULL, tally, NULL);
  pipsum_entries_put_class (entries, &(PipsumSchoolClass){ .name = "", .groups = groups });
  return TRUE;
}

PipsumEntries *
pipsum_store_format_read (GBytes *text, const PipsumRoll *roll, gboolean *newer)
{
  g_autoptr (PipsumEntries) entries = pipsum_entries_new (roll);
  Lines lines = { g_bytes_get_data (text, NULL), g_bytes_get_size (text) };
  guint64 version = 0;
  guint64 total = 0;

  pipsum_entries_remove_class (entries, 0);
  *newer = take_number (&lines, "pipsum-rolls", &version) && version > VERSION;
  if (version > 0 && !*newer && take_line (&lines, "roll")
      && g_str_equal (lines.value, pipsum_roll_get_name (roll))
      && (version == 1 ? take_only_group : take_classes) (&lines, entries)
      && take_tally (&lines, "simulated", entries->simulated)
      && take_number (&lines, "total", &total) && total == pipsum_entries_get_n_rolls (entries)
      && lines.left == 0 && pipsum_entries_settle (entries))
    return g_steal_pointer (&entries);
  return NULL;
}
