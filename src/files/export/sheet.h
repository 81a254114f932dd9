/* The table of a lineup as text, row by row. The formats are described in docs/files.md. */

#pragma once

#include "core/query/selection.h"
#include "files/save.h"

typedef enum
{
  PIPSUM_SHEET_TEXT,  /* aligned columns */
  PIPSUM_SHEET_CSV,   /* commas, or semicolons with a decimal comma */
  PIPSUM_SHEET_ARRAY, /* [0.16667,0.16667,…] for the first roll, with no line end */
  PIPSUM_SHEET_TABS,  /* the cells of CSV between tabs, for the clipboard */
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
  /* Unless NULL, a table has only the rows of @range that this shows. */
  const PipsumSelection *selection;
} PipsumSheet;

/* A PipsumWriteFunc whose data is a PipsumSheet. Its memory does not grow with the rows. */
gboolean pipsum_sheet_write (GOutputStream *output, gpointer sheet, GError **error);

const char *pipsum_sheet_get_separator (PipsumSheetFormat format, gboolean decimal_comma);
/* Quotes the CSV cell from @start to the end of @line if it holds a comma, as a decimal or the name
 * of a roll can. The semicolon form needs that too: LibreOffice Calc splits at both. No cell holds
 * a semicolon, a quotation mark or a line break. */
void pipsum_sheet_quote_cell (GString *line, gsize start);
