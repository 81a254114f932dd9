/* Sums along the top, with a row of counts for each group. */

#include <glib/gi18n.h>

#include "files/rolls/attempt.h"

/* A first row that is not a header is taken for sums only when so many follow one another. */
#define MIN_RUN 4

typedef struct
{
  PipsumAttempt *attempt;
  const PipsumRow *sums;
  guint first;     /* the column of the first sum */
  guint64 *counts; /* of the row being read, for each sum */
  guint64 *totals; /* of the rows before it */
  guint n_groups;
} Across;

/* Spaces leave no trace of an empty cell, and cut a label such as "Group 2" in two. */
static gboolean
align (const Across *self, const PipsumRow *row, PipsumRow *aligned)
{
  *aligned = *row;
  if (self->attempt->record->outline.dialect.delimiter != ' '
      || row->n_cells == self->sums->n_cells)
    return TRUE;
  if (row->n_cells < self->sums->n_cells || row->cells[0].kind != PIPSUM_CELL_TEXT
      || row->n_cells > self->sums->n_cells + 2 - self->first)
    return pipsum_attempt_fail (self->attempt, _ ("Line %u does not have one count for each sum."),
                                row->line);

  aligned->cells += row->n_cells - self->sums->n_cells;
  aligned->n_cells = self->sums->n_cells;
  return TRUE;
}

/* What follows the counts is their total, unless its heading says that it is something else. */
static gboolean
check_rest (const Across *self, const PipsumRow *row, guint64 total)
{
  for (guint i = self->first + self->sums->n_wholes; i < row->n_cells; i++)
    {
      const PipsumCell *heading = pipsum_row_get (self->sums, i);
      const gboolean unheaded = heading->kind == PIPSUM_CELL_EMPTY;

      if (!pipsum_cell_is_whole (&row->cells[i]))
        continue;
      if (pipsum_cell_is_garbled (heading) && row->cells[i].value != 0)
        {
          self->attempt->line = self->sums->line;
          return pipsum_attempt_check_whole (self->attempt, heading);
        }
      if ((unheaded || self->attempt->reading->roles[i] == PIPSUM_ROLE_TOTAL)
          && !pipsum_attempt_check_total (self->attempt, &row->cells[i], (gint64) total))
        return FALSE;
    }
  return TRUE;
}

static gboolean
add_counts (Across *self)
{
  const guint line = self->attempt->line;

  self->attempt->line = self->sums->line; /* where an impossible sum would be */
  for (guint i = 0; i < self->sums->n_wholes; i++)
    {
      if (!pipsum_attempt_add (self->attempt, &self->sums->cells[self->first + i], self->counts[i]))
        return FALSE;
      self->totals[i] += self->counts[i];
    }
  self->attempt->line = line;
  self->n_groups++;
  return TRUE;
}

static gboolean
add_row (const PipsumRow *any_row, gpointer data)
{
  Across *self = data;
  gboolean is_total = self->n_groups >= 2;
  guint64 total = 0;
  PipsumRow row;

  if (any_row->line == self->sums->line || any_row->n_cells <= self->first)
    return TRUE;
  if (!align (self, any_row, &row))
    return FALSE;

  for (guint i = 0; i < self->sums->n_wholes; i++)
    {
      self->counts[i] = 0;
      if (!pipsum_attempt_read_count (self->attempt, pipsum_row_get (&row, self->first + i),
                                      &self->counts[i]))
        return FALSE;
      total += self->counts[i];
      is_total = is_total && self->counts[i] == self->totals[i];
    }
  return is_total || total == 0 || (check_rest (self, &row, total) && add_counts (self));
}

static gboolean
names_sums (PipsumWord word)
{
  return word == PIPSUM_WORD_SUM || word == PIPSUM_WORD_RESULT;
}

static gboolean
lists_possible_sums (const Across *self)
{
  const PipsumDistribution *distribution = self->attempt->distribution;
  const PipsumCell *cells = self->sums->cells + self->first;
  const guint n_sums = self->sums->n_wholes;

  return n_sums >= MIN (MIN_RUN, pipsum_distribution_get_n_rows (distribution))
         && pipsum_distribution_find_rows (
                distribution, PIPSUM_RANGE (cells[0].value, cells[n_sums - 1].value), NULL)
                == n_sums;
}

/* Numbers along the top may also be those of groups or of trials, which start from 0 or 1. */
static gboolean
judge_header (const Across *self)
{
  const PipsumRecord *record = self->attempt->record;
  const PipsumColumn *corner = pipsum_record_get_column (record, 0);
  const PipsumWord label = record->outline.label;
  const gint64 start = self->sums->cells[self->first].value;

  if (names_sums (corner->word) && corner->n_wholes > corner->n_texts)
    return FALSE;
  if (corner->word == PIPSUM_WORD_LABEL && (names_sums (label) || label == PIPSUM_WORD_DIE)
      && start <= 1)
    return self->attempt->forced || label == PIPSUM_WORD_DIE;

  self->attempt->certain =
      corner->word == PIPSUM_WORD_SUM || label == PIPSUM_WORD_COUNT || (start != 0 && start != 1);
  return TRUE;
}

static gboolean
find_sums (Across *self)
{
  const PipsumOutline *outline = &self->attempt->record->outline;
  gboolean by_one;

  self->sums = outline->numbered ? outline->header : outline->first;
  if (!pipsum_row_is_in_order (self->sums, &by_one))
    return FALSE;
  while (!pipsum_cell_is_whole (&self->sums->cells[self->first]))
    self->first++;

  if (outline->numbered)
    return judge_header (self);
  return outline->header == NULL && self->attempt->record->n_rows > 1
         && (lists_possible_sums (self)
             || (self->attempt->forced && self->sums->n_wholes > self->attempt->record->n_rows));
}

void
pipsum_attempt_across (PipsumAttempt *self)
{
  Across across = { self };
  g_autofree guint64 *counts = NULL;

  if (self->column != PIPSUM_ANY_COLUMN || self->record->wrapped || !find_sums (&across))
    return;

  for (guint i = across.first; i < self->reading->n_columns; i++)
    {
      const PipsumWord word = pipsum_record_get_column (self->record, i)->word;

      if (i < across.first + across.sums->n_wholes)
        self->reading->roles[i] = PIPSUM_ROLE_COUNTS;
      else if (word == PIPSUM_WORD_TOTAL || word == PIPSUM_WORD_SUM)
        self->reading->roles[i] = PIPSUM_ROLE_TOTAL;
    }
  self->reading->across = TRUE;
  self->reading->description =
      g_strdup (_ ("The sums are along the top, with their counts below."));

  counts = g_new0 (guint64, 2 * across.sums->n_wholes);
  across.counts = counts;
  across.totals = counts + across.sums->n_wholes;
  pipsum_attempt_run (self, add_row, &across);
}
