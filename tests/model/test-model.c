#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gstdio.h>

#include "core/base/error.h"
#include "core/dice/notation.h"
#include "model/export.h"
#include "model/sweep.h"

static gboolean
set_rolls (PipsumModel *model, const char *rolls, GError **error)
{
  g_auto (GStrv) texts = g_strsplit (rolls, " ", -1);

  return pipsum_model_parse_rolls (model, (const char *const *) texts, error);
}

static const char *
settle (PipsumModel *model)
{
  while (pipsum_runner_is_busy (pipsum_model_get_runner (model)))
    g_main_context_iteration (NULL, TRUE);
  return pipsum_lineup_get_name (pipsum_model_get_lineup (model), 0);
}

/* Whatever lands must be the last roll asked for, with that roll's own sums. */
static void
check_lineup (PipsumModel *model, guint *n_changes)
{
  const PipsumRoll *asked = pipsum_model_get_roll (model, 0);
  const PipsumDistribution *shown = pipsum_model_get_first (model);

  g_assert_true (pipsum_roll_equal (asked, pipsum_distribution_get_roll (shown)));
  g_assert_cmpuint (pipsum_distribution_get_n_rows (shown), ==,
                    5 * pipsum_roll_get_n_dice (asked) + 1);
  (*n_changes)++;
}

static void
test_rapid_changes (void)
{
  g_autoptr (PipsumModel) model = pipsum_model_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (36);
  guint n_changes = 0;

  g_signal_connect (model, "lineup-changed", G_CALLBACK (check_lineup), &n_changes);
  for (guint i = 0; i < 400; i++)
    {
      g_autoptr (PipsumRoll) roll =
          pipsum_roll_new_plain (g_rand_int_range (random, 1, i % 2 == 0 ? 30 : 4000), 6, NULL);

      g_assert_true (pipsum_model_set_roll (model, 0, roll, NULL));
      g_usleep (g_rand_int_range (random, 0, 1500));
      g_main_context_iteration (NULL, FALSE);
    }
  set_rolls (model, "77", NULL);
  g_assert_cmpstr (settle (model), ==, "77d6");

  n_changes = 0;
  set_rolls (model, "77D6", NULL);
  settle (model);
  g_assert_cmpuint (n_changes, ==, 0);
}

static void
test_refusal_changes_nothing (void)
{
  static const char *const refused[] = { "2000d10000", "3d6 10000d6+10000d8", "1 2 3 4 5 6 7" };
  g_autoptr (PipsumModel) model = pipsum_model_new ();

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (set_rolls (model, refused[i], &error));
      g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT);
      g_assert_false (pipsum_runner_is_busy (pipsum_model_get_runner (model)));
      g_assert_cmpstr (pipsum_roll_get_name (pipsum_model_get_roll (model, 0)), ==, "2d6");
    }
}

static void
test_cancel_goes_back (void)
{
  g_autoptr (PipsumModel) model = pipsum_model_new ();

  set_rolls (model, "2500d6dl1", NULL);
  pipsum_runner_cancel (pipsum_model_get_runner (model));
  g_assert_cmpstr (settle (model), ==, "2d6");
  g_assert_cmpstr (pipsum_roll_get_name (pipsum_model_get_roll (model, 0)), ==, "2d6");
}

static void
test_close_mid_run (void)
{
  PipsumModel *model = pipsum_model_new ();
  gpointer runner = pipsum_model_get_runner (model);

  g_object_add_weak_pointer (runner, &runner);
  set_rolls (model, "2500d6dl1", NULL);
  g_assert_finalize_object (model);
  g_assert_nonnull (runner);
  while (g_atomic_pointer_get (&runner) != NULL)
    g_main_context_iteration (NULL, FALSE);
}

static void
test_selection (void)
{
  g_autoptr (PipsumModel) model = pipsum_model_new ();

  pipsum_model_select (model, PIPSUM_RANGE (9, 10));
  set_rolls (model, "3d6", NULL);
  settle (model);
  g_assert_true (pipsum_range_equal (pipsum_model_get_selection (model), PIPSUM_RANGE (9, 10)));
  set_rolls (model, "20d6", NULL);
  settle (model);
  g_assert_true (pipsum_range_equal (pipsum_model_get_selection (model), PIPSUM_RANGE (70, 70)));
}

static void
test_settings (void)
{
  g_autoptr (GSettings) settings = g_settings_new ("io.github.pipsum.Pipsum");
  g_autoptr (PipsumModel) before = pipsum_model_new ();
  g_autoptr (PipsumModel) after = pipsum_model_new ();
  g_autoptr (PipsumModel) damaged = pipsum_model_new ();

  pipsum_model_bind_settings (before, settings);
  set_rolls (before, "4d6kh3 d%", NULL);
  g_object_set (before, "view", PIPSUM_VIEW_AT_MOST, "form", PIPSUM_FORM_FRACTION, "log-scale",
                TRUE, NULL);
  settle (before);

  pipsum_model_bind_settings (after, settings);
  g_assert_cmpstr (settle (after), ==, "4d6kh3");
  g_assert_cmpstr (pipsum_lineup_get_name (pipsum_model_get_lineup (after), 1), ==, "1d100");
  g_assert_cmpint (pipsum_model_get_view (after), ==, PIPSUM_VIEW_AT_MOST);
  g_assert_cmpint (pipsum_model_get_form (after), ==, PIPSUM_FORM_FRACTION);
  g_assert_true (pipsum_model_get_log_scale (after));

  g_settings_set_strv (settings, "rolls", (const char *[]){ "nonsense", NULL });
  pipsum_model_bind_settings (damaged, settings);
  g_assert_cmpstr (settle (damaged), ==, "2d6");
}

static void
assert_remembers (GSettings *settings, const char *expected)
{
  g_auto (GStrv) rolls = g_settings_get_strv (settings, "rolls");
  g_autofree char *joined = g_strjoinv (" ", rolls);

  g_assert_cmpstr (joined, ==, expected);
}

static void
test_remembered_once_counted (void)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  g_autoptr (GSettings) settings = g_settings_new_with_backend ("io.github.pipsum.Pipsum", backend);
  g_autoptr (PipsumModel) model = pipsum_model_new ();
  PipsumModel *closed_early = pipsum_model_new ();

  g_settings_set_strv (settings, "rolls", (const char *[]){ "3d6", "2000d10000", "1d4", NULL });
  pipsum_model_bind_settings (closed_early, settings);
  assert_remembers (settings, "2d6");
  g_assert_finalize_object (closed_early);
  assert_remembers (settings, "3d6 2000d10000 1d4");

  pipsum_model_bind_settings (model, settings);
  settle (model);
  set_rolls (model, "5d6", NULL);
  assert_remembers (settings, "3d6 1d4");
  settle (model);
  assert_remembers (settings, "5d6");
}

static void
test_released_settings (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GFile) released =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "data", "0.1.0", "keyfile", NULL));
  g_autoptr (GFile) copy = g_file_new_build_filename (folder, "keyfile", NULL);
  g_autoptr (GSettingsBackend) backend = NULL;
  g_autoptr (GSettings) settings = NULL;
  g_autoptr (PipsumModel) model = pipsum_model_new ();
  g_autofree char *names = NULL;

  g_assert_true (g_file_copy (released, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  backend = g_keyfile_settings_backend_new (g_file_peek_path (copy), "/", NULL);
  settings = g_settings_new_with_backend ("io.github.pipsum.Pipsum", backend);
  pipsum_model_bind_settings (model, settings);
  settle (model);
  names = pipsum_lineup_join_names (pipsum_model_get_lineup (model), " ");
  g_assert_cmpstr (names, ==, "2d6-5 4d6kh3 1d{1..5,6:3}");
  g_assert_cmpint (pipsum_model_get_view (model), ==, PIPSUM_VIEW_AT_MOST);
  g_assert_cmpint (pipsum_model_get_form (model), ==, PIPSUM_FORM_FRACTION);
  g_assert_true (pipsum_model_get_log_scale (model));
  g_assert_true (pipsum_model_get_normal_curve (model));
  g_assert_true (g_file_delete (copy, NULL, NULL));
  g_assert_no_errno (g_rmdir (folder));
}

static gboolean
is_playing (PipsumSweep *sweep)
{
  gboolean playing = FALSE;

  g_object_get (sweep, "playing", &playing, NULL);
  return playing;
}

static void
test_sweep (void)
{
  g_autoptr (PipsumModel) model = pipsum_model_new ();
  g_autoptr (PipsumSweep) sweep = pipsum_sweep_new (model);

  set_rolls (model, "97d{1,6:9}kh2", NULL);
  g_object_set (sweep, "playing", TRUE, NULL);
  while (is_playing (sweep))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (settle (model), ==, "100d{1,6:9}kh2");

  g_object_set (sweep, "playing", TRUE, NULL);
  g_assert_cmpstr (settle (model), ==, "2d{1,6:9}kh2");
  g_assert_true (is_playing (sweep));
  set_rolls (model, "3d6", NULL);
  g_assert_false (is_playing (sweep));
  settle (model);
}

static void
test_file_name (void)
{
  g_autoptr (PipsumModel) model = pipsum_model_new ();
  g_autoptr (PipsumExport) document = NULL;

  set_rolls (model, "-d{1..2:3} 3d6+1", NULL);
  settle (model);
  document = pipsum_export_new_table (pipsum_model_get_lineup (model), PIPSUM_RANGE_ALL);
  g_assert_cmpstr (document->name, ==, "pipsum--1d_1__2_3_-vs-3d6+1.csv");
  g_assert_null (document->option);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/model/rapid-changes", test_rapid_changes);
  g_test_add_func ("/model/refusal-changes-nothing", test_refusal_changes_nothing);
  g_test_add_func ("/model/cancel-goes-back", test_cancel_goes_back);
  g_test_add_func ("/model/close-mid-run", test_close_mid_run);
  g_test_add_func ("/model/selection", test_selection);
  g_test_add_func ("/model/settings", test_settings);
  g_test_add_func ("/model/remembered-once-counted", test_remembered_once_counted);
  g_test_add_func ("/model/released-settings", test_released_settings);
  g_test_add_func ("/model/sweep", test_sweep);
  g_test_add_func ("/model/file-name", test_file_name);
  return g_test_run ();
}
