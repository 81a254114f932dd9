/* The rows of the list of an experiment, worked out one at a time: each possible sum, or each cell
 * of the test. Everything here is borrowed. */

#pragma once

#include "model/experiment/results.h"

/* Up to this many rows, a list starts at its top. */
#define PIPSUM_SHORT_LIST 40

typedef struct
{
  const PipsumResults *results;
  const PipsumFit *test; /* NULL when there is none */
  gboolean cells;        /* it needs a test */
} PipsumTallyRows;

/* Whether the test has a cell of more than one sum. */
gboolean pipsum_tally_rows_are_pooled (const PipsumTallyRows *self);
/* Typed counts are real rolls, so they cannot be typed over any other kind. */
gboolean pipsum_tally_rows_are_editable (const PipsumTallyRows *self);

gsize pipsum_tally_rows_get_length (const PipsumTallyRows *self);
PipsumRange pipsum_tally_rows_get_sums (const PipsumTallyRows *self, gsize row);
/* The cell of the test that a row falls in; NULL without a test. */
const PipsumFitCell *pipsum_tally_rows_get_cell (const PipsumTallyRows *self, gsize row);
/* The row that holds @sum, or else the nearest above it, or else the last. */
gsize pipsum_tally_rows_find (const PipsumTallyRows *self, gint64 sum);
/* Where the rolls are. Only @theory that is on show may say where they will be. */
gsize pipsum_tally_rows_find_middle (const PipsumTallyRows *self, gboolean theory);

/* 7, or 10 to 12. */
char *pipsum_tally_rows_dup_name (const PipsumTallyRows *self, gsize row);
char *pipsum_tally_rows_dup_observed (const PipsumTallyRows *self, gsize row);
/* Never 0 once there are rolls. */
char *pipsum_tally_rows_dup_expected (const PipsumTallyRows *self, gsize row);
/* Of χ². Among the sums of a pooled cell, only the one nearest the middle of the list has it. */
char *pipsum_tally_rows_dup_share (const PipsumTallyRows *self, gsize row);
