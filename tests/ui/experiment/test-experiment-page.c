#include "scene.h"

#include "ui/experiment/tally-list.h"

static void
test_typing (Scene *self, gconstpointer roll)
{
  GtkEditable *eight;

  scene_type_count (self, 7, "１２");
  eight = GTK_EDITABLE (gtk_widget_get_parent (gtk_root_get_focus (GTK_ROOT (self->window))));
  g_assert_true (eight == scene_find_entry (self, 8));
  scene_type_count (self, 7, "+3");
  scene_type_count (self, 2, "1,000 + 4+1");
  g_assert_cmpuint (pipsum_tally_get_count (scene_get_tally (self), 7), ==, 15);
  g_assert_cmpuint (pipsum_tally_get_count (scene_get_tally (self), 2), ==, 1005);
  scene_type_count (self, 7, "2.5");
  g_assert_true (harness_shows (self->page, "“2.5”"));
  scene_type_count (self, 7, "-1");
  scene_type_count (self, 7, "10000000000");
  g_assert_cmpuint (scene_count_rolls (self), ==, 1020);

  scene_type_count (self, 7, "");
  g_assert_cmpuint (scene_count_rolls (self), ==, 1005);
}

static void
test_count_left_in_its_entry (Scene *self, gconstpointer roll)
{
  scene_click (self, "real");
  harness_type (scene_find_entry (self, 4), "9");
  harness_act (self->window, "page", "distribution");
  harness_roll (self->window, "3d6");
  g_assert_cmpuint (scene_count_rolls (self), ==, 9);

  harness_act (self->window, "page", "experiment");
  g_assert_cmpuint (scene_count_rolls (self), ==, 0);
  scene_click (self, "undo");
  g_assert_cmpuint (pipsum_tally_get_count (scene_get_tally (self), 4), ==, 9);
}

static void
test_kinds_stay_apart (Scene *self, gconstpointer roll)
{
  g_assert_false (gtk_editable_get_editable (scene_find_entry (self, 7)));
  scene_type_count (self, 7, "5");
  scene_roll (self, 100);
  g_assert_cmpuint (scene_count_rolls (self), ==, 100);
  g_assert_false (gtk_editable_get_editable (scene_find_entry (self, 7)));
  scene_click (self, "both");
  g_assert_cmpuint (scene_count_rolls (self), ==, 105);
  scene_click (self, "simulated");
  scene_click (self, "clear");
  scene_click (self, "real");
  g_assert_cmpuint (scene_count_rolls (self), ==, 5);
  scene_click (self, "clear");
  g_assert_cmpuint (scene_count_rolls (self), ==, 0);
  scene_click (self, "undo");
  g_assert_cmpuint (scene_count_rolls (self), ==, 5);
}

static void
start_from_seed (const Scene *self, const char *seed)
{
  harness_type (harness_find_id (self->page, "seed"), seed);
  scene_click (self, "restart");
}

static void
test_seed (Scene *self, gconstpointer roll)
{
  g_autoptr (PipsumSimulation) expected =
      pipsum_simulation_new (pipsum_rolls_get (harness_get_rolls (self->window), 0), 2718);

  g_assert_true (pipsum_simulation_run (expected, 111, NULL, NULL));
  scene_roll (self, 10);
  start_from_seed (self, "2718");
  scene_roll (self, 10);
  scene_click (self, "roll_once");
  scene_roll (self, 100);
  start_from_seed (self, "many");
  g_assert_true (
      pipsum_tally_equal (scene_get_tally (self), pipsum_simulation_get_tally (expected)));
}

static void
test_play (Scene *self, gconstpointer roll)
{
  GtkToggleButton *play = harness_find_id (self->page, "play");

  gtk_toggle_button_set_active (play, TRUE);
  harness_await (scene_count_rolls (self) >= 3);
  harness_roll (self->window, "3d6");
  g_assert_false (gtk_toggle_button_get_active (play));

  gtk_toggle_button_set_active (play, TRUE);
  harness_act (self->window, "page", "distribution");
  g_assert_false (gtk_toggle_button_get_active (play));
}

static void
test_cancel (Scene *self, gconstpointer roll)
{
  const guint64 batch =
      pipsum_simulation_get_max_batch (pipsum_rolls_get (harness_get_rolls (self->window), 0));

  pipsum_experiment_roll (self->experiment, batch);
  harness_await (harness_shows (self->page, "Cancel"));
  scene_click (self, "cancel");
  g_assert_cmpuint (scene_count_rolls (self), <, batch);
  g_assert_false (harness_shows (self->page, "Cancel"));
}

/* The figures are those of Pearson's data with the last three sums pooled. */
static void
test_weldon (Scene *self, gconstpointer roll)
{
  scene_type_count (self, 7, "5");
  harness_act (self->window, "example", "weldon");
  scene_settle (self);
  g_assert_true (harness_shows (self->window, "26,306"));
  g_assert_true (harness_shows (self->window, "33.77%"));
  g_assert_true (harness_shows (self->page, "35.49"));
  g_assert_true (harness_shows (self->page, "χ², 10 df"));
  g_assert_false (gtk_widget_is_sensitive (harness_find_id (self->page, "clear")));

  scene_click (self, "pooled");
  g_assert_cmpstr (gtk_editable_get_text (scene_find_entry (self, 10)), ==, "18");
  scene_settle (self);
  g_assert_true (harness_shows (self->page, "10 to 12"));

  harness_act (self->window, "leave-lesson", NULL);
  scene_settle (self);
  g_assert_cmpuint (scene_count_rolls (self), ==, 5);
  g_assert_false (harness_shows (self->window, "Weldon"));
}

static void
test_wolf (Scene *self, gconstpointer roll)
{
  scene_type_count (self, 3, "5");
  harness_act (self->window, "example", "nobody");
  g_assert_cmpuint (scene_count_rolls (self), ==, 5);
  harness_act (self->window, "example", "wolf");
  scene_settle (self);
  g_assert_true (harness_shows (self->window, "94.19"));
  g_assert_true (harness_shows (self->page, "8.8×10⁻¹⁹"));
  scene_click (self, "real");
  g_assert_cmpuint (scene_count_rolls (self), ==, 5);
}

static void
test_theory_hidden (Scene *self, gconstpointer roll)
{
  static const char *const secrets[] = { "3,333", "94.19", "5 df", "10⁻¹⁹", "stray" };

  harness_act (self->window, "example", "wolf");
  scene_settle (self);
  for (guint i = 0; i < G_N_ELEMENTS (secrets); i++)
    g_assert_true (harness_shows (self->page, secrets[i]));
  harness_act (self->window, "hide-answers", NULL);
  scene_settle (self);
  for (guint i = 0; i < G_N_ELEMENTS (secrets); i++)
    g_assert_false (harness_shows (self->page, secrets[i]));
  g_assert_true (harness_shows (self->page, "20,000"));
}

static void
test_million_dice (Scene *self, gconstpointer roll)
{
  harness_await (harness_shows (self->page, "3,500,000"));
  harness_act (self->window, "hide-answers", NULL);
  scene_settle (self);
  harness_await (harness_shows (harness_find (self->page, PIPSUM_TYPE_TALLY_LIST), "1,000,001"));
  harness_act (self->window, "hide-answers", NULL);
  scene_settle (self);
  scene_type_count (self, 6000000, "30");
  g_assert_true (harness_shows (self->page, "very strong evidence"));
  scene_roll (self, 1000000);
  g_assert_true (gtk_widget_get_mapped (harness_find_id (self->page, "notice")));
  scene_roll (self, 10);
  g_assert_cmpuint (scene_count_rolls (self), ==, 10);

  harness_roll (self->window, "1d4");
  scene_type_count (self, 4, "2");
  g_assert_false (harness_shows (harness_find (self->page, PIPSUM_TYPE_TALLY_LIST), ","));
}

static void
test_presenting (Scene *self, gconstpointer roll)
{
  harness_act (self->window, "present", NULL);
  scene_settle (self);
  g_assert_true (harness_shows (self->page, "Roll"));
  g_assert_false (harness_shows (self->page, "Observed"));
  g_assert_false (gtk_widget_get_mapped (harness_find_id (self->page, "average")));
  harness_act (self->window, "show-average", NULL);
  g_assert_true (gtk_widget_get_mapped (harness_find_id (self->page, "average")));

  scene_type_count (self, 7, "60");
  g_assert_true (harness_shows (self->page, "χ²"));
  g_assert_true (harness_shows (self->page, "If the theory is right"));
  scene_roll (self, 1);
  g_assert_false (harness_shows (self->page, "Observed"));
  g_assert_true (harness_shows (self->page, "Real"));

  harness_act (self->window, "present", NULL);
  scene_settle (self);
  g_assert_true (harness_shows (self->page, "Observed"));
}

static void
test_set_aside (Scene *self, gconstpointer roll)
{
  scene_type_count (self, 7, "4");
  scene_click (self, "clear");
  harness_await (harness_shows (self->window, "set aside"));
  g_signal_emit_by_name (
      harness_find (harness_find (self->window, g_type_from_name ("AdwToastWidget")),
                    GTK_TYPE_BUTTON),
      "clicked");
  g_assert_cmpuint (scene_count_rolls (self), ==, 4);
  g_assert_cmpint (pipsum_experiment_peek (self->experiment, PIPSUM_REDO), ==, PIPSUM_CHANGE_CLEAR);
  harness_await (!harness_shows (self->window, "set aside"));
}

int
main (int argc, char **argv)
{
  data_folder_init ();
  harness_init (&argc, &argv);
  scene_add ("/experiment/typing", "2d6", test_typing);
  scene_add ("/experiment/count-left-in-its-entry", "2d6", test_count_left_in_its_entry);
  scene_add ("/experiment/kinds-stay-apart", "2d6 3d6", test_kinds_stay_apart);
  scene_add ("/experiment/seed", "4d6kh3-d8+2", test_seed);
  scene_add ("/experiment/play", "2d6", test_play);
  scene_add ("/experiment/cancel", "1000d6", test_cancel);
  scene_add ("/experiment/weldon", "2d6", test_weldon);
  scene_add ("/experiment/wolf", "1d6", test_wolf);
  scene_add ("/experiment/theory-hidden", "2d6", test_theory_hidden);
  scene_add ("/experiment/million-dice", "1000000d6", test_million_dice);
  scene_add ("/experiment/presenting", "2d6", test_presenting);
  scene_add ("/experiment/set-aside", "2d6", test_set_aside);
  return data_folder_run_tests ();
}
