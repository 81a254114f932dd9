#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "cli/report.h"
#include "cli/values.h"
#include "core/base/error.h"
#include "experiment/fit.h"
#include "files/rolls/reading.h"

/* In the order of the choices of --layout, and then for none. */
static const PipsumLayout layouts[] = {
  PIPSUM_LAYOUT_COUNTS,
  PIPSUM_LAYOUT_ROLLS,
  PIPSUM_LAYOUT_DICE,
  PIPSUM_LAYOUT_ANY,
};

static const GOptionEntry options[] = {
  { "layout", 0, 0, G_OPTION_ARG_STRING, NULL,
    N_ ("What the numbers are, when a file could be read in two ways"), "counts|rolls|dice" },
  { "column", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Read only this column of rolls or counts"),
    "NAME_OR_NUMBER" },
  G_OPTION_ENTRY_NULL,
};

typedef struct
{
  const PipsumDistribution *distribution;
  PipsumLayout layout;
  const char *column; /* may be NULL */
} Request;

static PipsumRecord *
load (const char *path, GError **error)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (GInputStream) stream = NULL;

  if (g_str_equal (path, "-"))
    {
      stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);
      return pipsum_record_load_stream (stream, NULL, error);
    }
  file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  return pipsum_record_load (file, NULL, error);
}

static gboolean
fail_as_ambiguous (const GPtrArray *readings, GError **error)
{
  g_autoptr (GString) message =
      g_string_new (_ ("This can be read in more than one way. Choose one, or add headings:"));

  for (guint i = 0; i < readings->len; i++)
    {
      const PipsumReading *reading = readings->pdata[i];

      g_string_append_printf (message, "\n  --layout %-6s  %s",
                              pipsum_layout_get_key (reading->layout), reading->description);
    }
  return pipsum_arguments_fail (error, "%s", message->str);
}

static gboolean
add_file (const Request *request, const char *path, PipsumTally *pool, GError **error)
{
  g_autoptr (PipsumRecord) record = load (path, error);
  g_autoptr (GPtrArray) readings = NULL;
  int column = PIPSUM_ANY_COLUMN;

  if (record == NULL)
    return FALSE;
  if (request->column != NULL)
    {
      column = pipsum_record_find_column (record, request->column, error);
      if (column < 0)
        return FALSE;
    }

  readings =
      pipsum_record_read (record, request->distribution, request->layout, column, NULL, error);
  if (readings == NULL)
    return FALSE;
  if (readings->len > 1)
    return fail_as_ambiguous (readings, error);
  return pipsum_tally_merge (pool, ((const PipsumReading *) readings->pdata[0])->tally, error);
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
  guint choice = G_N_ELEMENTS (layouts) - 1;
  Request request;

  if (roll == NULL || !pipsum_read_choice (arguments, "--layout", &choice, error))
    return FALSE;

  distribution = pipsum_distribution_new (roll, NULL, error);
  request = (Request){ distribution, layouts[choice],
                       pipsum_arguments_get_value (arguments, "--column") };
  if (distribution == NULL)
    return FALSE;
  for (guint i = 1; arguments->operands[i] != NULL; i++)
    if (!add_file (&request, arguments->operands[i], pool, error))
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
