/* Numbers rounded to decimal digits, half to even, and their layout in files and command output.
 * Nothing here depends on the locale; readable.h lays numbers out for the screen. */

#pragma once

#include "core/base/integer.h"

#include <mpfr.h>

typedef struct
{
  gboolean fixed; /* whether @digits counts places after the point, not significant digits */
  int digits;
} PipsumPrecision;

#define PIPSUM_SIGNIFICANT(digits) ((PipsumPrecision){ FALSE, (digits) })
#define PIPSUM_PLACES(digits) ((PipsumPrecision){ TRUE, (digits) })
/* That of every number in a file or in command output, whole numbers apart. */
#define PIPSUM_FILE_PRECISION PIPSUM_SIGNIFICANT (15)

/* ±d.ddd × 10^exponent. @digits neither starts nor ends with 0, so it is empty for zero. */
typedef struct
{
  gboolean negative;
  char *digits;
  gint64 exponent;
} PipsumDecimal;

void pipsum_decimal_free (PipsumDecimal *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumDecimal, pipsum_decimal_free)

/* @denominator is above 0. */
PipsumDecimal *pipsum_decimal_new_ratio (mpz_srcptr numerator, mpz_srcptr denominator,
                                         PipsumPrecision precision);
PipsumDecimal *pipsum_decimal_new_rational (mpq_srcptr value, PipsumPrecision precision);
/* The square root of @square. */
PipsumDecimal *pipsum_decimal_new_root (mpq_srcptr square, PipsumPrecision precision);
/* Takes @value for exact. */
PipsumDecimal *pipsum_decimal_new_real (mpfr_srcptr value, PipsumPrecision precision);
/* Rounds a number of which @value has the first @good_digits right, give or take one in the last.
 * NULL when that does not settle the result. */
PipsumDecimal *pipsum_decimal_new_estimate (mpfr_srcptr value, int good_digits,
                                            PipsumPrecision precision);

/* Like "%.15g", for any exponent: 0.125, 1, 7.05910458616523e-779. */
void pipsum_decimal_print (const PipsumDecimal *self, char point, GString *text);
char *pipsum_decimal_to_string (const PipsumDecimal *self);
/* Like "%.*f". With fewer @places than the number has, it shows all that it has. */
void pipsum_decimal_print_fixed (const PipsumDecimal *self, int places, char point, GString *text);
/* In full, like "%ld". */
void pipsum_decimal_print_whole (gint64 value, GString *text);
