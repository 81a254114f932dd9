/* Rolls and events in words, for pupils who have never seen the notation. */

#pragma once

#include "core/query/selection.h"

/* Its title, or where that would be notation, the dice that it takes. */
char *pipsum_distribution_dup_words (const PipsumDistribution *self);
/* "A: the sum is even", and a line for any B. */
char *pipsum_selection_dup_definitions (const PipsumSelection *self);
