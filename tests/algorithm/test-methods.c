#include "algorithm/cost.h"
#include "algorithm/solution.h"
#include "core/base/error.h"
#include "core/dice/notation.h"
#include "support/fixtures.h"

#define QUICK_STEPS 3000000

static PipsumSolution *
solve (PipsumExercise exercise)
{
  g_autoptr (GError) error = NULL;
  PipsumSolution *solution = pipsum_solution_new (&exercise, NULL, NULL, &error);

  g_assert_no_error (error);
  return solution;
}

static void
assert_agrees_with_core (PipsumExercise exercise)
{
  g_autoptr (PipsumRoll) roll = pipsum_roll_new_plain (exercise.dice, exercise.sides, NULL);
  g_autoptr (PipsumDistribution) distribution = fixture_distribution_for (roll);
  g_autoptr (PipsumSolution) solution = solve (exercise);
  const PipsumRange sums = pipsum_solution_get_sums (solution);
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;

  g_assert_true (pipsum_range_equal (sums, pipsum_distribution_get_span (distribution)));
  for (gint64 sum = sums.from; sum <= sums.to; sum++)
    {
      pipsum_distribution_count_ways (distribution, PIPSUM_RANGE (sum, sum), &ways);
      assert_integers_equal (pipsum_solution_get_count (solution, sum), &ways);
    }
  assert_integers_equal (pipsum_solution_get_total (solution),
                         pipsum_distribution_get_outcomes (distribution));
  g_assert_cmpuint (pipsum_solution_get_steps (solution), ==,
                    pipsum_exercise_predict_steps (&exercise));
}

static void
test_agreement (void)
{
  static const int sides[] = { 1, 2, 3, 6, 7, 20 };

  for (PipsumMethod method = 0; method < PIPSUM_N_METHODS; method++)
    for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
      for (int dice = 1; dice <= 11; dice++)
        {
          const PipsumExercise exercise = { dice, sides[i], method };

          if (pipsum_exercise_predict_steps (&exercise) <= QUICK_STEPS)
            assert_agrees_with_core (exercise);
        }
}

static void
test_long_counts (void)
{
  for (PipsumMethod method = PIPSUM_METHOD_MEMO; method < PIPSUM_N_METHODS; method++)
    assert_agrees_with_core ((PipsumExercise){ 120, 6, method });
}

static void
test_eleven_dice_by_backtracking (void)
{
  assert_agrees_with_core ((PipsumExercise){ 11, 6, PIPSUM_METHOD_BACKTRACKING });
}

static void
test_deepest (void)
{
  for (PipsumMethod method = 0; method < PIPSUM_N_METHODS; method++)
    assert_agrees_with_core ((PipsumExercise){ PIPSUM_MAX_DEPTH, 1, method });
}

static void
test_mistakes (void)
{
  static const struct
  {
    PipsumMistake mistake;
    int dice;
    long total;
  } cases[] = {
    { PIPSUM_MISTAKE_FORWARD, 2, 1967 },     { PIPSUM_MISTAKE_FORWARD, 3, 60439 },
    { PIPSUM_MISTAKE_NO_RESET, 2, 41 },      { PIPSUM_MISTAKE_NO_RESET, 3, 285 },
    { PIPSUM_MISTAKE_STALE, 2, 36 },         { PIPSUM_MISTAKE_STALE, 3, 221 },
    { PIPSUM_MISTAKE_INT32, 11, 362797056 }, { PIPSUM_MISTAKE_INT32, 12, 2176782336 - (1L << 32) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumSolution) solution =
          solve ((PipsumExercise){ cases[i].dice, 6, PIPSUM_METHOD_ONE_ARRAY, cases[i].mistake });

      g_assert_cmpint (mpz_get_si (pipsum_solution_get_total (solution)), ==, cases[i].total);
    }
}

static void
test_limits (void)
{
  static const struct
  {
    PipsumExercise exercise;
    const char *message;
  } cases[] = {
    { { 14, 6, PIPSUM_METHOD_BACKTRACKING }, "78,364,164,096 steps" },
    { { 1000, 6, PIPSUM_METHOD_BACKTRACKING }, "1.417×10⁷⁷⁸ steps" },
    { { 1000000, 10000, PIPSUM_METHOD_RECURSION }, "limit on work" },
    { { 1000000, 10000, PIPSUM_METHOD_MAP }, "limit on work" },
    { { 1000, 6, PIPSUM_METHOD_MEMO }, "256 MiB" },
    { { 1000000, 1, PIPSUM_METHOD_BACKTRACKING }, "calls deep" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (pipsum_solution_new (&cases[i].exercise, NULL, NULL, &error));
      g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT);
      assert_contains (error->message, cases[i].message);
    }
}

typedef struct
{
  PipsumProgress progress;
  guint64 seen;
} Canceller;

static void
cancel_soon (const PipsumStep *step, gpointer data)
{
  Canceller *canceller = data;

  if (++canceller->seen == 100)
    pipsum_progress_cancel (&canceller->progress);
}

static void
test_cancellation (void)
{
  for (PipsumMethod method = 0; method < PIPSUM_N_METHODS; method++)
    {
      const PipsumExercise exercise = { method < PIPSUM_METHOD_MEMO ? 9 : 300, 6, method };
      Canceller canceller = { PIPSUM_PROGRESS_INIT };
      const PipsumObserver observer = { cancel_soon, &canceller };
      g_autoptr (GError) error = NULL;

      g_assert_null (pipsum_solution_new (&exercise, &observer, &canceller.progress, &error));
      g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED);
      g_assert_cmpuint (canceller.seen, <, pipsum_exercise_predict_steps (&exercise) / 100);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/methods/agreement", test_agreement);
  g_test_add_func ("/methods/long-counts", test_long_counts);
  g_test_add_func ("/methods/eleven-dice-by-backtracking", test_eleven_dice_by_backtracking);
  g_test_add_func ("/methods/deepest", test_deepest);
  g_test_add_func ("/methods/mistakes", test_mistakes);
  g_test_add_func ("/methods/limits", test_limits);
  g_test_add_func ("/methods/cancellation", test_cancellation);
  return g_test_run ();
}
