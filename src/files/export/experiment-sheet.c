#include "files/export/experiment-sheet.h"

#include "experiment/expected.h"

/* With more possible sums than this, only those observed are listed. */
#define MAX_ROWS_IN_FULL 10000

static gboolean
is_in_full (const PipsumExperimentSheet *self)
{
  return pipsum_distribution_get_n_rows (self->distribution) <= MAX_ROWS_IN_FULL;
}

gsize
pipsum_experiment_sheet_get_n_rows (const PipsumExperimentSheet *self)
{
  gsize n_seen;

  pipsum_tally_get_rows (self->tally, PIPSUM_RANGE_ALL, &n_seen);
  return is_in_full (self) ? pipsum_distribution_get_n_rows (self->distribution) : n_seen;
}

gint64
pipsum_experiment_sheet_get_sum (const PipsumExperimentSheet *self, gsize row)
{
  gsize n_seen;

  if (is_in_full (self))
    return pipsum_distribution_get_sum (self->distribution, row);
  return pipsum_tally_get_rows (self->tally, PIPSUM_RANGE_ALL, &n_seen)[row].sum;
}

static guint
count_groups (const PipsumExperimentSheet *self)
{
  return self->groups != NULL ? pipsum_groups_get_length (self->groups) : 0;
}

static void
print_headings (const PipsumExperimentSheet *self, const char *separator, GString *line)
{
  const char *quote = self->tabs ? "" : "\"";

  /* The sums stay beside the means, for the reader to take back. */
  if (pipsum_distribution_get_scale (self->distribution).mean)
    g_string_printf (line, "mean%s", separator);
  g_string_append_printf (line, "sum%s", separator);
  for (guint i = 0; i < count_groups (self); i++)
    {
      g_autoptr (GString) name = g_string_new (pipsum_groups_get (self->groups, i)->name);

      if (!self->tabs)
        g_string_replace (name, "\"", "\"\"", 0);
      g_string_append_printf (line, "%s" PIPSUM_GROUP_MARK "%s%s%s", quote, name->str, quote,
                              separator);
    }
  g_string_append_printf (line, "observed%sexpected\n", separator);
}

static void
print_row (const PipsumExperimentSheet *self, gint64 sum, const char *separator, GString *line)
{
  g_autoptr (PipsumDecimal) expected =
      pipsum_expected_round (self->distribution, PIPSUM_RANGE (sum, sum),
                             pipsum_tally_get_n_rolls (self->tally), PIPSUM_FILE_PRECISION);
  const PipsumScale scale = pipsum_distribution_get_scale (self->distribution);
  const char point = self->decimal_comma ? ',' : '.';
  gsize start;

  g_string_truncate (line, 0);
  if (scale.mean)
    {
      pipsum_scale_print (scale, sum, point, line);
      if (!self->tabs)
        pipsum_sheet_quote_cell (line, 0);
      g_string_append (line, separator);
    }
  g_string_append_printf (line, "%" G_GINT64_FORMAT "%s", sum, separator);
  for (guint i = 0; i <= count_groups (self); i++)
    {
      const PipsumTally *tally =
          i < count_groups (self) ? pipsum_groups_get (self->groups, i)->tally : self->tally;

      g_string_append_printf (line, "%" G_GUINT64_FORMAT "%s", pipsum_tally_get_count (tally, sum),
                              separator);
    }
  start = line->len;
  pipsum_decimal_print (expected, point, line);
  if (!self->tabs)
    pipsum_sheet_quote_cell (line, start);
  g_string_append_c (line, '\n');
}

gboolean
pipsum_experiment_sheet_write (GOutputStream *output, gpointer sheet, GError **error)
{
  const PipsumExperimentSheet *self = sheet;
  const gsize n_rows = pipsum_experiment_sheet_get_n_rows (self);
  const char *separator = pipsum_sheet_get_separator (
      self->tabs ? PIPSUM_SHEET_TABS : PIPSUM_SHEET_CSV, self->decimal_comma);
  g_autoptr (GString) line = g_string_new (NULL);

  print_headings (self, separator, line);
  if (!pipsum_write_text (output, line->str, error))
    return FALSE;

  for (gsize row = 0; row < n_rows; row++)
    {
      print_row (self, pipsum_experiment_sheet_get_sum (self, row), separator, line);
      if (!pipsum_progress_report (self->progress, (double) row / n_rows, error)
          || !pipsum_write_text (output, line->str, error))
        return FALSE;
    }
  return TRUE;
}
