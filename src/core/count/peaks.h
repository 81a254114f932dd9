/* An index of a table that may have any number of humps, for finding the tallest bar in a range of
 * rows without reading them all. Private to core. */

#pragma once

#include "core/count/table.h"

typedef struct _PipsumPeaks PipsumPeaks;

PipsumPeaks *pipsum_peaks_new (const PipsumTable *table);
void pipsum_peaks_free (PipsumPeaks *self);

/* log₁₀ of the greatest probability of any one of @rows. */
double pipsum_peaks_get_log (const PipsumPeaks *self, PipsumRows rows);
/* The rows with the most ways. */
typedef struct
{
  gsize first;
  gsize last;
  gsize count;
} PipsumModes;

/* Near ties are settled exactly. */
PipsumModes pipsum_peaks_find_modes (const PipsumPeaks *self, const PipsumTable *table);
