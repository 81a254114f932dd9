#include "core/query/frame.h"

#include <math.h>

/* Up to this many steps every bar can be seen, so nothing is left out. */
#define ALL_VISIBLE 60
/* log₁₀ of the probability left outside at each end: 4.6 deviations of a bell. */
#define LOG_TAIL (-5.7)
#define FEWEST_STEPS 4

static gint64
count_steps (const PipsumLineup *lineup, PipsumRange range)
{
  return (range.to - range.from) / pipsum_lineup_get_step (lineup);
}

/* The frame of @steps steps that starts as near to @from as it can. */
static PipsumRange
place (const PipsumLineup *lineup, double from, gint64 steps)
{
  const PipsumRange span = pipsum_lineup_get_span (lineup);
  const gint64 step = pipsum_lineup_get_step (lineup);
  const gint64 all = count_steps (lineup, span);
  const gint64 width = MIN (MAX (steps, FEWEST_STEPS), all);
  const gint64 wanted = llround ((from - (double) span.from) / (double) step);
  const gint64 start = CLAMP (wanted, 0, all - width);

  return PIPSUM_RANGE (span.from + start * step, span.from + (start + width) * step);
}

/* The outermost sum at which the running chance of @view passes the tail. */
static gint64
find_edge (const PipsumDistribution *distribution, PipsumView view, double log_tail)
{
  const gsize last = pipsum_distribution_get_n_rows (distribution) - 1;
  gsize low = 0;
  gsize high = last;

  for (;;)
    {
      const gsize middle = (low + high) / 2;
      const gint64 sum = pipsum_distribution_get_sum (
          distribution, view == PIPSUM_VIEW_AT_MOST ? middle : last - middle);

      if (low == high)
        return sum;
      if (pipsum_distribution_get_log (distribution, pipsum_range_for_view (view, sum)) < log_tail)
        low = middle + 1;
      else
        high = middle;
    }
}

PipsumRange
pipsum_frame_find_bulk (const PipsumDistribution *distribution, double log_tail)
{
  return PIPSUM_RANGE (find_edge (distribution, PIPSUM_VIEW_AT_MOST, log_tail),
                       find_edge (distribution, PIPSUM_VIEW_AT_LEAST, log_tail));
}

PipsumRange
pipsum_frame_fit (const PipsumLineup *lineup)
{
  const PipsumRange span = pipsum_lineup_get_span (lineup);
  /* Side by side, each sum needs room for several bars. */
  const gint64 visible = pipsum_lineup_get_size (lineup) > 1 ? ALL_VISIBLE / 3 : ALL_VISIBLE;
  PipsumRange bulk = PIPSUM_RANGE_NONE;

  if (count_steps (lineup, span) <= visible || pipsum_lineup_get_scale (lineup).mean)
    return span;
  for (guint i = 0; i < pipsum_lineup_get_size (lineup); i++)
    bulk =
        pipsum_range_join (bulk, pipsum_frame_find_bulk (pipsum_lineup_get (lineup, i), LOG_TAIL));
  return place (lineup, (double) bulk.from, count_steps (lineup, bulk));
}

PipsumRange
pipsum_frame_zoom (const PipsumLineup *lineup, PipsumRange frame, double factor, double anchor)
{
  const gint64 before = count_steps (lineup, frame);
  const double scaled = (double) before * factor;
  const gint64 after = MAX ((gint64) (factor > 1 ? ceil (scaled) : floor (scaled)), FEWEST_STEPS);

  if (before == 0)
    return frame;
  return place (lineup, anchor - (anchor - (double) frame.from) * (double) after / (double) before,
                after);
}

PipsumRange
pipsum_frame_pan (const PipsumLineup *lineup, PipsumRange frame, double sums)
{
  const double distance =
      copysign (fmax (fabs (sums), (double) pipsum_lineup_get_step (lineup)), sums);

  return place (lineup, (double) frame.from + distance, count_steps (lineup, frame));
}

PipsumRange
pipsum_frame_reveal (const PipsumLineup *lineup, PipsumRange frame, gint64 sum)
{
  if (pipsum_range_contains (frame, sum))
    return frame;
  return place (lineup, (double) sum - (double) (frame.to - frame.from) / 2,
                count_steps (lineup, frame));
}
