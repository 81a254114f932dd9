/* The combinations of a few dice, for core/why.h. Private to core. */

#pragma once

#include "core/query/why.h"

/* Whether @roll has few enough to go through them all in a moment. */
gboolean pipsum_combinations_are_few (const PipsumRoll *roll);
/* Fills in the combinations and tallies of @why. */
void pipsum_combinations_find (PipsumWhy *why);
