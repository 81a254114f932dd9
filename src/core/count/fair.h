/* n fair dice with s sides, whose running totals a[k] are the coefficients of
 * (1 − x^s)^n / (1 − x)^(n+1). Private to core. */

#pragma once

#include "core/base/progress.h"
#include "core/count/group.h"
#include "core/count/table.h"

typedef struct
{
  gsize count;
  gsize sides;
} PipsumFair;

/* k·a[k] = last·a[k−1] − leaving·a[k−s] + left·a[k−s−1] */
typedef struct
{
  mp_limb_t last;
  mp_limb_t leaving;
  mp_limb_t left;
} PipsumFairFactors;

static inline PipsumFair
pipsum_fair_of_group (const PipsumGroup *group)
{
  return (PipsumFair){ group->count, group->n_faces };
}

static inline gsize
pipsum_fair_get_n_rows (PipsumFair dice)
{
  return dice.count * (dice.sides - 1) + 1;
}

/* For every row they are positive, and within the limits they are under 2^24. */
static inline PipsumFairFactors
pipsum_fair_get_factors (PipsumFair dice, gsize k)
{
  const gsize leaving = (dice.count + 1) * dice.sides - k;

  return (PipsumFairFactors){ dice.count + k, leaving, leaving - dice.count };
}

/* The same for the ways of single rows, which have one power of (1 − x) fewer. */
static inline PipsumFairFactors
pipsum_fair_get_ways_factors (PipsumFair dice, gsize k)
{
  const PipsumFairFactors totals = pipsum_fair_get_factors (dice, k);

  return (PipsumFairFactors){ totals.last - 1, totals.leaving, totals.left + 1 };
}

/* The exact ways for @rows, with no table. The cost is in nanoseconds. */
double pipsum_fair_count_cost (PipsumFair dice, PipsumRows rows);
gboolean pipsum_fair_count (PipsumFair dice, PipsumRows rows, mpz_ptr ways,
                            PipsumProgress *progress, GError **error);
