#include "counting.h"
#include "model/distribution/distribution-model.h"
#include "model/distribution/exports.h"
#include "model/distribution/range-text.h"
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
  g_assert_true (pipsum_range_equal (state->selection, PIPSUM_RANGE (9, 10)));
  set_rolls (rolls, "20d6", NULL);
  settle (rolls);
  g_assert_true (pipsum_range_equal (state->selection, PIPSUM_RANGE (70, 70)));
}

static void
test_selection_in_words (void)
{
  static const struct
  {
    PipsumRange range;
    const char *text;
    gint64 divisor;
  } cases[] = {
    { { 7, 7 }, "score = 7", 1 },
    { { -9, PIPSUM_OPEN_ABOVE }, "score >= -9", 1 },
    { { PIPSUM_OPEN_BELOW, 4 }, "score <= 4", 1 },
    { { 9, 10 }, "score >= 9 and score <= 10", 1 },
    { { 12, 14 }, "score >= 12/4 and score <= 14/4", 4 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      PipsumScale scale = { cases[i].divisor };

      assert_take_string (pipsum_range_to_text (cases[i].range, scale), cases[i].text);
      scale.divisor = 0;
      g_assert_true (
          pipsum_range_equal (pipsum_range_from_text (cases[i].text, &scale), cases[i].range));
      g_assert_cmpint (scale.divisor, ==, cases[i].divisor);
    }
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
  g_autoptr (PipsumExport) document = NULL;

  set_rolls (rolls, "-d{1..2:3} 3d6+1", NULL);
  settle (rolls);
  document = pipsum_export_new_table (pipsum_rolls_get_lineup (rolls), PIPSUM_RANGE_ALL);
  g_assert_cmpstr (document->name, ==, "pipsum--1d_1__2_3_-vs-3d6+1.csv");
  g_assert_null (document->option);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/distribution-model/selection", test_selection);
  g_test_add_func ("/distribution-model/selection-in-words", test_selection_in_words);
  g_test_add_func ("/distribution-model/sweep", test_sweep);
  g_test_add_func ("/distribution-model/file-name", test_file_name);
  return g_test_run ();
}
