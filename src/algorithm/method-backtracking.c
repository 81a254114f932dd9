/* Every roll in turn. The only memory is the tally and one call for each die. */

#include "algorithm/methods.h"

/* No tally can overflow: each is at most the number of rolls tried. */
static void
choose (PipsumRun *run, guint64 *tally, int die, gint64 sum)
{
  const int sides = run->exercise.sides;

  if (die < run->exercise.dice)
    {
      for (int face = 1; face <= sides && !run->cancelled; face++)
        {
          pipsum_run_report (run, PIPSUM_STEP_CHOOSE, die, sum + face, face);
          choose (run, tally, die + 1, sum + face);
        }
      return;
    }

  for (int face = 1; face <= sides; face++)
    {
      mpz_t count;

      tally[sum + face]++;
      pipsum_run_count (run);
      pipsum_run_report (run, PIPSUM_STEP_TALLY, die, sum + face, face,
                         mpz_roinit_n (count, &tally[sum + face], 1));
    }
}

PipsumCells *
pipsum_method_backtracking (PipsumRun *run)
{
  const PipsumRange sums = pipsum_exercise_get_sums (&run->exercise, run->exercise.dice);
  g_autofree guint64 *tally = g_new0 (guint64, sums.to + 1);
  PipsumCells *ways = pipsum_cells_new (sums);

  choose (run, tally, 1, 0);
  for (gint64 sum = sums.from; sum <= sums.to; sum++)
    mpz_set_ui (pipsum_cells_at (ways, sum), tally[sum]);
  return ways;
}
