#include "model/experiment/store-format.h"

#include <string.h>

#include "core/base/limits.h"
#include "core/dice/notation.h"

#define VERSION 1
/* A roll's own spelling can be longer than what was typed, but not by this much. */
#define MAX_LINE (4 * PIPSUM_MAX_CHARACTERS)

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

gboolean
pipsum_store_format_write (GOutputStream *output, gpointer entries, GError **error)
{
  const PipsumEntries *self = entries;
  g_autofree char *head =
      g_strdup_printf ("pipsum-rolls %d\nroll %s\n", VERSION, pipsum_roll_get_name (self->roll));
  g_autofree char *foot =
      g_strdup_printf ("total %" G_GUINT64_FORMAT "\n", pipsum_entries_get_n_rolls (self));

  return pipsum_write_text (output, head, error) && write_tally (output, "real", self->real, error)
         && write_tally (output, "simulated", self->simulated, error)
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

PipsumEntries *
pipsum_store_format_read (GBytes *text, const PipsumRoll *roll, gboolean *newer)
{
  g_autoptr (PipsumEntries) entries = pipsum_entries_new (roll);
  Lines lines = { g_bytes_get_data (text, NULL), g_bytes_get_size (text) };
  guint64 version = 0;
  guint64 total = 0;

  *newer = take_number (&lines, "pipsum-rolls", &version) && version > VERSION;
  if (version == VERSION && take_line (&lines, "roll")
      && g_str_equal (lines.value, pipsum_roll_get_name (roll))
      && take_tally (&lines, "real", entries->real)
      && take_tally (&lines, "simulated", entries->simulated)
      && take_number (&lines, "total", &total) && total == pipsum_entries_get_n_rolls (entries)
      && lines.left == 0)
    return g_steal_pointer (&entries);
  return NULL;
}
