/* The table in place, and the four ways in which learners get that wrong. */

#include "algorithm/methods.h"

static void
fill_cell (PipsumRun *run, PipsumCells *ways, int dice, gint64 sum)
{
  const PipsumMistake mistake = run->exercise.mistake;
  const gint64 lowest = mistake == PIPSUM_MISTAKE_STALE ? 1 : dice - 1;
  const PipsumRange read = PIPSUM_RANGE (MAX (sum - run->exercise.sides, lowest), sum - 1);
  mpz_ptr cell = pipsum_cells_at (ways, sum);

  if (mistake != PIPSUM_MISTAKE_NO_RESET)
    mpz_set_ui (cell, 0);
  pipsum_cells_add_up (ways, read, cell);
  if (mistake == PIPSUM_MISTAKE_INT32)
    pipsum_integer_wrap_32 (cell);

  pipsum_run_count (run);
  pipsum_run_report (run, PIPSUM_STEP_ADD, dice, sum, 0, cell, read);
}

PipsumCells *
pipsum_method_one_array (PipsumRun *run)
{
  const PipsumExercise *exercise = &run->exercise;
  const gboolean forward = exercise->mistake == PIPSUM_MISTAKE_FORWARD;
  PipsumCells *ways =
      pipsum_cells_new (PIPSUM_RANGE (1, pipsum_exercise_get_sums (exercise, exercise->dice).to));

  pipsum_method_seed (run, ways);
  for (int dice = 2; dice <= exercise->dice && !run->cancelled; dice++)
    {
      const PipsumRange sums = pipsum_exercise_get_sums (exercise, dice);

      for (gint64 i = 0; i <= sums.to - sums.from && !run->cancelled; i++)
        fill_cell (run, ways, dice, forward ? sums.from + i : sums.to - i);
    }
  return ways;
}
