#include "scene.h"

#include "ui/experiment/count-entry.h"
#include "ui/experiment/tally-list.h"

static void
set_up (Scene *self, gconstpointer roll)
{
  self->window = harness_open ();
  harness_roll (self->window, roll);
  harness_act (self->window, "page", "experiment");
  self->page = harness_find (self->window, PIPSUM_TYPE_EXPERIMENT_PAGE);
  self->experiment = pipsum_workspace_get_experiment (pipsum_window_get_workspace (self->window));
  scene_settle (self);
}

static void
tear_down (Scene *self, gconstpointer roll)
{
  g_object_add_weak_pointer (G_OBJECT (self->experiment), (gpointer *) &self->experiment);
  harness_close (self->window);
  g_assert_null (self->experiment);
  data_folder_forget_rolls ();
}

void
scene_add (const char *path, const char *roll, void (*test) (Scene *, gconstpointer))
{
  g_test_add (path, Scene, roll, set_up, test, tear_down);
}

void
scene_settle (const Scene *self)
{
  harness_settle (self->window);
  harness_await (!pipsum_runner_is_busy (pipsum_experiment_get_roller (self->experiment))
                 && !pipsum_runner_is_busy (pipsum_experiment_get_fitter (self->experiment)));
  harness_settle (self->window);
}

void
scene_click (const Scene *self, const char *id)
{
  GtkWidget *button = harness_find_id (self->page, id);

  g_assert_true (gtk_widget_is_sensitive (button));
  if (GTK_IS_CHECK_BUTTON (button))
    gtk_widget_activate (button);
  else
    g_signal_emit_by_name (button, "clicked");
  scene_settle (self);
}

void
scene_roll (const Scene *self, guint n_rolls)
{
  gtk_widget_activate_action (GTK_WIDGET (self->page), "experiment.roll", "u", n_rolls);
  scene_settle (self);
}

GtkEditable *
scene_find_entry (const Scene *self, gint64 sum)
{
  gsize row = 0;

  pipsum_distribution_find_rows (pipsum_experiment_get_results (self->experiment)->distribution,
                                 PIPSUM_RANGE (sum, sum), &row);
  gtk_widget_activate_action (harness_find (self->page, PIPSUM_TYPE_TALLY_LIST), "tally.edit-row",
                              "x", (gint64) row);
  return GTK_EDITABLE (gtk_widget_get_ancestor (gtk_root_get_focus (GTK_ROOT (self->window)),
                                                PIPSUM_TYPE_COUNT_ENTRY));
}

void
scene_type_count (const Scene *self, gint64 sum, const char *text)
{
  GtkEditable *entry;

  scene_click (self, "real");
  entry = scene_find_entry (self, sum);
  g_assert_true (gtk_editable_get_editable (entry));
  harness_type (entry, text);
  g_signal_emit_by_name (entry, "activate");
  scene_settle (self);
}

const PipsumTally *
scene_get_tally (const Scene *self)
{
  return pipsum_experiment_get_results (self->experiment)->tally;
}

guint64
scene_count_rolls (const Scene *self)
{
  return pipsum_tally_get_n_rolls (scene_get_tally (self));
}
