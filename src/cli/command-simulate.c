#include <glib/gi18n.h>

#include "cli/report.h"
#include "cli/values.h"
#include "experiment/simulation.h"
#include "files/export/experiment-sheet.h"

static const GOptionEntry options[] = {
  { "rolls", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("How many times to roll"), "N" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Repeat the run that has this seed"), "S" },
  PIPSUM_OPTIONS_CSV,
  G_OPTION_ENTRY_NULL,
};

static gboolean
read_numbers (const PipsumArguments *arguments, gint64 *n_rolls, gint64 *seed, GError **error)
{
  if (!pipsum_arguments_has (arguments, "--rolls"))
    return pipsum_arguments_fail (error, _ ("Say how many times to roll, as in --rolls 1000."));

  return pipsum_read_whole (arguments, "--rolls", PIPSUM_RANGE (1, PIPSUM_MAX_TALLY), n_rolls,
                            error)
         && pipsum_read_whole (arguments, "--seed", PIPSUM_RANGE (0, G_MAXUINT32), seed, error);
}

static gboolean
save (const PipsumArguments *arguments, const PipsumDistribution *distribution,
      const PipsumTally *tally, GError **error)
{
  const char *path = pipsum_read_output (arguments);
  PipsumProgress progress = PIPSUM_PROGRESS_INIT;
  PipsumExperimentSheet sheet = {
    .distribution = distribution,
    .tally = tally,
    .decimal_comma = pipsum_arguments_has (arguments, "--semicolon"),
    .progress = &progress,
  };

  if (!pipsum_report_save (path, pipsum_experiment_sheet_write, &sheet, &progress, error))
    return FALSE;
  pipsum_report_loss (path, pipsum_experiment_sheet_get_loss (&sheet));
  return TRUE;
}

static gboolean
run (const PipsumArguments *arguments, GError **error)
{
  g_autoptr (PipsumRoll) roll = pipsum_read_roll (arguments, error);
  g_autoptr (PipsumSimulation) simulation = NULL;
  g_autoptr (PipsumDistribution) distribution = NULL;
  gint64 n_rolls = 0;
  gint64 seed = g_random_int ();

  if (roll == NULL || !read_numbers (arguments, &n_rolls, &seed, error)
      || !pipsum_distribution_check (roll, error))
    return FALSE;

  simulation = pipsum_simulation_new (roll, seed);
  if (!pipsum_simulation_check (simulation, n_rolls, error))
    return FALSE;
  if (!pipsum_arguments_has (arguments, "--seed"))
    g_printerr ("seed: %" G_GINT64_FORMAT "\n", seed);

  distribution = pipsum_distribution_new (roll, NULL, error);
  return distribution != NULL && pipsum_simulation_run (simulation, n_rolls, NULL, error)
         && save (arguments, distribution, pipsum_simulation_get_tally (simulation), error);
}

const PipsumCommand pipsum_command_simulate = {
  .name = "simulate",
  .operands = "ROLL",
  .description = N_ ("Roll the dice many times, and write the counts as CSV"),
  .options = options,
  .run = run,
};
