#include "ui/experiment/class-button.h"

#include <glib/gi18n.h>

#define TITLE_CHARACTERS 26

struct _PipsumClassButton
{
  PipsumPane parent_instance;

  PipsumExperiment *experiment;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (PipsumClassButton, pipsum_class_button, PIPSUM_TYPE_PANE)

static void
refresh (PipsumClassButton *self)
{
  const PipsumResults *results = pipsum_experiment_get_results (self->experiment);
  const PipsumEntries *entries = pipsum_experiment_get_logbook (self->experiment)->entries;
  const PipsumSchoolClass *open = pipsum_entries_get_open (entries);
  g_autofree char *title = open->name[0] != '\0' ? pipsum_school_class_dup_title (open) : NULL;

  gtk_label_set_text (self->label, title != NULL ? title : _ ("Classes…"));
  gtk_widget_set_visible (GTK_WIDGET (self),
                          pipsum_results_are_grouped (results)
                              || (results->source == PIPSUM_SOURCE_REAL
                                  && (title != NULL || entries->classes->len > 1)));
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumClassButton *self = PIPSUM_CLASS_BUTTON (pane);

  self->experiment = pipsum_workspace_get_experiment (workspace);
  pipsum_follow (self, self->experiment, "changed", G_CALLBACK (refresh));
}

static void
pipsum_class_button_class_init (PipsumClassButtonClass *klass)
{
  PIPSUM_PANE_CLASS (klass)->attach = attach;
}

static void
pipsum_class_button_init (PipsumClassButton *self)
{
  GtkWidget *button;

  self->label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                              "max-width-chars", TITLE_CHARACTERS, NULL);
  button = g_object_new (GTK_TYPE_BUTTON, "child", self->label, "hexpand", TRUE, "action-name",
                         "win.classes", "tooltip-text", _ ("New Class, and Earlier Classes"), NULL);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  self->label, NULL, -1);
  gtk_box_append (GTK_BOX (self), button);
}
