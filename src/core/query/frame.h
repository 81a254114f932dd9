/* Which sums a chart shows. A frame lies within the lineup's span, with both ends on its steps. */

#pragma once

#include "core/query/lineup.h"

/* The sums left when each tail, with a probability under 10^@log_tail, is cut off. */
PipsumRange pipsum_frame_find_bulk (const PipsumDistribution *distribution, double log_tail);
/* Where the probability is: the whole span for a few dice, and about a tenth of it for a thousand.
 * Means always have the whole span, so that their bell is seen to narrow. */
PipsumRange pipsum_frame_fit (const PipsumLineup *lineup);
/* Makes @frame @factor times as wide, with the sum at @anchor staying where it is. */
PipsumRange pipsum_frame_zoom (const PipsumLineup *lineup, PipsumRange frame, double factor,
                               double anchor);
/* Slides @frame by about @sums, and by at least one step. */
PipsumRange pipsum_frame_pan (const PipsumLineup *lineup, PipsumRange frame, double sums);
/* Leaves @frame as it is if it holds @sum, and otherwise centres it there. */
PipsumRange pipsum_frame_reveal (const PipsumLineup *lineup, PipsumRange frame, gint64 sum);
