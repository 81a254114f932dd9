#include "ui/experiment/working-panel.h"

#include <glib/gi18n.h>

#include "model/experiment/working.h"
#include "ui/widgets/cover.h"

struct _PipsumWorkingPanel
{
  PipsumPane parent_instance;

  GtkGrid *grid;
  GtkBox *levels;
  GtkLabel *lines[PIPSUM_N_WORKING_LINES];

  PipsumExperiment *experiment;
  PipsumExperimentOptions *options;
};

G_DEFINE_FINAL_TYPE (PipsumWorkingPanel, pipsum_working_panel, PIPSUM_TYPE_PANE)

static void
on_changed (PipsumWorkingPanel *self)
{
  const PipsumExperimentChoices choices = pipsum_experiment_options_get (self->options);
  const PipsumSource source = pipsum_experiment_get_results (self->experiment)->source;
  g_auto (GStrv) lines = pipsum_working_dup_lines (
      choices.show_working ? pipsum_experiment_get_fit (self->experiment) : NULL,
      choices.significance, source == PIPSUM_SOURCE_SIMULATED);

  for (PipsumWorkingLine line = 0; line < PIPSUM_N_WORKING_LINES; line++)
    if (line != PIPSUM_WORKING_LEVEL)
      pipsum_cover_label (self->lines[line], lines[line],
                          line > PIPSUM_WORKING_LEVEL ? pipsum_pane_get_secrets (self) : NULL,
                          PIPSUM_WORKING_SECRET (line));
}

static void
add_levels (PipsumWorkingPanel *self)
{
  const GEnumClass *levels =
      G_PARAM_SPEC_ENUM (
          g_object_class_find_property (G_OBJECT_GET_CLASS (self->options), "significance"))
          ->enum_class;

  for (const GEnumValue *level = levels->values; level->value_nick != NULL; level++)
    {
      g_autofree char *label = pipsum_working_dup_level (level->value / 1000.0);
      GtkWidget *button = gtk_toggle_button_new_with_label (label);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", level->value_nick);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.significance");
      gtk_widget_add_css_class (button, "small");
      gtk_box_append (self->levels, button);
    }
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumWorkingPanel *self = PIPSUM_WORKING_PANEL (pane);

  self->experiment = pipsum_workspace_get_experiment (workspace);
  self->options = pipsum_workspace_get_experiment_models (workspace)->options;
  add_levels (self);
  pipsum_follow (self, self->experiment, "changed", G_CALLBACK (on_changed));
  pipsum_follow (self, self->options, "notify", G_CALLBACK (on_changed));
}

static void
pipsum_working_panel_class_init (PipsumWorkingPanelClass *klass)
{
  PIPSUM_PANE_CLASS (klass)->attach = attach;
}

static void
add_line (PipsumWorkingPanel *self, PipsumWorkingLine line)
{
  GtkWidget *heading =
      g_object_new (GTK_TYPE_LABEL, "label", pipsum_working_get_heading (line), "xalign", 0.0,
                    "yalign", line == PIPSUM_WORKING_LEVEL ? 0.5 : 0, NULL);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_widget_add_css_class (heading, "heading");
  gtk_accessible_update_relation (GTK_ACCESSIBLE (box), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  heading, NULL, -1);
  gtk_grid_attach (self->grid, heading, 0, (int) line, 1, 1);
  gtk_grid_attach (self->grid, box, 1, (int) line, 1, 1);
  if (line == PIPSUM_WORKING_LEVEL)
    {
      self->levels = GTK_BOX (box);
      gtk_widget_add_css_class (box, "linked");
      return;
    }
  self->lines[line] = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                    "xalign", 0.0, "yalign", 0.0, "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->lines[line]));
}

static void
pipsum_working_panel_init (PipsumWorkingPanel *self)
{
  self->grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 12, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->grid));
  gtk_widget_add_css_class (GTK_WIDGET (self), "working");
  for (PipsumWorkingLine line = 0; line < PIPSUM_N_WORKING_LINES; line++)
    add_line (self, line);
}
