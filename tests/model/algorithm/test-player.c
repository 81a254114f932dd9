#include "algorithm/narration.h"
#include "core/base/error.h"
#include "model/setup.h"
#include "support/data-folder.h"
#include "support/fixtures.h"

static PipsumPlayer *
get_player (PipsumWorkspace *workspace)
{
  return pipsum_algorithm_model_get_player (pipsum_workspace_get_algorithm (workspace));
}

static PipsumWorkspace *
open_at (const char *method, guint step)
{
  PipsumWorkspace *workspace = pipsum_workspace_new ();
  g_autoptr (GVariant) setup = g_variant_ref_sink (
      g_variant_new_parsed ("{'rolls': <['3d6']>, 'page': <'algorithm'>, 'method': <%s>}", method));

  pipsum_setup_apply (setup, workspace);
  while (pipsum_rolls_are_counting (pipsum_workspace_get_rolls (workspace)))
    g_main_context_iteration (NULL, TRUE);
  g_object_set (get_player (workspace), "step", step, NULL);
  return workspace;
}

static void
assert_equation (PipsumPlayer *player, const char *equation)
{
  assert_take_string (pipsum_trace_state_dup_equation (pipsum_player_get_state (player)), equation);
}

static PipsumVeil
guess (PipsumPlayer *player, const char *text)
{
  g_assert_true (pipsum_player_guess (player, text, NULL));
  return pipsum_trace_state_get_moment (pipsum_player_get_state (player)).veil;
}

static const PipsumStep *
get_step (PipsumPlayer *player)
{
  return pipsum_trace_state_get_step (pipsum_player_get_state (player));
}

static void
test_predict (void)
{
  g_autoptr (PipsumWorkspace) workspace = open_at ("two-rows", 25);
  PipsumPlayer *player = get_player (workspace);
  g_autoptr (GError) error = NULL;

  g_object_set (workspace, "hide-answers", TRUE, NULL);
  assert_equation (player, "What goes in the cell for 10?");
  g_assert_true (pipsum_range_is_empty (get_step (player)->read));
  g_assert_false (pipsum_player_guess (player, "many", &error));
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID);

  g_assert_cmpint (guess (player, "26"), ==, PIPSUM_VEIL_HINTED);
  g_assert_true (pipsum_range_equal (get_step (player)->read, PIPSUM_RANGE (4, 9)));
  g_assert_null (get_step (player)->value);
  g_assert_cmpint (guess (player, "２７"), ==, PIPSUM_VEIL_GUESSED);
  assert_equation (player, "3 + 4 + 5 + 6 + 5 + 4 = 27");

  pipsum_play_timer_toggle (pipsum_player_get_timer (player));
  g_assert_false (pipsum_play_timer_is_playing (pipsum_player_get_timer (player)));
  assert_equation (player, "What goes in the cell for 11?");
  pipsum_player_skip (player, 1);
  assert_equation (player, "4 + 5 + 6 + 5 + 4 + 3 = 27");

  pipsum_player_skip (player, G_MAXINT);
  g_assert_false (pipsum_trace_state_is_result (pipsum_player_get_state (player)));
  g_object_set (workspace, "hide-answers", FALSE, NULL);
  assert_equation (player, "6³ = 216");
  g_object_set (workspace, "hide-answers", TRUE, NULL);
  g_assert_cmpuint (pipsum_trace_state_get_position (pipsum_player_get_state (player)), ==, 0);
}

static void
test_predict_a_share (void)
{
  g_autoptr (PipsumWorkspace) workspace = open_at ("map", 14);
  PipsumPlayer *player = get_player (workspace);

  g_object_set (workspace, "hide-answers", TRUE, NULL);
  g_assert_cmpint (guess (player, "2/6"), ==, PIPSUM_VEIL_HINTED);
  g_assert_cmpint (guess (player, "1/18"), ==, PIPSUM_VEIL_GUESSED);
}

/* Step 30 fills the cell for three dice and the sum 6. */
static void
test_each_face (void)
{
  static const char *const equations[] = { "dp[6] += dp[5]",    "dp[6] += dp[4]", "dp[6] += dp[3]",
                                           "dp[6] += dp[2]",    "6 − 5 = 1 < 2",  "6 − 6 = 0 < 2",
                                           "1 + 2 + 3 + 4 = 10" };
  static const int totals[] = { 4, 7, 9, 10, 10, 10, 10 };
  g_autoptr (PipsumWorkspace) workspace = open_at ("one-array", 30);
  PipsumPlayer *player = get_player (workspace);

  g_object_set (player, "each-face", TRUE, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (equations); i++)
    {
      assert_equation (player, equations[i]);
      g_assert_cmpint (mpz_get_si (get_step (player)->value), ==, totals[i]);
      pipsum_player_skip (player, 1);
    }
  assert_equation (player, "dp[5] += dp[4]");
  for (guint i = G_N_ELEMENTS (equations); i > 0; i--)
    {
      pipsum_player_skip (player, -1);
      assert_equation (player, equations[i - 1]);
    }

  g_object_set (player, "mistake", "stale", "step", 30, NULL);
  pipsum_player_skip (player, -1);
  pipsum_player_skip (player, -1);
  assert_equation (player, "dp[6] += dp[1]");
}

int
main (int argc, char **argv)
{
  data_folder_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/player/predict", test_predict);
  g_test_add_func ("/player/predict-a-share", test_predict_a_share);
  g_test_add_func ("/player/each-face", test_each_face);
  return data_folder_run_tests ();
}
