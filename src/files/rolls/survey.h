/* What one walk through the data shows about each column. Private to the reader. */

#pragma once

#include "files/rolls/cursor.h"
#include "files/rolls/words.h"

typedef struct
{
  PipsumWord word; /* of its heading */
  guint n_wholes;
  guint n_fractions;
  guint n_texts;

  /* Of its whole numbers. */
  gint64 first;
  gint64 last;
  gint64 lowest;
  gint64 highest;
  double total;
  guint n_rises;
  guint n_falls;
  guint n_ones; /* rises by exactly 1 */
} PipsumColumn;

/* Adds @row to @columns, an array of PipsumColumn that grows to fit. */
void pipsum_survey_add (GArray *columns, const PipsumRow *row);

/* Whether it holds whole numbers, a few slips aside, that are not worked out from others. */
gboolean pipsum_column_is_numeric (const PipsumColumn *self);
/* Whether it only rises or only falls, with no repeats. */
gboolean pipsum_column_is_monotone (const PipsumColumn *self);
/* Whether it is so nearly in order, for so long, that it cannot have been rolled. */
gboolean pipsum_column_is_ordered (const PipsumColumn *self);
/* Whether it counts the rows from 0 or 1, perhaps with gaps or fresh starts. */
gboolean pipsum_column_is_index (const PipsumColumn *self);
