/* Counts and chances for people to read. A possible event never reads as 0, nor an uncertain one as
 * 100%. */

#pragma once

#include "core/number/readable.h"
#include "core/query/distribution.h"

/* In full up to @max_digits digits, and past that like ≈1.417×10⁷⁷⁸. */
char *pipsum_readable_count (mpz_srcptr count, int max_digits);
/* The same for PIPSUM_MEASURE_WAYS or PIPSUM_MEASURE_OUTCOMES. */
char *pipsum_readable_chance_count (const PipsumChance *chance, PipsumMeasure measure,
                                    int max_digits);
/* 19.44%, 0.19444 or 7/36. A fraction too long to read gives way to the decimal. */
char *pipsum_readable_chance (const PipsumChance *chance, PipsumForm form);
/* 7/36, never reduced; NULL when the outcomes have more than @max_digits digits. */
char *pipsum_readable_fraction (const PipsumChance *chance, int max_digits);
/* 7/36 ≈ 19.44%, or only the last part when the fraction is long. */
char *pipsum_readable_equation (const PipsumChance *chance, PipsumForm form);
/* The most likely sums: "7", "10, 11", "3 and 4 more" or "All alike", translated. */
char *pipsum_readable_modes (const PipsumDistribution *distribution);
