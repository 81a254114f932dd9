/* Saving from the window, from the point where the dialog has been answered. tests/desktop drives
 * the dialog itself. */

#include "harness.h"

#include <glib/gstdio.h>

#include "model/distribution/exports.h"
#include "ui/export/saver.h"

typedef struct
{
  PipsumWindow *window;
  PipsumSaver *saver;
  char *folder;
  char *path; /* holds "old" */
} Fixture;

static void
set_up (Fixture *self, gconstpointer roll)
{
  self->window = harness_open ();
  self->saver = harness_find (self->window, PIPSUM_TYPE_SAVER);
  self->folder = g_dir_make_tmp (NULL, NULL);
  self->path = g_build_filename (self->folder, "a<b>&.csv", NULL);
  g_assert_true (g_file_set_contents (self->path, "old", -1, NULL));
  harness_roll (self->window, roll);
}

/* The folder can be removed only if no partial file was left in it. */
static void
tear_down (Fixture *self, gconstpointer roll)
{
  g_clear_pointer (&self->window, harness_close);
  g_assert_no_errno (g_remove (self->path));
  g_assert_no_errno (g_rmdir (self->folder));
  g_free (self->path);
  g_free (self->folder);
}

static void
save (const Fixture *self, const char *path, gboolean semicolon)
{
  const PipsumSaveChoices choices = { path, semicolon };

  pipsum_saver_save (self->saver, harness_take_export (self->window, "export-csv"), &choices);
}

static void
assert_file_ends (const char *path, const char *ending)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_true (g_str_has_suffix (contents, ending));
}

static void
test_saved (Fixture *self, gconstpointer roll)
{
  save (self, self->path, TRUE);
  harness_await (harness_shows (self->window, "Saved “a<b>&.csv”."));
  assert_file_ends (self->path, "sum;ways;probability;at_least;at_most\n"
                                "1;1;\"0,5\";1;\"0,5\"\n"
                                "2;1;\"0,5\";\"0,5\";1\n");
  g_assert_false (gtk_widget_get_visible (GTK_WIDGET (self->saver)));
}

static void
test_suffix_replaces_nothing (Fixture *self, gconstpointer roll)
{
  g_autofree char *bare = g_build_filename (self->folder, "a<b>&", NULL);
  g_autofree char *second = g_strconcat (bare, " (2).csv", NULL);

  save (self, bare, FALSE);
  harness_await (harness_shows (self->window, "Saved “a<b>& (2).csv”."));
  assert_file_ends (self->path, "old");
  assert_file_ends (second, "2,1,0.5,0.5,1\n");
  g_assert_no_errno (g_remove (second));
}

static void
test_caveat (Fixture *self, gconstpointer roll)
{
  save (self, self->path, FALSE);
  harness_await (harness_shows (self->saver, "15 digits"));
}

static void
test_full_disk (Fixture *self, gconstpointer roll)
{
  save (self, "/dev/full", FALSE);
  harness_await (harness_shows (self->saver, "No space left"));
}

static void
test_cancel (Fixture *self, gconstpointer roll)
{
  save (self, self->path, FALSE);
  harness_await (harness_shows (self->saver, "Cancel"));
  g_signal_emit_by_name (harness_find (self->saver, GTK_TYPE_BUTTON), "clicked");
  harness_await (harness_shows (self->window, "Saving was cancelled"));
  assert_file_ends (self->path, "old");
}

static void
test_close_waits (Fixture *self, gconstpointer roll)
{
  save (self, self->path, FALSE);
  g_object_add_weak_pointer (G_OBJECT (self->window), (gpointer *) &self->window);
  gtk_window_close (GTK_WINDOW (self->window));
  g_assert_nonnull (self->window);
  harness_await (self->window == NULL);
  assert_file_ends (self->path, "\n6000,1,7.05910458616523e-779,7.05910458616523e-779,1\n");
}

/* Until the main loop runs, the roll is still being counted. */
static void
ask_for (const Fixture *self, const char *roll)
{
  g_assert_true (
      pipsum_rolls_parse (harness_get_rolls (self->window), (const char *[]){ roll, NULL }, NULL));
}

static void
test_copy_keeps_its_page (Fixture *self, gconstpointer roll)
{
  g_autofree char *text = NULL;

  ask_for (self, "1d2+70");
  harness_act (self->window, "copy-array", NULL);
  harness_act (self->window, "page", "experiment");
  harness_act (self->window, "copy", NULL);
  harness_act (self->window, "page", "algorithm");
  harness_await (harness_shows (self->window, "Copied."));
  text = harness_read_clipboard (self->window);
  g_assert_nonnull (strstr (text, "expected"));
  g_assert_nonnull (strstr (text, "\n72\t"));
}

static void
test_export_keeps_its_roll (Fixture *self, gconstpointer roll)
{
  ask_for (self, "3d6");
  harness_act (self->window, "copy-array", NULL);
  ask_for (self, "4d6");
  harness_await (harness_shows (self->window, "the export was cancelled"));
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add ("/saving/saved", Fixture, "1d2", set_up, test_saved, tear_down);
  g_test_add ("/saving/suffix-replaces-nothing", Fixture, "1d2", set_up,
              test_suffix_replaces_nothing, tear_down);
  g_test_add ("/saving/caveat", Fixture, "30d6", set_up, test_caveat, tear_down);
  g_test_add ("/saving/full-disk", Fixture, "2d6", set_up, test_full_disk, tear_down);
  g_test_add ("/saving/cancel", Fixture, "9000d{1..5,6:5}", set_up, test_cancel, tear_down);
  g_test_add ("/saving/close-waits", Fixture, "1000d6", set_up, test_close_waits, tear_down);
  g_test_add ("/saving/copy-keeps-its-page", Fixture, "2d6", set_up, test_copy_keeps_its_page,
              tear_down);
  g_test_add ("/saving/export-keeps-its-roll", Fixture, "2d6", set_up, test_export_keeps_its_roll,
              tear_down);
  return g_test_run ();
}
