#include <glib/gi18n.h>

#include "core/query/label.h"
#include "ui/experiment/count-entry.h"
#include "ui/experiment/experiment-page.h"
#include "ui/experiment/keys.h"
#include "ui/export/pictures.h"
#include "ui/page.h"

static void
on_import_rolls (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pipsum_experiment_page_import (pipsum_window_show_page (window, PIPSUM_PAGE_EXPERIMENT));
}

static void
set_up (PipsumWindow *window)
{
  static const GActionEntry action = { "import-rolls", on_import_rolls };

  g_action_map_add_action_entries (G_ACTION_MAP (window), &action, 1, window);
  pipsum_add_property_action (window, "show-average", pipsum_window_get_workspace (window),
                              "show-average");
}

static const PipsumKey keys[] = {
  { N_ ("Show this page"), "<Alt>2", "win.page::experiment" },
  { N_ ("Import rolls"), "<Control>o", "win.import-rolls" },
  { NULL },
};

static const PipsumKeyGroup key_groups[] = {
  { N_ ("Experiment"), keys, TRUE },
  { NULL, pipsum_experiment_keys },
  { N_ ("Typing Counts"), pipsum_count_entry_keys },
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

static void
paint_results (gconstpointer content, const PipsumCanvas *canvas, gboolean theory)
{
  const PipsumResults *results = content;
  const PipsumObservation observation = pipsum_observation_of_results (results, theory);

  if (results->source == PIPSUM_SOURCE_FAMOUS)
    pipsum_paint_histogram (&observation, canvas);
  else
    pipsum_observation_paint (&observation, canvas);
}

static void
paint_with_theory (gconstpointer content, const PipsumCanvas *canvas)
{
  paint_results (content, canvas, TRUE);
}

static void
paint_without_theory (gconstpointer content, const PipsumCanvas *canvas)
{
  paint_results (content, canvas, FALSE);
}

static PipsumExport *
take_picture (PipsumWorkspace *workspace)
{
  const PipsumResults *results = commit_results (workspace);
  const char *name = pipsum_lineup_get_name (results->lineup, 0);
  g_autofree char *title = pipsum_distribution_dup_title (results->distribution);

  return pipsum_export_new_picture (pipsum_picture_new_take ((PipsumPicture){
      /* Translators: %s is a title such as "Sum of 2 dice". */
      .title = g_strdup_printf (_ ("%s: an experiment"), title),
      .subject = g_strconcat ("experiment-", name, NULL),
      .paint = pipsum_experiment_get_theory (pipsum_workspace_get_experiment (workspace))
                   ? paint_with_theory
                   : paint_without_theory,
      .content = pipsum_results_ref (results),
      .free_content = (GDestroyNotify) pipsum_results_unref,
  }));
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
