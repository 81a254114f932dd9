/* How many of so many rolls theory expects in a range of sums. */

#pragma once

#include "core/query/distribution.h"

/* As a fraction, not reduced. It is exact for a distribution that is, and otherwise good to 23
 * digits; then it is quick only for sums that are not wildly unlikely. */
void pipsum_expected_compute (const PipsumDistribution *distribution, PipsumRange sums,
                              guint64 n_rolls, mpz_ptr numerator, mpz_ptr denominator);
/* The most by which that can be off, as a share of itself. */
double pipsum_expected_get_error (const PipsumDistribution *distribution);

/* Correctly rounded, however small. */
PipsumDecimal *pipsum_expected_round (const PipsumDistribution *distribution, PipsumRange sums,
                                      guint64 n_rolls, PipsumPrecision precision);
