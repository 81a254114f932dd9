#include "model/experiment/results.h"

#include <glib/gi18n.h>

#include "core/number/readable.h"

#define MOST_CAPTION 200

static char *
dup_count (const PipsumLogbook *logbook, PipsumSource source)
{
  const gulong n_rolls = pipsum_logbook_count (logbook, source);
  g_autofree char *number = pipsum_readable_integer ((gint64) n_rolls);

  if (source == PIPSUM_SOURCE_REAL)
    return g_strdup_printf (ngettext ("%s real roll", "%s real rolls", n_rolls), number);
  return g_strdup_printf (ngettext ("%s simulated roll", "%s simulated rolls", n_rolls), number);
}

static char *
dup_label (const PipsumLogbook *logbook)
{
  g_autofree char *real = NULL;
  g_autofree char *simulated = NULL;

  if (logbook->source != PIPSUM_SOURCE_BOTH)
    return dup_count (logbook, logbook->source);
  real = dup_count (logbook, PIPSUM_SOURCE_REAL);
  simulated = dup_count (logbook, PIPSUM_SOURCE_SIMULATED);
  return g_strconcat (real, " + ", simulated, NULL);
}

static PipsumResults *
results_new_take (const PipsumLineup *lineup, PipsumSource source, PipsumTally *tally, char *label)
{
  PipsumResults *self = g_atomic_rc_box_new0 (PipsumResults);

  self->lineup = pipsum_lineup_ref (lineup);
  self->distribution = pipsum_lineup_get (lineup, 0);
  self->source = source;
  self->tally = tally;
  self->label = label;
  return self;
}

PipsumResults *
pipsum_results_new (const PipsumLineup *lineup, const PipsumLogbook *logbook)
{
  PipsumResults *self = results_new_take (lineup, logbook->source,
                                          pipsum_logbook_dup_tally (logbook), dup_label (logbook));

  self->groups = pipsum_groups_ref (logbook->entries->groups);
  if (logbook->run != NULL && logbook->source != PIPSUM_SOURCE_REAL)
    self->run = pipsum_simulated_rolls_ref (logbook->run);
  return self;
}

PipsumResults *
pipsum_results_new_published (const PipsumLineup *lineup, const PipsumTally *counts,
                              const char *caption)
{
  PipsumResults *self =
      results_new_take (lineup, PIPSUM_SOURCE_PUBLISHED, pipsum_tally_copy (counts),
                        pipsum_readable_name (caption, MOST_CAPTION));

  self->groups = pipsum_groups_new ();
  pipsum_groups_append (self->groups, NULL, self->tally, NULL);
  return self;
}

PipsumResults *
pipsum_results_ref (const PipsumResults *self)
{
  return g_atomic_rc_box_acquire ((PipsumResults *) self);
}

static void
results_clear (gpointer data)
{
  PipsumResults *self = data;

  pipsum_lineup_unref (self->lineup);
  pipsum_tally_free (self->tally);
  pipsum_groups_unref (self->groups);
  g_clear_pointer (&self->run, pipsum_simulated_rolls_unref);
  g_free (self->label);
}

void
pipsum_results_unref (PipsumResults *self)
{
  g_atomic_rc_box_release_full (self, results_clear);
}

const PipsumSimulation *
pipsum_results_get_simulation (const PipsumResults *self)
{
  const PipsumSimulation *simulation = self->run != NULL ? self->run->simulation : NULL;

  return simulation != NULL
                 && pipsum_tally_get_n_rolls (pipsum_simulation_get_tally (simulation))
                        == pipsum_tally_get_n_rolls (self->tally)
             ? simulation
             : NULL;
}

const PipsumGroups *
pipsum_results_get_groups (const PipsumResults *self)
{
  if (self->source != PIPSUM_SOURCE_SIMULATED && pipsum_groups_get_length (self->groups) > 1)
    return self->groups;
  return self->run != NULL ? pipsum_simulation_get_groups (self->run->simulation) : NULL;
}

gboolean
pipsum_results_are_grouped (const PipsumResults *self)
{
  return self->source == PIPSUM_SOURCE_REAL && pipsum_groups_get_length (self->groups) > 1;
}

static gboolean
write_cells (gconstpointer content, const PipsumSaveChoices *choices, GOutputStream *output,
             GError **error)
{
  const PipsumResults *self = content;
  PipsumExperimentSheet sheet = { self->distribution,
                                  self->tally,
                                  choices->semicolon,
                                  choices->progress,
                                  .tabs = choices->path == NULL,
                                  .groups =
                                      pipsum_results_are_grouped (self) ? self->groups : NULL };

  return pipsum_experiment_sheet_write (output, &sheet, error);
}

static PipsumSpreadsheetLoss
get_loss (gconstpointer content, const PipsumSaveChoices *choices)
{
  const PipsumResults *self = content;

  return pipsum_experiment_sheet_get_loss (
      &(PipsumExperimentSheet){ self->distribution, self->tally });
}

PipsumExport *
pipsum_results_dup_export (const PipsumResults *self)
{
  static const PipsumExportType type = { PIPSUM_EXPORT_CELLS,
                                         N_ ("Export CSV"),
                                         pipsum_csv_file_types,
                                         write_cells,
                                         (GDestroyNotify) pipsum_results_unref,
                                         get_loss };
  /* The file holds counts only, so its name is all that says where they came from. */
  static const char *const kinds[] = { "simulated-", "real-", "mixed-", "example-" };
  g_autofree char *subject =
      g_strconcat (kinds[self->source], pipsum_lineup_get_name (self->lineup, 0), NULL);

  return pipsum_export_new (&type, pipsum_results_ref (self), subject);
}
