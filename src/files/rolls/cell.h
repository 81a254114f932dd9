/* What one cell holds. Private to the reader. */

#pragma once

#include <glib.h>

typedef enum
{
  PIPSUM_CELL_EMPTY, /* or a sign for nothing, such as "-" or "NA" */
  PIPSUM_CELL_TEXT,
  PIPSUM_CELL_FRACTION, /* any other number, or a percentage */
  PIPSUM_CELL_WHOLE,
  PIPSUM_CELL_DOUBTFUL, /* "6.000", which is its value or a thousand times as much */
} PipsumCellKind;

typedef struct
{
  const char *text;
  gint64 value; /* of a whole number, cut off at ±10¹⁸ */
  PipsumCellKind kind;
  char point; /* the decimal mark that its spelling proves, or 0 */
  char group; /* the mark between its thousands, or 0 */
} PipsumCell;

/* Borrows @text. @point is the decimal mark of the file, or 0 when that is not known. */
PipsumCell pipsum_cell_parse (const char *text, char point);

static inline gboolean
pipsum_cell_is_whole (const PipsumCell *self)
{
  return self->kind >= PIPSUM_CELL_WHOLE;
}

/* Whether it is text that starts as a number does: a slip of the hand, a time or a date. */
gboolean pipsum_cell_is_garbled (const PipsumCell *self);
