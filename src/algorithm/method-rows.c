/* A row for each number of dice. The table's listings keep them all, but this run lets a row go
 * once the next is full, so it serves Two Rows too. */

#include <glib/gi18n.h>

#include "algorithm/solver.h"

void
pipsum_solver_seed (PipsumSolver *solver, PipsumCells *ways)
{
  for (int face = 1; face <= solver->exercise.sides; face++)
    {
      mpz_set_ui (pipsum_cells_at (ways, face), 1);
      pipsum_solver_count (solver);
      pipsum_solver_report (solver, PIPSUM_STEP_SEED, 1, face, face, pipsum_cells_at (ways, face));
    }
}

static PipsumCells *
fill_row (PipsumSolver *solver, const PipsumCells *above, int dice)
{
  PipsumCells *row = pipsum_cells_new (pipsum_exercise_get_sums (&solver->exercise, dice));

  for (gint64 sum = row->sums.from; sum <= row->sums.to && !solver->cancelled; sum++)
    {
      const PipsumRange read = pipsum_range_intersect (
          PIPSUM_RANGE (sum - solver->exercise.sides, sum - 1), above->sums);

      pipsum_cells_add_up (above, read, pipsum_cells_at (row, sum));
      pipsum_solver_count (solver);
      pipsum_solver_report (solver, PIPSUM_STEP_ADD, dice, sum, 0, pipsum_cells_at (row, sum),
                            read);
    }
  return row;
}

static PipsumCells *
solve (PipsumSolver *solver)
{
  PipsumCells *row = pipsum_cells_new (pipsum_exercise_get_sums (&solver->exercise, 1));

  pipsum_solver_seed (solver, row);
  for (int dice = 2; dice <= solver->exercise.dice && !solver->cancelled; dice++)
    {
      g_autoptr (PipsumCells) above = row;

      row = fill_row (solver, above, dice);
    }
  return row;
}

void
pipsum_table_count_steps (mpfr_ptr steps, guint64 n, guint64 s)
{
  mpfr_set_ui (steps, pipsum_count_cells (n, s), MPFR_RNDN);
}

double
pipsum_table_estimate_ns (const PipsumWorkload *work)
{
  const double additions = work->sides * (double) pipsum_count_cells (work->dice - 1, work->sides);

  return work->cells_ns + additions * work->addition_ns;
}

static char *
describe_addition (const PipsumExercise *exercise, const PipsumStep *step)
{
  const int sum = (int) step->sum;
  const int from = (int) step->read.from;
  const int to = (int) step->read.to;

  if (from == to)
    return g_strdup_printf (
        _ ("To reach %1$d, die %2$d must show %3$d and the rest must make %4$d."), sum, step->dice,
        sum - to, to);
  return g_strdup_printf (
      _ ("To reach %1$d, die %2$d shows %3$d to %4$d, so the rest must make %5$d down to %6$d."),
      sum, step->dice, sum - to, sum - from, to, from);
}

guint64
pipsum_count_row (guint64 n, guint64 s)
{
  return n * s + 1;
}

static guint64
count_two_rows (guint64 n, guint64 s)
{
  return MIN (n, 2) * pipsum_count_row (n, s);
}

guint64
pipsum_count_rows (guint64 n, guint64 s)
{
  return (n + 1) * pipsum_count_row (n, s);
}

const PipsumMethod pipsum_method_table = {
  .name = "table",
  .title = NC_ ("method", "Table"),
  .key = '3',
  .run = solve,
  .count_steps = pipsum_table_count_steps,
  .estimate_ns = pipsum_table_estimate_ns,
  .diagram = PIPSUM_DIAGRAM_ROWS,
  .recurrence = "dp[dice][s] = dp[dice−1][s−1] + … + dp[dice−1][s−6]",
  .time = "O(n²)",
  .memory = "O(n²)",
  .count_numbers = pipsum_count_rows,
  .introduction = N_ ("Dynamic programming: row i of dp is for i dice, and the recurrence fills it "
                      "from the row above."),
  .describe_addition = describe_addition,
};

const PipsumMethod pipsum_method_two_rows = {
  .name = "two-rows",
  .title = NC_ ("method", "Two Rows"),
  .key = '6',
  .run = solve,
  .count_steps = pipsum_table_count_steps,
  .estimate_ns = pipsum_table_estimate_ns,
  .diagram = PIPSUM_DIAGRAM_TWO_ROWS,
  .recurrence = "dp[s] = last[s−1] + … + last[s−6]",
  .time = "O(n²)",
  .memory = "O(n)",
  .count_numbers = count_two_rows,
  .introduction =
      N_ ("A row reads only the row above, so keep just two, however many dice there are."),
  .describe_addition = describe_addition,
};
