#include <glib/gi18n.h>

#include "model/algorithm/array-export.h"
#include "model/distribution/exports.h"
#include "paint/algorithm/diagram.h"
#include "paint/algorithm/growth.h"
#include "ui/algorithm/algorithm-page.h"
#include "ui/algorithm/check-dialog.h"
#include "ui/algorithm/player-view.h"
#include "ui/export/pictures.h"
#include "ui/page.h"

static const char *const digits[] = { "1", "2", "3", "4", "5", "6", "7", "8", "9" };

PipsumKey pipsum_method_keys[G_N_ELEMENTS (digits) + 1];

static gboolean
choose_method (GtkWidget *widget, int index)
{
  return gtk_widget_activate_action (widget, "win.method", "s", pipsum_methods[index]->name);
}

static void
set_up (PipsumWindow *window)
{
  static const char *const properties[] = { "method",   "mistake",   "remember",
                                            "language", "each-face", "step" };
  PipsumAlgorithmModel *model =
      pipsum_workspace_get_algorithm (pipsum_window_get_workspace (window));
  PipsumPlayer *player = pipsum_algorithm_model_get_player (model);

  for (guint i = 0; i < G_N_ELEMENTS (properties); i++)
    pipsum_add_property_action (window, properties[i], player, properties[i]);
  pipsum_add_property_action (window, "show-code", model, "show-code");
  for (int i = 0; pipsum_methods[i] != NULL; i++)
    if (pipsum_methods[i]->key != 0)
      {
        const int place = pipsum_methods[i]->key - '1';

        pipsum_method_keys[place] = (PipsumKey){ place == 0 ? N_ ("Choose a method") : NULL,
                                                 digits[place], NULL, choose_method, i };
      }
}

static const PipsumKey keys[] = {
  { N_ ("Show this page"), "<Alt>3", "win.page::algorithm" },
  { NULL },
};

static const PipsumKeyGroup key_groups[] = {
  { N_ ("Algorithm"), keys, TRUE },   { NULL, pipsum_method_keys },
  { NULL, pipsum_player_keys },       { NULL, pipsum_race_keys },
  { NULL, pipsum_check_dialog_keys }, { NULL },
};

static PipsumExport *
take_picture (PipsumWorkspace *workspace)
{
  PipsumAlgorithmModel *model = pipsum_workspace_get_algorithm (workspace);
  const PipsumTraceState *state =
      pipsum_player_get_state (pipsum_algorithm_model_get_player (model));
  const PipsumExercise *raced =
      &pipsum_race_get_racer (pipsum_algorithm_model_get_race (model), 0)->exercise;
  const PipsumSecrets *secrets = pipsum_answers_get_secrets (
      pipsum_rolls_get_answers (pipsum_workspace_get_rolls (workspace)));

  if (pipsum_algorithm_model_is_racing (model))
    return pipsum_export_new_picture (pipsum_growth_dup_picture (
        raced->dice, raced->sides, pipsum_secrets_hide (secrets, PIPSUM_GROWTH_SECRET)));
  return state != NULL ? pipsum_export_new_picture (pipsum_trace_state_dup_picture (state)) : NULL;
}

static PipsumExport *
take_array (PipsumWorkspace *workspace)
{
  PipsumAlgorithmModel *model = pipsum_workspace_get_algorithm (workspace);
  const PipsumTraceState *state =
      pipsum_player_get_state (pipsum_algorithm_model_get_player (model));

  if (state == NULL || pipsum_algorithm_model_is_racing (model))
    return pipsum_export_new_array (
        pipsum_rolls_get_lineup (pipsum_workspace_get_rolls (workspace)));
  return pipsum_export_new_trace_array (pipsum_trace_state_get_trace (state));
}

static const PipsumPageExport exports[] = {
  { "export-picture", PIPSUM_TO_FILE, take_picture },
  { "copy", PIPSUM_TO_CLIPBOARD, take_array },
  { "copy-array", PIPSUM_TO_CLIPBOARD, take_array },
  { "copy-picture", PIPSUM_TO_CLIPBOARD, take_picture },
  { NULL },
};

const PipsumPageType pipsum_algorithm_page_type = {
  N_ ("Algorithm"), "pipsum-algorithm-symbolic", pipsum_algorithm_page_get_type, set_up, key_groups,
  exports
};
