/* A row for each number of dice. A row is let go once the next is full, as nothing reads it again.
 */

#include "algorithm/methods.h"

void
pipsum_method_seed (PipsumRun *run, PipsumCells *ways)
{
  for (int face = 1; face <= run->exercise.sides; face++)
    {
      mpz_set_ui (pipsum_cells_at (ways, face), 1);
      pipsum_run_count (run);
      pipsum_run_report (run, PIPSUM_STEP_SEED, 1, face, face, pipsum_cells_at (ways, face));
    }
}

static PipsumCells *
fill_row (PipsumRun *run, const PipsumCells *above, int dice)
{
  PipsumCells *row = pipsum_cells_new (pipsum_exercise_get_sums (&run->exercise, dice));

  for (gint64 sum = row->sums.from; sum <= row->sums.to && !run->cancelled; sum++)
    {
      const PipsumRange read =
          pipsum_range_intersect (PIPSUM_RANGE (sum - run->exercise.sides, sum - 1), above->sums);

      pipsum_cells_add_up (above, read, pipsum_cells_at (row, sum));
      pipsum_run_count (run);
      pipsum_run_report (run, PIPSUM_STEP_ADD, dice, sum, 0, pipsum_cells_at (row, sum), read);
    }
  return row;
}

PipsumCells *
pipsum_method_table (PipsumRun *run)
{
  PipsumCells *row = pipsum_cells_new (pipsum_exercise_get_sums (&run->exercise, 1));

  pipsum_method_seed (run, row);
  for (int dice = 2; dice <= run->exercise.dice && !run->cancelled; dice++)
    {
      g_autoptr (PipsumCells) above = row;

      row = fill_row (run, above, dice);
    }
  return row;
}
