#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gstdio.h>

#include "counting.h"
#include "model/setup.h"
#include "support/data-folder.h"
#include "support/fixtures.h"

#define LESSON                                                                                     \
  "{'rolls': <['4d6kh3', '1d100']>, 'view': <'at-most'>, 'form': <'fraction'>, 'log-scale': "      \
  "<true>,"                                                                                        \
  " 'normal-curve': <true>, 'details': <'normal'>, 'whole-span': <true>, 'event-a': <'score = "    \
  "9'>,"                                                                                           \
  " 'method': <'recursion'>, 'remember': <true>, 'language': <'java'>, 'each-face': <true>,"       \
  " 'outcomes': <true>, 'show-code': <true>, 'hide-answers': <true>, 'page': <'experiment'>}"

static void
apply (PipsumWorkspace *workspace, const char *text)
{
  g_autoptr (GVariant) setup = g_variant_parse (G_VARIANT_TYPE_VARDICT, text, NULL, NULL, NULL);

  pipsum_setup_apply (setup, workspace);
  settle (pipsum_workspace_get_rolls (workspace));
}

/* The workspace has at least the values of @text. */
static void
assert_has (PipsumWorkspace *workspace, const char *text)
{
  g_autoptr (GVariant) expected = g_variant_parse (G_VARIANT_TYPE_VARDICT, text, NULL, NULL, NULL);
  g_autoptr (GVariant) setup = NULL;
  const char *name = NULL;
  GVariant *value = NULL;
  GVariantIter iter;

  settle (pipsum_workspace_get_rolls (workspace));
  setup = pipsum_setup_take (workspace);
  g_variant_iter_init (&iter, expected);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &value))
    {
      g_autoptr (GVariant) held = g_variant_lookup_value (setup, name, NULL);

      g_assert_cmpvariant (held, value);
    }
}

static GSettings *
new_settings (void)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();

  return g_settings_new_with_backend ("io.github.pipsum.Pipsum", backend);
}

static PipsumWorkspace *
start (GSettings *settings)
{
  PipsumWorkspace *workspace = pipsum_workspace_new ();

  pipsum_setup_remember (workspace, settings);
  return workspace;
}

static void
count_signal (guint *count)
{
  (*count)++;
}

static void
test_settles_once (void)
{
  g_autoptr (PipsumWorkspace) workspace = pipsum_workspace_new ();
  guint n_signals = 0;

  g_signal_connect_swapped (workspace, "settled", G_CALLBACK (count_signal), &n_signals);
  apply (workspace, LESSON);
  g_assert_cmpuint (n_signals, ==, 1);
  assert_has (workspace, LESSON);

  apply (workspace, "{'method': <'one-array'>, 'mistake': <'forward'>}");
  g_assert_cmpuint (n_signals, ==, 2);
  assert_has (workspace, "{'mistake': <'forward'>, 'view': <'at-most'>}");
}

static void
test_spares_entered_rolls (void)
{
  g_autoptr (PipsumWorkspace) workspace = pipsum_workspace_new ();
  PipsumExperiment *experiment = pipsum_workspace_get_experiment (workspace);

  apply (workspace, "{'page': <'experiment'>}");
  pipsum_experiment_type (experiment, 7, "12");
  apply (workspace, "{'rolls': <['3d6']>}");
  g_assert_cmpint (pipsum_experiment_peek (experiment, PIPSUM_UNDO), ==, PIPSUM_CHANGE_COUNT);
  apply (workspace, "{'rolls': <['2d6']>}");
  g_assert_cmpuint (pipsum_tally_get_count (pipsum_experiment_get_results (experiment)->tally, 7),
                    ==, 12);
  g_assert_true (pipsum_workspace_flush (workspace, NULL));
  data_folder_forget_rolls ();
}

static void
test_score (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  PipsumWorkspace *workspace = start (settings);

  apply (workspace, "{'rolls': <['3d6']>, 'score': <'product'>}");
  assert_has (workspace, "{'rolls': <['product(3d6)']>, 'score': <'product'>}");
  apply (workspace, "{'score': <'mean'>, 'event-a': <'score >= 7/2'>}");
  g_assert_finalize_object (workspace);

  workspace = start (settings);
  assert_has (workspace, "{'rolls': <['3d6']>, 'score': <'mean'>, 'event-a': <'score >= 7/2'>}");
  apply (workspace, "{'score': <'sum'>}");
  g_assert_finalize_object (workspace);

  /* As a release without scores would leave them. */
  g_settings_set_strv (settings, "rolls", (const char *[]){ "2d20kh1", NULL });
  workspace = start (settings);
  assert_has (workspace, "{'rolls': <['2d20kh1']>, 'score': <'highest'>}");
  g_assert_finalize_object (workspace);
}

static void
test_mean_shares_the_rolls_of_the_sum (void)
{
  g_autoptr (PipsumWorkspace) workspace = pipsum_workspace_new ();
  PipsumExperiment *experiment = pipsum_workspace_get_experiment (workspace);
  g_autoptr (PipsumExport) export = NULL;
  g_autofree char *cells = NULL;
  PipsumTallyRows rows;

  apply (workspace, "{'page': <'experiment'>}");
  pipsum_experiment_type (experiment, 7, "12");
  apply (workspace, "{'rolls': <['2d6', '3d6']>, 'score': <'mean'>}");
  rows = pipsum_experiment_get_rows (experiment);
  assert_take_string (pipsum_tally_rows_dup_name (&rows, 5), "3.5");
  assert_take_string (pipsum_tally_rows_dup_observed (&rows, 5), "12");
  export = pipsum_results_dup_export (rows.results);
  cells = pipsum_export_dup_text (export, &(PipsumSaveChoices){ 0 }, NULL);
  assert_contains (cells, "mean\tsum\tobserved\texpected\n1\t2\t0\t");
  assert_contains (cells, "\n3.5\t7\t12\t2\n");
  g_assert_true (pipsum_workspace_flush (workspace, NULL));
  data_folder_forget_rolls ();
}

static void
test_reopens_as_left (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  PipsumWorkspace *before = start (settings);
  g_autoptr (PipsumWorkspace) after = NULL;

  apply (before, LESSON);
  g_assert_finalize_object (before);
  after = start (settings);
  assert_has (after, LESSON);
}

static void
test_damage_stays_alone (void)
{
  static const char *const cases[][3] = {
    { "rolls", "['nonsense']", "['2d6']" }, { "page", "'lessons'", "'distribution'" },
    { "method", "'guessing'", "'table'" },  { "mistake", "''", "'none'" },
    { "event-a", "'score = nine'", "''" },  { "details", "'contest'", "'why'" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GSettings) settings = new_settings ();
      g_autoptr (GVariant) damaged = g_variant_parse (NULL, cases[i][1], NULL, NULL, NULL);
      g_autoptr (PipsumWorkspace) workspace = NULL;
      g_autofree char *expected = g_strdup_printf (
          "{'%s': <%s>, 'view': <'at-most'>, 'hide-answers': <true>}", cases[i][0], cases[i][2]);

      g_settings_set_string (settings, "view", "at-most");
      g_settings_set_boolean (settings, "hide-answers", TRUE);
      g_settings_set_value (settings, cases[i][0], damaged);
      workspace = start (settings);
      assert_has (workspace, expected);
    }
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
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (PipsumWorkspace) workspace = NULL;
  PipsumWorkspace *closed_early;
  PipsumRolls *rolls;

  g_settings_set_strv (settings, "rolls", (const char *[]){ "3d6", "2000d10000", "1d4", NULL });
  closed_early = start (settings);
  assert_remembers (settings, "2d6");
  g_assert_finalize_object (closed_early);
  assert_remembers (settings, "3d6 2000d10000 1d4");

  workspace = start (settings);
  rolls = pipsum_workspace_get_rolls (workspace);
  settle (rolls);
  set_rolls (rolls, "5d6", NULL);
  assert_remembers (settings, "3d6 1d4");
  settle (rolls);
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
  g_autoptr (PipsumWorkspace) workspace = NULL;

  g_assert_true (g_file_copy (released, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  backend = g_keyfile_settings_backend_new (g_file_peek_path (copy), "/", NULL);
  settings = g_settings_new_with_backend ("io.github.pipsum.Pipsum", backend);
  workspace = start (settings);
  assert_has (workspace, "{'rolls': <['2d6-5', '4d6kh3', '1d{1..5,6:3}']>, 'view': <'at-most'>,"
                         " 'form': <'fraction'>, 'log-scale': <true>, 'normal-curve': <true>}");
  g_assert_true (g_file_delete (copy, NULL, NULL));
  g_assert_no_errno (g_rmdir (folder));
}

int
main (int argc, char **argv)
{
  data_folder_init ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/setup/score", test_score);
  g_test_add_func ("/setup/mean-shares-the-rolls-of-the-sum",
                   test_mean_shares_the_rolls_of_the_sum);
  g_test_add_func ("/setup/settles-once", test_settles_once);
  g_test_add_func ("/setup/spares-entered-rolls", test_spares_entered_rolls);
  g_test_add_func ("/setup/reopens-as-left", test_reopens_as_left);
  g_test_add_func ("/setup/damage-stays-alone", test_damage_stays_alone);
  g_test_add_func ("/setup/remembered-once-counted", test_remembered_once_counted);
  g_test_add_func ("/setup/released-settings", test_released_settings);
  return data_folder_run_tests ();
}
