/* What one cell of a table holds. */

#pragma once

#include <glib.h>

typedef enum
{
  PIPSUM_CELL_EMPTY, /* also "-" and "NA" */
  PIPSUM_CELL_WORD,  /* any other text, such as a name or a time */
  PIPSUM_CELL_SLIP,  /* meant for a number: "7o", "10+" */
  PIPSUM_CELL_FRACTION,
  PIPSUM_CELL_DOUBTFUL, /* "2.000", which is its value or a thousand times that */
  PIPSUM_CELL_WHOLE,
} PipsumCellKind;

/* What the spelling of a whole number says that it is. */
typedef enum
{
  PIPSUM_UNIT_NONE,
  PIPSUM_UNIT_SCORE,   /* "Sixes", "6点" */
  PIPSUM_UNIT_COUNT,   /* "13 times", "13次" */
  PIPSUM_UNIT_STROKES, /* "||||| ||", "正正" */
} PipsumUnit;

typedef struct
{
  const char *text; /* borrowed; a control character follows it */
  guint length;
  PipsumCellKind kind;
  PipsumUnit unit;
  double value; /* 0 unless it is a number */
} PipsumCell;

/* How one file writes its numbers. */
typedef struct
{
  char point;       /* '.', ',' or 0 if nothing shows which */
  gboolean slashes; /* whether a lone "/" is a stroke, and not an empty cell */
} PipsumSpelling;

PipsumCell pipsum_cell_parse (const char *text, guint length, PipsumSpelling spelling);
/* Its text on one line, cut short if it is long. */
char *pipsum_cell_dup_excerpt (const PipsumCell *self);
/* In any letter case. */
gboolean pipsum_cell_has_same_text (const PipsumCell *self, const PipsumCell *other);

#define PIPSUM_IS_NUMBER(cell) ((cell)->kind >= PIPSUM_CELL_SLIP)
#define PIPSUM_IS_WHOLE(cell) ((cell)->kind >= PIPSUM_CELL_DOUBTFUL)
