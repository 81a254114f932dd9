#include "model/workspace.h"
#include "support/data-folder.h"
#include "support/fixtures.h"
#include "support/settle.h"

typedef struct
{
  PipsumWorkspace *workspace;
  PipsumHorseRace *race;
  const PipsumHorses *horses;
} Fixture;

static void
show_view (const Fixture *self, PipsumExperimentView view)
{
  g_object_set (pipsum_workspace_get_experiment_models (self->workspace)->options,
                "experiment-view", view, NULL);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->workspace = pipsum_workspace_new ();
  self->race = pipsum_workspace_get_experiment_models (self->workspace)->race;
  self->horses = pipsum_horse_race_get_horses (self->race);
  pipsum_workspace_set_page (self->workspace, PIPSUM_PAGE_EXPERIMENT);
  show_view (self, PIPSUM_EXPERIMENT_RACE);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  settle ();
  g_assert_finalize_object (self->workspace);
}

static void
ask (const Fixture *self, const char *roll, const char *other)
{
  g_assert_true (pipsum_rolls_parse (pipsum_workspace_get_rolls (self->workspace),
                                     (const char *[]){ roll, other, NULL }, NULL));
  settle ();
}

/* With two dice. */
static gboolean
enter (const Fixture *self, guint sum)
{
  return pipsum_horse_race_enter (self->race, sum - 1, NULL);
}

static void
test_to_the_finish (Fixture *self, gconstpointer data)
{
  PipsumExperiment *experiment = pipsum_workspace_get_experiment (self->workspace);
  guint n_throws = 0;

  for (; pipsum_horse_race_is_open (self->race); n_throws++)
    {
      const PipsumStandings *now;

      pipsum_horse_race_step (self->race);
      now = self->horses->standings;
      g_assert_cmpint (self->horses->lanes.scores[now->mover], ==,
                       now->throw->faces[0] + now->throw->faces[1]);
    }
  pipsum_horse_race_step (self->race);
  g_assert_false (enter (self, 7));
  g_assert_cmpuint (self->horses->standings->n_throws, ==, n_throws);
  g_assert_cmpuint (self->horses->standings->steps[self->horses->standings->mover], ==, 10);
  g_assert_cmpuint (
      pipsum_logbook_count (pipsum_experiment_get_logbook (experiment), PIPSUM_SOURCE_BOTH), ==, 0);
  g_assert_cmpint (pipsum_experiment_peek (experiment, PIPSUM_UNDO), ==, PIPSUM_CHANGE_NONE);
}

static void
test_length_keeps_the_throws (Fixture *self, gconstpointer data)
{
  static const guint sums[] = { 5, 7, 5, 7, 7, 9 };

  g_assert_false (enter (self, 1));
  for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
    g_assert_true (enter (self, sums[i]));
  g_object_set (self->race, "race-length", 2, NULL);
  g_assert_true (pipsum_horses_have_finished (self->horses));
  g_assert_cmpint (self->horses->lanes.scores[self->horses->standings->mover], ==, 5);
  g_object_set (self->race, "race-length", 4, NULL);
  g_assert_cmpuint (self->horses->standings->n_throws, ==, 6);

  for (guint i = 0; i <= G_N_ELEMENTS (sums); i++)
    pipsum_horse_race_take_back (self->race);
  g_assert_cmpuint (self->horses->standings->lead, ==, 0);
}

static void
test_playing (Fixture *self, gconstpointer data)
{
  PipsumPlayTimer *timer = pipsum_horse_race_get_timer (self->race);

  g_object_set (self->race, "race-length", 2, NULL);
  g_assert_true (enter (self, 3) && enter (self, 3));
  pipsum_play_timer_toggle (timer);
  g_assert_cmpuint (self->horses->standings->n_throws, ==, 1);
  g_assert_true (pipsum_play_timer_is_playing (timer));
  show_view (self, PIPSUM_EXPERIMENT_CHART);
  g_assert_false (pipsum_play_timer_is_playing (timer));

  g_object_set (self->race, "race-length", 1, NULL);
  pipsum_play_timer_toggle (timer);
  g_assert_true (pipsum_horses_have_finished (self->horses));
  g_assert_false (pipsum_play_timer_is_playing (timer));
}

static void
test_changing_the_roll (Fixture *self, gconstpointer data)
{
  g_assert_true (enter (self, 7));
  g_assert_true (pipsum_horse_race_run_many (self->race, NULL));
  ask (self, "2d6", "1d12");
  g_assert_cmpuint (self->horses->standings->n_throws, ==, 1);
  g_assert_nonnull (self->horses->wins);

  g_assert_true (pipsum_horse_race_run_many (self->race, NULL));
  ask (self, "10d6", NULL);
  assert_contains (pipsum_horse_race_get_refusal (self->race), "51 scores");
  pipsum_horse_race_step (self->race);
  g_assert_cmpuint (self->horses->standings->n_throws, ==, 0);
  g_assert_null (self->horses->wins);
}

static void
test_means (Fixture *self, gconstpointer data)
{
  const PipsumStandings *now;

  ask (self, "2d6", "3d6");
  g_object_set (pipsum_workspace_get_rolls (self->workspace), "score", PIPSUM_SCORING_MEAN, NULL);
  settle ();
  g_assert_cmpuint (self->horses->lanes.count, ==, 11);
  assert_take_string (pipsum_horses_dup_name (self->horses, 1), "1.5");
  pipsum_horse_race_step (self->race);
  now = self->horses->standings;
  g_assert_cmpint (now->mover, ==, now->throw->faces[0] + now->throw->faces[1] - 2);
}

int
main (int argc, char **argv)
{
  data_folder_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/horse-race/to-the-finish", Fixture, NULL, set_up, test_to_the_finish, tear_down);
  g_test_add ("/horse-race/length", Fixture, NULL, set_up, test_length_keeps_the_throws, tear_down);
  g_test_add ("/horse-race/playing", Fixture, NULL, set_up, test_playing, tear_down);
  g_test_add ("/horse-race/roll", Fixture, NULL, set_up, test_changing_the_roll, tear_down);
  g_test_add ("/horse-race/means", Fixture, NULL, set_up, test_means, tear_down);
  return data_folder_run_tests ();
}
