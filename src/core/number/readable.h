/* Numbers for people to read: short, grouped, and with the locale's decimal point. A possible event
 * never reads as 0, nor an uncertain one as 100%. Files use core/decimal.h instead. */

#pragma once

#include "core/query/distribution.h"

typedef enum
{
  PIPSUM_FORM_PERCENT,
  PIPSUM_FORM_DECIMAL,
  PIPSUM_FORM_FRACTION,
} PipsumForm;

/* 1,296 */
char *pipsum_readable_integer (gint64 value);
/* −1296: sums are labels, and are not grouped below five digits. */
char *pipsum_readable_sum (gint64 sum);
/* In full up to @max_digits digits, and past that like ≈1.417×10⁷⁷⁸. */
char *pipsum_readable_count (mpz_srcptr count, int max_digits);
/* The same for PIPSUM_MEASURE_WAYS or PIPSUM_MEASURE_OUTCOMES. */
char *pipsum_readable_chance_count (const PipsumChance *chance, PipsumMeasure measure,
                                    int max_digits);
/* 2.415 with at least @places decimals, or 2.14×10⁻⁹ when very small or very large. */
char *pipsum_readable_decimal (const PipsumDecimal *value, int places);
/* @places decimals, or one significant digit where @value is too small to reach the last of
 * them, so that only 0 reads as 0. */
PipsumPrecision pipsum_readable_places (double value, int places);
/* A mean of sums, rounded in that way, and grouped as a sum is. */
char *pipsum_readable_rational (mpq_srcptr value, int places);
/* To at most @digits significant digits. */
char *pipsum_readable_double (double value, int digits);
/* 10⁻⁹ */
char *pipsum_readable_power (gint64 exponent);

/* 19.44%, 0.19444 or 7/36. A fraction too long to read gives way to the decimal. */
char *pipsum_readable_chance (const PipsumChance *chance, PipsumForm form);
/* A probability that is rounded already, as a percentage with all of its digits. */
char *pipsum_readable_percent (const PipsumDecimal *probability);
/* 7/36, never reduced; NULL when the outcomes have more than @max_digits digits. */
char *pipsum_readable_fraction (const PipsumChance *chance, int max_digits);
/* 7/36 ≈ 19.44%, or only the last part when the fraction is long. */
char *pipsum_readable_equation (const PipsumChance *chance, PipsumForm form);
/* "7" or "9 to 10", translated, for a range with both of its ends. */
char *pipsum_readable_sums (PipsumRange range);
/* The most likely sums: "7", "10, 11", "3 and 4 more" or "All alike", translated. */
char *pipsum_readable_modes (const PipsumDistribution *distribution);
/* "Sum 7", "Sums 9 to 10", "At least 9" or "At most 4", translated. */
char *pipsum_readable_range (PipsumRange range);
/* @name cut to @max_chars characters with an ellipsis, for titles and legends. */
char *pipsum_readable_name (const char *name, guint max_chars);
