#include "scene.h"

#include "files/import/roles.h"
#include "ui/experiment/import-dialog.h"

static GtkWindow *
find_dialog (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (PIPSUM_IS_IMPORT_DIALOG (link->data) && gtk_widget_get_mapped (link->data))
      return link->data;
  return NULL;
}

static GtkWindow *
await_dialog (const char *text)
{
  harness_await (find_dialog () != NULL && harness_shows (find_dialog (), text));
  return find_dialog ();
}

static void
paste (const Scene *self, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->page)), text);
  gtk_widget_activate_action (GTK_WIDGET (self->page), "experiment.paste", NULL);
}

static void
add (const Scene *self, const char *label)
{
  g_signal_emit_by_name (harness_find_id (await_dialog (label), "add"), "clicked");
  scene_settle (self);
}

static void
drop (const Scene *self, GSList *files)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (self->page));
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean taken = FALSE;

  g_value_set_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST), files);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &taken);
    }
  g_assert_true (taken);
}

static GFile *
make_file (const char *name, const char *contents)
{
  GFile *file = g_file_new_build_filename (g_get_user_data_dir (), name, NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), contents, -1, NULL));
  return file;
}

static void
test_paste_adds (Scene *self, gconstpointer roll)
{
  scene_type_count (self, 7, "1");
  paste (self, "sum\tcount\n7\t20\n8\t30\n");
  await_dialog ("50 rolls of 2d6");
  g_assert_cmpuint (scene_count_rolls (self), ==, 1);
  add (self, "Add 50 Rolls");
  g_assert_cmpuint (pipsum_tally_get_count (scene_get_tally (self), 7), ==, 21);
  scene_click (self, "undo");
  g_assert_cmpuint (scene_count_rolls (self), ==, 1);
  scene_click (self, "redo");
  g_assert_cmpuint (scene_count_rolls (self), ==, 51);
}

static void
paste_into_entry (const Scene *self, gint64 sum, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->page)), text);
  g_signal_emit_by_name (gtk_editable_get_delegate (scene_find_entry (self, sum)),
                         "paste-clipboard");
}

static void
test_paste_into_list (Scene *self, gconstpointer roll)
{
  scene_click (self, "real");
  paste_into_entry (self, 1, "30\r\n\r\n20\r\n10\r\n");
  add (self, "Add 60 Rolls");
  g_assert_cmpuint (pipsum_tally_get_count (scene_get_tally (self), 1), ==, 30);
  g_assert_cmpuint (pipsum_tally_get_count (scene_get_tally (self), 3), ==, 20);

  paste_into_entry (self, 2, "17\n");
  harness_await (g_str_equal (gtk_editable_get_text (scene_find_entry (self, 2)), "17"));
  g_assert_null (find_dialog ());
  g_signal_emit_by_name (scene_find_entry (self, 2), "activate");
  scene_settle (self);
  g_assert_cmpuint (scene_count_rolls (self), ==, 77);
}

/* The menu or the tick at @place, counted from 0, along the top or down the side of the table. */
static gpointer
find_control (GtkWindow *dialog, gboolean top, int place)
{
  GtkGrid *grid = harness_find (harness_find_id (dialog, top ? "top" : "body"), GTK_TYPE_GRID);

  return top ? gtk_widget_get_first_child (gtk_grid_get_child_at (grid, place + 1, 0))
             : gtk_grid_get_child_at (grid, 0, place);
}

static void
test_ambiguous (Scene *self, gconstpointer roll)
{
  GtkWindow *dialog;

  paste (self, "2,1\n3,3\n4,2\n5,6\n6,4\n");
  dialog = await_dialog ("more than one way");
  await_dialog ("Add 16 Rolls");
  g_assert_true (gtk_window_get_focus (dialog) != harness_find_id (dialog, "add"));
  gtk_drop_down_set_selected (find_control (dialog, TRUE, 0), PIPSUM_ROLE_DIE);
  gtk_drop_down_set_selected (find_control (dialog, TRUE, 1), PIPSUM_ROLE_DIE);
  add (self, "Add 5 Rolls");
  g_assert_cmpuint (pipsum_tally_get_count (scene_get_tally (self), 11), ==, 1);
}

static void
test_column_and_mark (Scene *self, gconstpointer roll)
{
  GtkWindow *dialog;

  scene_type_count (self, 7, "1");
  paste (self, "sum,<b>group 1,group 2\n7,20,31\n8,30,42\n9,1,1\n");
  dialog = await_dialog ("Add 125 Rolls");
  gtk_drop_down_set_selected (find_control (dialog, TRUE, 1), PIPSUM_ROLE_NONE);
  gtk_check_button_set_active (find_control (dialog, FALSE, 3), FALSE);
  await_dialog ("Left out: “<b>group 1” (not chosen), line 4 (not chosen).");
  gtk_check_button_set_active (harness_find_id (dialog, "mark_simulated"), TRUE);
  add (self, "Add 73 Rolls");
  g_assert_cmpstr (pipsum_experiment_get_results (self->experiment)->label, ==,
                   "73 simulated rolls");
}

static void
test_fault_far_down (Scene *self, gconstpointer roll)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int line = 1; line <= 1000; line++)
    g_string_append (text, line == 700 ? "13\n" : "7\n");
  paste (self, text->str);
  gtk_check_button_set_active (find_control (await_dialog ("Line 700 has 13"), FALSE, 1), FALSE);
  add (self, "Add 999 Rolls");
}

static void
skip (GtkWindow *dialog)
{
  g_signal_emit_by_name (harness_find_id (dialog, "skip"), "clicked");
}

static void
test_bad_files (Scene *self, gconstpointer roll)
{
  g_autoslist (GFile) files = NULL;

  files = g_slist_append (files, make_file ("bad.csv", "roll\n7\n4\n13\n9\n"));
  files = g_slist_append (files, make_file ("book.xlsx", "PK\003\004rest"));
  files = g_slist_append (files, make_file ("good.csv", "roll\n7\n4\n9\n"));
  drop (self, files);
  g_assert_false (
      gtk_widget_is_sensitive (harness_find_id (await_dialog ("Line 4 has 13"), "add")));
  skip (find_dialog ());
  skip (await_dialog ("CSV"));
  g_assert_cmpuint (scene_count_rolls (self), ==, 0);
  add (self, "Add 3 Rolls");
  g_assert_cmpuint (scene_count_rolls (self), ==, 3);

  drop (self, files);
  gtk_window_close (await_dialog ("Line 4 has 13"));
  paste (self, "roll\n7\n");
  add (self, "Add 1 Roll");
  g_assert_null (find_dialog ());
}

/* The dialog is still open when the window closes. */
static void
test_roll_changes_under_dialog (Scene *self, gconstpointer roll)
{
  paste (self, "roll\n2\n7\n12\n");
  await_dialog ("Add 3 Rolls");
  harness_roll (self->window, "3d6");
  await_dialog ("Line 2 has 2");
}

static void
test_round_trip (Scene *self, gconstpointer roll)
{
  g_autoptr (PipsumTally) before = NULL;
  g_autoptr (PipsumExport) document = NULL;
  g_autoslist (GFile) files = NULL;

  scene_roll (self, 10000);
  before = pipsum_tally_copy (scene_get_tally (self));
  document = harness_take_export (self->window, "export-csv");
  files = g_slist_append (NULL, make_file (document->name, ""));
  g_assert_true (pipsum_export_save (
      document, &(PipsumSaveChoices){ g_file_peek_path (files->data), .semicolon = TRUE }, NULL));
  scene_click (self, "clear");

  drop (self, files);
  add (self, "Add 10,000 Rolls");
  g_assert_true (pipsum_tally_equal (scene_get_tally (self), before));
  g_assert_cmpint (pipsum_experiment_get_results (self->experiment)->source, ==,
                   PIPSUM_SOURCE_SIMULATED);
}

static void
test_copy (Scene *self, gconstpointer roll)
{
  g_autofree char *text = NULL;

  scene_click (self, "real");
  harness_type (scene_find_entry (self, 2), "3");
  harness_act (self->window, "copy", NULL);
  harness_await (harness_shows (self->window, "Copied."));
  text = harness_read_clipboard (self->window);
  g_assert_cmpstr (text, ==, "sum\tobserved\texpected\n1\t0\t1.5\n2\t3\t1.5\n");
}

int
main (int argc, char **argv)
{
  data_folder_init ();
  harness_init (&argc, &argv);
  scene_add ("/import/paste-adds", "2d6", test_paste_adds);
  scene_add ("/import/paste-into-list", "1d4", test_paste_into_list);
  scene_add ("/import/ambiguous", "2d6", test_ambiguous);
  scene_add ("/import/column-and-mark", "2d6", test_column_and_mark);
  scene_add ("/import/fault-far-down", "2d6", test_fault_far_down);
  scene_add ("/import/bad-files", "2d6", test_bad_files);
  scene_add ("/import/roll-changes-under-dialog", "2d6", test_roll_changes_under_dialog);
  scene_add ("/import/round-trip", "3d6-d4", test_round_trip);
  scene_add ("/import/round-trip-of-many-sums", "20d1000", test_round_trip);
  scene_add ("/import/copy", "1d2", test_copy);
  return data_folder_run_tests ();
}
