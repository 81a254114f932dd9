/* The lines of a handout's table: a few ranges that between them hold every possible sum. */

#pragma once

#include "core/query/distribution.h"

#define PIPSUM_MAX_BINS 22

/* Whether each sum of @selection gets a line of its own. */
gboolean pipsum_bins_single_out (const PipsumDistribution *distribution, PipsumRange selection);

/* Rising PipsumRange, each with a possible sum in it. Every sum has its own if they are few enough.
 * Otherwise those of @selection do, if there are several and few enough, with one more for all
 * below and one for all above. Failing that, the whole span is grouped in round numbers, which does
 * not tell where the probability is. */
GArray *pipsum_bins_new (const PipsumDistribution *distribution, PipsumRange selection);
