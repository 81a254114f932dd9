#include "model/experiment/block.h"

#include <string.h>

#include "core/number/whole-number.h"

/* Fewer counts may equal their scores by chance. */
#define MIN_SCORES 3

typedef struct
{
  GPtrArray *tallies; /* for each column */
  gsize n_lines;      /* of counts */
  gsize n_scores;     /* those that start with their own score */
} Block;

static GStrv
split_line (const char *line)
{
  return g_strsplit (line, "\t", PIPSUM_MAX_GROUPS + 1);
}

static gboolean
widen (Block *self, GStrv cells)
{
  while (self->tallies->len < g_strv_length (cells))
    g_ptr_array_add (self->tallies, pipsum_tally_new ());
  return self->tallies->len <= PIPSUM_MAX_GROUPS;
}

static gboolean
read_counts (Block *self, const char *line, gint64 sum)
{
  g_auto (GStrv) cells = split_line (line);

  if (!widen (self, cells))
    return FALSE;
  for (guint i = 0; cells[i] != NULL; i++)
    {
      gint64 count = 0;

      if ((g_strstrip (cells[i])[0] != '\0'
           && !pipsum_whole_number_parse (cells[i], 0, PIPSUM_MAX_TALLY, &count, NULL))
          || !pipsum_tally_set (self->tallies->pdata[i], sum, (guint64) count, NULL))
        return FALSE;
      self->n_scores += i == 0 && count == sum;
    }
  self->n_lines++;
  return TRUE;
}

static PipsumGroups *
dup_groups (const Block *self, GStrv names)
{
  g_autoptr (PipsumGroups) groups = pipsum_groups_new ();

  if (self->tallies->len == 0
      || (self->tallies->len > 1 && self->n_scores == self->n_lines && self->n_lines >= MIN_SCORES))
    return NULL;
  for (guint i = 0; i < self->tallies->len; i++)
    if (!pipsum_groups_append (groups, i < g_strv_length (names) ? names[i] : NULL,
                               self->tallies->pdata[i], NULL))
      return NULL;
  return g_steal_pointer (&groups);
}

PipsumGroups *
pipsum_block_parse (const char *text, const PipsumDistribution *distribution, gint64 row,
                    PipsumRange *sums)
{
  const gint64 n_rows = (gint64) pipsum_distribution_get_n_rows (distribution);
  /* A spreadsheet ends its last line too. */
  g_autofree char *whole = g_strndup (text, strlen (text) - g_str_has_suffix (text, "\n"));
  g_auto (GStrv) lines = g_strsplit (whole, "\n", (int) (n_rows - row + 1));
  const gboolean named = row == PIPSUM_NAMES_ROW && lines[0] != NULL;
  g_auto (GStrv) names = split_line (named ? lines[0] : "");
  g_autoptr (GPtrArray) tallies =
      g_ptr_array_new_with_free_func ((GDestroyNotify) pipsum_tally_free);
  Block self = { tallies };

  *sums = PIPSUM_RANGE_NONE;
  if (g_strv_length (lines) > n_rows - row || !widen (&self, names))
    return NULL;
  for (gint64 i = named; lines[i] != NULL; i++)
    {
      const gint64 sum = pipsum_distribution_get_sum (distribution, (gsize) (row + i));

      if (!read_counts (&self, lines[i], sum))
        return NULL;
      *sums = PIPSUM_RANGE (i == named ? sum : sums->from, sum);
    }
  return dup_groups (&self, names);
}
