/* What spreadsheet programs cannot hold. They keep numbers in doubles; the limits on rows and cells
 * are those that Excel documents. */

#pragma once

#include "files/export/experiment-sheet.h"
#include "files/export/sheet.h"

/* What a spreadsheet program would lose on opening the sheet. */
typedef enum
{
  PIPSUM_LOSS_NONE = 0,
  PIPSUM_LOSS_DIGITS = 1 << 0, /* whole numbers of more than 15 digits */
  PIPSUM_LOSS_TINY = 1 << 1,   /* numbers under 1e-307 */
  PIPSUM_LOSS_CELLS = 1 << 2,  /* cells of more than 32,767 characters */
  PIPSUM_LOSS_ROWS = 1 << 3,   /* more than 1,048,576 rows */
} PipsumSpreadsheetLoss;

/* Quick enough for the main thread at any size. */
PipsumSpreadsheetLoss pipsum_sheet_get_loss (const PipsumSheet *self);
PipsumSpreadsheetLoss pipsum_experiment_sheet_get_loss (const PipsumExperimentSheet *self);
/* Translated sentences for a @loss that is not PIPSUM_LOSS_NONE. */
char *pipsum_spreadsheet_loss_describe (PipsumSpreadsheetLoss loss);

/* How long the counts in a sheet get, found without writing any: the outcomes, and the greatest
 * number of ways for any one sum in @range. They are judged from logarithms, so a count that lies a
 * hair under a power of ten may be given a digit too many. */
gsize pipsum_sheet_count_outcomes_digits (const PipsumDistribution *distribution);
gsize pipsum_sheet_count_ways_digits (const PipsumDistribution *distribution, PipsumRange range);

/* Whether spreadsheets in the user's locale expect the semicolon form. */
gboolean pipsum_locale_has_decimal_comma (void);
