/* Equal dice in the form that the kernels take. Private to core. */

#pragma once

#include "core/dice/roll.h"

/* The faces are counted in steps from the lowest, so the first is 0 and the last is the reach. The
 * highest dice are the ones kept: to keep the lowest, the die is mirrored and so is the result. */
typedef struct
{
  guint count;
  guint kept;
  gboolean mirrored; /* only ever set when some dice are dropped */
  gint64 step;       /* 0 for a die with one face */
  gsize reach;
  PipsumFace *faces;
  guint n_faces;
  guint64 weight;
} PipsumGroup;

/* One term of a polynomial. */
typedef struct
{
  gsize power;
  gint64 coefficient;
} PipsumMonomial;

/* An array of PipsumGroup whose sums, each less its lowest, add up to that of the roll's additive
 * terms less its lowest. Terms with dice of the same shape are merged, and those that change
 * nothing are left out. */
GArray *pipsum_roll_dup_groups (const PipsumRoll *roll);

gboolean pipsum_group_is_fair (const PipsumGroup *self);
gboolean pipsum_group_is_symmetric (const PipsumGroup *self);
/* log₂ of the number of outcomes. */
double pipsum_group_get_bits (const PipsumGroup *self);

/* (1 − x) times the die's polynomial Σ weight·x^face, as rising PipsumMonomial. It has two terms
 * for each run of equal weights, however long the run. */
GArray *pipsum_group_dup_differences (const PipsumGroup *self);

/* The greatest common divisor of two steps, either of which may be 0. */
gint64 pipsum_step_join (gint64 a, gint64 b);
