/* Sums down one column, with their counts in one or more others. */

#include <glib/gi18n.h>
#include <math.h>

#include "files/rolls/attempt.h"

#define NO_COLUMN G_MAXUINT
/* With fewer rows, one column may follow from another by chance. */
#define MIN_ROWS_FOR_PATTERN 4
/* Totals and the like are looked for only this near the end, since each look walks the rows. */
#define MAX_TRAILING_COLUMNS 8

typedef struct
{
  PipsumAttempt *attempt;
  guint sums;
  guint total;
  gboolean named;   /* whether a heading says that there are counts */
  GHashTable *seen; /* the sums, while looking for repeats */
} Counts;

/* Whether one column could have been worked out from another, as far as the rows have been read. */
typedef struct
{
  guint sums, source, column;
  double source_total;
  double running;
  gboolean cumulative, product, percentage;
} Derivation;

static const PipsumColumn *
get_column (const Counts *self, guint index)
{
  return pipsum_record_get_column (self->attempt->record, index);
}

static guint
find_numeric (const Counts *self, guint from, gboolean with_labels)
{
  for (guint i = from; i < self->attempt->reading->n_columns; i++)
    if (pipsum_column_is_numeric (get_column (self, i))
        && (with_labels || get_column (self, i)->word != PIPSUM_WORD_LABEL))
      return i;
  return NO_COLUMN;
}

/* A first column that is headed "Count" and runs 1, 2, 3… numbers the throws. */
static gboolean
is_headed_count (const Counts *self, guint index)
{
  const PipsumColumn *column = get_column (self, index);

  return column->word == PIPSUM_WORD_COUNT && column->n_wholes + column->n_fractions > 0
         && !(pipsum_column_is_index (column) && find_numeric (self, 0, TRUE) == index);
}

static guint
find_headed_sums (const Counts *self)
{
  static const PipsumWord words[] = { PIPSUM_WORD_SUM, PIPSUM_WORD_RESULT };

  for (gsize w = 0; w < (self->named ? G_N_ELEMENTS (words) : 1); w++)
    for (guint i = 0; i < self->attempt->reading->n_columns; i++)
      if (get_column (self, i)->word == words[w] && get_column (self, i)->n_wholes > 0
          && (self->named || find_numeric (self, i + 1, TRUE) != NO_COLUMN
              || pipsum_column_is_ordered (get_column (self, i))))
        return i;
  return NO_COLUMN;
}

static guint
find_sums (const Counts *self)
{
  const guint headed = find_headed_sums (self);
  const guint first = find_numeric (self, 0, FALSE);
  const guint second = first != NO_COLUMN ? find_numeric (self, first + 1, FALSE) : NO_COLUMN;

  if (headed != NO_COLUMN)
    return headed;
  if (second == NO_COLUMN)
    return self->named || self->attempt->forced ? find_numeric (self, 0, TRUE) : first;
  if (is_headed_count (self, first) && !is_headed_count (self, second))
    return second;

  /* After the numbers of the rows, or after the counts as `uniq -c` writes them. */
  if (find_numeric (self, second + 1, FALSE) != NO_COLUMN)
    return pipsum_column_is_index (get_column (self, first))
                   && pipsum_column_is_monotone (get_column (self, second))
                   && get_column (self, second)->n_wholes > MIN_ROWS_FOR_PATTERN
               ? second
               : first;
  return !self->named && pipsum_column_is_ordered (get_column (self, second))
                 && !pipsum_column_is_monotone (get_column (self, first))
             ? second
             : first;
}

static gboolean
follow_derivation (const PipsumRow *row, gpointer data)
{
  Derivation *self = data;
  const double source = pipsum_row_get (row, self->source)->value;
  const double value = pipsum_row_get (row, self->column)->value;

  if (!pipsum_cell_is_whole (pipsum_row_get (row, self->sums)))
    return TRUE;
  self->running += source;
  self->cumulative &= value == self->running;
  self->product &= value == source * pipsum_row_get (row, self->sums)->value;
  self->percentage &= fabs (value * self->source_total - 100 * source) <= self->source_total / 2;
  return self->cumulative || self->product || self->percentage;
}

static gboolean
is_derived (const Counts *self, guint source, guint column)
{
  Derivation derivation = {
    self->sums, source, column, get_column (self, source)->total, 0, TRUE, TRUE, TRUE,
  };

  return get_column (self, column)->n_wholes >= MIN_ROWS_FOR_PATTERN && derivation.source_total > 0
         && pipsum_record_walk (self->attempt->record, follow_derivation, &derivation,
                                self->attempt->progress, NULL);
}

static gboolean
is_total (const Counts *self, guint column)
{
  const PipsumWord word = get_column (self, column)->word;

  return word == PIPSUM_WORD_TOTAL || word == PIPSUM_WORD_SUM
         || (self->attempt->record->n_rows >= MIN_ROWS_FOR_PATTERN
             && pipsum_attempt_is_total (self->attempt, column, PIPSUM_ROLE_COUNTS));
}

static gboolean
could_hold_counts (const Counts *self, guint index)
{
  const PipsumColumn *column = get_column (self, index);

  if (index == self->sums)
    return FALSE;
  if (self->named)
    return is_headed_count (self, index);
  if (!pipsum_column_is_numeric (column) || column->word == PIPSUM_WORD_LABEL)
    return FALSE;

  /* Before the sums there may also be the numbers of the rows, or of the groups. */
  return index > self->sums
         || (pipsum_column_is_monotone (get_column (self, self->sums))
             && !pipsum_column_is_index (column) && column->lowest < column->highest);
}

static gboolean
is_near_end (const Counts *self, guint index)
{
  return index + MAX_TRAILING_COLUMNS >= self->attempt->reading->n_columns;
}

static guint
choose_counts (Counts *self)
{
  PipsumRole *roles = self->attempt->reading->roles;
  guint source = NO_COLUMN;
  guint n_chosen = 0;

  for (guint i = 0; i < self->attempt->reading->n_columns; i++)
    {
      if (!could_hold_counts (self, i)
          || (source != NO_COLUMN && is_near_end (self, i) && is_derived (self, source, i)))
        continue;
      if (get_column (self, i)->word == PIPSUM_WORD_TOTAL
          || (is_near_end (self, i) && is_total (self, i)))
        self->total = i;
      else
        roles[i] = PIPSUM_ROLE_COUNTS;
      n_chosen += roles[i] == PIPSUM_ROLE_COUNTS;
      source = i;
    }
  return n_chosen;
}

static guint
assign_roles (Counts *self)
{
  PipsumRole *roles = self->attempt->reading->roles;
  const gboolean chosen = self->attempt->column != PIPSUM_ANY_COLUMN;
  const guint n_chosen = chosen ? 0 : choose_counts (self);
  guint only = chosen ? (guint) self->attempt->column : self->total;

  roles[self->sums] = PIPSUM_ROLE_SUMS;
  if (n_chosen > 0)
    {
      if (self->total != NO_COLUMN)
        roles[self->total] = PIPSUM_ROLE_TOTAL;
      return n_chosen;
    }

  if (only == NO_COLUMN
      && (self->attempt->forced || get_column (self, self->sums)->word == PIPSUM_WORD_SUM))
    only = find_numeric (self, self->sums + 1, TRUE);
  if (only == NO_COLUMN || only == self->sums)
    return 0;
  roles[only] = PIPSUM_ROLE_COUNTS;
  self->total = NO_COLUMN;
  return 1;
}

static gboolean
add_row (const PipsumRow *row, gpointer data)
{
  const Counts *self = data;
  PipsumAttempt *attempt = self->attempt;
  const PipsumCell *sum = pipsum_row_get (row, self->sums);
  guint64 count = 0;

  for (guint i = 0; i < MIN (row->n_cells, attempt->reading->n_columns); i++)
    if (attempt->reading->roles[i] == PIPSUM_ROLE_COUNTS
        && !pipsum_attempt_read_count (attempt, &row->cells[i], &count))
      return FALSE;

  /* A row of totals under any label, or none. */
  if (sum->kind <= PIPSUM_CELL_TEXT && !pipsum_cell_is_garbled (sum) && count == attempt->n_rolls)
    return TRUE;
  return pipsum_attempt_check_total (attempt, pipsum_row_get (row, self->total), (gint64) count)
         && pipsum_attempt_add (attempt, sum, count);
}

static gboolean
is_new_sum (const PipsumRow *row, gpointer data)
{
  const Counts *self = data;
  const PipsumCell *sum = pipsum_row_get (row, self->sums);
  const gsize n_possible = pipsum_distribution_get_n_rows (self->attempt->distribution);

  return !pipsum_cell_is_whole (sum)
         || (g_hash_table_size (self->seen) < n_possible
             && g_hash_table_add (self->seen, GSIZE_TO_POINTER (sum->value)));
}

static gboolean
has_no_repeats (Counts *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  self->seen = seen;
  return pipsum_record_walk (self->attempt->record, is_new_sum, self, self->attempt->progress,
                             NULL);
}

static gboolean
has_heading_of_rolls (const Counts *self)
{
  for (guint i = 0; i < self->attempt->reading->n_columns; i++)
    if (self->attempt->reading->roles[i] == PIPSUM_ROLE_COUNTS
        && (get_column (self, i)->word == PIPSUM_WORD_RESULT
            || get_column (self, i)->word == PIPSUM_WORD_SUM))
      return TRUE;
  return FALSE;
}

/* A short table headed "Sum, A, B" could also be dice whose sums happen to be in order. */
static gboolean
is_headed_table (const Counts *self, guint n_chosen)
{
  const PipsumColumn *sums = get_column (self, self->sums);

  return sums->word == PIPSUM_WORD_SUM && pipsum_column_is_monotone (sums)
         && (sums->n_wholes >= MIN_ROWS_FOR_PATTERN || self->attempt->record->outline.numbered
             || (n_chosen == 1 && !has_heading_of_rolls (self)));
}

static gboolean
is_plausible (Counts *self, guint n_chosen)
{
  const PipsumColumn *sums = get_column (self, self->sums);
  const PipsumOutline *outline = &self->attempt->record->outline;

  if (outline->numbered && pipsum_cell_is_whole (pipsum_row_get (outline->header, self->sums)))
    return FALSE;

  self->attempt->certain = self->named || is_headed_table (self, n_chosen);
  if (self->attempt->certain || self->attempt->forced)
    return TRUE;
  if (has_heading_of_rolls (self))
    return pipsum_column_is_ordered (sums) && !pipsum_column_is_index (sums);
  return pipsum_column_is_monotone (sums) || pipsum_column_is_ordered (sums)
         || (sums->n_wholes > 1 && has_no_repeats (self));
}

static gboolean
lists_sums (const Counts *self)
{
  const PipsumColumn *sums = get_column (self, self->sums);
  const PipsumRange span = self->attempt->counter->span;

  return sums->n_wholes > MIN_ROWS_FOR_PATTERN && pipsum_column_is_monotone (sums)
         && sums->lowest >= span.from && sums->highest <= span.to;
}

void
pipsum_attempt_counts (PipsumAttempt *self)
{
  Counts counts = { self, NO_COLUMN, NO_COLUMN };
  guint n_chosen;

  if (self->record->wrapped)
    return;
  for (guint i = 0; i < self->reading->n_columns; i++)
    counts.named = counts.named || is_headed_count (&counts, i);

  counts.sums = find_sums (&counts);
  n_chosen = counts.sums != NO_COLUMN ? assign_roles (&counts) : 0;
  if (n_chosen == 0 && counts.named && self->column == PIPSUM_ANY_COLUMN)
    {
      self->certain = TRUE;
      pipsum_attempt_fail (
          self, _ ("There is a column of counts, but no column of the sums that they belong to."));
    }
  if (n_chosen == 0 || !is_plausible (&counts, n_chosen))
    return;

  self->reading->description = g_strdup (
      n_chosen == 1 ? _ ("Each row has a sum and how often it came up.")
                    : _ ("Each row has a sum and several counts, which are added together."));
  pipsum_attempt_run (self, add_row, &counts);

  /* A slip in such a table must be named, even if its counts would pass for rolls. */
  self->certain |= self->error != NULL && lists_sums (&counts);
}
