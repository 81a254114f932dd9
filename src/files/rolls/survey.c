#include "files/rolls/survey.h"

/* So many rolls come in order by chance less than once in 20,000 times. */
#define MIN_ORDERED_ROWS 8

static void
add_whole (PipsumColumn *self, gint64 value)
{
  if (self->n_wholes == 0)
    self->first = self->last = self->lowest = self->highest = value;

  self->n_wholes++;
  self->n_rises += value > self->last;
  self->n_falls += value < self->last;
  self->n_ones += value == self->last + 1;
  self->lowest = MIN (self->lowest, value);
  self->highest = MAX (self->highest, value);
  self->total += value;
  self->last = value;
}

void
pipsum_survey_add (GArray *columns, const PipsumRow *row)
{
  for (guint i = row->first; i < row->n_cells; i++)
    {
      const PipsumCell *cell = &row->cells[i];
      PipsumColumn *column;

      if (cell->kind == PIPSUM_CELL_EMPTY)
        continue;
      if (i >= columns->len)
        g_array_set_size (columns, i + 1);

      column = &g_array_index (columns, PipsumColumn, i);
      column->n_texts += cell->kind == PIPSUM_CELL_TEXT;
      column->n_fractions += cell->kind == PIPSUM_CELL_FRACTION;
      if (pipsum_cell_is_whole (cell))
        add_whole (column, cell->value);
    }
}

gboolean
pipsum_column_is_numeric (const PipsumColumn *self)
{
  if (self->n_wholes == 0 || self->word == PIPSUM_WORD_DERIVED)
    return FALSE;
  if (self->word == PIPSUM_WORD_COUNT || self->word == PIPSUM_WORD_SUM)
    return TRUE;
  return self->n_wholes >= self->n_texts
         && (self->n_fractions < 2 || self->n_wholes > 2 * self->n_fractions);
}

gboolean
pipsum_column_is_monotone (const PipsumColumn *self)
{
  return self->n_wholes > 1 && MAX (self->n_rises, self->n_falls) == self->n_wholes - 1;
}

static gboolean
is_most_steps (const PipsumColumn *self, guint n_steps)
{
  return n_steps >= 0.8 * (self->n_wholes - 1);
}

gboolean
pipsum_column_is_ordered (const PipsumColumn *self)
{
  return self->n_wholes >= MIN_ORDERED_ROWS
         && (pipsum_column_is_monotone (self) || is_most_steps (self, self->n_ones)
             || (self->n_falls == 0 && is_most_steps (self, self->n_rises)));
}

gboolean
pipsum_column_is_index (const PipsumColumn *self)
{
  return self->n_wholes > 1 && (self->lowest == 0 || self->lowest == 1)
         && (is_most_steps (self, self->n_ones) || pipsum_column_is_ordered (self));
}
