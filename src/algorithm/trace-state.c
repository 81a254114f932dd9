#include "algorithm/trace-state.h"

struct _PipsumTraceState
{
  PipsumTrace *trace;
  guint position;
  PipsumRange sums; /* every sum that a step can name */
  const PipsumStep **latest;
  const PipsumStep **forks;
};

static const PipsumStep **
get_slot (const PipsumTraceState *self, int dice, gint64 sum)
{
  return &self->latest[dice * (self->sums.to - self->sums.from + 1) + sum - self->sums.from];
}

PipsumTraceState *
pipsum_trace_state_new (const PipsumTrace *trace, guint position)
{
  const PipsumExercise *exercise = pipsum_trace_get_exercise (trace);
  PipsumTraceState *self = g_new (PipsumTraceState, 1);

  self->trace = pipsum_trace_ref (trace);
  self->position = position;
  self->sums = PIPSUM_RANGE (-exercise->sides, exercise->dice * exercise->sides);
  self->latest =
      g_new0 (const PipsumStep *, (exercise->dice + 1) * (self->sums.to - self->sums.from + 1));
  self->forks = g_new0 (const PipsumStep *, exercise->dice + 1);

  for (guint i = 1; i <= position; i++)
    {
      const PipsumStep *step = pipsum_trace_get_step (trace, i);

      if (step->kind != PIPSUM_STEP_DIVIDE)
        *get_slot (self, step->dice, step->sum) = step;
      if (step->kind == PIPSUM_STEP_CHOOSE || step->kind == PIPSUM_STEP_CALL)
        self->forks[step->dice] = step;
    }
  return self;
}

void
pipsum_trace_state_free (PipsumTraceState *self)
{
  pipsum_trace_unref (self->trace);
  g_free (self->latest);
  g_free (self->forks);
  g_free (self);
}

const PipsumTrace *
pipsum_trace_state_get_trace (const PipsumTraceState *self)
{
  return self->trace;
}

const PipsumExercise *
pipsum_trace_state_get_exercise (const PipsumTraceState *self)
{
  return pipsum_trace_get_exercise (self->trace);
}

guint
pipsum_trace_state_get_position (const PipsumTraceState *self)
{
  return self->position;
}

const PipsumStep *
pipsum_trace_state_get_step (const PipsumTraceState *self)
{
  return self->position > 0 ? pipsum_trace_get_step (self->trace, self->position) : NULL;
}

static gboolean
has_dice (const PipsumTraceState *self, int dice)
{
  return dice >= 0 && dice <= pipsum_trace_state_get_exercise (self)->dice;
}

const PipsumStep *
pipsum_trace_state_find (const PipsumTraceState *self, int dice, gint64 sum)
{
  return has_dice (self, dice) && pipsum_range_contains (self->sums, sum)
             ? *get_slot (self, dice, sum)
             : NULL;
}

const PipsumStep *
pipsum_trace_state_find_in_place (const PipsumTraceState *self, int dice, gint64 sum)
{
  const PipsumStep *step = NULL;

  for (int round = dice; round >= 1 && step == NULL; round--)
    step = pipsum_trace_state_find (self, round, sum);
  return step;
}

mpz_srcptr
pipsum_trace_state_get_array_value (const PipsumTraceState *self, gint64 sum)
{
  static const mp_limb_t no_digits = 0;
  static const mpz_t zero = MPZ_ROINIT_N ((mp_limb_t *) &no_digits, 0);
  const PipsumStep *step =
      pipsum_trace_state_find_in_place (self, pipsum_trace_state_get_exercise (self)->dice, sum);

  return step != NULL ? step->value : zero;
}

const PipsumStep *
pipsum_trace_state_get_fork (const PipsumTraceState *self, int dice)
{
  return has_dice (self, dice) ? self->forks[dice] : NULL;
}

const PipsumStep *
pipsum_trace_state_find_branch (const PipsumTraceState *self, const PipsumStep *fork, gint64 face)
{
  const PipsumExercise *exercise = pipsum_trace_state_get_exercise (self);
  const int way = exercise->method->diagram == PIPSUM_DIAGRAM_CHOICES ? 1 : -1;
  const PipsumStep *step;

  if (fork == NULL)
    return pipsum_trace_state_find (self, way > 0 ? 1 : exercise->dice, face);
  step = pipsum_trace_state_find (self, fork->dice + way, fork->sum + way * face);
  return step != NULL && step > fork ? step : NULL;
}
