#include "model/setup.h"
#include "support/data-folder.h"
#include "support/fixtures.h"
#include "support/settle.h"

typedef struct
{
  PipsumWorkspace *workspace;
  PipsumExperiment *experiment;
  const PipsumExperimentModels *models;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  self->workspace = pipsum_workspace_new ();
  self->experiment = pipsum_workspace_get_experiment (self->workspace);
  self->models = pipsum_workspace_get_experiment_models (self->workspace);
  settle_on (self->workspace, "{'page': <'experiment'>}");
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_assert_true (pipsum_workspace_flush (self->workspace, NULL));
  settle ();
  g_assert_finalize_object (self->workspace);
  data_folder_forget_rolls ();
}

static guint64
count (const Fixture *self, PipsumSource source)
{
  return pipsum_logbook_count (pipsum_experiment_get_logbook (self->experiment), source);
}

static void
test_setup (Fixture *self, gconstpointer data)
{
  PipsumExperimentChoices choices;

  settle_on (self->workspace,
             "{'experiment-view': <'groups'>, 'predict': <'hands'>, 'significance': <'2.5%'>,"
             " 'class-groups': <uint32 1000>, 'group-rolls': <'many'>}");
  choices = pipsum_experiment_options_get (self->models->options);
  g_assert_cmpint (choices.view, ==, PIPSUM_EXPERIMENT_GROUPS);
  g_assert_cmpfloat (choices.significance, ==, 0.025);
  g_assert_cmpuint (choices.n_groups, ==, 40);
  g_assert_cmpuint (choices.group_rolls, ==, 30);
  g_assert_cmpint (pipsum_predictor_get_kind (self->models->predictor), ==, PIPSUM_PREDICT_HANDS);

  settle_on (self->workspace, "{'experiment-view': <'chart'>}");
  g_assert_cmpint (pipsum_predictor_get_kind (self->models->predictor), ==, PIPSUM_PREDICT_NOTHING);
}

static void
test_simulated_class_is_not_real (Fixture *self, gconstpointer data)
{
  g_assert_true (pipsum_experiment_add_throw (self->experiment, 7, NULL));
  pipsum_experiment_roll (self->experiment, 5);
  settle ();
  pipsum_experiment_simulate_class (self->experiment, 12, 30);
  settle ();
  g_assert_cmpuint (pipsum_groups_get_length (pipsum_results_get_groups (
                        pipsum_experiment_get_results (self->experiment))),
                    ==, 12);
  g_assert_cmpuint (count (self, PIPSUM_SOURCE_SIMULATED), ==, 360);
  g_assert_cmpuint (
      pipsum_entries_get_n_rolls (pipsum_experiment_get_logbook (self->experiment)->entries), ==,
      1);

  pipsum_experiment_travel (self->experiment, PIPSUM_UNDO);
  g_assert_cmpuint (count (self, PIPSUM_SOURCE_SIMULATED), ==, 5);
}

static void
test_prediction (Fixture *self, gconstpointer data)
{
  static const char *const nonsense[] = {
    "",
    " ",
    "hands",
    "hands 1d3",
    "hands 1d3 1 2",
    "hands 1d3 1 2 3 4",
    "hands 1d4 1 2 3",
    "off 1d3 1 2 3",
    "shape 1d3 1 2 25",
    "hands 1d3 1 -2 3",
    "hands 1d3 0 0 0",
  };
  PipsumPredictor *predictor = self->models->predictor;

  settle_on (self->workspace, "{'rolls': <['1d3']>, 'predict': <'hands'>}");
  pipsum_predictor_set_value (predictor, 1, 12);
  pipsum_predictor_set_value (predictor, 2, -1);
  settle_on (self->workspace, "{'rolls': <['1d3+1']>}");
  g_assert_cmpuint (pipsum_predictor_get (predictor).n_values, ==, 0);
  settle_on (self->workspace, "{'rolls': <['1d3']>, 'predict': <'shape'>}");
  g_assert_cmpuint (pipsum_predictor_get (predictor).values[1], ==, 12);
  g_assert_cmpuint (pipsum_predictor_get (predictor).values[2], ==, 0);

  for (guint i = 0; i < G_N_ELEMENTS (nonsense); i++)
    {
      g_object_set (predictor, "prediction", nonsense[i], NULL);
      g_assert_cmpuint (pipsum_predictor_get (predictor).n_values, ==, 0);
    }
  settle_on (self->workspace, "{'rolls': <['1d200']>}");
  g_assert_cmpuint (pipsum_predictor_get_draft (predictor).n_values, ==, 0);
}

static void
assert_throws (const Fixture *self, const gint64 *expected, guint n_expected)
{
  guint n_throws = 0;
  const gint64 *throws = pipsum_tapper_get_throws (self->models->tapper, &n_throws);

  g_assert_cmpmem (throws, n_throws * sizeof *throws, expected, n_expected * sizeof *expected);
}

static void
test_tapped_throws_follow_undo (Fixture *self, gconstpointer data)
{
  PipsumTapper *tapper = self->models->tapper;

  settle_on (self->workspace, "{'rolls': <['3d6']>, 'score': <'mean'>}");
  g_object_set (tapper, "tap-throws", TRUE, NULL);
  g_assert_true (pipsum_tapper_add_text (tapper, "3.667", NULL));
  g_assert_true (pipsum_tapper_add_text (tapper, "10/3", NULL));
  g_assert_false (pipsum_tapper_add_text (tapper, "3.5", NULL));
  g_assert_false (pipsum_tapper_add_text (tapper, "six", NULL));
  assert_throws (self, (const gint64[]){ 11, 10 }, 2);

  pipsum_experiment_travel (self->experiment, PIPSUM_UNDO);
  g_assert_true (pipsum_tapper_add (tapper, 4, NULL));
  assert_throws (self, (const gint64[]){ 11, 4 }, 2);
  g_assert_true (pipsum_experiment_set_count (self->experiment, 4, 0, NULL));
  assert_throws (self, NULL, 0);
}

static void
test_tapping_ends_with_the_chart (Fixture *self, gconstpointer data)
{
  static const char *const changes[] = {
    "{'experiment-view': <'groups'>}",
    "{'predict': <'shape'>}",
    "{'rolls': <['3d6']>}",
    "{'page': <'algorithm'>}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_object_set (self->models->tapper, "tap-throws", TRUE, NULL);
      g_assert_true (pipsum_tapper_is_on (self->models->tapper));
      settle_on (self->workspace, changes[i]);
      g_assert_false (pipsum_tapper_is_on (self->models->tapper));
    }
  settle_on (self->workspace, "{'rolls': <['1d200']>, 'page': <'experiment'>}");
  g_object_set (self->models->tapper, "tap-throws", TRUE, NULL);
  g_assert_false (pipsum_tapper_is_on (self->models->tapper));
}

static void
test_events (Fixture *self, gconstpointer data)
{
  const PipsumEventReport *report = pipsum_event_counter_get_report (self->models->events);

  g_assert_true (pipsum_experiment_set_count (self->experiment, 6, 3, NULL));
  g_assert_true (pipsum_experiment_set_count (self->experiment, 7, 4, NULL));
  g_assert_true (pipsum_experiment_set_count (self->experiment, 12, 1, NULL));
  g_assert_false (report->chosen);

  settle_on (self->workspace,
             "{'event-a': <'sum in {5..9}'>, 'event-b': <'sum even'>, 'relation': <'given'>}");
  g_assert_cmpstr (report->figures[PIPSUM_HIT_A].frequency, ==, "7 of 8 = 87.50%");
  g_assert_cmpstr (report->figures[PIPSUM_HIT_A].chance, ==, "66.67%");
  g_assert_cmpstr (report->figures[PIPSUM_HIT_BOTH].frequency, ==, "3 of 4 = 75.00%");
  g_assert_cmpstr (report->figures[PIPSUM_HIT_BOTH].chance, ==, "55.56%");
  settle_on (self->workspace, "{'relation': <'or'>}");
  assert_contains (report->figures[PIPSUM_HIT_BOTH].frequency, "8 of 8");

  settle_on (self->workspace, "{'event-a': <'all <= 6'>}");
  assert_contains (report->problem, "about faces");
  g_assert_false (report->can_follow);
  pipsum_experiment_roll (self->experiment, 1000);
  pipsum_experiment_roll (self->experiment, 500);
  settle ();
  assert_contains (report->figures[PIPSUM_HIT_A].frequency, "1,500 of 1,500");
  g_assert_null (report->problem);

  settle_on (self->workspace, "{'event-a': <'die3 = 1'>}");
  g_assert_nonnull (report->problem);
  assert_contains (report->figures[PIPSUM_HIT_B].frequency, "of 1,500");
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  data_folder_init ();
  g_test_init (&argc, &argv, NULL);
  add ("/models/setup", test_setup);
  add ("/models/simulated-class-is-not-real", test_simulated_class_is_not_real);
  add ("/models/prediction", test_prediction);
  add ("/models/tapped-throws-follow-undo", test_tapped_throws_follow_undo);
  add ("/models/tapping-ends-with-the-chart", test_tapping_ends_with_the_chart);
  add ("/models/events", test_events);
  return data_folder_run_tests ();
}
