/* The cells and dice of a grid of outcomes, for Outcomes, Why and the handout. */

#pragma once

#include "core/query/selection.h"
#include "paint/board.h"

/* What is marked. Any of the subsets may be NULL. */
typedef struct
{
  const PipsumSubset *a;
  const PipsumSubset *b;
  PipsumRelation relation;
  gboolean blank;   /* empty cells, with no scores, weights or marks */
  gboolean covered; /* by a "?" */
} PipsumMarks;

void pipsum_board_paint (const PipsumBoard *self, const PipsumCanvas *canvas, PipsumMarks marks);
/* The same for a grid that is not kept, if there is one. */
void pipsum_paint_outcome_grid (const PipsumCanvas *canvas, PipsumBox area,
                                const PipsumDistribution *distribution, PipsumMarks marks);

/* For a key: a cell with no text, and a @die that is counted from 0. */
void pipsum_paint_outcome_cell (const PipsumCanvas *canvas, PipsumBox box, PipsumRelation relation,
                                gboolean in_a, gboolean in_b);
void pipsum_paint_outcome_die (const PipsumCanvas *canvas, PipsumBox box, int die, gint64 face,
                               gboolean pips);
