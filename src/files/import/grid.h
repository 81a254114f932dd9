/* Step 1 of an import: bytes to a table of cells. A table knows nothing of dice. It is immutable,
 * and may be shared between threads. */

#pragma once

#include "core/base/progress.h"
#include "files/import/cell.h"

/* Each is at least what a spreadsheet holds. One line, such as a printed list, may be longer. */
#define PIPSUM_MAX_COLUMNS 16384
#define PIPSUM_MAX_CELL_BYTES 100000

/* From the least likely to occur inside a cell to the most. */
typedef enum
{
  PIPSUM_SEPARATOR_TAB,
  PIPSUM_SEPARATOR_SEMICOLON,
  PIPSUM_SEPARATOR_BAR,
  PIPSUM_SEPARATOR_COMMA,
  PIPSUM_SEPARATOR_COLON,
  PIPSUM_SEPARATOR_SPACES,
  PIPSUM_SEPARATOR_NONE,
  PIPSUM_SEPARATOR_BRACKETS, /* all the punctuation of a printed list or dictionary */
  PIPSUM_SEPARATOR_ANY,      /* only ever asked for */
} PipsumSeparator;

typedef struct
{
  char *text; /* a tab between cells, LF after a row, and VT where a cell goes on to a new line */
  guint n_lines; /* up to the last that holds anything */
  guint n_columns;
  PipsumSeparator separator;
  PipsumSpelling spelling;
  guint n_bracketed; /* 2 for "(3,4) (1,6)"; 0 unless the numbers come in such groups */
  gboolean keyed;    /* as in "{1: 99, 2: 94}" */
} PipsumGrid;

/* Fails with PIPSUM_ERROR_INVALID for what is not text, and with PIPSUM_ERROR_LIMIT. */
PipsumGrid *pipsum_grid_new (GBytes *bytes, PipsumSeparator separator, PipsumProgress *progress,
                             GError **error);
PipsumGrid *pipsum_grid_ref (const PipsumGrid *self);
void pipsum_grid_unref (PipsumGrid *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumGrid, pipsum_grid_unref)

/* A table is read down or across. Read down, its columns are *fields* and its lines are *records*;
 * read across, it is the other way round. Both count from 0. */
guint pipsum_grid_get_n_fields (const PipsumGrid *self, gboolean across);
/* Fails when that would give more than PIPSUM_MAX_COLUMNS fields. */
gboolean pipsum_grid_check_direction (const PipsumGrid *self, gboolean across, GError **error);

typedef struct
{
  guint index;
  gboolean after_gap; /* whether an empty record comes before it */
  PipsumCell *cells;
  guint n_cells; /* up to the last that has any text */
} PipsumRecord;

/* Past the end, an empty cell. */
const PipsumCell *pipsum_record_get (const PipsumRecord *self, guint field);

/* Gives the records that are not empty, with their first PIPSUM_MAX_COLUMNS fields. */
typedef struct _PipsumCursor PipsumCursor;

PipsumCursor *pipsum_cursor_new (const PipsumGrid *table, gboolean across,
                                 PipsumProgress *progress);
void pipsum_cursor_free (PipsumCursor *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumCursor, pipsum_cursor_free)

/* Passes over the lines before @line, counted from 0. Call it first. */
void pipsum_cursor_skip_lines (PipsumCursor *self, guint line);
/* Borrowed until the next call. NULL at the end, and once the progress is cancelled. */
const PipsumRecord *pipsum_cursor_next (PipsumCursor *self);
