#include <glib/gi18n.h>

#include "paint/experiment/track.h"
#include "ui/experiment/chart-pane.h"
#include "ui/experiment/class-dialog.h"
#include "ui/experiment/count-entry.h"
#include "ui/experiment/experiment-page.h"
#include "ui/experiment/group-table.h"
#include "ui/experiment/horse-pane.h"
#include "ui/experiment/keys.h"
#include "ui/experiment/predict-pane.h"
#include "ui/experiment/snapshot.h"
#include "ui/experiment/track-view.h"
#include "ui/export/pictures.h"
#include "ui/page.h"

static void
on_import_rolls (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pipsum_experiment_page_import (pipsum_window_show_page (window, PIPSUM_PAGE_EXPERIMENT));
}

static void
on_classes (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pipsum_window_show_page (window, PIPSUM_PAGE_EXPERIMENT);
  gtk_window_present (pipsum_class_dialog_new (
      window, pipsum_workspace_get_experiment (pipsum_window_get_workspace (window))));
}

static void
on_simulate_class (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PipsumWorkspace *workspace = pipsum_window_get_workspace (window);
  PipsumExperimentOptions *options = pipsum_workspace_get_experiment_models (workspace)->options;
  const PipsumExperimentChoices choices = pipsum_experiment_options_get (options);

  pipsum_window_show_page (window, PIPSUM_PAGE_EXPERIMENT);
  g_object_set (options, "experiment-view", PIPSUM_EXPERIMENT_GROUPS, NULL);
  pipsum_experiment_simulate_class (pipsum_workspace_get_experiment (workspace), choices.n_groups,
                                    choices.group_rolls);
}

static void
add_property_actions (PipsumWindow *window, gpointer model)
{
  guint n_properties = 0;
  g_autofree GParamSpec **properties =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (model), &n_properties);

  for (guint i = 0; i < n_properties; i++)
    pipsum_add_property_action (window, properties[i]->name, model, properties[i]->name);
}

static void
set_up (PipsumWindow *window)
{
  static const GActionEntry actions[] = { { "import-rolls", on_import_rolls },
                                          { "classes", on_classes },
                                          { "simulate-class", on_simulate_class } };
  PipsumWorkspace *workspace = pipsum_window_get_workspace (window);
  const PipsumExperimentModels *models = pipsum_workspace_get_experiment_models (workspace);

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  pipsum_add_property_action (window, "show-average", workspace, "show-average");
  add_property_actions (window, models->options);
  add_property_actions (window, models->predictor);
  add_property_actions (window, models->tapper);
  pipsum_horse_pane_add_actions (window);
}

static const PipsumKey keys[] = {
  { N_ ("Show this page"), "<Alt>2", "win.page::experiment" },
  { N_ ("Import rolls"), "<Control>o", "win.import-rolls" },
  { N_ ("New class, and earlier classes"), "<Control>n", "win.classes" },
  { NULL },
};

static const PipsumKeyGroup key_groups[] = {
  { N_ ("Experiment"), keys, TRUE },
  { NULL, pipsum_experiment_keys },
  { N_ ("Tap In"), pipsum_tap_keys },
  { N_ ("Predicting"), pipsum_predict_keys },
  { N_ ("Horse Race"), pipsum_horse_pane_keys },
  { NULL, pipsum_track_keys },
  { N_ ("Typing Counts"), pipsum_count_entry_keys },
  { NULL, pipsum_group_table_keys },
  { NULL },
};

/* What leaves the page includes a count that has been typed but not entered. An export that waited
 * for its roll may find the page asleep. */
static const PipsumResults *
commit_results (PipsumWorkspace *workspace)
{
  PipsumExperiment *experiment = pipsum_workspace_get_experiment (workspace);

  pipsum_experiment_finish_typing (experiment);
  pipsum_experiment_catch_up (experiment);
  return pipsum_experiment_get_results (experiment);
}

static PipsumExport *
take_tally (PipsumWorkspace *workspace)
{
  return pipsum_results_dup_export (commit_results (workspace));
}

static PipsumExport *
take_track (PipsumWorkspace *workspace, PipsumHorseRace *race)
{
  PipsumAnswers *answers = pipsum_rolls_get_answers (pipsum_workspace_get_rolls (workspace));

  if (pipsum_horse_race_get_refusal (race) != NULL)
    return NULL;
  return pipsum_export_new_picture (pipsum_track_dup_picture (
      pipsum_horse_race_get_horses (race), pipsum_answers_get_secrets (answers)));
}

static PipsumExport *
take_picture (PipsumWorkspace *workspace)
{
  const PipsumExperimentModels *models = pipsum_workspace_get_experiment_models (workspace);

  if (pipsum_experiment_models_are_racing (models))
    return take_track (workspace, models->race);
  commit_results (workspace);
  return pipsum_export_new_picture (pipsum_experiment_dup_picture (workspace));
}

static const PipsumPageExport exports[] = {
  { "export-csv", PIPSUM_TO_FILE, take_tally },
  { "export-picture", PIPSUM_TO_FILE, take_picture },
  { "copy", PIPSUM_TO_CLIPBOARD, take_tally },
  { "copy-picture", PIPSUM_TO_CLIPBOARD, take_picture },
  { NULL },
};

const PipsumPageType pipsum_experiment_page_type = { N_ ("Experiment"),
                                                     "pipsum-experiment-symbolic",
                                                     pipsum_experiment_page_get_type,
                                                     set_up,
                                                     key_groups,
                                                     exports };
