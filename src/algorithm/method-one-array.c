/* The table in place, and the ways in which learners get that wrong. */

#include <glib/gi18n.h>

#include "algorithm/solver.h"

static void
fill_cell (PipsumSolver *solver, PipsumCells *ways, int dice, gint64 sum)
{
  const PipsumExercise *exercise = &solver->exercise;
  const gint64 lowest = pipsum_exercise_get_bound (exercise, dice);
  const PipsumRange read = PIPSUM_RANGE (MAX (sum - exercise->sides, lowest), sum - 1);
  mpz_ptr cell = pipsum_cells_at (ways, sum);

  if (!pipsum_exercise_has_flaw (exercise, PIPSUM_FLAW_NO_RESET))
    mpz_set_ui (cell, 0);
  pipsum_cells_add_up (ways, read, cell);
  if (pipsum_exercise_has_flaw (exercise, PIPSUM_FLAW_WRAPS))
    pipsum_integer_wrap_32 (cell);

  pipsum_solver_count (solver);
  pipsum_solver_report (solver, PIPSUM_STEP_ADD, dice, sum, 0, cell, read);
}

static PipsumCells *
solve (PipsumSolver *solver)
{
  const PipsumExercise *exercise = &solver->exercise;
  const gboolean forward = pipsum_exercise_has_flaw (exercise, PIPSUM_FLAW_UPWARD);
  PipsumCells *ways =
      pipsum_cells_new (PIPSUM_RANGE (1, pipsum_exercise_get_sums (exercise, exercise->dice).to));

  pipsum_solver_seed (solver, ways);
  for (int dice = 2; dice <= exercise->dice && !solver->cancelled; dice++)
    {
      const PipsumRange sums = pipsum_exercise_get_sums (exercise, dice);

      for (gint64 i = 0; i <= sums.to - sums.from && !solver->cancelled; i++)
        fill_cell (solver, ways, dice, forward ? sums.from + i : sums.to - i);
    }
  return ways;
}

/* It also adds the empty cells above the last round's highest sum. */
static double
estimate_ns (const PipsumWorkload *work)
{
  return pipsum_table_estimate_ns (work)
         + 0.5 * work->dice * work->sides * work->sides * work->addition_ns;
}

static char *
describe_addition (const PipsumExercise *exercise, const PipsumStep *step)
{
  const int sum = (int) step->sum;

  if (exercise->mistake != NULL)
    return g_strdup_printf (_ ("Cell %d is overwritten from the lit cells to its left."), sum);
  return g_strdup_printf (_ ("Cell %d reads only to its left, where the last round is intact "
                             "because the loop runs backward."),
                          sum);
}

const PipsumMethod pipsum_method_one_array = {
  .name = "one-array",
  .title = NC_ ("method", "One Array"),
  .key = '4',
  .run = solve,
  .count_steps = pipsum_table_count_steps,
  .estimate_ns = estimate_ns,
  .diagram = PIPSUM_DIAGRAM_ARRAY,
  .recurrence = "dp[s] = dp[s−1] + … + dp[s−6]",
  .time = "O(n²)",
  .memory = "O(n)",
  .count_numbers = pipsum_count_row,
  .introduction = N_ ("Keep one row and overwrite it for each new die, from the highest sum down."),
  .describe_addition = describe_addition,
};
