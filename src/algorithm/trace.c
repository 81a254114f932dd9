#include "algorithm/trace.h"

#include "algorithm/cost.h"

/* Enough for the counts of six-sided dice to pass 32 bits. */
#define MAX_ARRAY_DICE 16
#define MAX_STEPS 60000

struct _PipsumTrace
{
  PipsumExercise exercise;
  PipsumSolution *solution;
  GArray *steps;  /* of PipsumStep, each owning its value */
  guint *returns; /* for each number of dice and sum, how often it has been worked out */
  PipsumTrace *right;
  guint fault;
};

int
pipsum_trace_get_max_dice (const PipsumMethod *method)
{
  return method->recursive ? PIPSUM_TRACE_MAX_TREE_DICE : MAX_ARRAY_DICE;
}

PipsumExercise
pipsum_trace_limit (PipsumExercise exercise)
{
  exercise.sides = MIN (exercise.sides, PIPSUM_TRACE_MAX_SIDES);
  exercise.dice = MIN (exercise.dice, pipsum_trace_get_max_dice (exercise.method));
  while (pipsum_exercise_predict_steps (&exercise) > MAX_STEPS)
    exercise.dice--;
  return exercise;
}

static void
step_clear (gpointer data)
{
  mpz_ptr value = (mpz_ptr) ((PipsumStep *) data)->value;

  if (value != NULL)
    mpz_clear (value);
  g_free (value);
}

static void
record (const PipsumStep *step, gpointer data)
{
  PipsumTrace *self = data;
  PipsumStep copy = *step;

  copy.position = self->steps->len + 1;
  if (step->value != NULL)
    {
      mpz_ptr value = g_new (PipsumInteger, 1);

      mpz_init_set (value, step->value);
      copy.value = value;
    }
  if (step->kind == PIPSUM_STEP_CALL || step->kind == PIPSUM_STEP_RETURN)
    {
      guint *returns = &self->returns[(step->sum - 1) * self->exercise.dice + step->dice - 1];

      copy.repeats = *returns;
      *returns += step->kind == PIPSUM_STEP_RETURN;
    }
  g_array_append_val (self->steps, copy);
}

static guint
find_fault (const PipsumTrace *self)
{
  for (guint position = 1; position <= self->steps->len; position++)
    if (pipsum_trace_get_correction (self, pipsum_trace_get_step (self, position)) != NULL)
      return position;
  return 0;
}

PipsumTrace *
pipsum_trace_new (const PipsumExercise *exercise)
{
  PipsumTrace *self = g_atomic_rc_box_new0 (PipsumTrace);
  const PipsumObserver observer = { record, self };

  self->exercise = *exercise;
  self->steps = g_array_new (FALSE, FALSE, sizeof (PipsumStep));
  g_array_set_clear_func (self->steps, step_clear);
  self->returns = g_new0 (guint, exercise->dice * exercise->dice * exercise->sides);
  self->solution = pipsum_solution_new (exercise, &observer, NULL, NULL);
  g_assert (self->solution != NULL);

  if (exercise->mistake != NULL)
    {
      self->right =
          pipsum_trace_new (&(PipsumExercise){ exercise->dice, exercise->sides, exercise->method });
      self->fault = find_fault (self);
    }
  return self;
}

PipsumTrace *
pipsum_trace_ref (const PipsumTrace *self)
{
  return g_atomic_rc_box_acquire ((PipsumTrace *) self);
}

static void
trace_clear (gpointer data)
{
  PipsumTrace *self = data;

  pipsum_solution_free (self->solution);
  g_array_unref (self->steps);
  g_free (self->returns);
  g_clear_pointer (&self->right, pipsum_trace_unref);
}

void
pipsum_trace_unref (PipsumTrace *self)
{
  g_atomic_rc_box_release_full (self, trace_clear);
}

const PipsumExercise *
pipsum_trace_get_exercise (const PipsumTrace *self)
{
  return &self->exercise;
}

const PipsumSolution *
pipsum_trace_get_solution (const PipsumTrace *self)
{
  return self->solution;
}

guint
pipsum_trace_get_length (const PipsumTrace *self)
{
  return self->steps->len;
}

const PipsumStep *
pipsum_trace_get_step (const PipsumTrace *self, guint position)
{
  g_assert (position >= 1 && position <= self->steps->len);

  return &g_array_index (self->steps, PipsumStep, position - 1);
}

const PipsumTrace *
pipsum_trace_get_right (const PipsumTrace *self)
{
  return self->right != NULL ? self->right : self;
}

mpz_srcptr
pipsum_trace_get_correction (const PipsumTrace *self, const PipsumStep *step)
{
  if (self->right == NULL || step->value == NULL || pipsum_step_is_partial (step))
    return NULL;
  for (guint position = 1; position <= self->right->steps->len; position++)
    {
      const PipsumStep *right = pipsum_trace_get_step (self->right, position);

      if (right->dice == step->dice && right->sum == step->sum)
        return mpz_cmp (right->value, step->value) != 0 ? right->value : NULL;
    }
  return NULL;
}

guint
pipsum_trace_get_fault (const PipsumTrace *self)
{
  return self->fault;
}
