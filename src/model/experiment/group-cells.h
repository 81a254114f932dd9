/* The cells of the table of groups, worked out one at a time. Column −1 has the scores, and the one
 * after the last group the class. Row −1 has the names, and the one after the last sum the totals.
 */

#pragma once

#include "model/experiment/results.h"

char *pipsum_group_cells_dup_text (const PipsumResults *results, int row, int column);
/* "Group 2, Sum 7", for a cell that is not in column −1. */
char *pipsum_group_cells_dup_name (const PipsumResults *results, int row, int column);
/* "Group 2, Sum 7: 4" */
char *pipsum_group_cells_dup_reading (const PipsumResults *results, int row, int column);
