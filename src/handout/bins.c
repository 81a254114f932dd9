#include "handout/bins.h"

#include "paint/axes.h"

static void
add_bin (GArray *bins, const PipsumDistribution *distribution, PipsumRange range)
{
  if (pipsum_distribution_find_rows (distribution, range, NULL) > 0)
    g_array_append_val (bins, range);
}

static void
add_singly (GArray *bins, const PipsumDistribution *distribution, PipsumRange range)
{
  gsize first = 0;
  const gsize n_rows = pipsum_distribution_find_rows (distribution, range, &first);
  gint64 sum = pipsum_distribution_get_sum (distribution, first);

  add_bin (bins, distribution, PIPSUM_RANGE (PIPSUM_OPEN_BELOW, sum - 1));
  for (gsize row = first; row < first + n_rows; row++)
    {
      sum = pipsum_distribution_get_sum (distribution, row);
      add_bin (bins, distribution, PIPSUM_RANGE (sum, sum));
    }
  add_bin (bins, distribution, PIPSUM_RANGE (sum + 1, PIPSUM_OPEN_ABOVE));
}

static void
add_groups (GArray *bins, const PipsumDistribution *distribution)
{
  const PipsumRange span = pipsum_distribution_get_span (distribution);
  const gint64 step = pipsum_distribution_get_step (distribution);
  const double n_steps = (double) (span.to - span.from) / (double) step + 1;
  /* A whole number of steps, so that every group holds as many sums. */
  const gint64 width = step * pipsum_round_stride (n_steps / (PIPSUM_MAX_BINS - 2));

  for (gint64 from = span.from - (span.from % width + width) % width; from <= span.to;
       from += width)
    add_bin (bins, distribution,
             pipsum_range_intersect (PIPSUM_RANGE (from, from + width - 1), span));
}

static gboolean
are_few (const PipsumDistribution *distribution)
{
  return pipsum_distribution_get_n_rows (distribution) <= PIPSUM_MAX_BINS;
}

gboolean
pipsum_bins_single_out (const PipsumDistribution *distribution, PipsumRange selection)
{
  const gsize n_rows = pipsum_distribution_find_rows (distribution, selection, NULL);

  return are_few (distribution) || (n_rows > 1 && n_rows <= PIPSUM_MAX_BINS - 2);
}

GArray *
pipsum_bins_new (const PipsumDistribution *distribution, PipsumRange selection)
{
  GArray *bins = g_array_new (FALSE, FALSE, sizeof (PipsumRange));

  if (pipsum_bins_single_out (distribution, selection))
    add_singly (bins, distribution, are_few (distribution) ? PIPSUM_RANGE_ALL : selection);
  else
    add_groups (bins, distribution);
  return bins;
}
