/* The textbook exercise: the probability of every sum of some fair dice, by one of its methods. */

#pragma once

#include "core/base/range.h"

typedef struct _PipsumMethod PipsumMethod;
typedef struct _PipsumMistake PipsumMistake;

typedef struct
{
  int dice;
  int sides;
  const PipsumMethod *method;
  const PipsumMistake *mistake; /* NULL, or one of that method's */
} PipsumExercise;

/* The sums that @dice of the exercise's dice can make. */
static inline PipsumRange
pipsum_exercise_get_sums (const PipsumExercise *self, int dice)
{
  return PIPSUM_RANGE (dice, (gint64) dice * self->sides);
}

static inline double
pipsum_exercise_count_sums (const PipsumExercise *self)
{
  return (double) self->dice * (self->sides - 1) + 1;
}
