#include <glib/gi18n.h>

#include "cli/report.h"
#include "cli/values.h"
#include "core/base/error.h"
#include "core/number/readable.h"
#include "experiment/fit.h"
#include "files/import/propose/propose.h"

#define MAX_RUNS_OFFERED 20

/* In the order of PipsumLayout and of PipsumWay. */
static const char *const layouts[] = { "counts", "rolls", "dice" };
static const char *const directions[] = { "down", "across" };

static const GOptionEntry options[] = {
  { "layout", 0, 0, G_OPTION_ARG_STRING, NULL,
    N_ ("What the numbers are, when a file could be read in two ways"), "counts|rolls|dice" },
  { "column", 0, 0, G_OPTION_ARG_STRING_ARRAY, NULL,
    N_ ("Read this column of rolls, counts or dice; may be repeated"), "NAME_OR_NUMBER" },
  { "lines", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Read only these lines, as in 2-7 or 2-7,10"),
    "A-B" },
  { "read", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Which way the table runs"), "down|across" },
  G_OPTION_ENTRY_NULL,
};

/* Each run is "A-B", "A" or "A-". */
static gboolean
read_lines (const char *text, GArray *lines, GError **error)
{
  g_auto (GStrv) runs = g_strsplit (text, ",", -1);

  for (GStrv run = runs; *run != NULL; run++)
    {
      g_auto (GStrv) ends = g_strsplit (*run, "-", 2);
      PipsumRange range = { 0, G_MAXUINT };
      const char *last = ends[0] != NULL && ends[1] != NULL ? ends[1] : ends[0];

      if (last == NULL || !g_ascii_string_to_signed (ends[0], 10, 1, G_MAXUINT, &range.from, NULL)
          || (*last != '\0'
              && !g_ascii_string_to_signed (last, 10, range.from, G_MAXUINT, &range.to, NULL)))
        return pipsum_arguments_fail (
            error, _ ("--lines takes the first line and the last, as in 2-7, not “%s”."), text);
      g_array_append_val (lines, range);
    }
  return TRUE;
}

static PipsumGrid *
load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = pipsum_read_file (path, error);

  return bytes != NULL ? pipsum_grid_new (bytes, PIPSUM_SEPARATOR_ANY, NULL, error) : NULL;
}

/* Whether @reading uses the line or the column at @index. */
static gboolean
uses (const PipsumReading *reading, gboolean line, guint index)
{
  const PipsumRoles *roles = reading->roles;

  if (line != roles->across)
    return pipsum_roles_is_ticked (roles, index);
  return roles->fields[index] != PIPSUM_ROLE_NONE
         && (line || reading->layout != PIPSUM_LAYOUT_COUNTS
             || roles->fields[index] == PIPSUM_ROLE_COUNTS);
}

static void
offer_columns (GString *text, const PipsumGrid *table, const PipsumReading *reading)
{
  for (guint i = 0; i < MIN (table->n_columns, PIPSUM_MAX_COLUMNS); i++)
    if (uses (reading, FALSE, i))
      g_string_append_printf (text, " --column %u", i + 1);
}

static void
offer_lines (GString *text, const PipsumGrid *table, const PipsumReading *reading)
{
  for (guint i = 0, n_runs = 0; i < table->n_lines && n_runs <= MAX_RUNS_OFFERED; i++)
    if (uses (reading, TRUE, i))
      {
        const guint first = i;

        while (i + 1 < table->n_lines && uses (reading, TRUE, i + 1))
          i++;
        g_string_append (text, n_runs++ == 0 ? " --lines " : ",");
        if (n_runs > MAX_RUNS_OFFERED)
          g_string_append (text, "…");
        else
          g_string_append_printf (text, "%u-%u", first + 1, i + 1);
      }
}

static char *
describe (const PipsumReading *reading)
{
  const gulong n_rolls = pipsum_tally_get_n_rolls (reading->tally);
  g_autofree char *number = pipsum_readable_integer ((gint64) n_rolls);
  g_autofree char *count = g_strdup_printf (ngettext ("%s roll.", "%s rolls.", n_rolls), number);
  g_autofree char *used = pipsum_reading_dup_uses (reading);
  g_autofree char *omitted = pipsum_reading_dup_omissions (reading);

  return g_strjoin (" ", count, used, omitted, NULL);
}

/* The options that settle on @reading, and what it would give. */
static void
offer (GString *text, const PipsumGrid *table, const PipsumHints *hints,
       const PipsumReading *reading, gboolean with_direction)
{
  const gboolean across = reading->roles->across;
  g_autofree char *description = describe (reading);

  g_string_append_printf (text, "\n  --layout %s", layouts[reading->layout]);
  if (with_direction)
    g_string_append_printf (text, " --read %s", directions[across]);
  if (hints->columns != NULL || (across ? reading->doubts_records : reading->doubts_fields))
    offer_columns (text, table, reading);
  if (hints->lines != NULL || (across ? reading->doubts_fields : reading->doubts_records))
    offer_lines (text, table, reading);
  g_string_append_printf (text, "\n      %s", description);
}

static gboolean
ask (const PipsumGrid *table, const PipsumHints *hints, const GPtrArray *readings, GError **error)
{
  const PipsumReading *best = readings->pdata[0];
  g_autoptr (GString) text =
      g_string_new (best->tally != NULL ? best->doubt : best->error->message);
  g_autoptr (GString) offers = g_string_new (NULL);
  gboolean any_across = FALSE;

  for (guint i = 0; i < readings->len; i++)
    any_across |= ((const PipsumReading *) readings->pdata[i])->roles->across;
  for (guint i = best->tally == NULL; i < readings->len; i++)
    offer (offers, table, hints, readings->pdata[i], any_across);
  if (offers->len > 0)
    g_string_append_printf (text, "\n%s%s",
                            _ ("Correct the file, or say how to read it, with these options or "
                               "your own --column and --lines:"),
                            offers->str);
  else if (best->fault.field == PIPSUM_NOWHERE || table->n_columns > 1)
    g_string_append_printf (text, "\n%s", _ ("--layout, --column and --lines say what to read."));
  return pipsum_arguments_fail (error, "%s", text->str);
}

static gboolean
add_file (const char *path, const char *name, const PipsumDistribution *distribution,
          const PipsumHints *hints, PipsumTally *pool, GError **error)
{
  g_autoptr (PipsumGrid) table = load (path, error);
  g_autoptr (GPtrArray) readings =
      table != NULL ? pipsum_propose (table, distribution, hints, NULL, error) : NULL;
  const PipsumReading *best = readings != NULL ? readings->pdata[0] : NULL;
  g_autofree char *description = NULL;
  g_autofree char *message = NULL;

  if (best == NULL)
    return FALSE;
  if (best->tally == NULL || best->doubt != NULL)
    return ask (table, hints, readings, error);

  description = describe (best);
  message = g_strconcat (name, ": ", description, NULL);
  pipsum_report_message (message);
  return pipsum_tally_merge (pool, best->tally, error);
}

static gboolean
print_fit (const PipsumFit *fit, const PipsumTally *tally, GError **error)
{
  g_autoptr (GString) report = g_string_new (NULL);
  g_autofree char *needed = pipsum_integer_to_string (pipsum_fit_get_rolls_needed (fit));
  mpq_t mean;

  pipsum_report_add_whole (report, "rolls", (gint64) pipsum_tally_get_n_rolls (tally));
  mpq_init (mean);
  pipsum_tally_compute_mean (tally, mean);
  pipsum_report_add_rational (report, "mean", mean);
  mpq_clear (mean);

  if (pipsum_fit_get_df (fit) > 0)
    {
      pipsum_report_take_decimal (report, "chi_square",
                                  pipsum_fit_round_chi_square (fit, PIPSUM_FILE_PRECISION));
      pipsum_report_add_whole (report, "df", (gint64) pipsum_fit_get_df (fit));
      pipsum_report_take_decimal (report, "p_value",
                                  pipsum_fit_round_p_value (fit, PIPSUM_FILE_PRECISION.digits));
    }
  else if (mpz_sgn (pipsum_fit_get_rolls_needed (fit)) > 0)
    pipsum_report_add (report, "rolls_needed", needed);
  return pipsum_report_print (report->str, error);
}

static gboolean
run (const PipsumArguments *arguments, GError **error)
{
  g_autoptr (PipsumRoll) roll = pipsum_read_roll (arguments, error);
  g_autoptr (PipsumDistribution) distribution = NULL;
  g_autoptr (PipsumTally) pool = pipsum_tally_new ();
  g_autoptr (PipsumFit) fit = NULL;
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (PipsumRange));
  const char *runs = pipsum_arguments_get_value (arguments, "--lines");
  guint layout = PIPSUM_LAYOUT_ANY, direction = PIPSUM_WAY_ANY;
  PipsumHints hints;

  if (roll == NULL || !pipsum_read_choice (arguments, "--layout", &layout, error)
      || !pipsum_read_choice (arguments, "--read", &direction, error)
      || (runs != NULL && !read_lines (runs, lines, error)))
    return FALSE;
  hints = (PipsumHints){ layout, direction, pipsum_arguments_get_values (arguments, "--column"),
                         runs != NULL ? lines : NULL };

  distribution = pipsum_distribution_new (roll, NULL, error);
  if (distribution == NULL)
    return FALSE;
  for (guint i = 1; arguments->operands[i] != NULL; i++)
    if (!add_file (arguments->operands[i], arguments->texts[i], distribution, &hints, pool, error))
      {
        g_prefix_error (error, "%s: ", arguments->texts[i]);
        return FALSE;
      }

  fit = pipsum_fit_new (distribution, pool, NULL, error);
  return fit != NULL && print_fit (fit, pool, error);
}

const PipsumCommand pipsum_command_fit = {
  .name = "fit",
  .operands = "ROLL FILE...",
  .description = N_ ("Test recorded rolls against theory"),
  .options = options,
  .run = run,
};
