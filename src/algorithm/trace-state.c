#include "algorithm/trace-state.h"

struct _PipsumTraceState
{
  PipsumTrace *trace;
  PipsumMoment moment;
  PipsumStep now;
  PipsumInteger partial;
  const PipsumStep *old; /* what @now replaces, or NULL */
  PipsumRange sums;      /* every sum that a step can name */
  const PipsumStep **latest;
  const PipsumStep **forks;
};

static mpz_srcptr
get_value (const PipsumStep *step)
{
  static const mp_limb_t no_digits = 0;
  static const mpz_t zero = MPZ_ROINIT_N ((mp_limb_t *) &no_digits, 0);

  return step != NULL ? step->value : zero;
}

static gboolean
is_in_place (const PipsumTraceState *self)
{
  return pipsum_trace_state_get_exercise (self)->method->diagram == PIPSUM_DIAGRAM_ARRAY;
}

static const PipsumStep **
get_slot (const PipsumTraceState *self, int dice, gint64 sum)
{
  return &self->latest[dice * (self->sums.to - self->sums.from + 1) + sum - self->sums.from];
}

static void
replay (PipsumTraceState *self, const PipsumStep *step)
{
  if (step->kind != PIPSUM_STEP_DIVIDE)
    *get_slot (self, step->dice, step->sum) = step;
  if (step->kind == PIPSUM_STEP_CHOOSE || step->kind == PIPSUM_STEP_CALL)
    self->forks[step->dice] = step;
}

/* Takes the later faces out of the addition again. */
static void
stop_at_face (PipsumTraceState *self, int face)
{
  const PipsumExercise *exercise = pipsum_trace_state_get_exercise (self);
  PipsumStep *now = &self->now;
  const gint64 source = now->sum - face;

  mpz_set (&self->partial, now->value);
  for (gint64 sum = now->read.from; sum < source && sum <= now->read.to; sum++)
    mpz_sub (&self->partial, &self->partial, pipsum_trace_state_get_read_value (self, sum));
  if (pipsum_exercise_has_flaw (exercise, PIPSUM_FLAW_WRAPS))
    pipsum_integer_wrap_32 (&self->partial);

  now->face = face;
  now->value = &self->partial;
  now->read = source >= pipsum_exercise_get_bound (exercise, now->dice)
                  ? PIPSUM_RANGE (source, source)
                  : PIPSUM_RANGE_NONE;
}

static void
take_step (PipsumTraceState *self)
{
  PipsumStep *now = &self->now;

  *now = *pipsum_trace_get_step (self->trace, self->moment.position);
  self->old = is_in_place (self) ? pipsum_trace_state_find_in_place (self, now->dice, now->sum)
                                 : pipsum_trace_state_find (self, now->dice, now->sum);
  if (self->moment.face != 0)
    stop_at_face (self, self->moment.face);
  else if (self->moment.veil == PIPSUM_VEIL_ASKED)
    now->read = PIPSUM_RANGE_NONE;
  if (self->moment.veil >= PIPSUM_VEIL_ASKED)
    now->value = NULL;
  replay (self, now);
}

PipsumTraceState *
pipsum_trace_state_new (const PipsumTrace *trace, PipsumMoment moment)
{
  const PipsumExercise *exercise = pipsum_trace_get_exercise (trace);
  PipsumTraceState *self = g_new0 (PipsumTraceState, 1);

  self->trace = pipsum_trace_ref (trace);
  self->moment = moment;
  mpz_init (&self->partial);
  self->sums = PIPSUM_RANGE (-exercise->sides, exercise->dice * exercise->sides);
  self->latest =
      g_new0 (const PipsumStep *, (exercise->dice + 1) * (self->sums.to - self->sums.from + 1));
  self->forks = g_new0 (const PipsumStep *, exercise->dice + 1);

  for (guint position = 1; position < moment.position; position++)
    replay (self, pipsum_trace_get_step (trace, position));
  if (moment.position > 0)
    take_step (self);
  return self;
}

void
pipsum_trace_state_free (PipsumTraceState *self)
{
  pipsum_trace_unref (self->trace);
  mpz_clear (&self->partial);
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
  return self->moment.position;
}

PipsumMoment
pipsum_trace_state_get_moment (const PipsumTraceState *self)
{
  return self->moment;
}

gboolean
pipsum_trace_state_is_asking (const PipsumTraceState *self)
{
  return self->moment.veil >= PIPSUM_VEIL_ASKED && self->moment.face == 0;
}

gboolean
pipsum_trace_state_is_result (const PipsumTraceState *self)
{
  return self->now.kind == PIPSUM_STEP_DIVIDE && self->now.value != NULL;
}

const PipsumStep *
pipsum_trace_state_get_step (const PipsumTraceState *self)
{
  return self->moment.position > 0 ? &self->now : NULL;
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
  return get_value (
      pipsum_trace_state_find_in_place (self, pipsum_trace_state_get_exercise (self)->dice, sum));
}

mpz_srcptr
pipsum_trace_state_get_read_value (const PipsumTraceState *self, gint64 sum)
{
  return is_in_place (self) ? pipsum_trace_state_get_array_value (self, sum)
                            : get_value (pipsum_trace_state_find (self, self->now.dice - 1, sum));
}

mpz_srcptr
pipsum_trace_state_get_old_value (const PipsumTraceState *self)
{
  return get_value (self->now.kind != PIPSUM_STEP_RETURN ? self->old : NULL);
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
  return step != NULL && step->position > fork->position ? step : NULL;
}
