/* A heading or a question of a handout, set in one column with no end. */

#pragma once

#include "handout/handout.h"

/* A line of text, a figure, or with neither, a rule to write on along the foot of its box. */
typedef struct
{
  PipsumBox box;
  char *text;
  PipsumTextStyle style;
  const PipsumFigure *figure;
  /* Pieces that stand side by side make a row, which cannot be cut. */
  double row_top;
  double row_bottom;
} PipsumPiece;

GArray *pipsum_pieces_new (void);

/* Both give a PipsumPiece array, row by row. @canvas is as large as a column. */
GArray *pipsum_set_heading (const PipsumCanvas *canvas, const char *title,
                            const PipsumHandoutSheet *sheet);
GArray *pipsum_set_question (const PipsumCanvas *canvas, guint number,
                             const PipsumHandoutQuestion *question);
