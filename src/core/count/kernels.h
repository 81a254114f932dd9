/* The counting kernels, a file each. Private to core; docs/mathematics.md has the formulas.
 *
 * Each comes with an estimate of its time on one core, in nanoseconds, that needs no large
 * allocation. The estimates choose between kernels and enforce the limit on work, and are good to a
 * factor of two or three. */

#pragma once

#include <math.h>

#include "core/base/progress.h"
#include "core/count/group.h"
#include "core/count/table.h"

/* What is known of a table before it is made. */
typedef struct
{
  double span; /* from the lowest sum to the highest */
  gint64 step;
  double rows; /* at most */
  double bits; /* in the number of outcomes */
} PipsumShape;

/* A call into GMP, and a pass over one limb. */
#define PIPSUM_CALL_COST 12.0
#define PIPSUM_LIMB_COST 0.6
/* Less work than this starts no second thread. */
#define PIPSUM_THREAD_WORTHY_COST 1e6

static inline double
pipsum_shape_get_length (PipsumShape shape)
{
  return shape.span / (double) MAX (shape.step, 1) + 1;
}

static inline double
pipsum_shape_get_limbs (PipsumShape shape)
{
  return floor (shape.bits / GMP_NUMB_BITS) + 1;
}

PipsumShape pipsum_shape_of_group (const PipsumGroup *group);
/* That of the sum of two rolls. */
PipsumShape pipsum_shape_join (PipsumShape a, PipsumShape b);
/* Multiplying integers of so many limbs. */
double pipsum_multiplication_cost (double limbs_a, double limbs_b);

/* One group of fair dice, all kept. */
double pipsum_kernel_fair_cost (const PipsumGroup *group);
PipsumTable *pipsum_kernel_fair (const PipsumGroup *group, PipsumProgress *progress,
                                 GError **error);

/* Any groups of any dice, all kept. */
double pipsum_kernel_mixed_cost (const PipsumGroup *groups, guint n_groups);
PipsumTable *pipsum_kernel_mixed (const PipsumGroup *groups, guint n_groups,
                                  PipsumProgress *progress, GError **error);

/* One group of any dice, of which the highest are kept. */
double pipsum_kernel_keep_cost (const PipsumGroup *group);
PipsumTable *pipsum_kernel_keep (const PipsumGroup *group, PipsumProgress *progress,
                                 GError **error);

/* The same, and quicker when few are dropped. */
double pipsum_kernel_drop_cost (const PipsumGroup *group);
PipsumTable *pipsum_kernel_drop (const PipsumGroup *group, PipsumProgress *progress,
                                 GError **error);

/* The sum of two rolls. */
double pipsum_kernel_product_cost (PipsumShape a, PipsumShape b);
PipsumTable *pipsum_kernel_product (const PipsumTable *a, const PipsumTable *b,
                                    PipsumProgress *progress, GError **error);
