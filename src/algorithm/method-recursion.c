/* ways (dice, sum) = Σ ways (dice − 1, sum − face), with or without a memo of the answers. */

#include <glib/gi18n.h>

#include "algorithm/solver.h"

#define NS_PER_CALL 5.5
#define RECURRENCE "ways(dice, s) = ways(dice−1, s−1) + … + ways(dice−1, s−6)"

typedef struct
{
  PipsumSolver *solver;
  mpz_t zero;
  mpz_t one;
  /* Only one of these is set. Both are indexed by the number of dice. */
  GPtrArray *memo;        /* of PipsumCells, where 0 means not yet known */
  PipsumCells *subtotals; /* of the calls under way */
} Recursion;

static mpz_srcptr add_over_faces (Recursion *self, int dice, gint64 sum, int face);

/* The result lasts until the next call for as many dice. */
static inline mpz_srcptr
ways (Recursion *self, int dice, gint64 sum, int face)
{
  PipsumSolver *solver = self->solver;

  pipsum_solver_count (solver);
  if (!pipsum_range_contains (pipsum_exercise_get_sums (&solver->exercise, dice), sum))
    {
      pipsum_solver_report (solver, PIPSUM_STEP_UNREACHABLE, dice, sum, face, self->zero);
      return self->zero;
    }
  if (dice == 1)
    {
      pipsum_solver_report (solver, PIPSUM_STEP_BASE, dice, sum, face, self->one);
      return self->one;
    }
  return add_over_faces (self, dice, sum, face);
}

static mpz_srcptr
add_over_faces (Recursion *self, int dice, gint64 sum, int face)
{
  PipsumSolver *solver = self->solver;
  mpz_ptr total = self->memo != NULL ? pipsum_cells_at (self->memo->pdata[dice], sum)
                                     : pipsum_cells_at (self->subtotals, dice);

  if (self->memo != NULL && mpz_sgn (total) != 0)
    {
      pipsum_solver_report (solver, PIPSUM_STEP_RECALL, dice, sum, face, total);
      return total;
    }

  pipsum_solver_report (solver, PIPSUM_STEP_CALL, dice, sum, face);
  mpz_set_ui (total, 0);
  for (int last = 1; last <= solver->exercise.sides && !solver->cancelled; last++)
    {
      mpz_srcptr part = ways (self, dice - 1, sum - last, last);

      if (mpz_sgn (part) != 0)
        mpz_add (total, total, part);
    }
  pipsum_solver_report (solver, PIPSUM_STEP_RETURN, dice, sum, face, total,
                        PIPSUM_RANGE (sum - solver->exercise.sides, sum - 1));
  return total;
}

static GPtrArray *
memo_new (const PipsumExercise *exercise)
{
  GPtrArray *memo = g_ptr_array_new_with_free_func ((GDestroyNotify) pipsum_cells_free);

  for (int dice = 0; dice <= exercise->dice; dice++)
    g_ptr_array_add (memo, pipsum_cells_new (pipsum_exercise_get_sums (exercise, dice)));
  return memo;
}

static PipsumCells *
solve (PipsumSolver *solver)
{
  const int dice = solver->exercise.dice;
  const gboolean remember = solver->exercise.method == &pipsum_method_memo;
  g_autoptr (GPtrArray) memo = remember ? memo_new (&solver->exercise) : NULL;
  g_autoptr (PipsumCells) subtotals = remember ? NULL : pipsum_cells_new (PIPSUM_RANGE (1, dice));
  PipsumCells *answers = pipsum_cells_new (pipsum_exercise_get_sums (&solver->exercise, dice));
  Recursion self = { solver, .memo = memo, .subtotals = subtotals };

  mpz_init (self.zero);
  mpz_init_set_ui (self.one, 1);
  for (gint64 sum = answers->sums.from; sum <= answers->sums.to && !solver->cancelled; sum++)
    mpz_set (pipsum_cells_at (answers, sum), ways (&self, dice, sum, 0));
  mpz_clears (self.zero, self.one, NULL);
  return answers;
}

/* With d dice left there are s^(n−d)·(d(s−1) + 1) reachable calls, and for d ≥ 2 each makes s more.
 * With the first calls that telescopes to 2·(s + s² + … + sⁿ) − (n + s − 1). */
static void
count_steps (mpfr_ptr steps, guint64 n, guint64 s)
{
  if (s == 1)
    {
      mpfr_set_ui (steps, n, MPFR_RNDN);
      return;
    }
  mpfr_ui_pow_ui (steps, s, n, MPFR_RNDN);
  mpfr_sub_ui (steps, steps, 1, MPFR_RNDN);
  mpfr_mul_ui (steps, steps, 2 * s, MPFR_RNDN);
  mpfr_div_ui (steps, steps, s - 1, MPFR_RNDN);
  mpfr_sub_ui (steps, steps, n + s - 1, MPFR_RNDN);
}

static double
estimate_ns (const PipsumWorkload *work)
{
  return work->steps * NS_PER_CALL;
}

/* A total for each call under way. */
static guint64
count_numbers (guint64 n, guint64 s)
{
  return n;
}

const PipsumMethod pipsum_method_recursion = {
  .name = "recursion",
  .title = NC_ ("method", "Recursion"),
  .key = '2',
  .with_memo = &pipsum_method_memo,
  .run = solve,
  .count_steps = count_steps,
  .estimate_ns = estimate_ns,
  .recursive = TRUE,
  .diagram = PIPSUM_DIAGRAM_CALLS,
  .recurrence = RECURRENCE,
  .time = "O(6ⁿ)",
  .memory = "O(n)",
  .count_numbers = count_numbers,
  .brute_force = TRUE,
  .introduction =
      N_ ("The ways to make a sum are the ways for one die fewer, added over the last face."),
};

static void
count_memo_steps (mpfr_ptr steps, guint64 n, guint64 s)
{
  mpfr_set_ui (steps, pipsum_count_cells (n, s) - s, MPFR_RNDN);
  mpfr_mul_ui (steps, steps, s, MPFR_RNDN);
  mpfr_add_ui (steps, steps, n * (s - 1) + 1, MPFR_RNDN);
}

static double
estimate_memo_ns (const PipsumWorkload *work)
{
  return work->cells_ns + work->steps * work->addition_ns;
}

const PipsumMethod pipsum_method_memo = {
  .name = "memo",
  /* Translators: recursion that remembers its answers (memoisation). */
  .title = NC_ ("method", "Recursion with Memo"),
  .without_memo = &pipsum_method_recursion,
  .run = solve,
  .count_steps = count_memo_steps,
  .estimate_ns = estimate_memo_ns,
  .recursive = TRUE,
  .keeps_every_row = TRUE,
  .diagram = PIPSUM_DIAGRAM_CALLS,
  .recurrence = RECURRENCE,
  .time = "O(n²)",
  .memory = "O(n²)",
  .count_numbers = pipsum_count_rows,
  .introduction =
      N_ ("The same recursion, but each answer is remembered, so none is worked out twice."),
};
