#include <glib/gi18n.h>

#include "cli/report.h"
#include "cli/values.h"
#include "core/query/normal.h"

static const GOptionEntry options[] = {
  PIPSUM_OPTIONS_RANGE,
  PIPSUM_OPTION_MEAN,
  { "exact", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Write counts in full, however long") },
  G_OPTION_ENTRY_NULL,
};

static PipsumChance *
dup_chance (const PipsumDistribution *distribution, PipsumRange range, gboolean exact,
            GError **error)
{
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;

  if (!exact)
    return pipsum_distribution_dup_chance (distribution, range);
  if (!pipsum_distribution_count_exactly (distribution, range, &ways, &outcomes, NULL, error))
    return NULL;
  return pipsum_chance_new (&ways, &outcomes);
}

static void
add_score (GString *report, const char *key, const PipsumDistribution *distribution, gint64 score)
{
  g_autoptr (GString) text = g_string_new (NULL);

  pipsum_scale_print (pipsum_distribution_get_scale (distribution), score, '.', text);
  pipsum_report_add (report, key, text->str);
}

static void
add_statistics (GString *report, const PipsumDistribution *distribution, const PipsumChance *chance)
{
  const PipsumRange span = pipsum_distribution_get_span (distribution);
  const mpq_srcptr variance = pipsum_distribution_get_variance (distribution);

  pipsum_report_add (report, "roll",
                     pipsum_roll_get_name (pipsum_distribution_get_roll (distribution)));
  add_score (report, "min", distribution, span.from);
  add_score (report, "max", distribution, span.to);
  pipsum_report_add_chance (report, "outcomes", chance, PIPSUM_MEASURE_OUTCOMES);
  pipsum_report_add_rational (report, "mean", pipsum_distribution_get_mean (distribution));
  pipsum_report_add_rational (report, "variance", variance);
  pipsum_report_take_decimal (report, "sd",
                              pipsum_decimal_new_root (variance, PIPSUM_FILE_PRECISION));
  add_score (report, "median", distribution, pipsum_distribution_get_median (distribution));
  add_score (report, "mode", distribution, pipsum_distribution_get_mode (distribution, NULL));
}

static void
add_range (GString *report, const PipsumDistribution *distribution, const PipsumEnds *ends,
           const PipsumChance *chance)
{
  const PipsumRange range = pipsum_ends_place (ends, pipsum_distribution_get_scale (distribution));

  pipsum_report_add_chance (report, "ways", chance, PIPSUM_MEASURE_WAYS);
  pipsum_report_add_chance (report, "probability", chance, PIPSUM_MEASURE_PROBABILITY);
  if (!pipsum_normal_exists (distribution))
    return;

  pipsum_report_take_decimal (
      report, "normal",
      pipsum_normal_round_between (distribution, ends->from, ends->to, PIPSUM_FILE_PRECISION));
  pipsum_report_take_decimal (
      report, "normal_corrected",
      pipsum_normal_round (distribution, range, TRUE, PIPSUM_FILE_PRECISION));
}

static gboolean
run (const PipsumArguments *arguments, GError **error)
{
  g_autoptr (GString) report = g_string_new (NULL);
  g_autoptr (PipsumLineup) lineup = NULL;
  g_autoptr (PipsumChance) chance = NULL;
  const PipsumDistribution *distribution;
  g_auto (PipsumEnds) ends = { NULL };
  PipsumRange range;

  if (!pipsum_read_ends (arguments, &ends, error))
    return FALSE;
  lineup = pipsum_read_lineup (arguments, pipsum_arguments_has (arguments, "--mean"), error);
  if (lineup == NULL)
    return FALSE;
  distribution = pipsum_lineup_get (lineup, 0);
  range = pipsum_ends_place (&ends, pipsum_lineup_get_scale (lineup));
  chance = dup_chance (distribution, range, pipsum_arguments_has (arguments, "--exact"), error);
  if (chance == NULL)
    return FALSE;

  add_statistics (report, distribution, chance);
  if (!pipsum_range_equal (range, PIPSUM_RANGE_ALL))
    add_range (report, distribution, &ends, chance);
  return pipsum_report_print (report->str, error);
}

const PipsumCommand pipsum_command_summary = {
  .name = "summary",
  .operands = "ROLL",
  .description = N_ ("The mean, the spread and the chance of a range"),
  .options = options,
  .run = run,
};
