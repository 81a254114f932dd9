#include "paint/bins.h"

#include "core/query/frame.h"
#include "paint/axes.h"

/* log₁₀ of the probability that each outermost group may hold: what a class would hardly ever roll.
 */
#define LOG_TAIL (-2.7)

static void
add_bin (GArray *bins, const PipsumDistribution *distribution, PipsumRange range)
{
  if (pipsum_distribution_find_rows (distribution, range, NULL) > 0)
    g_array_append_val (bins, range);
}

GArray *
pipsum_bins_new (const PipsumDistribution *distribution, PipsumRange selection)
{
  GArray *bins = g_array_new (FALSE, FALSE, sizeof (PipsumRange));
  const gboolean all = pipsum_distribution_get_n_rows (distribution) <= PIPSUM_MAX_BINS;
  gsize first = 0;
  const gsize n_rows =
      pipsum_distribution_find_rows (distribution, all ? PIPSUM_RANGE_ALL : selection, &first);
  PipsumRange inner;

  if (all || (n_rows > 1 && n_rows <= PIPSUM_MAX_BINS - 2))
    {
      inner = PIPSUM_RANGE (pipsum_distribution_get_sum (distribution, first),
                            pipsum_distribution_get_sum (distribution, first + n_rows - 1));
      add_bin (bins, distribution, PIPSUM_RANGE (PIPSUM_OPEN_BELOW, inner.from - 1));
      for (gsize row = first; row < first + n_rows; row++)
        add_bin (bins, distribution,
                 PIPSUM_RANGE (pipsum_distribution_get_sum (distribution, row),
                               pipsum_distribution_get_sum (distribution, row)));
    }
  else
    {
      const PipsumRange bulk = pipsum_frame_find_bulk (distribution, LOG_TAIL);
      const gint64 step = pipsum_distribution_get_step (distribution);
      /* A whole number of steps, so that every group holds as many sums. */
      const gint64 width =
          step
          * pipsum_round_stride (((double) (bulk.to - bulk.from) / (double) step + 1)
                                 / (PIPSUM_MAX_BINS - 4));

      inner.from = bulk.from - (bulk.from % width + width) % width;
      add_bin (bins, distribution, PIPSUM_RANGE (PIPSUM_OPEN_BELOW, inner.from - 1));
      for (inner.to = inner.from - 1; inner.to < bulk.to; inner.to += width)
        add_bin (bins, distribution,
                 pipsum_range_intersect (PIPSUM_RANGE (inner.to + 1, inner.to + width),
                                         pipsum_distribution_get_span (distribution)));
    }
  add_bin (bins, distribution, PIPSUM_RANGE (inner.to + 1, PIPSUM_OPEN_ABOVE));
  return bins;
}
