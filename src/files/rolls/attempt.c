#include "files/rolls/attempt.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/number/readable.h"

/* So many dice count 1, 2, 3… by chance less than once in 7,000 times. */
#define MIN_INDEX_ROWS 5
/* So many rolls never fall by chance less than once in 100,000 times, on a die of six sides. */
#define MIN_STEADY_ROWS 12
#define THOUSAND 1000

gboolean
pipsum_attempt_fail (PipsumAttempt *self, const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_propagate_error (&self->error,
                     g_error_new_valist (PIPSUM_ERROR, PIPSUM_ERROR_INVALID, format, values));
  va_end (values);
  return FALSE;
}

static gboolean
is_possible (const PipsumAttempt *self, gint64 sum)
{
  return pipsum_range_contains (self->counter->span, sum)
         && (*pipsum_counter_at (self->counter, sum) > 0
             || pipsum_distribution_find_rows (self->distribution, PIPSUM_RANGE (sum, sum), NULL)
                    > 0);
}

static gboolean
fail_in_doubt (PipsumAttempt *self, const PipsumCell *cell)
{
  return pipsum_attempt_fail (self,
                              _ ("Line %1$u has “%2$s”, where the mark could be a decimal point or "
                                 "could group thousands. Write the number without it."),
                              self->line, cell->text);
}

gboolean
pipsum_attempt_check_whole (PipsumAttempt *self, const PipsumCell *cell)
{
  g_autofree char *text = NULL;

  if (pipsum_cell_is_whole (cell))
    return TRUE;
  if (cell->kind == PIPSUM_CELL_EMPTY)
    return pipsum_attempt_fail (self, _ ("Line %u has an empty cell where a number is needed."),
                                self->line);

  text = pipsum_cell_dup_excerpt (cell);
  return pipsum_attempt_fail (self, _ ("Line %1$u has “%2$s”, which is not a whole number."),
                              self->line, text);
}

gboolean
pipsum_attempt_add (PipsumAttempt *self, const PipsumCell *cell, guint64 count)
{
  gint64 sum = cell->value;

  if (count == 0)
    return TRUE;
  if (!pipsum_attempt_check_whole (self, cell))
    return FALSE;

  if (cell->kind == PIPSUM_CELL_DOUBTFUL && is_possible (self, sum * THOUSAND))
    {
      if (is_possible (self, sum))
        return fail_in_doubt (self, cell);
      sum *= THOUSAND;
    }
  if (!is_possible (self, sum))
    {
      g_autofree char *text = pipsum_cell_dup_excerpt (cell);

      return pipsum_attempt_fail (self, _ ("Line %1$u has %2$s, which these dice cannot make."),
                                  self->line, text);
    }
  if (!pipsum_tally_check_room (self->n_rolls, count, &self->error))
    return FALSE;

  *pipsum_counter_at (self->counter, sum) += count;
  self->n_rolls += count;
  return TRUE;
}

gboolean
pipsum_attempt_read_count (PipsumAttempt *self, const PipsumCell *cell, guint64 *count)
{
  if (cell->kind == PIPSUM_CELL_EMPTY)
    return TRUE;
  if (!pipsum_attempt_check_whole (self, cell))
    return FALSE;
  if (cell->kind == PIPSUM_CELL_DOUBTFUL)
    return fail_in_doubt (self, cell);
  if (cell->value < 0)
    {
      g_autofree char *text = pipsum_cell_dup_excerpt (cell);

      return pipsum_attempt_fail (self, _ ("Line %1$u has a count of %2$s, which is below zero."),
                                  self->line, text);
    }
  if (!pipsum_tally_check_room (*count, cell->value, &self->error))
    return FALSE;

  *count += cell->value;
  return TRUE;
}

gboolean
pipsum_attempt_check_total (PipsumAttempt *self, const PipsumCell *cell, gint64 total)
{
  g_autofree char *found = NULL;
  g_autofree char *right = NULL;

  if (cell->kind == PIPSUM_CELL_EMPTY || (pipsum_cell_is_whole (cell) && cell->value == total)
      || (cell->kind == PIPSUM_CELL_DOUBTFUL && cell->value * THOUSAND == total))
    return TRUE;

  found = pipsum_cell_dup_excerpt (cell);
  right = pipsum_readable_sum (total);
  return pipsum_attempt_fail (self,
                              _ ("Line %1$u has a total of %2$s, but its numbers come to %3$s. "
                                 "Correct the line, or choose one column."),
                              self->line, found, right);
}

typedef struct
{
  PipsumAttempt *attempt;
  PipsumRowFunc func;
  gpointer data;
} Run;

/* An unquoted "1,149" would otherwise be read as 1. */
static gboolean
check_width (PipsumAttempt *self, const PipsumRow *row)
{
  const PipsumOutline *outline = &self->record->outline;

  if (outline->header == NULL || outline->header->n_cells < 2 || outline->numbered)
    return TRUE;
  for (guint i = outline->header->n_cells; i < row->n_cells; i++)
    if (pipsum_cell_is_whole (&row->cells[i]) && self->column == PIPSUM_ANY_COLUMN)
      return pipsum_attempt_fail (self, _ ("Line %u has more numbers than there are headings."),
                                  self->line);
  return TRUE;
}

static gboolean
run_row (const PipsumRow *row, gpointer data)
{
  const Run *run = data;

  run->attempt->line = row->line;
  return check_width (run->attempt, row) && run->func (row, run->data);
}

void
pipsum_attempt_run (PipsumAttempt *self, PipsumRowFunc func, gpointer data)
{
  Run run = { self, func, data };

  if (!pipsum_record_walk (self->record, run_row, &run, self->progress, &self->error))
    return;
  if (self->n_rolls > 0)
    self->reading->tally = pipsum_counter_dup_tally (self->counter);
  else
    pipsum_attempt_fail (self, _ ("No rolls were found: every count is zero or empty."));
}

/* A year, a time, or numbering that goes on from another sheet. */
static gboolean
is_steady_and_large (const PipsumAttempt *self, const PipsumColumn *column)
{
  const PipsumDice *dice =
      pipsum_roll_get_first_dice (pipsum_distribution_get_roll (self->distribution));

  return column->n_wholes > 1 && column->n_falls == 0
         && column->lowest > MAX (self->counter->span.to, dice->faces[dice->n_faces - 1].value);
}

/* It takes less to show this of the @leading column. */
static gboolean
numbers_rows (const PipsumAttempt *self, const PipsumColumn *column, gboolean leading,
              gboolean strict)
{
  if (pipsum_column_is_index (column))
    return (leading && strict) || column->n_wholes >= MIN_INDEX_ROWS;
  return (leading || column->n_wholes >= MIN_STEADY_ROWS) && is_steady_and_large (self, column);
}

/* The number of a group or a day stays the same for a stretch, and stands before the rolls. */
static gboolean
numbers_stretches (const PipsumAttempt *self, guint index)
{
  const PipsumColumn *column = pipsum_record_get_column (self->record, index);

  if (column->n_wholes < MIN_STEADY_ROWS || column->n_falls > 0
      || pipsum_column_is_ordered (column))
    return FALSE;
  for (guint i = index + 1; i < self->record->columns->len; i++)
    if (pipsum_record_get_column (self->record, i)->n_falls > 0)
      return TRUE;
  return FALSE;
}

GArray *
pipsum_attempt_dup_rolled_columns (const PipsumAttempt *self, gboolean strict)
{
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (guint));
  const guint n_columns = self->record->columns->len;

  for (guint i = 0; i < n_columns; i++)
    {
      const PipsumColumn *column = pipsum_record_get_column (self->record, i);

      if (n_columns == 1 || (self->record->wrapped && column->n_wholes > 0)
          || (pipsum_column_is_numeric (column) && column->word != PIPSUM_WORD_LABEL
              && !numbers_rows (self, column, columns->len == 0, strict)
              && !numbers_stretches (self, i)))
        g_array_append_val (columns, i);
    }
  return columns;
}

gboolean
pipsum_attempt_has_ordered (const PipsumAttempt *self, const GArray *columns)
{
  for (guint i = 0; i < columns->len; i++)
    if (pipsum_column_is_ordered (
            pipsum_record_get_column (self->record, g_array_index (columns, guint, i))))
      return TRUE;
  return FALSE;
}

typedef struct
{
  const PipsumRole *roles;
  PipsumRole role;
  guint total;
} Addition;

static gboolean
adds_up (const PipsumRow *row, gpointer data)
{
  const Addition *addition = data;
  double rest = pipsum_row_get (row, addition->total)->value;

  for (guint i = 0; i < MIN (addition->total, row->n_cells); i++)
    if (addition->roles[i] == addition->role)
      rest -= row->cells[i].value;
  return rest == 0;
}

gboolean
pipsum_attempt_is_total (const PipsumAttempt *self, guint total, PipsumRole role)
{
  Addition addition = { self->reading->roles, role, total };
  guint n_parts = 0;

  for (guint i = 0; i < total; i++)
    n_parts += addition.roles[i] == role;
  return n_parts >= 2
         && pipsum_record_walk (self->record, adds_up, &addition, self->progress, NULL);
}
