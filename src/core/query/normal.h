/* The normal curve with the mean and variance of a distribution. */

#pragma once

#include "core/query/distribution.h"

/* There is none when only one sum is possible. */
gboolean pipsum_normal_exists (const PipsumDistribution *distribution);

/* The area under the curve over @range. With @corrected, each end that is not
 * open first moves out by half the step between sums. */
PipsumDecimal *pipsum_normal_round (const PipsumDistribution *distribution, PipsumRange range,
                                    gboolean corrected, PipsumPrecision precision);
/* The area from @from up to @to, which are scores as they are read. NULL leaves an end open. */
PipsumDecimal *pipsum_normal_round_between (const PipsumDistribution *distribution, mpq_srcptr from,
                                            mpq_srcptr to, PipsumPrecision precision);

/* For drawing, in doubles on the distribution's scale. */
typedef struct
{
  double mean;
  double deviation;
  double step;
} PipsumCurve;

PipsumCurve pipsum_normal_get_curve (const PipsumDistribution *distribution);
/* The base-10 logarithm of the curve's height at @x, on the scale of the bars of @view. */
double pipsum_curve_get_log (const PipsumCurve *self, PipsumView view, double x);
