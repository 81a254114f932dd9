#include "files/export/extent.h"

#include <math.h>

/* Above the error of a double in the logarithm of the largest count, which is about 10⁷. */
#define LOG_MARGIN 1e-7

static double
get_log_outcomes (const PipsumDistribution *distribution)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (distribution);
  double total = 0;

  for (guint i = 0; i < pipsum_roll_get_n_terms (roll); i++)
    {
      const PipsumTerm *term = pipsum_roll_get_term (roll, i);

      if (term->count > 0)
        total += term->count * log10 ((double) term->weight);
    }
  return total;
}

static gsize
count_digits (double logarithm)
{
  return (gsize) (MAX (logarithm, 0) + LOG_MARGIN) + 1;
}

gsize
pipsum_extent_get_outcomes_digits (const PipsumDistribution *distribution)
{
  return count_digits (get_log_outcomes (distribution));
}

gsize
pipsum_extent_get_ways_digits (const PipsumDistribution *distribution, PipsumRange range)
{
  if (pipsum_distribution_find_rows (distribution, range, NULL) == 0)
    return 1;
  return count_digits (pipsum_distribution_get_log_peak (distribution, PIPSUM_VIEW_EXACTLY, range)
                       + get_log_outcomes (distribution));
}
