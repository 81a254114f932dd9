#include <glib/gstdio.h>
#include <sys/stat.h>

#include "model/experiment/import.h"
#include "support/fixtures.h"

static PipsumImport *
start (const char *roll, const char *text)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution (roll);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);

  return pipsum_import_new (G_OBJECT (stream), distribution);
}

static guint64
await_rolls (PipsumImport *import)
{
  while (pipsum_runner_is_busy (pipsum_import_get_runner (import)))
    g_main_context_iteration (NULL, TRUE);
  return pipsum_import_get_tally (import) != NULL
             ? pipsum_tally_get_n_rolls (pipsum_import_get_tally (import))
             : 0;
}

static void
test_putting_right (void)
{
  g_autoptr (PipsumImport) import = start ("2d6", "2,1\n3,3\n4,2\n5,6\n6,4\n");

  g_assert_cmpuint (await_rolls (import), ==, 16);
  assert_contains (pipsum_import_get_trouble (import), "more than one way");
  pipsum_import_set_role (import, 0, PIPSUM_ROLE_DIE);
  g_assert_null (pipsum_import_get_tally (import));
  pipsum_import_set_role (import, 1, PIPSUM_ROLE_DIE);
  pipsum_import_tick (import, 4, FALSE);
  g_assert_cmpuint (await_rolls (import), ==, 4);
  g_assert_null (pipsum_import_get_trouble (import));
  assert_take_string (pipsum_reading_dup_omissions (pipsum_import_get_reading (import)),
                      "Left out: line 5 (not chosen).");

  pipsum_import_set_separator (import, PIPSUM_SEPARATOR_NONE);
  g_assert_cmpuint (await_rolls (import), ==, 0);
  g_assert_cmpuint (pipsum_import_get_table (import)->n_columns, ==, 1);
  pipsum_import_set_separator (import, PIPSUM_SEPARATOR_COMMA);
  pipsum_import_set_direction (import, PIPSUM_WAY_ACROSS);
  await_rolls (import);
  g_assert_cmpuint (pipsum_import_get_reading (import)->roles->n_fields, ==, 5);
}

static void
test_roll_changes_while_loading (void)
{
  g_autoptr (PipsumImport) import = start ("d6", "roll\n7\n12\n");
  g_autoptr (PipsumDistribution) other = fixture_distribution ("2d6");

  pipsum_import_set_distribution (import, other);
  g_assert_cmpuint (await_rolls (import), ==, 2);
}

/* The runner lives until its thread has ended. */
static void
test_stalled_pipe (void)
{
  g_autofree char *folder = g_dir_make_tmp ("pipsum-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "pipe", NULL);
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("d6");
  GObject *file = G_OBJECT (g_file_new_for_path (path));
  PipsumImport *import;
  PipsumRunner *runner;
  FILE *writer;

  g_assert_no_errno (mkfifo (path, 0600));
  import = pipsum_import_new (file, distribution);
  g_object_unref (file);
  runner = pipsum_import_get_runner (import);
  g_object_add_weak_pointer (G_OBJECT (runner), (gpointer *) &runner);
  writer = fopen (path, "w");
  g_object_unref (import);
  while (g_atomic_pointer_get (&runner) != NULL)
    g_main_context_iteration (NULL, FALSE);
  g_assert_no_errno (fclose (writer));
  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_rmdir (folder));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/import/putting-right", test_putting_right);
  g_test_add_func ("/import/roll-changes-while-loading", test_roll_changes_while_loading);
  g_test_add_func ("/import/stalled-pipe", test_stalled_pipe);
  return g_test_run ();
}
