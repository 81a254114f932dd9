#include <glib/gi18n.h>

#include "cli/report.h"
#include "cli/values.h"
#include "files/export/sheet.h"

/* Enough to reach the least likely sum of 10000d6. */
#define MAX_DIGITS 10000

/* In the order of the placeholder of --format. */
enum
{
  CHOICE_TEXT,
  CHOICE_CSV,
  CHOICE_ARRAY,
};

static const PipsumSheetFormat formats[] = {
  [CHOICE_TEXT] = PIPSUM_SHEET_TEXT,
  [CHOICE_CSV] = PIPSUM_SHEET_CSV,
  [CHOICE_ARRAY] = PIPSUM_SHEET_ARRAY,
};

static const PipsumOption option_format = { "--format", NULL, "text|csv|array",
                                            N_ ("Aligned text (the default), CSV or an array") };
static const PipsumOption option_digits = { "--digits", NULL, "N",
                                            N_ ("Decimals in an array (5 by default)") };

static gboolean
read_layout (const PipsumArguments *arguments, PipsumSheet *sheet, GError **error)
{
  const gboolean semicolon = pipsum_arguments_has (arguments, &pipsum_option_semicolon);
  guint choice = semicolon ? CHOICE_CSV : CHOICE_TEXT;
  gint64 digits = PIPSUM_ARRAY_DIGITS;

  if (!pipsum_read_choice (arguments, &option_format, &choice, error)
      || !pipsum_read_whole (arguments, &option_digits, PIPSUM_RANGE (0, MAX_DIGITS), &digits,
                             error))
    return FALSE;

  if (semicolon && choice != CHOICE_CSV)
    return pipsum_arguments_fail (error, _ ("--semicolon goes only with --format csv."));
  if (pipsum_arguments_has (arguments, &option_digits) && choice != CHOICE_ARRAY)
    return pipsum_arguments_fail (error, _ ("--digits goes only with --format array."));
  if (pipsum_arguments_get_n_operands (arguments) > 1 && choice == CHOICE_ARRAY)
    return pipsum_arguments_fail (error, _ ("--format array takes one roll."));

  sheet->format = formats[choice];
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

  if (!read_layout (arguments, &sheet, error)
      || !pipsum_read_range (arguments, &sheet.range, error))
    return FALSE;

  lineup = pipsum_read_lineup (arguments, error);
  sheet.lineup = lineup;
  if (lineup == NULL || !pipsum_report_save (path, write_lines, &sheet, &progress, error))
    return FALSE;

  if (sheet.format == PIPSUM_SHEET_CSV)
    pipsum_report_loss (path, pipsum_sheet_get_loss (&sheet));
  return TRUE;
}

static const PipsumOption *const options[] = {
  &pipsum_option_from, &pipsum_option_to,     &option_format, &pipsum_option_semicolon,
  &option_digits,      &pipsum_option_output, NULL,
};

const PipsumCommand pipsum_command_table = {
  .name = "table",
  .operands = "ROLL...",
  .description = N_ ("The ways and the probabilities of every sum"),
  .min_operands = 1,
  .max_operands = G_MAXUINT, /* the lineup names its own limit */
  .options = options,
  .run = run,
};
