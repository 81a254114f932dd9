/* What becomes of entered rolls, for two copies of Pipsum with one data folder. */

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "model/experiment/experiment.h"
#include "support/data-folder.h"
#include "support/fixtures.h"

#define NAME "2d6-22646825e23dcfd3.txt"
#define HEAD "pipsum-rolls 1\nroll 2d6\n"

typedef struct
{
  PipsumRolls *rolls;
  PipsumExperiment *a;
  PipsumExperiment *b;
  char *folder;
  char *path;
} Fixture;

static PipsumExperiment *
start (const Fixture *self)
{
  PipsumExperiment *experiment = pipsum_experiment_new (self->rolls);

  pipsum_experiment_set_awake (experiment, TRUE);
  return experiment;
}

static void
put (const Fixture *self, const char *contents)
{
  g_assert_no_errno (g_mkdir_with_parents (self->folder, 0700));
  g_assert_true (g_file_set_contents (self->path, contents, -1, NULL));
}

static void
set_up (Fixture *self, gconstpointer contents)
{
  self->folder = g_build_filename (g_get_user_data_dir (), "pipsum", "rolls", NULL);
  self->path = g_build_filename (self->folder, NAME, NULL);
  put (self, contents);
  self->rolls = pipsum_rolls_new ();
  self->a = start (self);
  self->b = start (self);
}

static void
tear_down (Fixture *self, gconstpointer contents)
{
  g_assert_finalize_object (self->a);
  g_assert_finalize_object (self->b);
  g_assert_finalize_object (self->rolls);
  data_folder_forget_rolls ();
  g_free (self->folder);
  g_free (self->path);
}

static void
flush (PipsumExperiment *experiment)
{
  g_autoptr (GError) error = NULL;

  pipsum_experiment_flush (experiment, &error);
  g_assert_no_error (error);
}

static void
type (PipsumExperiment *experiment, gint64 sum, guint64 count)
{
  g_assert_true (pipsum_experiment_set_count (experiment, sum, count, NULL));
}

static void
assert_kept (const Fixture *self, PipsumExperiment *writer, const char *expected)
{
  g_autofree char *contents = NULL;

  flush (writer);
  g_assert_true (g_file_get_contents (self->path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, expected);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* The contents of all the other files, by name. Each name must match @ending. */
static char *
dup_others (const Fixture *self, const char *ending)
{
  g_autoptr (GDir) folder = g_dir_open (self->folder, 0, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  GString *all = g_string_new (NULL);

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    if (!g_str_equal (name, NAME))
      g_ptr_array_add (paths, g_build_filename (self->folder, name, NULL));
  g_ptr_array_sort (paths, compare_names);
  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *contents = NULL;

      g_assert_true (g_regex_match_simple (ending, paths->pdata[i], 0, 0));
      g_assert_true (g_file_get_contents (paths->pdata[i], &contents, NULL, NULL));
      g_string_append (all, contents);
    }
  return g_string_free (all, FALSE);
}

#define DATED "\\.txt\\.cleared-\\d{4}-\\d\\d-\\d\\d-\\d{6}-\\d+$"
#define EMPTY HEAD "total 0\n"
#define FIFTY HEAD "real 7 50\ntotal 50\n"
#define MIXED HEAD "real 7 50\nsimulated 3 8\ntotal 58\n"

static guint64
count_shown (PipsumExperiment *experiment)
{
  return pipsum_tally_get_n_rolls (pipsum_experiment_get_results (experiment)->tally);
}

static void
test_two_copies (Fixture *self, gconstpointer contents)
{
  type (self->a, 7, 300);
  flush (self->a);
  type (self->b, 7, 5);
  type (self->b, 2, 1);
  assert_kept (self, self->b, HEAD "real 2 1\nreal 7 305\ntotal 306\n");
  g_assert_cmpuint (count_shown (self->b), ==, 306);

  pipsum_experiment_travel (self->b, PIPSUM_UNDO);
  pipsum_experiment_travel (self->b, PIPSUM_UNDO);
  assert_kept (self, self->b, HEAD "real 7 300\ntotal 300\n");
  assert_take_string (dup_others (self, DATED), "");
}

static void
test_at_the_same_time (Fixture *self, gconstpointer contents)
{
  for (guint count = 1; count <= 10; count++)
    {
      type (self->a, 2, count);
      type (self->b, 12, 2 * count);
    }
  /* On a slow disk, either may have given up waiting for the other's lock. */
  pipsum_experiment_flush (self->a, NULL);
  flush (self->b);
  assert_kept (self, self->a, HEAD "real 2 10\nreal 12 20\ntotal 30\n");
}

static void
test_clear_spares_the_unseen (Fixture *self, gconstpointer contents)
{
  type (self->a, 7, 80);
  flush (self->a);
  pipsum_experiment_clear (self->b);
  assert_kept (self, self->b, HEAD "real 7 30\ntotal 30\n");
}

static void
test_same_correction (Fixture *self, gconstpointer contents)
{
  type (self->a, 7, 5);
  flush (self->a);
  type (self->b, 7, 5);
  assert_kept (self, self->b, HEAD "real 7 5\ntotal 5\n");
}

static void
test_clear_twice (Fixture *self, gconstpointer contents)
{
  pipsum_experiment_clear (self->a);
  type (self->a, 2, 1);
  pipsum_experiment_clear (self->a);
  type (self->a, 3, 2);
  pipsum_experiment_travel (self->a, PIPSUM_UNDO);
  assert_kept (self, self->a, EMPTY);
  assert_take_string (dup_others (self, DATED),
                      FIFTY HEAD "real 2 1\ntotal 1\n" HEAD "real 3 2\ntotal 2\n");
}

static void
test_clear_beside_simulated (Fixture *self, gconstpointer contents)
{
  pipsum_experiment_clear (self->a);
  assert_kept (self, self->a, HEAD "simulated 3 8\ntotal 8\n");
  assert_take_string (dup_others (self, DATED), MIXED);
  pipsum_experiment_travel (self->a, PIPSUM_UNDO);
  assert_kept (self, self->a, MIXED);
}

static void
test_spoilt_meanwhile (Fixture *self, gconstpointer contents)
{
  static const char *const texts[] = { "pipsum-rolls 3\n", HEAD "real 13 1\ntotal 1\n",
                                       HEAD "real 7 10000000000\ntotal 10000000000\n" };
  g_autofree char *all = g_strconcat (texts[0], texts[1], texts[2], NULL);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      put (self, texts[i]);
      type (self->a, 7, 51 + i);
      flush (self->a);
    }
  assert_kept (self, self->a, HEAD "real 7 53\ntotal 53\n");
  assert_take_string (dup_others (self, "\\.aside-\\d$"), all);
}

static void
count_signal (guint *count)
{
  (*count)++;
}

static void
test_tried_again (Fixture *self, gconstpointer contents)
{
  g_autoptr (GError) error = NULL;
  guint n_recoveries = 0;

  g_signal_connect_swapped (self->a, "recovered", G_CALLBACK (count_signal), &n_recoveries);
  g_assert_no_errno (g_chmod (self->path, 0400));
  pipsum_experiment_clear (self->a);
  type (self->a, 3, 4);
  g_assert_false (pipsum_experiment_flush (self->a, &error));
  assert_contains (error->message, "rolls of 2d6");

  g_assert_no_errno (g_chmod (self->path, 0600));
  while (n_recoveries == 0)
    g_main_context_iteration (NULL, TRUE);
  assert_kept (self, self->b, HEAD "real 3 4\ntotal 4\n");
  assert_take_string (dup_others (self, DATED), FIFTY);
}

static void
test_locked (Fixture *self, gconstpointer contents)
{
  g_autofree char *path = g_strconcat (self->folder, ".lock", NULL);
  const int fd = g_open (path, O_RDWR | O_CREAT, 0600);

  g_assert_no_errno (flock (fd, LOCK_EX));
  type (self->a, 7, 51);
  g_assert_false (pipsum_experiment_flush (self->a, NULL));
  assert_kept (self, self->b, FIFTY);
  close (fd);
  assert_kept (self, self->a, HEAD "real 7 51\ntotal 51\n");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    const char *contents;
    void (*run) (Fixture *, gconstpointer);
  } tests[] = {
    { "/keeping/two-copies", EMPTY, test_two_copies },
    { "/keeping/at-the-same-time", EMPTY, test_at_the_same_time },
    { "/keeping/clear-spares-the-unseen", FIFTY, test_clear_spares_the_unseen },
    { "/keeping/same-correction", FIFTY, test_same_correction },
    { "/keeping/clear-twice", FIFTY, test_clear_twice },
    { "/keeping/clear-beside-simulated", MIXED, test_clear_beside_simulated },
    { "/keeping/spoilt-meanwhile", FIFTY, test_spoilt_meanwhile },
    { "/keeping/tried-again", FIFTY, test_tried_again },
    { "/keeping/locked", FIFTY, test_locked },
  };

  data_folder_init ();
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, tests[i].contents, set_up, tests[i].run, tear_down);
  return data_folder_run_tests ();
}
