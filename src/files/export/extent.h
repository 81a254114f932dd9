/* How large the numbers in a sheet get, found without writing any of them. Counts are judged from
 * logarithms, so one that lies a hair under a power of ten may be given a digit too many. */

#pragma once

#include "core/query/distribution.h"

gsize pipsum_extent_get_outcomes_digits (const PipsumDistribution *distribution);
/* The digits in the greatest number of ways for any one sum in @range. */
gsize pipsum_extent_get_ways_digits (const PipsumDistribution *distribution, PipsumRange range);
