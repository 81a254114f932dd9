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

  for (guint m = 0; pipsum_methods[m] != NULL; m++)
    for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
      for (int dice = 1; dice <= 11; dice++)
        {
          const PipsumExercise exercise = { dice, sides[i], pipsum_methods[m] };

          if (pipsum_exercise_predict_steps (&exercise) <= QUICK_STEPS)
            assert_agrees_with_core (exercise);
        }
}

static gboolean
tries_every_roll (const PipsumMethod *method)
{
  return method == &pipsum_method_backtracking || method == &pipsum_method_recursion;
}

static void
test_long_counts (void)
{
  for (guint m = 0; pipsum_methods[m] != NULL; m++)
    if (!tries_every_roll (pipsum_methods[m]))
      assert_agrees_with_core ((PipsumExercise){ 120, 6, pipsum_methods[m] });
}

static void
test_eleven_dice_by_backtracking (void)
{
  assert_agrees_with_core ((PipsumExercise){ 11, 6, &pipsum_method_backtracking });
}

static void
test_deepest (void)
{
  for (guint m = 0; pipsum_methods[m] != NULL; m++)
    assert_agrees_with_core ((PipsumExercise){ PIPSUM_MAX_DEPTH, 1, pipsum_methods[m] });
}

static void
test_mistakes (void)
{
  static const struct
  {
    const char *mistake;
    int dice;
    long total;
  } cases[] = {
    { "forward", 2, 1967 },     { "forward", 3, 60439 },
    { "no-reset", 2, 41 },      { "no-reset", 3, 285 },
    { "stale", 2, 36 },         { "stale", 3, 221 },
    { "int32", 11, 362797056 }, { "int32", 12, 2176782336 - (1L << 32) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumSolution) solution = solve ((PipsumExercise){
          cases[i].dice, 6, &pipsum_method_one_array, pipsum_mistake_find (cases[i].mistake) });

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
    { { 14, 6, &pipsum_method_backtracking }, "78,364,164,096 steps" },
    { { 1000, 6, &pipsum_method_backtracking }, "1.417×10⁷⁷⁸ steps" },
    { { 1000000, 10000, &pipsum_method_recursion }, "limit on work" },
    { { 1000000, 10000, &pipsum_method_map }, "limit on work" },
    { { 1000, 6, &pipsum_method_memo }, "256 MiB" },
    { { 1000000, 1, &pipsum_method_backtracking }, "calls deep" },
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
  for (guint m = 0; pipsum_methods[m] != NULL; m++)
    {
      const PipsumExercise exercise = { tries_every_roll (pipsum_methods[m]) ? 9 : 300, 6,
                                        pipsum_methods[m] };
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
