/* Walks through decoded text row by row, leaving out comments and empty rows. Nothing is kept of
 * the rows behind, so a file of any size is read by walking it again. Private to the reader. */

#pragma once

#include "files/rolls/cell.h"

/* The delimiter of a file with one column. Decoded text never holds it. */
#define PIPSUM_NO_DELIMITER '\x1f'

typedef struct
{
  char delimiter; /* a space stands for any run of spaces and tabs */
  char point;     /* the decimal mark, or 0 when nothing shows it */
} PipsumDialect;

/* Judged from the first rows of @text. */
PipsumDialect pipsum_dialect_detect (const char *text);

typedef struct
{
  guint line;         /* counted from 1 */
  double fraction;    /* of the text that has been read */
  gboolean after_gap; /* whether an empty row came before it */
  gboolean wrapped;   /* whether it is a piece of a line too long to be a row of a table */
  const PipsumCell *cells;
  guint n_cells;
  guint first; /* the first cell that is not empty */
  guint n_wholes;
  guint n_fractions;
  guint n_texts;
} PipsumRow;

/* An empty cell beyond the end of the row. */
const PipsumCell *pipsum_row_get (const PipsumRow *self, guint column);
/* The copy is one block, for g_free(). */
PipsumRow *pipsum_row_copy (const PipsumRow *self);

typedef struct _PipsumCursor PipsumCursor;

/* Borrows @text. */
PipsumCursor *pipsum_cursor_new (const char *text, PipsumDialect dialect);
void pipsum_cursor_free (PipsumCursor *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumCursor, pipsum_cursor_free)

/* The row is borrowed until the next call. NULL at the end. */
const PipsumRow *pipsum_cursor_next (PipsumCursor *self);

/* Copies of as many of the first rows as are needed to judge the shape of @text. */
GPtrArray *pipsum_rows_sample (const char *text, PipsumDialect dialect);
