/* One try at reading a record in one layout. Private to the reader. */

#pragma once

#include "experiment/counter.h"
#include "files/rolls/reading.h"
#include "files/rolls/record-private.h"

typedef struct
{
  const PipsumRecord *record;
  const PipsumDistribution *distribution;
  gboolean forced; /* whether the user named the layout */
  int column;
  PipsumProgress *progress;

  PipsumReading *reading; /* it has a tally once it is known to fit */
  gboolean certain;       /* whether headings or totals rule out the other layouts, fit or not */
  GError *error;
  guint line; /* the last that was reached */
  PipsumCounter *counter;
  guint64 n_rolls;
} PipsumAttempt;

/* Each gives the reading a tally, or sets the error, or does neither when the record does not look
 * like its layout at all. */
void pipsum_attempt_across (PipsumAttempt *self);
void pipsum_attempt_counts (PipsumAttempt *self);
void pipsum_attempt_dice (PipsumAttempt *self);
void pipsum_attempt_rolls (PipsumAttempt *self);

/* The numeric columns that could hold what was rolled, as guint: no labels, indexes or times. A
 * short column that only might be an index is left out when @strict. */
GArray *pipsum_attempt_dup_rolled_columns (const PipsumAttempt *self, gboolean strict);
/* Whether one of @columns is too orderly to have been rolled. */
gboolean pipsum_attempt_has_ordered (const PipsumAttempt *self, const GArray *columns);
/* Whether in every row @total holds the sum of two or more columns before it that have @role. */
gboolean pipsum_attempt_is_total (const PipsumAttempt *self, guint total, PipsumRole role);

/* Walks the rows with @func, and makes the tally if none of them fails. */
void pipsum_attempt_run (PipsumAttempt *self, PipsumRowFunc func, gpointer data);

/* These return FALSE once they have set the error. */
gboolean pipsum_attempt_fail (PipsumAttempt *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Adds @count rolls of the sum in @cell. With a count of 0 the sum need not be possible. */
gboolean pipsum_attempt_add (PipsumAttempt *self, const PipsumCell *cell, guint64 count);
gboolean pipsum_attempt_check_whole (PipsumAttempt *self, const PipsumCell *cell);
/* Adds the count in @cell, which may be empty, to @count. */
gboolean pipsum_attempt_read_count (PipsumAttempt *self, const PipsumCell *cell, guint64 *count);
/* Unless @cell is empty, it must hold @total. */
gboolean pipsum_attempt_check_total (PipsumAttempt *self, const PipsumCell *cell, gint64 total);
