/* Cells copied from a spreadsheet, on their way into the table of groups. */

#pragma once

#include "core/query/distribution.h"
#include "experiment/groups.h"

/* The row of the table that holds the names, above that of the first sum. */
#define PIPSUM_NAMES_ROW (-1)

/* A group for each column of @text, whose first line falls on @row, and in @sums those that its
 * lines cover. NULL if it is something to import: if it does not fit below @row, has a cell that is
 * no count, or brings its own column of scores. */
PipsumGroups *pipsum_block_parse (const char *text, const PipsumDistribution *distribution,
                                  gint64 row, PipsumRange *sums);
