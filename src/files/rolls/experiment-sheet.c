#include "files/rolls/experiment-sheet.h"

#include "experiment/expected.h"

/* With more possible sums than this, only those observed are listed. */
#define MAX_ROWS_IN_FULL 10000

static void
print_row (const PipsumExperimentSheet *self, gint64 sum, GString *line)
{
  const char separator = self->decimal_comma ? ';' : ',';
  g_autoptr (PipsumDecimal) expected =
      pipsum_expected_round (self->distribution, PIPSUM_RANGE (sum, sum),
                             pipsum_tally_get_n_rolls (self->tally), PIPSUM_FILE_PRECISION);

  g_string_printf (line, "%" G_GINT64_FORMAT "%c%" G_GUINT64_FORMAT "%c", sum, separator,
                   pipsum_tally_get_count (self->tally, sum), separator);
  pipsum_decimal_print (expected, self->decimal_comma ? ',' : '.', line);
  g_string_append_c (line, '\n');
}

gboolean
pipsum_experiment_sheet_write (PipsumOutput *output, gpointer sheet, GError **error)
{
  const PipsumExperimentSheet *self = sheet;
  const gsize n_possible = pipsum_distribution_get_n_rows (self->distribution);
  const gboolean in_full = n_possible <= MAX_ROWS_IN_FULL;
  gsize n_seen;
  const PipsumTallyRow *seen = pipsum_tally_get_rows (self->tally, PIPSUM_RANGE_ALL, &n_seen);
  const gsize n_rows = in_full ? n_possible : n_seen;
  g_autoptr (GString) line =
      g_string_new (self->decimal_comma ? "sum;observed;expected\n" : "sum,observed,expected\n");

  if (!pipsum_output_write (output, line->str, line->len, error))
    return FALSE;

  for (gsize row = 0; row < n_rows; row++)
    {
      print_row (self,
                 in_full ? pipsum_distribution_get_sum (self->distribution, row) : seen[row].sum,
                 line);
      if (!pipsum_progress_report (self->progress, (double) row / n_rows, error)
          || !pipsum_output_write (output, line->str, line->len, error))
        return FALSE;
    }
  return TRUE;
}
