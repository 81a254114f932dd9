/* The upper tail of the chi-square distribution. */

#pragma once

#include "core/number/decimal.h"

/* The logarithm of a p-value has up to 64 bits before its point, and needs as many after it. */
#define PIPSUM_CHI_SQUARE_BITS 256

/* Sets @result to the base-10 logarithm of the chance of at least @chi_square, since the chance
 * itself can be too small even for MPFR. The time grows with the square root of @df. */
void pipsum_chi_square_log_tail (mpfr_ptr result, mpfr_srcptr chi_square, gsize df);

/* The χ² that is passed with the chance @level, which is at most 0.1. Good to 12 digits. */
double pipsum_chi_square_find_critical (double level, gsize df);
