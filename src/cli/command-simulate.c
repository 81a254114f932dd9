#include <glib/gi18n.h>

#include "cli/report.h"
#include "cli/values.h"
#include "experiment/simulation.h"
#include "files/export/experiment-sheet.h"

static const PipsumOption option_rolls = { "--rolls", NULL, "N", N_ ("How many times to roll") };
static const PipsumOption option_seed = { "--seed", NULL, "S",
                                          N_ ("Repeat the run that has this seed") };

static gboolean
read_numbers (const PipsumArguments *arguments, gint64 *n_rolls, gint64 *seed, GError **error)
{
  if (!pipsum_arguments_has (arguments, &option_rolls))
    return pipsum_arguments_fail (error, _ ("Say how many times to roll, as in --rolls 1000."));

  return pipsum_read_whole (arguments, &option_rolls, PIPSUM_RANGE (1, PIPSUM_MAX_TALLY), n_rolls,
                            error)
         && pipsum_read_whole (arguments, &option_seed, PIPSUM_RANGE (0, G_MAXUINT32), seed, error);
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
    .decimal_comma = pipsum_arguments_has (arguments, &pipsum_option_semicolon),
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
  g_autoptr (PipsumRoll) roll = pipsum_read_roll (arguments, 0, error);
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
  if (!pipsum_arguments_has (arguments, &option_seed))
    g_printerr ("seed: %" G_GINT64_FORMAT "\n", seed);

  distribution = pipsum_distribution_new (roll, NULL, error);
  return distribution != NULL && pipsum_simulation_run (simulation, n_rolls, NULL, error)
         && save (arguments, distribution, pipsum_simulation_get_tally (simulation), error);
}

static const PipsumOption *const options[] = {
  &option_rolls, &option_seed, &pipsum_option_semicolon, &pipsum_option_output, NULL,
};

const PipsumCommand pipsum_command_simulate = {
  .name = "simulate",
  .operands = "ROLL",
  .description = N_ ("Roll the dice many times, and write the counts as CSV"),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .run = run,
};
