/* Which rows of a record are its data, and which are titles, headings, notes and totals. Private to
 * the reader. */

#pragma once

#include "files/rolls/cursor.h"
#include "files/rolls/words.h"

typedef struct
{
  PipsumDialect dialect;
  PipsumRow *header; /* NULL when there is none */
  gboolean numbered; /* whether the headings are numbers in order: sums, groups or trials */
  PipsumRow *first;  /* the first row of data */
  PipsumWord label;  /* what the first cell of that row says */
} PipsumOutline;

/* FALSE when the first rows of @text hold no data. */
gboolean pipsum_outline_init (PipsumOutline *self, const char *text);
void pipsum_outline_clear (PipsumOutline *self);

/* The next row of data, or NULL. A row that only might be a mistake is among them, to be named. */
const PipsumRow *pipsum_outline_next (const PipsumOutline *self, PipsumCursor *cursor);

/* Whether two or more whole numbers stand side by side in @row, all rising or all falling, with no
 * others apart from them. @by_one is set to whether they count upward. */
gboolean pipsum_row_is_in_order (const PipsumRow *row, gboolean *by_one);
