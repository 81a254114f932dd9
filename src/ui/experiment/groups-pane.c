#include "ui/experiment/groups-pane.h"

#include <glib/gi18n.h>

#include "core/number/readable.h"
#include "ui/experiment/snapshot.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/spin.h"
#include "ui/widgets/wrap-box.h"

struct _PipsumGroupsPane
{
  PipsumPane parent_instance;

  GtkWidget *bar;
  GtkWidget *simulate;
  GtkMenuButton *size;
  GtkSpinButton *n_groups;
  GtkSpinButton *n_each;
  PipsumNotice *size_notice;
  GtkSpinner *spinner;
  GtkWidget *hint;
  PipsumDrawing *charts;

  PipsumWorkspace *workspace;
  PipsumExperimentOptions *options;
};

G_DEFINE_FINAL_TYPE (PipsumGroupsPane, pipsum_groups_pane, PIPSUM_TYPE_PANE)

static double
paint_charts (const PipsumGroupsPane *self, const PipsumCanvas *canvas)
{
  g_autoptr (PipsumExperimentSnapshot) snapshot = pipsum_experiment_snapshot_new (self->workspace);

  snapshot->observation.sunk = 1 - pipsum_drawing_get_progress (self->charts);
  pipsum_paint_class (&snapshot->observation, canvas);
  return 0;
}

static void
on_spun (PipsumGroupsPane *self, GtkSpinButton *spin)
{
  pipsum_notice_show (self->size_notice, NULL);
  g_object_set (self->options, spin == self->n_groups ? "class-groups" : "group-rolls",
                (guint) pipsum_spin_get (spin), NULL);
}

static void
show_size (PipsumGroupsPane *self)
{
  const PipsumExperimentChoices choices = pipsum_experiment_options_get (self->options);
  g_autofree char *number = pipsum_readable_integer (choices.group_rolls);
  g_autofree char *label =
      /* Translators: there are always several groups. */
      g_strdup_printf (
          ngettext ("%1$u groups of %2$s roll", "%1$u groups of %2$s rolls", choices.group_rolls),
          choices.n_groups, number);

  gtk_menu_button_set_label (self->size, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->size), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  pipsum_spin_set (self->n_groups, choices.n_groups, PIPSUM_MIN_CLASS_GROUPS, PIPSUM_MAX_GROUPS);
  pipsum_spin_set (self->n_each, choices.group_rolls, 1, PIPSUM_MAX_GROUP_ROLLS);
}

/* A class that has real groups needs no simulated one. */
static void
on_changed (PipsumGroupsPane *self)
{
  g_autoptr (PipsumExperimentSnapshot) snapshot = pipsum_experiment_snapshot_new (self->workspace);
  const gboolean shown =
      pipsum_experiment_options_get (self->options).view == PIPSUM_EXPERIMENT_GROUPS;
  const gboolean real = snapshot->observation.groups == snapshot->results->groups;
  g_autofree char *words = shown ? pipsum_class_describe (&snapshot->observation) : g_strdup ("");

  gtk_widget_set_visible (self->bar, !real && !pipsum_pane_is_folded (self));
  gtk_widget_set_visible (self->hint,
                          snapshot->observation.groups == NULL && !pipsum_pane_is_folded (self));
  g_object_set (self, "focus-target", real ? NULL : self->simulate, NULL);
  pipsum_drawing_describe (self->charts, words);
  gtk_widget_queue_draw (GTK_WIDGET (self->charts));
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumGroupsPane *self = PIPSUM_GROUPS_PANE (pane);

  self->workspace = workspace;
  self->options = pipsum_workspace_get_experiment_models (workspace)->options;
  g_object_bind_property (
      pipsum_experiment_get_roller (pipsum_workspace_get_experiment (workspace)), "slow",
      self->spinner, "spinning", G_BINDING_DEFAULT);
  g_signal_connect_object (pipsum_pane_get_answers (self), "notify::hidden",
                           G_CALLBACK (pipsum_drawing_animate), self->charts, G_CONNECT_SWAPPED);
  pipsum_follow (self, self->options, "notify::class-groups notify::group-rolls",
                 G_CALLBACK (show_size));
  pipsum_experiment_snapshot_follow (self, workspace, G_CALLBACK (on_changed));
  g_signal_connect (self, "notify::folded", G_CALLBACK (on_changed), NULL);
}

static void
pipsum_groups_pane_class_init (PipsumGroupsPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;
  g_type_ensure (PIPSUM_TYPE_DRAWING);
  g_type_ensure (PIPSUM_TYPE_NOTICE);
  g_type_ensure (PIPSUM_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/pipsum/Pipsum/experiment/groups-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumGroupsPane, bar);
  gtk_widget_class_bind_template_child (widget_class, PipsumGroupsPane, simulate);
  gtk_widget_class_bind_template_child (widget_class, PipsumGroupsPane, size);
  gtk_widget_class_bind_template_child (widget_class, PipsumGroupsPane, n_groups);
  gtk_widget_class_bind_template_child (widget_class, PipsumGroupsPane, n_each);
  gtk_widget_class_bind_template_child (widget_class, PipsumGroupsPane, size_notice);
  gtk_widget_class_bind_template_child (widget_class, PipsumGroupsPane, spinner);
  gtk_widget_class_bind_template_child (widget_class, PipsumGroupsPane, hint);
  gtk_widget_class_bind_template_child (widget_class, PipsumGroupsPane, charts);
  gtk_widget_class_bind_template_callback (widget_class, paint_charts);
}

static void
pipsum_groups_pane_init (PipsumGroupsPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pipsum_spin_set_up (self->n_groups, self->size_notice, G_CALLBACK (on_spun), self);
  pipsum_spin_set_up (self->n_each, self->size_notice, G_CALLBACK (on_spun), self);
}
