/* Each number is the sum of one roll. */

#include <glib/gi18n.h>

#include "files/rolls/attempt.h"

/* Fewer rows may add up by chance. */
#define MIN_ROWS_FOR_TOTAL 4

static PipsumWord
get_word (const PipsumAttempt *self, guint column)
{
  return pipsum_record_get_column (self->record, column)->word;
}

static gboolean
add_row (const PipsumRow *row, gpointer data)
{
  PipsumAttempt *self = data;

  for (guint i = row->first; i < MIN (row->n_cells, self->reading->n_columns); i++)
    if (self->reading->roles[i] == PIPSUM_ROLE_ROLLS && row->cells[i].kind != PIPSUM_CELL_EMPTY
        && !pipsum_attempt_add (self, &row->cells[i], 1))
      return FALSE;
  return TRUE;
}

/* Where some columns are headed with @word, only those are rolls. */
static gboolean
narrow_to (PipsumAttempt *self, PipsumWord word)
{
  PipsumRole *roles = self->reading->roles;
  gboolean found = FALSE;

  for (guint i = 0; i < self->reading->n_columns; i++)
    found = found || (roles[i] == PIPSUM_ROLE_ROLLS && get_word (self, i) == word);
  for (guint i = 0; found && i < self->reading->n_columns; i++)
    if (roles[i] == PIPSUM_ROLE_ROLLS && get_word (self, i) != word)
      roles[i] = PIPSUM_ROLE_IGNORED;
  return found;
}

static gboolean
ends_with_total (const PipsumAttempt *self, const GArray *columns)
{
  const guint last = g_array_index (columns, guint, columns->len - 1);
  const PipsumWord word = get_word (self, last);

  const gboolean headed = word == PIPSUM_WORD_TOTAL || word == PIPSUM_WORD_SUM;
  const PipsumColumn *first =
      pipsum_record_get_column (self->record, g_array_index (columns, guint, 0));

  if (headed && self->record->outline.numbered)
    return TRUE;
  /* If what it adds up cannot be rolls, the total is the roll. */
  return (headed || self->record->n_rows >= MIN_ROWS_FOR_TOTAL)
         && first->lowest >= self->counter->span.from
         && pipsum_attempt_is_total (self, last, PIPSUM_ROLE_ROLLS);
}

static gboolean
choose_columns (PipsumAttempt *self)
{
  const PipsumRange span = self->counter->span;
  const PipsumColumn *first = pipsum_record_get_column (self->record, 0);
  /* A few rows that count upward are numbered if that leaves one column, or cannot be rolls. */
  const gboolean strict = self->reading->n_columns == 2 || first->lowest < span.from;
  g_autoptr (GArray) columns = pipsum_attempt_dup_rolled_columns (self, strict);

  if (columns->len == 0
      || (!self->forced && self->reading->n_columns > 1
          && pipsum_attempt_has_ordered (self, columns)))
    return FALSE;

  for (guint i = 0; i < columns->len; i++)
    self->reading->roles[g_array_index (columns, guint, i)] = PIPSUM_ROLE_ROLLS;

  if (ends_with_total (self, columns))
    self->reading->roles[g_array_index (columns, guint, columns->len - 1)] = PIPSUM_ROLE_TOTAL;
  else if (!narrow_to (self, PIPSUM_WORD_SUM) && !narrow_to (self, PIPSUM_WORD_TOTAL))
    narrow_to (self, PIPSUM_WORD_RESULT);
  return TRUE;
}

void
pipsum_attempt_rolls (PipsumAttempt *self)
{
  if (self->column != PIPSUM_ANY_COLUMN)
    self->reading->roles[self->column] = PIPSUM_ROLE_ROLLS;
  else if (!choose_columns (self))
    return;

  self->reading->description = g_strdup (_ ("Each number is the sum of one roll."));
  pipsum_attempt_run (self, add_row, self);
}
