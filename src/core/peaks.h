/* An index of a table that may have any number of humps, for finding the tallest bar in a range of
 * rows without reading them all. Private to core. */

#pragma once

#include "core/table.h"

typedef struct _PipsumPeaks PipsumPeaks;

PipsumPeaks *pipsum_peaks_new (const PipsumTable *table);
void pipsum_peaks_free (PipsumPeaks *self);

/* log₁₀ of the greatest probability of any one of @rows. */
double pipsum_peaks_get_log (const PipsumPeaks *self, PipsumRows rows);
/* The first row with the most ways, settled exactly, and how many have as many. */
gsize pipsum_peaks_find_mode (const PipsumPeaks *self, const PipsumTable *table, gsize *n_modes);
