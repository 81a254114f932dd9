#include "core/query/selection-words.h"
#include "counting.h"
#include "model/distribution/distribution-model.h"
#include "model/distribution/exports.h"
#include "model/distribution/sweep.h"
#include "support/fixtures.h"

static void
test_selection (void)
{
  g_autoptr (PipsumRolls) rolls = pipsum_rolls_new ();
  g_autoptr (PipsumDistributionModel) model = pipsum_distribution_model_new (rolls);
  const PipsumDistributionState *state = pipsum_distribution_model_get_state (model);

  pipsum_distribution_model_select (model, PIPSUM_RANGE (9, 10));
  set_rolls (rolls, "3d6", NULL);
  settle (rolls);
  g_assert_true (pipsum_range_equal (state->selection->range, PIPSUM_RANGE (9, 10)));
  set_rolls (rolls, "20d6", NULL);
  settle (rolls);
  g_assert_true (pipsum_range_equal (state->selection->range, PIPSUM_RANGE (70, 70)));
}

static void
assert_answer (const PipsumDistributionState *state, const char *equation)
{
  g_assert_true (state->answered);
  assert_take_string (pipsum_selection_dup_equation (state->selection, PIPSUM_FORM_PERCENT),
                      equation);
}

static void
test_events (void)
{
  g_autoptr (PipsumRolls) rolls = pipsum_rolls_new ();
  g_autoptr (PipsumDistributionModel) model = pipsum_distribution_model_new (rolls);
  const PipsumDistributionState *state = pipsum_distribution_model_get_state (model);

  g_object_set (model, "event-a", "score >= 24/4 and score <= 16/2", NULL);
  assert_answer (state, "P(A) = 16/36 = 4/9 ≈ 44.44%");
  g_object_set (model, "event-a", "sum = 13", NULL);
  assert_answer (state, "P(A) = 0/36 = 0");
  g_object_set (model, "event-a", "sum = 7", "event-b", "die1 = 3", NULL);
  assert_answer (state, "P(A) = 6/36 = 1/6 ≈ 16.67%\nP(B) = 6/36 = 1/6 ≈ 16.67%");
  g_object_set (model, "relation", PIPSUM_RELATION_AND, NULL);
  assert_answer (state, "P(A and B) = 1/36 ≈ 2.78%");
  assert_take_string (pipsum_selection_dup_sentences (state->selection),
                      "In 1 of the 36 outcomes, the sum is 7 and die 1 is 3.\n"
                      "A and B are independent. They can happen together.");
  g_object_set (model, "relation", PIPSUM_RELATION_OR, "event-a", "sum is 7", NULL);
  g_assert_nonnull (state->problem);
  assert_answer (state, "P(A or B) = 11/36 ≈ 30.56%");
  g_object_set (model, "relation", PIPSUM_RELATION_GIVEN, "event-b", "die1 = 7", NULL);
  assert_answer (state, "P(A | B) is not defined");

  g_object_set (model, "event-b", "die3 = 1", NULL);
  g_assert_false (state->answered);
  g_assert_cmpstr (state->problem, ==, "There is no die 3: the roll has 2 dice.");
  set_rolls (rolls, "3d6", NULL);
  settle (rolls);
  g_assert_null (state->problem);
  assert_answer (state, "P(A | B) = 5/36 ≈ 13.89%");
}

static void
test_long_count (void)
{
  g_autoptr (PipsumRolls) rolls = pipsum_rolls_new ();
  g_autoptr (PipsumDistributionModel) model = pipsum_distribution_model_new (rolls);
  const PipsumDistributionState *state = pipsum_distribution_model_get_state (model);
  PipsumRunner *runner = pipsum_distribution_model_get_runner (model);

  set_rolls (rolls, "4000d3", NULL);
  settle (rolls);
  g_object_set (model, "event-a", "any = 3", NULL);
  g_assert_false (state->answered);
  pipsum_runner_cancel (runner);
  while (pipsum_runner_is_busy (runner))
    g_main_context_iteration (NULL, TRUE);
  g_assert_false (state->answered);
  g_assert_nonnull (state->problem);

  /* 1 − (5/6)²⁰ is 0.973916. */
  set_rolls (rolls, "20d6", NULL);
  g_object_set (model, "event-a", "any = 6", NULL);
  while (pipsum_rolls_are_counting (rolls) || pipsum_runner_is_busy (runner))
    g_main_context_iteration (NULL, TRUE);
  assert_answer (state, "P(A) ≈ 97.39%");
}

static void
test_sweep (void)
{
  g_autoptr (PipsumRolls) rolls = pipsum_rolls_new ();
  g_autoptr (PipsumPlayTimer) sweep = pipsum_sweep_new (rolls);

  set_rolls (rolls, "97d{1,6:9}kh2", NULL);
  g_object_set (sweep, "playing", TRUE, NULL);
  while (pipsum_play_timer_is_playing (sweep))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (settle (rolls), ==, "100d{1,6:9}kh2");

  g_object_set (sweep, "playing", TRUE, NULL);
  g_assert_cmpstr (settle (rolls), ==, "2d{1,6:9}kh2");
  g_assert_true (pipsum_play_timer_is_playing (sweep));
  set_rolls (rolls, "3d6", NULL);
  g_assert_false (pipsum_play_timer_is_playing (sweep));
  settle (rolls);
}

static void
test_file_name (void)
{
  g_autoptr (PipsumRolls) rolls = pipsum_rolls_new ();
  g_autoptr (PipsumSelection) selection = NULL;
  g_autoptr (PipsumExport) document = NULL;

  set_rolls (rolls, "-d{1..2:3} 3d6+1", NULL);
  settle (rolls);
  selection = pipsum_selection_new_range (pipsum_rolls_get_lineup (rolls), PIPSUM_RANGE_ALL);
  document = pipsum_export_new_table (selection);
  g_assert_cmpstr (document->name, ==, "pipsum--1d_1__2_3_-vs-3d6+1.csv");
  g_assert_null (document->option);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/distribution-model/selection", test_selection);
  g_test_add_func ("/distribution-model/events", test_events);
  g_test_add_func ("/distribution-model/long-count", test_long_count);
  g_test_add_func ("/distribution-model/sweep", test_sweep);
  g_test_add_func ("/distribution-model/file-name", test_file_name);
  return g_test_run ();
}
