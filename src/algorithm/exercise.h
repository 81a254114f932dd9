/* The textbook exercise: the probability of every sum of some fair dice, by one of its methods. */

#pragma once

#include "core/base/range.h"

typedef enum
{
  PIPSUM_METHOD_BACKTRACKING,
  PIPSUM_METHOD_RECURSION,
  PIPSUM_METHOD_MEMO,
  PIPSUM_METHOD_TABLE,
  PIPSUM_METHOD_ONE_ARRAY,
  PIPSUM_METHOD_MAP,
  PIPSUM_N_METHODS
} PipsumMethod;

typedef enum
{
  PIPSUM_MISTAKE_NONE,
  PIPSUM_MISTAKE_FORWARD,  /* the sums run upward, so new values are read as old */
  PIPSUM_MISTAKE_NO_RESET, /* a cell is not set to 0 before adding */
  PIPSUM_MISTAKE_STALE,    /* cells left from earlier rounds are read */
  PIPSUM_MISTAKE_INT32,    /* every number wraps like a signed 32-bit integer */
  PIPSUM_N_MISTAKES
} PipsumMistake;

typedef struct
{
  int dice;
  int sides;
  PipsumMethod method;
  PipsumMistake mistake; /* only with PIPSUM_METHOD_ONE_ARRAY */
} PipsumExercise;

/* The sums that @dice of the exercise's dice can make. */
static inline PipsumRange
pipsum_exercise_get_sums (const PipsumExercise *self, int dice)
{
  return PIPSUM_RANGE (dice, (gint64) dice * self->sides);
}

/* Whether the method calls itself, once for each die. */
static inline gboolean
pipsum_method_is_recursive (PipsumMethod method)
{
  return method <= PIPSUM_METHOD_MEMO;
}
