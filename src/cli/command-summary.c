#include <glib/gi18n.h>

#include "cli/report.h"
#include "cli/values.h"
#include "core/query/normal.h"
#include "core/query/selection.h"

static const GOptionEntry options[] = {
  PIPSUM_OPTIONS_RANGE,
  { "event", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("An event, such as “sum even or any = 6”"),
    "EVENT" },
  { "given", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Count only the outcomes in this other event"),
    "EVENT" },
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

/* Leaves @event as it is when the option was not given. */
static gboolean
read_event (const PipsumArguments *arguments, const char *name, const PipsumRoll *roll,
            PipsumEvent **event, GError **error)
{
  const char *text = pipsum_arguments_get_value (arguments, name);
  PipsumPlace place = { 0, 0 };

  if (text == NULL || (*event = pipsum_event_parse (text, roll, &place, error)) != NULL)
    return TRUE;
  pipsum_error_mark_place (error, text, place);
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

/* An event past a limit is refused before the roll is counted. */
static PipsumSelection *
read_selection (const PipsumArguments *arguments, GError **error)
{
  const gboolean mean = pipsum_arguments_has (arguments, "--mean");
  g_autoptr (PipsumRoll) roll = pipsum_read_roll (arguments, error);
  g_autoptr (PipsumEvent) a = NULL;
  g_autoptr (PipsumEvent) b = NULL;
  g_autoptr (PipsumEvent) both = NULL;
  g_autoptr (PipsumLineup) lineup = NULL;

  if (roll == NULL || !read_event (arguments, "--event", roll, &a, error)
      || !read_event (arguments, "--given", roll, &b, error))
    return NULL;
  both = pipsum_event_new_join (PIPSUM_EVENT_AND, a, b);
  if (!pipsum_subset_check (both, roll, mean, error))
    return NULL;
  lineup = pipsum_read_lineup (arguments, mean, error);
  return lineup != NULL ? pipsum_selection_new (lineup, a, b, PIPSUM_RELATION_EACH, NULL, error)
                        : NULL;
}

/* Rounded counts give no fraction. */
static void
add_probability (GString *report, const PipsumChance *chance)
{
  g_auto (PipsumRational) fraction = PIPSUM_RATIONAL_INIT;
  g_autofree char *text = NULL;

  pipsum_report_add_chance (report, "probability", chance, PIPSUM_MEASURE_PROBABILITY);
  if (pipsum_chance_is_impossible (chance) || pipsum_chance_is_certain (chance))
    mpq_set_ui (&fraction, pipsum_chance_is_certain (chance), 1);
  else if (pipsum_chance_get_outcomes (chance) == NULL)
    return;
  else
    {
      mpq_set_num (&fraction, pipsum_chance_get_ways (chance));
      mpq_set_den (&fraction, pipsum_chance_get_outcomes (chance));
      mpq_canonicalize (&fraction);
    }
  text = mpq_get_str (NULL, 10, &fraction);
  pipsum_report_add (report, "fraction", text);
}

static gboolean
add_event (GString *report, const PipsumSubset *subset, gboolean exact, GError **error)
{
  const PipsumDistribution *distribution = pipsum_subset_get_distribution (subset);
  PipsumRange range;
  g_autoptr (PipsumChance) chance = pipsum_subset_get_range (subset, &range)
                                        ? dup_chance (distribution, range, exact, error)
                                        : pipsum_subset_dup_chance (subset);

  if (chance == NULL)
    return FALSE;
  add_statistics (report, distribution, chance);
  pipsum_report_add_chance (report, "ways", chance, PIPSUM_MEASURE_WAYS);
  add_probability (report, chance);
  return TRUE;
}

static gboolean
add_given (GString *report, const PipsumFinding *finding, GError **error)
{
  g_autoptr (PipsumTwoWay) table = pipsum_two_way_new (finding, NULL, error);
  g_autoptr (PipsumChance) whole = NULL;
  g_autoptr (PipsumChance) chance = NULL;

  if (table == NULL)
    return FALSE;
  if (mpz_sgn (&table->ways[2][0]) == 0)
    return pipsum_arguments_fail (error,
                                  _ ("The given event cannot happen, so it gives no chance."));
  whole = pipsum_chance_new (&table->ways[2][0], &table->ways[2][2]);
  chance = pipsum_chance_new (&table->ways[0][0], &table->ways[2][0]);
  add_statistics (report, pipsum_subset_get_distribution (finding->a), whole);
  pipsum_report_add_chance (report, "ways", chance, PIPSUM_MEASURE_WAYS);
  pipsum_report_add_chance (report, "given_ways", whole, PIPSUM_MEASURE_WAYS);
  add_probability (report, chance);
  pipsum_report_add (report, "independent", pipsum_two_way_is_independent (table) ? "yes" : "no");
  return TRUE;
}

static gboolean
run_event (const PipsumArguments *arguments, GError **error)
{
  g_autoptr (GString) report = g_string_new (NULL);
  g_autoptr (PipsumSelection) selection = NULL;

  if (!pipsum_arguments_has (arguments, "--event"))
    return pipsum_arguments_fail (error, _ ("--given needs --event."));
  if (pipsum_arguments_has (arguments, "--from") || pipsum_arguments_has (arguments, "--to"))
    return pipsum_arguments_fail (error, _ ("--event takes no range. Put that in the event, as in "
                                            "“score in {9..12}”."));
  selection = read_selection (arguments, error);
  return selection != NULL
         && (selection->b != NULL ? add_given (report, &selection->rolls[0], error)
                                  : add_event (report, selection->rolls[0].a,
                                               pipsum_arguments_has (arguments, "--exact"), error))
         && pipsum_report_print (report->str, error);
}

static gboolean
run_range (const PipsumArguments *arguments, GError **error)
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

static gboolean
run (const PipsumArguments *arguments, GError **error)
{
  if (pipsum_arguments_has (arguments, "--event") || pipsum_arguments_has (arguments, "--given"))
    return run_event (arguments, error);
  return run_range (arguments, error);
}

const PipsumCommand pipsum_command_summary = {
  .name = "summary",
  .operands = "ROLL",
  .description = N_ ("The mean, the spread and the chance of a range or an event"),
  .options = options,
  .run = run,
};
