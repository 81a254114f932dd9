#include <glib/gi18n.h>

#include "model/distribution/exports.h"
#include "ui/distribution/chart-view.h"
#include "ui/distribution/die-editor.h"
#include "ui/distribution/distribution-page.h"
#include "ui/distribution/outcomes-view.h"
#include "ui/export/pictures.h"
#include "ui/page.h"

static void
show_page (PipsumWorkspace *workspace)
{
  pipsum_workspace_set_page (workspace, PIPSUM_PAGE_DISTRIBUTION);
}

static void
set_up (PipsumWindow *window)
{
  static const char *const properties[] = { "view",       "form",    "log-scale", "normal-curve",
                                            "whole-span", "details", "edit-die",  "edit-events",
                                            "event-a",    "event-b", "relation",  "outcomes",
                                            "picture" };
  PipsumWorkspace *workspace = pipsum_window_get_workspace (window);
  PipsumDistributionModel *model = pipsum_workspace_get_distribution (workspace);

  for (guint i = 0; i < G_N_ELEMENTS (properties); i++)
    pipsum_add_property_action (window, properties[i], model, properties[i]);
  pipsum_add_property_action (window, "sweep", pipsum_distribution_model_get_sweep (model),
                              "playing");
  g_signal_connect_object (model, "notify::edit-events", G_CALLBACK (show_page), workspace,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::edit-die", G_CALLBACK (show_page), workspace,
                           G_CONNECT_SWAPPED);
}

static const PipsumKey keys[] = {
  { N_ ("Show this page"), "<Alt>1", "win.page::distribution" },
  { N_ ("Add dice one by one"), "<Control>g", "win.sweep" },
  { N_ ("Edit the die"), "<Control>e", "win.edit-die" },
  { N_ ("Build an event from conditions"), "<Control><Shift>e", "win.edit-events" },
  { NULL },
};

static const PipsumKeyGroup key_groups[] = {
  { N_ ("Distribution"), keys, TRUE },
  { NULL, pipsum_die_editor_keys },
  { N_ ("Chart"), pipsum_chart_keys },
  { N_ ("Sample space"), pipsum_outcomes_keys },
  { NULL },
};

static const PipsumDistributionState *
get_state (PipsumWorkspace *workspace)
{
  return pipsum_distribution_model_get_state (pipsum_workspace_get_distribution (workspace));
}

static PipsumExport *
take_table (PipsumWorkspace *workspace)
{
  return pipsum_export_new_table (get_state (workspace)->selection);
}

static PipsumExport *
take_array (PipsumWorkspace *workspace)
{
  return pipsum_export_new_array (get_state (workspace)->lineup);
}

static PipsumExport *
take_count (PipsumWorkspace *workspace)
{
  return pipsum_export_new_count (get_state (workspace)->selection, FALSE);
}

static PipsumExport *
take_fraction (PipsumWorkspace *workspace)
{
  return pipsum_export_new_count (get_state (workspace)->selection, TRUE);
}

static PipsumExport *
take_picture (PipsumWorkspace *workspace)
{
  const PipsumDistributionState *state = get_state (workspace);
  PipsumChart chart = pipsum_chart_of_state (state);
  PipsumOutcomes outcomes = pipsum_outcomes_of_state (state);

  if (!state->answered || (!state->chosen && state->selection->b == NULL))
    chart.selection = NULL;
  outcomes.unmarked = chart.selection == NULL;
  return pipsum_export_new_picture (state->outcomes ? pipsum_outcomes_dup_picture (&outcomes)
                                                    : pipsum_chart_dup_picture (&chart));
}

static const PipsumPageExport exports[] = {
  { "export-csv", PIPSUM_TO_FILE, take_table },
  { "export-picture", PIPSUM_TO_FILE, take_picture },
  { "copy", PIPSUM_TO_CLIPBOARD, take_table },
  { "copy-array", PIPSUM_TO_CLIPBOARD, take_array },
  { "copy-count", PIPSUM_TO_CLIPBOARD, take_count },
  { "copy-fraction", PIPSUM_TO_CLIPBOARD, take_fraction },
  { "copy-picture", PIPSUM_TO_CLIPBOARD, take_picture },
  { NULL },
};

const PipsumPageType pipsum_distribution_page_type = { N_ ("Distribution"),
                                                       "pipsum-distribution-symbolic",
                                                       pipsum_distribution_page_get_type,
                                                       set_up,
                                                       key_groups,
                                                       exports };
