/* The continuity correction of a range, and its working as a textbook sets it out. */

#pragma once

#include "core/query/lineup.h"

/* @range with each end that is not open moved in to a whole number of steps from the roll's scores.
 * The correction starts from there: for even scores only, "at most 7" is "at most 6". */
PipsumRange pipsum_correction_fit_range (const PipsumDistribution *distribution, PipsumRange range);

/* The score half a step below @end if @side is −1, or above it if 1, as in 299.5. */
char *pipsum_correction_dup_edge (const PipsumDistribution *distribution, gint64 end, int side);

/* For each roll, the corrected ends, their z and the area. One roll takes a line for each of those,
 * and several take a line each. With no @range, it says that the event is not one. */
char *pipsum_correction_dup_working (const PipsumLineup *lineup, const PipsumRange *range);
