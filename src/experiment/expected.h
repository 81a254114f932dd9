/* How many of so many rolls theory expects in a range of sums. */

#pragma once

#include "core/distribution.h"

/* Correctly rounded, however small. */
PipsumDecimal *pipsum_expected_round (const PipsumDistribution *distribution, PipsumRange sums,
                                      guint64 n_rolls, PipsumPrecision precision);
