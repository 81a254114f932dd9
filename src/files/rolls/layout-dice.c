/* Each row is one roll, with a column for each die in the order of the terms, and perhaps one for
 * their sum. */

#include <glib/gi18n.h>
#include <stdlib.h>

#include "files/rolls/attempt.h"

/* Fewer rows may add up by chance. */
#define MIN_ROWS_FOR_TOTAL 3
#define NO_TOTAL G_MAXUINT

typedef struct
{
  PipsumAttempt *attempt;
  const PipsumRoll *roll;
  GArray *columns; /* of the dice */
  guint total;
  gint64 *values; /* scratch for one row */
} Dice;

/* Also serves for PipsumFace, which starts with its value. */
static int
compare_values (const void *a, const void *b)
{
  const gint64 *left = a, *right = b;

  return (*left > *right) - (*left < *right);
}

static gboolean
read_die (const Dice *self, const PipsumDice *dice, const PipsumCell *cell, gint64 *value)
{
  g_autofree char *text = NULL;

  *value = cell->value;
  if (!pipsum_attempt_check_whole (self->attempt, cell))
    return FALSE;
  if (bsearch (value, dice->faces, dice->n_faces, sizeof (PipsumFace), compare_values) != NULL)
    return TRUE;

  text = pipsum_cell_dup_excerpt (cell);
  return pipsum_attempt_fail (self->attempt,
                              _ ("Line %1$u has %2$s, which is not a face of that die."),
                              self->attempt->line, text);
}

/* A row that was prepared but not filled in, where a formula may show a total of 0. */
static gboolean
is_unused (const Dice *self, const PipsumRow *row)
{
  for (guint i = 0; i < MIN (row->n_cells, self->attempt->reading->n_columns); i++)
    if (self->attempt->reading->roles[i] == PIPSUM_ROLE_DIE
        && row->cells[i].kind != PIPSUM_CELL_EMPTY)
      return FALSE;
  return pipsum_row_get (row, self->total)->value == 0;
}

static gboolean
add_row (const PipsumRow *row, gpointer data)
{
  const Dice *self = data;
  const guint *column = (const guint *) self->columns->data;
  gint64 *value = self->values;
  PipsumCell sum = { .text = "", .kind = PIPSUM_CELL_WHOLE };

  if (is_unused (self, row))
    return TRUE;

  for (const PipsumDice *dice = pipsum_roll_get_first_dice (self->roll); dice != NULL;
       dice = dice->next)
    for (guint i = 0; i < dice->count; i++)
      if (!read_die (self, dice, pipsum_row_get (row, *column++), value++))
        return FALSE;
  sum.value = pipsum_roll_score (self->roll, self->values, NULL);
  return pipsum_attempt_check_total (self->attempt, pipsum_row_get (row, self->total), sum.value)
         && pipsum_attempt_add (self->attempt, &sum, 1);
}

static const PipsumColumn *
get_column (const Dice *self, guint index)
{
  return pipsum_record_get_column (self->attempt->record,
                                   g_array_index (self->columns, guint, index));
}

static guint
count_headed (const Dice *self, PipsumWord word)
{
  guint count = 0;

  for (guint i = 0; i < self->columns->len; i++)
    count += get_column (self, i)->word == word;
  return count;
}

/* The last column that is headed as a sum, or else the last of one too many. */
static void
take_total (Dice *self, guint n_dice)
{
  guint index = self->columns->len;

  while (index > 0 && get_column (self, index - 1)->word != PIPSUM_WORD_SUM
         && get_column (self, index - 1)->word != PIPSUM_WORD_TOTAL)
    index--;
  if (index == 0 && self->columns->len == n_dice + 1)
    index = self->columns->len;
  else if (self->columns->len == n_dice && count_headed (self, PIPSUM_WORD_SUM) == n_dice)
    index = 0; /* "Face 1" and "Face 2" */

  if (index > 0)
    {
      self->total = g_array_index (self->columns, guint, index - 1);
      g_array_remove_index (self->columns, index - 1);
    }
}

static gboolean
choose_columns (Dice *self, guint n_dice)
{
  self->columns = pipsum_attempt_dup_rolled_columns (self->attempt, FALSE);
  if (self->columns->len > n_dice)
    {
      g_array_unref (self->columns);
      self->columns = pipsum_attempt_dup_rolled_columns (self->attempt, TRUE);
    }
  if (!self->attempt->forced && pipsum_attempt_has_ordered (self->attempt, self->columns))
    return FALSE;

  take_total (self, n_dice);
  if (count_headed (self, PIPSUM_WORD_DIE) == n_dice)
    {
      self->attempt->certain = TRUE;
      for (guint i = self->columns->len; i > 0; i--)
        if (get_column (self, i - 1)->word != PIPSUM_WORD_DIE)
          g_array_remove_index (self->columns, i - 1);
    }
  return self->columns->len == n_dice;
}

static void
read_rows (Dice *self)
{
  PipsumAttempt *attempt = self->attempt;
  g_autofree gint64 *values = g_new (gint64, self->columns->len);

  for (guint i = 0; i < self->columns->len; i++)
    attempt->reading->roles[g_array_index (self->columns, guint, i)] = PIPSUM_ROLE_DIE;
  if (self->total != NO_TOTAL)
    attempt->reading->roles[self->total] = PIPSUM_ROLE_TOTAL;
  attempt->reading->description =
      g_strdup (_ ("Each row is one roll, with a column for each die."));

  self->values = values;
  pipsum_attempt_run (attempt, add_row, self);
  if (self->total != NO_TOTAL && attempt->n_rolls >= MIN_ROWS_FOR_TOTAL)
    attempt->certain = TRUE;
}

void
pipsum_attempt_dice (PipsumAttempt *self)
{
  Dice dice = { self, pipsum_distribution_get_roll (self->distribution), .total = NO_TOTAL };
  const guint n_dice = pipsum_roll_get_n_dice (dice.roll);

  /* The faces of a single die are a list of rolls. */
  if (self->column != PIPSUM_ANY_COLUMN || self->record->wrapped || (n_dice == 1 && !self->forced))
    return;

  if (choose_columns (&dice, n_dice))
    read_rows (&dice);
  else if (self->forced)
    pipsum_attempt_fail (self,
                         ngettext ("This roll has %u die, and needs a column for it.",
                                   "This roll has %u dice, and needs a column for each.", n_dice),
                         n_dice);
  g_array_unref (dice.columns);
}
