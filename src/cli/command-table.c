#include <glib/gi18n.h>

#include "cli/report.h"
#include "cli/values.h"
#include "files/export/sheet.h"

/* Enough to reach the least likely sum of 10000d6. */
#define MAX_DIGITS 10000

static const GOptionEntry options[] = {
  PIPSUM_OPTIONS_RANGE,
  PIPSUM_OPTION_MEAN,
  /* In the order of PipsumSheetFormat. */
  { "format", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Aligned text (the default), CSV or an array"),
    "text|csv|array" },
  { "digits", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Decimals in an array (5 by default)"), "N" },
  PIPSUM_OPTIONS_CSV,
  G_OPTION_ENTRY_NULL,
};

static gboolean
read_layout (const PipsumArguments *arguments, PipsumSheet *sheet, GError **error)
{
  const gboolean semicolon = pipsum_arguments_has (arguments, "--semicolon");
  guint format = semicolon ? PIPSUM_SHEET_CSV : PIPSUM_SHEET_TEXT;
  gint64 digits = PIPSUM_ARRAY_DIGITS;

  if (!pipsum_read_choice (arguments, "--format", &format, error)
      || !pipsum_read_whole (arguments, "--digits", PIPSUM_RANGE (0, MAX_DIGITS), &digits, error))
    return FALSE;

  if (semicolon && format != PIPSUM_SHEET_CSV)
    return pipsum_arguments_fail (error, _ ("--semicolon goes only with --format csv."));
  if (pipsum_arguments_has (arguments, "--digits") && format != PIPSUM_SHEET_ARRAY)
    return pipsum_arguments_fail (error, _ ("--digits goes only with --format array."));
  if (arguments->operands[1] != NULL && format == PIPSUM_SHEET_ARRAY)
    return pipsum_arguments_fail (error, _ ("--format array takes one roll."));
  if (arguments->operands[1] != NULL && pipsum_arguments_has (arguments, "--mean"))
    return pipsum_arguments_fail (error, _ ("A table with --mean takes one roll."));

  sheet->format = format;
  sheet->decimal_comma = semicolon;
  sheet->digits = (int) digits;
  return TRUE;
}

static gboolean
write_lines (GOutputStream *output, gpointer data, GError **error)
{
  const PipsumSheet *sheet = data;

  return pipsum_sheet_write (output, data, error)
         && (sheet->format != PIPSUM_SHEET_ARRAY
             || g_output_stream_write_all (output, "\n", 1, NULL, NULL, error));
}

static gboolean
run (const PipsumArguments *arguments, GError **error)
{
  const char *path = pipsum_read_output (arguments);
  PipsumProgress progress = PIPSUM_PROGRESS_INIT;
  PipsumSheet sheet = { .progress = &progress };
  g_autoptr (PipsumLineup) lineup = NULL;
  g_auto (PipsumEnds) ends = { NULL };

  if (!read_layout (arguments, &sheet, error) || !pipsum_read_ends (arguments, &ends, error))
    return FALSE;

  lineup = pipsum_read_lineup (arguments, pipsum_arguments_has (arguments, "--mean"), error);
  if (lineup == NULL)
    return FALSE;
  sheet.lineup = lineup;
  sheet.range = pipsum_ends_place (&ends, pipsum_lineup_get_scale (lineup));
  if (!pipsum_report_save (path, write_lines, &sheet, &progress, error))
    return FALSE;

  if (sheet.format == PIPSUM_SHEET_CSV)
    pipsum_report_loss (path, pipsum_sheet_get_loss (&sheet));
  return TRUE;
}

const PipsumCommand pipsum_command_table = {
  .name = "table",
  .operands = "ROLL...",
  .description = N_ ("The ways and the probabilities of every score"),
  .options = options,
  .run = run,
};
