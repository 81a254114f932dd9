#include <glib/gstdio.h>

#include "model/experiment/store.h"
#include "support/data-folder.h"
#include "support/fixtures.h"

#define VERSION_1 "pipsum-rolls 1\nroll 2d6-5\nreal -3 1\nreal 2 12\nsimulated 2 40\ntotal 53\n"
#define HEAD_2 "pipsum-rolls 2\nroll 2d6-5\n"
#define VERSION_1_NAME "2d6_5-e00dbea43c9c3aaa.txt"

typedef struct
{
  PipsumDistribution *distribution;
  PipsumStore *store;
  char *path;
  char *failure;
} Fixture;

static void
on_failed (Fixture *self, const char *message)
{
  g_free (self->failure);
  self->failure = g_strdup (message);
}

/* Waits for the writes of the last store. */
static void
reopen (Fixture *self)
{
  g_clear_object (&self->store);
  self->store = pipsum_store_new ();
  g_signal_connect_swapped (self->store, "failed", G_CALLBACK (on_failed), self);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->distribution = fixture_distribution ("2d6-5");
  self->path = g_build_filename (g_get_user_data_dir (), "pipsum", "rolls", VERSION_1_NAME, NULL);
  reopen (self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_object_unref (self->store);
  pipsum_distribution_unref (self->distribution);
  data_folder_forget_rolls ();
  g_free (self->path);
  g_free (self->failure);
}

static void
write_file (const char *path, const char *contents)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
}

static void
assert_file (const char *path, const char *suffix, const char *expected)
{
  g_autofree char *whole = g_strconcat (path, suffix, NULL);
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (whole, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, expected);
}

static void
save_sample (const Fixture *self)
{
  g_autoptr (PipsumEntries) none = pipsum_store_load (self->store, self->distribution);
  g_autoptr (PipsumLogbook) logbook = pipsum_logbook_new_take (pipsum_entries_ref (none));
  g_autoptr (PipsumTally) tally = pipsum_tally_new ();

  g_assert_cmpuint (pipsum_entries_get_n_rolls (none), ==, 0);
  pipsum_tally_set (tally, 2, 40, NULL);
  pipsum_logbook_add_simulated (logbook, tally, NULL);
  pipsum_tally_set (tally, 2, 12, NULL);
  pipsum_tally_set (tally, -3, 1, NULL);
  pipsum_logbook_set_tally (logbook, 0, tally, NULL);
  pipsum_store_save (self->store, none, logbook->entries, FALSE);
}

/* Files like this are on users' disks: it must be read for ever, and under this name. */
static void
test_released (Fixture *self, gconstpointer data)
{
  g_autoptr (PipsumEntries) entries = NULL;
  g_autofree char *contents = NULL;

  g_assert_true (
      g_file_get_contents (g_test_get_filename (G_TEST_DIST, "data", "0.1.0", VERSION_1_NAME, NULL),
                           &contents, NULL, NULL));
  write_file (self->path, contents);
  entries = pipsum_store_load (self->store, self->distribution);
  g_assert_null (self->failure);
  g_assert_cmpuint (pipsum_tally_get_count (entries->real, -3), ==, 1);
  g_assert_cmpuint (pipsum_tally_get_count (entries->real, 2), ==, 12);
  g_assert_cmpuint (pipsum_tally_get_count (entries->real, 7), ==, 3);
  g_assert_cmpuint (pipsum_tally_get_count (entries->simulated, 0), ==, 9);
  g_assert_cmpuint (pipsum_tally_get_count (entries->simulated, 2), ==, 40);
  g_assert_cmpuint (pipsum_entries_get_n_rolls (entries), ==, 65);
  g_assert_cmpuint (entries->classes->len, ==, 1);
  g_assert_cmpuint (pipsum_groups_get_length (entries->groups), ==, 1);
}

static void
test_save (Fixture *self, gconstpointer data)
{
  save_sample (self);
  reopen (self);
  assert_file (self->path, "", VERSION_1);
}

static void
assert_set_aside (Fixture *self, const char *contents, guint number, const char *words)
{
  g_autofree char *suffix = g_strdup_printf (".aside-%u", number);

  write_file (self->path, contents);
  save_sample (self);
  reopen (self);
  assert_contains (self->failure, words);
  assert_contains (self->failure, suffix);
  assert_file (self->path, suffix, contents);
  assert_file (self->path, "", VERSION_1);
}

static void
test_damaged (Fixture *self, gconstpointer data)
{
  static const char *const texts[] = {
    "pipsum-rolls 1\nroll 2d6\nreal 2 1\ntotal 1\n",
    "pipsum-rolls 1\nroll 2d6-5\nreal 8 1\ntotal 1\n",
    "pipsum-rolls 1\nroll 2d6-5\nreal 2 1\ntotal 2\n",
    "pipsum-rolls 1\nroll 2d6-5\nreal 2 1\nreal 2 1\ntotal 1\n",
    "pipsum-rolls 1\nroll 2d6-5\nreal 2\ntotal 0\n",
    "pipsum-rolls 1\nroll 2d6-5\nreal 2 -1\ntotal 0\n",
    "pipsum-rolls 1\nroll 2d6-5\nreal 2 9999999999\nsimulated 2 2\ntotal 10000000001\n",
    "pipsum-rolls 1\nroll 2d6-5\ntotal 0\nreal 3 1\n",
    HEAD_2 "real 2 1\ntotal 1\n",
    HEAD_2 "class 0 open 0\ntotal 0\n",
    HEAD_2 "class 0 aside 0\ngroup 0 1\ntotal 0\n",
    HEAD_2 "class 0 lost 0\ngroup 0 1\ntotal 0\n",
    HEAD_2 "class 0 open 0\ngroup 0 1\ngroup 0 2\ntotal 0\n",
    HEAD_2 "class 0 open 0\ngroup 0 1\nclass 1 open 0\ngroup 0 1\ntotal 0\n",
    HEAD_2 "class 0 open 0\ngroup 0 1\nclass 1 aside 0\ngroup 0 1\nreal 8 1\ntotal 1\n",
    "\xff\xfe",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_set_aside (self, texts[i], i + 1, "cannot be read");
}

static void
test_cut_short (Fixture *self, gconstpointer data)
{
  for (guint length = 0; length < strlen (VERSION_1); length++)
    {
      g_autofree char *start = g_strndup (VERSION_1, length);

      assert_set_aside (self, start, length + 1, "cannot be read");
    }
}

static void
test_newer (Fixture *self, gconstpointer data)
{
  assert_set_aside (self, "pipsum-rolls 3\nanything\n", 1, "newer Pipsum");
}

static void
test_unwritable (Fixture *self, gconstpointer data)
{
  g_autofree char *folder = g_path_get_dirname (self->path);

  write_file (folder, "in the way");
  save_sample (self);
  while (self->failure == NULL)
    g_main_context_iteration (NULL, TRUE);
  assert_contains (self->failure, "not yet kept");
  assert_file (folder, "", "in the way");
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
  add ("/store/released", test_released);
  add ("/store/save", test_save);
  add ("/store/damaged", test_damaged);
  add ("/store/cut-short", test_cut_short);
  add ("/store/newer", test_newer);
  add ("/store/unwritable", test_unwritable);
  return data_folder_run_tests ();
}
