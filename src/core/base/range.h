#pragma once

#include <glib.h>

/* The sums from @from to @to, both included. Empty when @from is the greater. */
typedef struct
{
  gint64 from;
  gint64 to;
} PipsumRange;

/* The ends of a range that is left open. */
#define PIPSUM_OPEN_BELOW G_MININT64
#define PIPSUM_OPEN_ABOVE G_MAXINT64

#define PIPSUM_RANGE(from, to) ((PipsumRange){ (from), (to) })
#define PIPSUM_RANGE_ALL PIPSUM_RANGE (PIPSUM_OPEN_BELOW, PIPSUM_OPEN_ABOVE)
#define PIPSUM_RANGE_NONE PIPSUM_RANGE (PIPSUM_OPEN_ABOVE, PIPSUM_OPEN_BELOW)

/* The three questions that can be asked about a sum. */
typedef enum
{
  PIPSUM_VIEW_EXACTLY,
  PIPSUM_VIEW_AT_LEAST,
  PIPSUM_VIEW_AT_MOST,
} PipsumView;

static inline gboolean
pipsum_range_is_empty (PipsumRange range)
{
  return range.from > range.to;
}

static inline gboolean
pipsum_range_contains (PipsumRange range, gint64 sum)
{
  return range.from <= sum && sum <= range.to;
}

static inline gboolean
pipsum_range_equal (PipsumRange a, PipsumRange b)
{
  return a.from == b.from && a.to == b.to;
}

static inline PipsumRange
pipsum_range_intersect (PipsumRange a, PipsumRange b)
{
  return PIPSUM_RANGE (MAX (a.from, b.from), MIN (a.to, b.to));
}

/* The shortest range that holds both. */
static inline PipsumRange
pipsum_range_join (PipsumRange a, PipsumRange b)
{
  return PIPSUM_RANGE (MIN (a.from, b.from), MAX (a.to, b.to));
}

/* The sums that count towards "exactly @sum", "at least @sum" or "at most @sum". */
static inline PipsumRange
pipsum_range_for_view (PipsumView view, gint64 sum)
{
  return PIPSUM_RANGE (view == PIPSUM_VIEW_AT_MOST ? PIPSUM_OPEN_BELOW : sum,
                       view == PIPSUM_VIEW_AT_LEAST ? PIPSUM_OPEN_ABOVE : sum);
}
