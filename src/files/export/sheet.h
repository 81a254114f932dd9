/* The table of a lineup as text, row by row. The formats are described in docs/files.md. */

#pragma once

#include "core/query/lineup.h"
#include "files/save.h"

typedef enum
{
  PIPSUM_SHEET_CSV,   /* commas, or semicolons with a decimal comma */
  PIPSUM_SHEET_TABS,  /* the same cells between tabs, for the clipboard */
  PIPSUM_SHEET_TEXT,  /* aligned columns */
  PIPSUM_SHEET_ARRAY, /* [0.16667,0.16667,…] for the first roll, with no line end */
} PipsumSheetFormat;

#define PIPSUM_ARRAY_DIGITS 5

typedef struct
{
  const PipsumLineup *lineup;
  PipsumRange range;
  PipsumSheetFormat format;
  gboolean decimal_comma;   /* an array always has a point */
  int digits;               /* decimals in an array */
  PipsumProgress *progress; /* may be NULL */
} PipsumSheet;

/* A PipsumWriteFunc whose data is a PipsumSheet. Its memory does not grow with the rows. */
gboolean pipsum_sheet_write (PipsumOutput *output, gpointer sheet, GError **error);

/* Quotes the CSV cell from @start to the end of @line if it holds a comma, as a decimal or the name
 * of a roll can. The semicolon form needs that too: LibreOffice Calc splits at both. No cell holds
 * a semicolon, a quotation mark or a line break. */
void pipsum_sheet_quote_cell (GString *line, gsize start);

/* What a spreadsheet program would lose on opening the sheet. */
typedef enum
{
  PIPSUM_LOSS_NONE = 0,
  PIPSUM_LOSS_DIGITS = 1 << 0, /* whole numbers of more than 15 digits */
  PIPSUM_LOSS_TINY = 1 << 1,   /* numbers under 1e-307 */
  PIPSUM_LOSS_CELLS = 1 << 2,  /* cells of more than 32,767 characters */
  PIPSUM_LOSS_ROWS = 1 << 3,   /* more than 1,048,576 rows */
} PipsumLoss;

/* Quick enough for the main thread at any size. */
PipsumLoss pipsum_sheet_get_loss (const PipsumSheet *self);
/* Translated sentences for a @loss that is not PIPSUM_LOSS_NONE. */
char *pipsum_loss_describe (PipsumLoss loss);

/* Whether spreadsheets in the user's locale expect the semicolon form. */
gboolean pipsum_locale_has_decimal_comma (void);
