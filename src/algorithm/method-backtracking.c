/* Every roll in turn. The only memory is the tally and one call for each die. */

#include <glib/gi18n.h>

#include "algorithm/solver.h"

#define NS_PER_CHOICE 1.1

/* No tally can overflow: each is at most the number of rolls tried. */
static void
choose (PipsumSolver *solver, guint64 *tally, int die, gint64 sum)
{
  const int sides = solver->exercise.sides;

  if (die < solver->exercise.dice)
    {
      for (int face = 1; face <= sides && !solver->cancelled; face++)
        {
          pipsum_solver_report (solver, PIPSUM_STEP_CHOOSE, die, sum + face, face);
          choose (solver, tally, die + 1, sum + face);
        }
      return;
    }

  for (int face = 1; face <= sides; face++)
    {
      mpz_t count;

      tally[sum + face]++;
      pipsum_solver_count (solver);
      pipsum_solver_report (solver, PIPSUM_STEP_TALLY, die, sum + face, face,
                            mpz_roinit_n (count, &tally[sum + face], 1));
    }
}

static PipsumCells *
solve (PipsumSolver *solver)
{
  const PipsumRange sums = pipsum_exercise_get_sums (&solver->exercise, solver->exercise.dice);
  g_autofree guint64 *tally = g_new0 (guint64, sums.to + 1);
  PipsumCells *ways = pipsum_cells_new (sums);

  choose (solver, tally, 1, 0);
  for (gint64 sum = sums.from; sum <= sums.to; sum++)
    mpz_set_ui (pipsum_cells_at (ways, sum), tally[sum]);
  return ways;
}

static void
count_steps (mpfr_ptr steps, guint64 n, guint64 s)
{
  mpfr_ui_pow_ui (steps, s, n, MPFR_RNDN);
}

static double
estimate_ns (const PipsumWorkload *work)
{
  return work->steps * (1 + 4.0 / work->sides) * NS_PER_CHOICE;
}

const PipsumMethod pipsum_method_backtracking = {
  .name = "backtracking",
  .title = NC_ ("method", "Backtracking"),
  .key = '1',
  .run = solve,
  .count_steps = count_steps,
  .estimate_ns = estimate_ns,
  .recursive = TRUE,
  .diagram = PIPSUM_DIAGRAM_CHOICES,
  .recurrence = "roll(die, s) → roll(die+1, s+1) … roll(die+1, s+6)",
  .time = "O(6ⁿ)",
  .memory = "O(n)",
  .count_numbers = pipsum_count_row,
  .brute_force = TRUE,
  .introduction = N_ ("Brute force, which many write-ups call recursion: choose each die’s face in "
                      "turn, and count the sum at every leaf."),
};
