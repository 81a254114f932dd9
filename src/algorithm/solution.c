#include "algorithm/solution.h"

#include "algorithm/cost.h"
#include "algorithm/solver.h"
#include "core/number/decimal.h"

/* A run looks for a cancellation this often, but leaves a few steps between looks. */
#define POLLS 2000
#define LEAST_STEPS_BETWEEN_POLLS 256

struct _PipsumSolution
{
  PipsumRange sums;
  PipsumCells *cells;
  mpz_t total;
  mpz_t outcomes;
  guint64 steps;
};

void
pipsum_solver_poll (PipsumSolver *self)
{
  self->next_poll = self->steps + MAX (self->expected_steps / POLLS, LEAST_STEPS_BETWEEN_POLLS);
  self->cancelled = !pipsum_progress_report (
      self->progress, (double) self->steps / (double) self->expected_steps, NULL);
}

PipsumSolution *
pipsum_solution_new (const PipsumExercise *exercise, const PipsumObserver *observer,
                     PipsumProgress *progress, GError **error)
{
  PipsumSolver solver = { *exercise, observer, progress };
  g_autoptr (PipsumCells) cells = NULL;
  PipsumSolution *self;

  g_return_val_if_fail (exercise->mistake == NULL || exercise->method == exercise->mistake->method,
                        NULL);

  if (!pipsum_exercise_check (exercise, error))
    return NULL;
  solver.expected_steps = pipsum_exercise_predict_steps (exercise);
  pipsum_solver_poll (&solver);
  cells = exercise->method->run (&solver);
  if (!pipsum_progress_report (progress, 1, error))
    return NULL;

  self = g_new (PipsumSolution, 1);
  self->sums = pipsum_exercise_get_sums (exercise, exercise->dice);
  self->cells = g_steal_pointer (&cells);
  self->steps = solver.steps;
  mpz_inits (self->total, self->outcomes, NULL);
  pipsum_cells_add_up (self->cells, self->sums, self->total);
  mpz_ui_pow_ui (self->outcomes, exercise->sides, exercise->dice);
  if (pipsum_exercise_has_flaw (exercise, PIPSUM_FLAW_WRAPS))
    {
      pipsum_integer_wrap_32 (self->total);
      pipsum_integer_wrap_32 (self->outcomes);
    }
  pipsum_solver_report (&solver, PIPSUM_STEP_DIVIDE, exercise->dice, 0, 0, self->outcomes,
                        self->sums);
  return self;
}

void
pipsum_solution_free (PipsumSolution *self)
{
  pipsum_cells_free (self->cells);
  mpz_clears (self->total, self->outcomes, NULL);
  g_free (self);
}

PipsumRange
pipsum_solution_get_sums (const PipsumSolution *self)
{
  return self->sums;
}

mpz_srcptr
pipsum_solution_get_count (const PipsumSolution *self, gint64 sum)
{
  g_assert (pipsum_range_contains (self->sums, sum));

  return pipsum_cells_at (self->cells, sum);
}

mpz_srcptr
pipsum_solution_get_total (const PipsumSolution *self)
{
  return self->total;
}

mpz_srcptr
pipsum_solution_get_outcomes (const PipsumSolution *self)
{
  return self->outcomes;
}

guint64
pipsum_solution_get_steps (const PipsumSolution *self)
{
  return self->steps;
}

char *
pipsum_solution_dup_array (const PipsumSolution *self, int digits, const char *separator)
{
  g_auto (PipsumInteger) numerator = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) denominator = PIPSUM_INTEGER_INIT;
  GString *text;

  if (mpz_sgn (self->outcomes) == 0)
    return NULL;

  text = g_string_new ("[");
  mpz_abs (&denominator, self->outcomes);
  for (gint64 sum = self->sums.from; sum <= self->sums.to; sum++)
    {
      g_autoptr (PipsumDecimal) probability = NULL;

      mpz_mul_si (&numerator, pipsum_solution_get_count (self, sum), mpz_sgn (self->outcomes));
      probability = pipsum_decimal_new_ratio (&numerator, &denominator, PIPSUM_PLACES (digits));
      g_string_append (text, sum > self->sums.from ? separator : "");
      pipsum_decimal_print_fixed (probability, digits, '.', text);
    }
  g_string_append_c (text, ']');
  return g_string_free (text, FALSE);
}
