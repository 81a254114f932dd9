/* ways (dice, sum) = Σ ways (dice − 1, sum − face), with or without a memo of the answers. */

#include "algorithm/methods.h"

typedef struct
{
  PipsumRun *run;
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
  PipsumRun *run = self->run;

  pipsum_run_count (run);
  if (!pipsum_range_contains (pipsum_exercise_get_sums (&run->exercise, dice), sum))
    {
      pipsum_run_report (run, PIPSUM_STEP_UNREACHABLE, dice, sum, face, self->zero);
      return self->zero;
    }
  if (dice == 1)
    {
      pipsum_run_report (run, PIPSUM_STEP_BASE, dice, sum, face, self->one);
      return self->one;
    }
  return add_over_faces (self, dice, sum, face);
}

static mpz_srcptr
add_over_faces (Recursion *self, int dice, gint64 sum, int face)
{
  PipsumRun *run = self->run;
  mpz_ptr total = self->memo != NULL ? pipsum_cells_at (self->memo->pdata[dice], sum)
                                     : pipsum_cells_at (self->subtotals, dice);

  if (self->memo != NULL && mpz_sgn (total) != 0)
    {
      pipsum_run_report (run, PIPSUM_STEP_RECALL, dice, sum, face, total);
      return total;
    }

  pipsum_run_report (run, PIPSUM_STEP_CALL, dice, sum, face);
  mpz_set_ui (total, 0);
  for (int last = 1; last <= run->exercise.sides && !run->cancelled; last++)
    {
      mpz_srcptr part = ways (self, dice - 1, sum - last, last);

      if (mpz_sgn (part) != 0)
        mpz_add (total, total, part);
    }
  pipsum_run_report (run, PIPSUM_STEP_RETURN, dice, sum, face, total,
                     PIPSUM_RANGE (sum - run->exercise.sides, sum - 1));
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

PipsumCells *
pipsum_method_recursion (PipsumRun *run)
{
  const int dice = run->exercise.dice;
  const gboolean remember = run->exercise.method == PIPSUM_METHOD_MEMO;
  g_autoptr (GPtrArray) memo = remember ? memo_new (&run->exercise) : NULL;
  g_autoptr (PipsumCells) subtotals = remember ? NULL : pipsum_cells_new (PIPSUM_RANGE (1, dice));
  PipsumCells *answers = pipsum_cells_new (pipsum_exercise_get_sums (&run->exercise, dice));
  Recursion self = { run, .memo = memo, .subtotals = subtotals };

  mpz_init (self.zero);
  mpz_init_set_ui (self.one, 1);
  for (gint64 sum = answers->sums.from; sum <= answers->sums.to && !run->cancelled; sum++)
    mpz_set (pipsum_cells_at (answers, sum), ways (&self, dice, sum, 0));
  mpz_clears (self.zero, self.one, NULL);
  return answers;
}
