/* The side of PipsumDistribution that only core sees. */

#pragma once

#include "core/count/fair.h"
#include "core/query/distribution.h"

/* NULL unless the roll's dice are one group of fair ones. */
const PipsumFair *pipsum_distribution_get_fair (const PipsumDistribution *self);
/* For a roll within the limits: whether its counts would be rounded. */
gboolean pipsum_distribution_would_round (const PipsumRoll *roll);
