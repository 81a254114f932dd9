/* The numbers of the Distribution page, as they leave it. */

#pragma once

#include "core/query/selection.h"
#include "model/export.h"

/* The clipboard gets the rows of @selection. A file gets all, and offers the selection when they
 * would not fit a spreadsheet. */
PipsumExport *pipsum_export_new_table (const PipsumSelection *selection);
/* The probabilities of all of the first roll's sums, as [0.16667,0.16667,…]. */
PipsumExport *pipsum_export_new_array (const PipsumLineup *lineup);
/* Every digit of the first roll's ways for @selection; with @fraction, over the outcomes, or
 * those that are given. */
PipsumExport *pipsum_export_new_count (const PipsumSelection *selection, gboolean fraction);
