/* Numbers for people to read: short, grouped, and with the locale's decimal point. Files use
 * decimal.h instead. */

#pragma once

#include "core/base/range.h"
#include "core/number/decimal.h"

typedef enum
{
  PIPSUM_FORM_PERCENT,
  PIPSUM_FORM_DECIMAL,
  PIPSUM_FORM_FRACTION,
} PipsumForm;

char pipsum_readable_get_point (void);

/* 1,296 */
char *pipsum_readable_integer (gint64 value);
/* −1296: sums are labels, and are not grouped below five digits. */
char *pipsum_readable_sum (gint64 sum);
/* NULL if @count is, or if it has more than @max_digits digits. */
char *pipsum_readable_in_full (mpz_srcptr count, int max_digits);
/* 2.415 and 2.14×10⁻⁹, each with at least @places decimals. */
char *pipsum_readable_fixed (const PipsumDecimal *value, int places);
char *pipsum_readable_scientific (const PipsumDecimal *value, int places);
/* The first of those, or the second when @value is very small or very large. */
char *pipsum_readable_decimal (const PipsumDecimal *value, int places);
/* @places decimals, or one significant digit where @value is too small to reach the last of
 * them, so that only 0 reads as 0. */
PipsumPrecision pipsum_readable_places (double value, int places);
/* A mean of sums, rounded in that way, and grouped as a sum is. */
char *pipsum_readable_rational (mpq_srcptr value, int places);
/* 35/6; NULL if @value is whole, or the fraction is long. */
char *pipsum_readable_ratio (mpq_srcptr value);
/* Both of those, if there are two: 35/6 ≈ 5.833, or 7/2 = 3.5. */
char *pipsum_readable_exactly (mpq_srcptr value, int places);
/* To at most @digits significant digits. */
char *pipsum_readable_double (double value, int digits);
/* 10⁻⁹ */
char *pipsum_readable_power (gint64 exponent);

/* A probability that is rounded already, as a percentage with all of its digits. */
char *pipsum_readable_percent (const PipsumDecimal *probability);
/* @name cut to @max_chars characters with an ellipsis, for titles and legends. */
char *pipsum_readable_name (const char *name, guint max_chars);
