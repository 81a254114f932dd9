/* What a running method reports. Everything that the window shows of a method is made from this. */

#pragma once

#include "core/base/integer.h"
#include "core/base/range.h"

typedef enum
{
  /* Backtracking. Die number @dice takes @face, which brings the dice so far to @sum. */
  PIPSUM_STEP_CHOOSE,
  PIPSUM_STEP_TALLY, /* the last die; @value is the tally of @sum */
  /* Recursion. The ways for @dice and @sum are asked for, because a later die shows @face. */
  PIPSUM_STEP_CALL,   /* it will make calls of its own */
  PIPSUM_STEP_RETURN, /* and has made them */
  PIPSUM_STEP_UNREACHABLE,
  PIPSUM_STEP_BASE,
  PIPSUM_STEP_RECALL,
  /* The others. The cell for @dice and @sum becomes @value. */
  PIPSUM_STEP_SEED,
  PIPSUM_STEP_ADD,   /* the cells @read were added up */
  PIPSUM_STEP_SHARE, /* the entry @read gave a share for @face; @value is out of sides^dice */
  /* Every method ends so. The counts are divided by @value. */
  PIPSUM_STEP_DIVIDE,
} PipsumStepKind;

typedef struct
{
  PipsumStepKind kind;
  int dice;
  gint64 sum;
  int face;         /* 0 when no one face is concerned */
  mpz_srcptr value; /* NULL when there is none yet */
  PipsumRange read; /* sums */

  /* Set by a trace. */
  guint position;
  guint repeats; /* how often the subproblem of a call or a return was worked out before */
} PipsumStep;

/* An addition that has got only as far as @face. Its @read is that face's cell, or is empty if the
 * bound skips the face. No method reports these: a PipsumTraceState makes them. */
static inline gboolean
pipsum_step_is_partial (const PipsumStep *step)
{
  return step->kind == PIPSUM_STEP_ADD && step->face != 0;
}

/* @step lasts only for the call. */
typedef struct
{
  void (*notify) (const PipsumStep *step, gpointer data);
  gpointer data;
} PipsumObserver;
