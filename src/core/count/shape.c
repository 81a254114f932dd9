#include "core/count/kernels.h"

PipsumShape
pipsum_shape_of_group (const PipsumGroup *group)
{
  PipsumShape shape = {
    .span = (double) group->kept * (double) group->reach * (double) group->step,
    .step = group->step,
    .rows = 1,
    .bits = pipsum_group_get_bits (group),
  };
  const double length = pipsum_shape_get_length (shape);

  /* No more sums than there are combinations of faces: C(kept + faces − 1, faces − 1). */
  for (guint i = 1; i <= MIN (group->kept, group->n_faces - 1) && shape.rows < length; i++)
    shape.rows *= (double) (group->kept + group->n_faces - i) / i;
  shape.rows = MIN (shape.rows, length);
  return shape;
}

PipsumShape
pipsum_shape_join (PipsumShape a, PipsumShape b)
{
  PipsumShape shape = { a.span + b.span, pipsum_step_join (a.step, b.step), 0, a.bits + b.bits };

  shape.rows = MIN (a.rows * b.rows, pipsum_shape_get_length (shape));
  return shape;
}

double
pipsum_multiplication_cost (double limbs_a, double limbs_b)
{
  const double shorter = MIN (limbs_a, limbs_b);
  const double schoolbook = PIPSUM_LIMB_COST * shorter;
  const double karatsuba = 3 * pow (shorter, 0.585);
  const double fourier = 13 * log2 (2 * shorter);

  return PIPSUM_CALL_COST + MAX (limbs_a, limbs_b) * MIN (schoolbook, MIN (karatsuba, fourier));
}
