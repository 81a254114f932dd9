#include "model/experiment/experiment.h"
#include "model/experiment/verdict.h"
#include "support/data-folder.h"
#include "support/fixtures.h"

typedef struct
{
  PipsumRolls *rolls;
  PipsumExperiment *experiment;
} Fixture;

static void
settle (const Fixture *self)
{
  while (pipsum_rolls_are_counting (self->rolls)
         || pipsum_runner_is_busy (pipsum_experiment_get_roller (self->experiment))
         || pipsum_runner_is_busy (pipsum_experiment_get_fitter (self->experiment)))
    g_main_context_iteration (NULL, TRUE);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->rolls = pipsum_rolls_new ();
  self->experiment = pipsum_experiment_new (self->rolls);
  pipsum_experiment_set_awake (self->experiment, TRUE);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  settle (self);
  g_assert_finalize_object (self->experiment);
  g_assert_finalize_object (self->rolls);
  data_folder_forget_rolls ();
}

static void
ask (const Fixture *self, const char *roll)
{
  g_assert_true (pipsum_rolls_parse (self->rolls, (const char *[]){ roll, NULL }, NULL));
}

static void
type (const Fixture *self, gint64 sum, guint64 count)
{
  g_assert_true (pipsum_experiment_set_count (self->experiment, sum, count, NULL));
}

static void
assert_shows (const Fixture *self, const char *roll, const char *label)
{
  const PipsumResults *results;

  settle (self);
  results = pipsum_experiment_get_results (self->experiment);
  g_assert_cmpstr (pipsum_lineup_get_name (results->lineup, 0), ==, roll);
  g_assert_cmpstr (results->label, ==, label);
}

static void
test_there_and_back (Fixture *self, gconstpointer data)
{
  static const char *const states[][2] = {
    { "2d6", "0 simulated rolls" }, { "2d6", "4 real rolls" }, { "3d6", "0 simulated rolls" },
    { "3d6", "1 real roll" },       { "3d6", "0 real rolls" },
  };

  type (self, 7, 4);
  ask (self, "3d6");
  settle (self);
  type (self, 18, 1);
  pipsum_experiment_clear (self->experiment);
  for (int i = 3; i >= 0; i--)
    {
      pipsum_experiment_travel (self->experiment, PIPSUM_UNDO);
      assert_shows (self, states[i][0], states[i][1]);
    }
  g_assert_cmpint (pipsum_experiment_peek (self->experiment, PIPSUM_UNDO), ==, PIPSUM_CHANGE_NONE);
  for (int i = 1; i <= 4; i++)
    {
      pipsum_experiment_travel (self->experiment, PIPSUM_REDO);
      assert_shows (self, states[i][0], states[i][1]);
    }
}

static void
test_rolls_passed_through (Fixture *self, gconstpointer data)
{
  type (self, 7, 4);
  ask (self, "1");
  settle (self);
  ask (self, "12");
  ask (self, "12d8");
  /* Before it has been counted. */
  pipsum_experiment_travel (self->experiment, PIPSUM_UNDO);
  assert_shows (self, "2d6", "4 real rolls");

  ask (self, "3d6");
  ask (self, "2d6");
  g_assert_cmpint (pipsum_experiment_peek (self->experiment, PIPSUM_UNDO), ==, PIPSUM_CHANGE_COUNT);
}

static void
test_batches_queue (Fixture *self, gconstpointer data)
{
  type (self, 7, 4);
  for (int i = 0; i < 5; i++)
    pipsum_experiment_roll (self->experiment, 1000);
  assert_shows (self, "2d6", "5,000 simulated rolls");
  pipsum_experiment_set_source (self->experiment, PIPSUM_SOURCE_BOTH);
  pipsum_experiment_roll (self->experiment, 1);
  assert_shows (self, "2d6", "4 real rolls + 5,001 simulated rolls");

  pipsum_experiment_travel (self->experiment, PIPSUM_UNDO);
  g_assert_cmpuint (
      pipsum_logbook_count (pipsum_experiment_get_logbook (self->experiment), PIPSUM_SOURCE_BOTH),
      ==, 4);
}

static void
test_batch_keeps_to_its_roll (Fixture *self, gconstpointer data)
{
  for (int i = 0; i < 50; i++)
    pipsum_experiment_roll (self->experiment, 1000000);
  ask (self, "1d4");
  assert_shows (self, "1d4", "0 simulated rolls");
}

static void
test_asleep (Fixture *self, gconstpointer data)
{
  pipsum_experiment_set_awake (self->experiment, FALSE);
  ask (self, "3d6");
  assert_shows (self, "2d6", "0 simulated rolls");
  pipsum_experiment_set_awake (self->experiment, TRUE);
  assert_shows (self, "3d6", "0 simulated rolls");
}

/* For a coin, χ² is (heads − tails)² ÷ tosses, and the p-value is the two tails of the normal curve
 * beyond its root: 0.3173 at 1, and 0.0455 at 2. */
static void
test_sentences (Fixture *self, gconstpointer data)
{
  static const struct
  {
    guint heads;
    guint tails;
    const char *words;
  } cases[] = {
    { 4, 5, "needs at least 10 rolls" },
    { 50, 50, "unusually close" },
    { 55, 45, "about 32% of the time. That could be chance, but it does not prove" },
    { 60, 40, "only 4.6% of the time. That is evidence" },
    { 90, 10, "very strong evidence" },
  };

  ask (self, "1d2");
  settle (self);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *sentence = NULL;

      type (self, 1, cases[i].heads);
      type (self, 2, cases[i].tails);
      settle (self);
      sentence =
          pipsum_verdict_dup_sentence (pipsum_experiment_get_fit (self->experiment), 0.05, FALSE);
      assert_contains (sentence, cases[i].words);
    }
  g_assert_nonnull (pipsum_experiment_get_rows (self->experiment).test);
  g_object_set (pipsum_rolls_get_answers (self->rolls), "hidden", TRUE, NULL);
  g_assert_null (pipsum_experiment_get_rows (self->experiment).test);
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
  add ("/experiment/there-and-back", test_there_and_back);
  add ("/experiment/rolls-passed-through", test_rolls_passed_through);
  add ("/experiment/batches-queue", test_batches_queue);
  add ("/experiment/batch-keeps-to-its-roll", test_batch_keeps_to_its_roll);
  add ("/experiment/asleep", test_asleep);
  add ("/experiment/sentences", test_sentences);
  return data_folder_run_tests ();
}
