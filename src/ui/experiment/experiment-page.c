#include "ui/experiment/experiment-page.h"

#include <glib/gi18n.h>

#include "ui/experiment/chart-pane.h"
#include "ui/experiment/class-button.h"
#include "ui/experiment/events-panel.h"
#include "ui/experiment/fit-panel.h"
#include "ui/experiment/group-table.h"
#include "ui/experiment/groups-pane.h"
#include "ui/experiment/horse-pane.h"
#include "ui/experiment/intake.h"
#include "ui/experiment/keeping.h"
#include "ui/experiment/keys.h"
#include "ui/experiment/predict-pane.h"
#include "ui/experiment/snapshot.h"
#include "ui/experiment/tally-list.h"
#include "ui/experiment/working-panel.h"
#include "ui/export/file-dialog.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/split.h"
#include "ui/widgets/wrap-box.h"

struct _PipsumExperimentPage
{
  PipsumPane parent_instance;

  PipsumNotice *notice;
  GtkWidget *tap;
  GtkButton *predict;
  GtkStack *views;
  GtkWidget *chart_pane;
  GtkWidget *groups_pane;
  GtkWidget *horse_pane;
  GtkWidget *predict_pane;
  GtkWidget *strip;
  GtkWidget *running;
  PipsumDrawing *average;
  GtkWidget *followed;
  GtkWidget *working;
  GtkWidget *side;
  GtkWidget *tabs;
  GtkWidget *events_panel;
  GtkWidget *counts;
  GtkWidget *undo;
  GtkWidget *remote;
  PipsumGroupTable *table;

  PipsumWorkspace *workspace;
  PipsumExperiment *experiment;
  const PipsumExperimentModels *models;
  PipsumIntake *intake;
};

G_DEFINE_FINAL_TYPE (PipsumExperimentPage, pipsum_experiment_page, PIPSUM_TYPE_PANE)

static double
paint_average (const PipsumExperimentPage *self, const PipsumCanvas *canvas)
{
  g_autoptr (PipsumExperimentSnapshot) snapshot = pipsum_experiment_snapshot_new (self->workspace);

  pipsum_paint_average (&snapshot->observation, canvas);
  return 0;
}

static void
show_running (PipsumExperimentPage *self)
{
  g_autoptr (PipsumExperimentSnapshot) snapshot = pipsum_experiment_snapshot_new (self->workspace);
  g_autofree char *words = pipsum_average_describe (&snapshot->observation);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->average), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  snapshot->observation.follow_event ? _ ("Relative frequency of A")
                                                                     : _ ("Average so far"),
                                  -1);
  pipsum_drawing_describe (self->average, words);
  gtk_widget_queue_draw (GTK_WIDGET (self->average));
  gtk_widget_set_visible (self->followed,
                          pipsum_event_counter_get_report (self->models->events)->can_follow
                              && !pipsum_pane_is_folded (self));
}

static gboolean
is_predicting (const PipsumExperimentPage *self)
{
  return pipsum_predictor_get_kind (self->models->predictor) != PIPSUM_PREDICT_NOTHING;
}

/* A prediction is made in the place of any view. */
static GtkWidget *
get_pane (const PipsumExperimentPage *self)
{
  GtkWidget *const panes[] = {
    [PIPSUM_EXPERIMENT_CHART] = self->chart_pane,
    [PIPSUM_EXPERIMENT_GROUPS] = self->groups_pane,
    [PIPSUM_EXPERIMENT_RACE] = self->horse_pane,
  };

  return is_predicting (self) ? self->predict_pane
                              : panes[pipsum_experiment_options_get (self->models->options).view];
}

static char *
dup_words (gpointer page)
{
  const PipsumExperimentPage *self = page;
  const char *const views[] = {
    [PIPSUM_EXPERIMENT_CHART] = _ ("Chart"),
    [PIPSUM_EXPERIMENT_GROUPS] = _ ("Groups"),
    [PIPSUM_EXPERIMENT_RACE] = C_ ("of horses", "Race"),
  };

  return is_predicting (self)
             ? NULL
             : g_strdup_printf (_ ("%s view"),
                                views[pipsum_experiment_options_get (self->models->options).view]);
}

static char *
dup_source_words (gpointer views)
{
  const PipsumExperimentPage *self =
      PIPSUM_EXPERIMENT_PAGE (gtk_widget_get_ancestor (views, PIPSUM_TYPE_EXPERIMENT_PAGE));
  const char *const sources[] = {
    [PIPSUM_SOURCE_SIMULATED] = C_ ("rolls", "Simulated"),
    [PIPSUM_SOURCE_REAL] = C_ ("rolls", "Real"),
    [PIPSUM_SOURCE_BOTH] = C_ ("rolls", "Both"),
    [PIPSUM_SOURCE_PUBLISHED] = pipsum_experiment_get_results (self->experiment)->label,
  };

  return g_strdup (sources[pipsum_experiment_get_results (self->experiment)->source]);
}

static void
show_view (PipsumExperimentPage *self)
{
  const PipsumSource source = pipsum_experiment_get_results (self->experiment)->source;
  GtkWidget *pane = get_pane (self);

  pipsum_announce_news (self, dup_words);
  pipsum_announce_news (self->views, dup_source_words);
  gtk_stack_set_visible_child (self->views, pane);
  g_object_set (self, "focus-target", pane, NULL);
  gtk_widget_set_visible (self->tap, source == PIPSUM_SOURCE_REAL && pane == self->chart_pane);
  gtk_widget_set_visible (GTK_WIDGET (self->predict), pane != self->horse_pane);
  gtk_button_set_label (self->predict, is_predicting (self) ? _ ("Done") : _ ("Predict…"));
  (is_predicting (self) ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (
      GTK_WIDGET (self->predict), "suggested-action");
}

/* The working takes the place of the running chart, which published counts do not have. On a
 * projector simulated rolls have the whole width, unless there are events to count. A race always
 * has it. */
static void
show_parts (PipsumExperimentPage *self)
{
  const PipsumSource source = pipsum_experiment_get_results (self->experiment)->source;
  const PipsumExperimentChoices choices = pipsum_experiment_options_get (self->models->options);
  const gboolean events = pipsum_event_counter_get_report (self->models->events)->chosen;
  const gboolean presenting = pipsum_pane_is_presenting (self);
  const gboolean charted = get_pane (self) == self->chart_pane;
  const gboolean racing = get_pane (self) == self->horse_pane;
  const gboolean working =
      choices.show_working && (charted || get_pane (self) == self->groups_pane);
  gboolean running = FALSE;

  g_object_get (self->workspace, "show-average", &running, NULL);
  running = (running || !presenting) && charted && !working && source != PIPSUM_SOURCE_PUBLISHED;
  gtk_widget_set_visible (self->running, running);
  gtk_widget_set_visible (self->working, working);
  gtk_widget_set_visible (self->strip, running || working);
  gtk_widget_set_visible (self->remote, presenting && !racing && !pipsum_pane_is_folded (self));
  gtk_widget_set_visible (self->tabs, events && !pipsum_pane_is_folded (self));
  gtk_widget_set_visible (self->counts,
                          source != PIPSUM_SOURCE_SIMULATED || !pipsum_pane_is_folded (self));
  gtk_widget_set_visible (self->events_panel, events && choices.summary == PIPSUM_SUMMARY_EVENTS);
  gtk_widget_set_visible (
      self->side,
      !racing
          && (!presenting
              || (!is_predicting (self) && (source != PIPSUM_SOURCE_SIMULATED || events))));
}

static void
show_controls (PipsumExperimentPage *self)
{
  const char *const undo_tips[] = {
    [PIPSUM_CHANGE_NONE] = NULL,
    [PIPSUM_CHANGE_ROLL] = _ ("Undo the Change of Roll"),
    [PIPSUM_CHANGE_ROLLING] = _ ("Undo the Simulated Rolls"),
    [PIPSUM_CHANGE_SEED] = _ ("Undo Starting Again"),
    [PIPSUM_CHANGE_COUNT] = _ ("Undo the Typed Count"),
    [PIPSUM_CHANGE_IMPORT] = _ ("Undo the Import"),
    [PIPSUM_CHANGE_CLEAR] = _ ("Undo Clearing"),
    [PIPSUM_CHANGE_PASTE] = _ ("Undo Pasting"),
    [PIPSUM_CHANGE_GROUP] = _ ("Undo the New Group"),
    [PIPSUM_CHANGE_NAME] = _ ("Undo the Change of Name"),
    [PIPSUM_CHANGE_REMOVAL] = _ ("Undo the Removal"),
    [PIPSUM_CHANGE_CLASS] = _ ("Undo the Change of Class"),
    [PIPSUM_CHANGE_POOLING] = _ ("Undo the Change of Pooling"),
  };
  const PipsumChange last = pipsum_experiment_peek (self->experiment, PIPSUM_UNDO);
  GtkWidget *page = GTK_WIDGET (self);

  gtk_widget_set_tooltip_text (self->undo, undo_tips[last]);
  gtk_widget_action_set_enabled (page, "experiment.undo", last != PIPSUM_CHANGE_NONE);
  gtk_widget_action_set_enabled (page, "experiment.redo",
                                 pipsum_experiment_peek (self->experiment, PIPSUM_REDO)
                                     != PIPSUM_CHANGE_NONE);
  gtk_widget_action_set_enabled (page, "experiment.clear",
                                 pipsum_experiment_can_clear (self->experiment));
}

static void
on_changed (PipsumExperimentPage *self)
{
  show_running (self);
  show_view (self);
  show_parts (self);
  show_controls (self);
}

static void
show_problem (PipsumExperimentPage *self)
{
  g_autofree char *problem = NULL;

  g_object_get (self->experiment, "problem", &problem, NULL);
  pipsum_notice_show (self->notice, problem);
}

static void
close_notice (PipsumExperimentPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  pipsum_experiment_set_problem (self->experiment, NULL);
}

static void
on_roll (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const PipsumExperimentPage *self = PIPSUM_EXPERIMENT_PAGE (widget);

  if (pipsum_experiment_models_are_racing (self->models))
    pipsum_horse_race_step (self->models->race);
  else
    pipsum_experiment_roll (self->experiment, g_variant_get_uint32 (parameter));
}

/* It goes on with the kind of prediction that there is. */
static void
on_predict (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const PipsumExperimentPage *self = PIPSUM_EXPERIMENT_PAGE (widget);
  const PipsumPredictionKind kind =
      MAX (pipsum_predictor_get (self->models->predictor).kind, PIPSUM_PREDICT_SHAPE);

  g_object_set (self->models->predictor, "predict",
                is_predicting (self) ? PIPSUM_PREDICT_NOTHING : kind, NULL);
  gtk_widget_grab_focus (widget);
}

static void
on_travel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pipsum_experiment_travel (PIPSUM_EXPERIMENT_PAGE (widget)->experiment,
                            g_str_equal (action, "experiment.undo") ? PIPSUM_UNDO : PIPSUM_REDO);
}

static void
on_clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (widget);
  pipsum_experiment_clear (PIPSUM_EXPERIMENT_PAGE (widget)->experiment);
}

static void
on_paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pipsum_intake_paste (PIPSUM_EXPERIMENT_PAGE (widget)->intake);
}

static void
on_add_text (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pipsum_intake_add_text (PIPSUM_EXPERIMENT_PAGE (widget)->intake,
                          g_variant_get_string (parameter, NULL));
}

static void
on_file_chosen (GtkWidget *owner, GFile *file, const gboolean *ticked)
{
  if (file != NULL)
    pipsum_intake_add_file (PIPSUM_EXPERIMENT_PAGE (owner)->intake, file);
}

void
pipsum_experiment_page_import (PipsumExperimentPage *self)
{
  pipsum_file_dialog_ask (GTK_WIDGET (self), &(PipsumFileQuestion){ .title = _ ("Import Rolls") },
                          on_file_chosen);
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumExperimentPage *self = PIPSUM_EXPERIMENT_PAGE (pane);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->workspace = workspace;
  self->experiment = pipsum_workspace_get_experiment (workspace);
  self->models = pipsum_workspace_get_experiment_models (workspace);
  self->intake = pipsum_intake_new (GTK_WIDGET (self), self->experiment);
  pipsum_add_property_action (actions, "source", self->experiment, "source");
  pipsum_group_table_add_actions (self->table, G_ACTION_MAP (actions));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "rolls", G_ACTION_GROUP (actions));
  pipsum_announce_after_play (self, pipsum_experiment_get_timer (self->experiment));
  pipsum_keeping_tell (GTK_WIDGET (self), self->experiment);
  pipsum_experiment_snapshot_follow (self, workspace, G_CALLBACK (on_changed));
  pipsum_follow (self, self->experiment, "notify::problem", G_CALLBACK (show_problem));
  pipsum_follow (self, workspace, "notify::show-average", G_CALLBACK (show_parts));
  g_signal_connect (self, "notify::presenting", G_CALLBACK (on_changed), NULL);
  g_signal_connect (self, "notify::folded", G_CALLBACK (on_changed), NULL);
}

static void
pipsum_experiment_page_dispose (GObject *object)
{
  g_clear_object (&PIPSUM_EXPERIMENT_PAGE (object)->intake);

  G_OBJECT_CLASS (pipsum_experiment_page_parent_class)->dispose (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (PIPSUM_TYPE_CHART_PANE);
  g_type_ensure (PIPSUM_TYPE_CLASS_BUTTON);
  g_type_ensure (PIPSUM_TYPE_DRAWING);
  g_type_ensure (PIPSUM_TYPE_EVENTS_PANEL);
  g_type_ensure (PIPSUM_TYPE_FIT_PANEL);
  g_type_ensure (PIPSUM_TYPE_GROUPS_PANE);
  g_type_ensure (PIPSUM_TYPE_HORSE_PANE);
  g_type_ensure (PIPSUM_TYPE_GROUP_TABLE);
  g_type_ensure (PIPSUM_TYPE_NOTICE);
  g_type_ensure (PIPSUM_TYPE_PREDICT_PANE);
  g_type_ensure (PIPSUM_TYPE_SPLIT);
  g_type_ensure (PIPSUM_TYPE_TALLY_LIST);
  g_type_ensure (PIPSUM_TYPE_WORKING_PANEL);
  g_type_ensure (PIPSUM_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/pipsum/Pipsum/experiment/experiment-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, notice);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, tap);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, predict);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, views);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, chart_pane);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, groups_pane);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, horse_pane);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, predict_pane);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, strip);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, running);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, followed);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, working);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, events_panel);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, average);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, side);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, counts);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, undo);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, remote);
  gtk_widget_class_bind_template_child (widget_class, PipsumExperimentPage, table);
  gtk_widget_class_bind_template_callback (widget_class, close_notice);
  gtk_widget_class_bind_template_callback (widget_class, paint_average);
}

static void
pipsum_experiment_page_class_init (PipsumExperimentPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;
  G_OBJECT_CLASS (klass)->dispose = pipsum_experiment_page_dispose;

  gtk_widget_class_install_action (widget_class, "experiment.roll", "u", on_roll);
  gtk_widget_class_install_action (widget_class, "experiment.predict", NULL, on_predict);
  gtk_widget_class_install_action (widget_class, "experiment.undo", NULL, on_travel);
  gtk_widget_class_install_action (widget_class, "experiment.redo", NULL, on_travel);
  gtk_widget_class_install_action (widget_class, "experiment.clear", NULL, on_clear);
  gtk_widget_class_install_action (widget_class, "experiment.paste", NULL, on_paste);
  gtk_widget_class_install_action (widget_class, "experiment.add-text", "s", on_add_text);
  bind_template (widget_class);
}

static void
pipsum_experiment_page_init (PipsumExperimentPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pipsum_keys_add_to_page (pipsum_experiment_keys, GTK_WIDGET (self));
}
