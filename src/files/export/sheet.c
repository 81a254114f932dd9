#include "files/export/sheet.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/query/ways-column.h"
#include "files/export/spreadsheet-limits.h"

#define GUTTER "  "
/* 0.000123456789012345 */
#define PLAIN_WIDTH 20
/* 1.23456789012345e- */
#define MANTISSA_WIDTH 18

/* The columns of one roll. */
enum
{
  COLUMN_WAYS,
  COLUMN_PROBABILITY,
  COLUMN_AT_LEAST,
  COLUMN_AT_MOST,
  ROLL_COLUMNS,
};

static const char *const titles[ROLL_COLUMNS] = { "ways", "probability", "at_least", "at_most" };

/* A table being written, one line at a time. Column 0 holds the sums. */
typedef struct
{
  const PipsumSheet *sheet;
  PipsumScale scale;
  guint n_rolls;
  const char *separator;
  char point;
  gsize widths[1 + PIPSUM_MAX_ROLLS * ROLL_COLUMNS]; /* all 0 unless the text is aligned */

  PipsumWaysColumn *ways[PIPSUM_MAX_ROLLS];
  GString *line;
  guint column;
  gsize cell_start;
} Table;

static void
table_clear (Table *self)
{
  for (guint i = 0; i < self->n_rolls; i++)
    pipsum_ways_column_free (self->ways[i]);
  g_string_free (self->line, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, table_clear)

const char *
pipsum_sheet_get_separator (PipsumSheetFormat format, gboolean decimal_comma)
{
  if (format == PIPSUM_SHEET_CSV)
    return decimal_comma ? ";" : ",";
  return format == PIPSUM_SHEET_TABS ? "\t" : GUTTER;
}

static gsize
measure_whole (gint64 value)
{
  return (gsize) g_snprintf (NULL, 0, "%" G_GINT64_FORMAT, value);
}

static gsize
measure_score (const Table *self, gsize row)
{
  g_autoptr (GString) text = g_string_new (NULL);

  pipsum_scale_print (self->scale, pipsum_lineup_get_sum (self->sheet->lineup, row), '.', text);
  return text->len;
}

/* The widest that a rounded number of @distribution can be. */
static gsize
measure_rounded (const PipsumDistribution *distribution)
{
  const gsize exponent = pipsum_sheet_count_outcomes_digits (distribution);

  return MAX (PLAIN_WIDTH, MANTISSA_WIDTH + measure_whole ((gint64) exponent));
}

static gsize
measure_ways (const PipsumDistribution *distribution, PipsumRange range)
{
  const gsize digits = pipsum_sheet_count_ways_digits (distribution, range);

  if (pipsum_distribution_is_exact (distribution) || digits <= (gsize) PIPSUM_FILE_PRECISION.digits)
    return digits;
  return measure_rounded (distribution);
}

/* Widths come from bounds on the numbers, so the first row is written without a look at the rest.
 */
static void
measure_columns (Table *self, gsize first, gsize n_rows)
{
  const PipsumLineup *lineup = self->sheet->lineup;
  gsize *width = self->widths;

  /* The longest are at the ends, or for a mean just inside them. */
  *width = 1;
  for (gsize i = 0; i < MIN (n_rows, 2); i++)
    *width = MAX (*width, MAX (measure_score (self, first + i),
                               measure_score (self, first + n_rows - 1 - i)));

  for (guint i = 0; i < self->n_rolls; i++)
    {
      const PipsumDistribution *distribution = pipsum_lineup_get (lineup, i);

      *++width = measure_ways (distribution, self->sheet->range);
      for (guint column = COLUMN_PROBABILITY; column < ROLL_COLUMNS; column++)
        *++width = measure_rounded (distribution);
    }
}

static void
pad (GString *line, gsize position, gsize n_spaces)
{
  const gsize n_after = line->len - position;

  g_string_set_size (line, line->len + n_spaces);
  memmove (line->str + position + n_spaces, line->str + position, n_after);
  memset (line->str + position, ' ', n_spaces);
}

void
pipsum_sheet_quote_cell (GString *line, gsize start)
{
  if (strchr (line->str + start, ',') != NULL)
    g_string_append_c (g_string_insert_c (line, (gssize) start, '"'), '"');
}

/* Whole numbers go to the right of their column and the rest to the left. A title that is wider
 * than its column widens it. */
static void
end_cell (Table *self)
{
  const gboolean whole = self->column == 0 || (self->column - 1) % ROLL_COLUMNS == COLUMN_WAYS;
  const gsize length = self->line->len - self->cell_start;
  gsize *width = &self->widths[self->column];

  if (self->sheet->format == PIPSUM_SHEET_CSV)
    pipsum_sheet_quote_cell (self->line, self->cell_start);
  if (self->column == self->n_rolls * ROLL_COLUMNS)
    {
      g_string_append_c (self->line, '\n');
      return;
    }

  if (*width > 0)
    {
      *width = MAX (*width, length);
      pad (self->line, whole ? self->cell_start : self->line->len, *width - length);
    }
  g_string_append (self->line, self->separator);
  self->cell_start = self->line->len;
  self->column++;
}

static gboolean
end_line (Table *self, GOutputStream *output, GError **error)
{
  const gboolean written = pipsum_write_text (output, self->line->str, error);

  g_string_truncate (self->line, 0);
  self->cell_start = 0;
  self->column = 0;
  return written;
}

static void
add_header (Table *self)
{
  g_string_append (self->line, self->scale.mean ? "mean" : "sum");
  end_cell (self);

  for (guint i = 0; i < self->n_rolls; i++)
    for (guint column = 0; column < ROLL_COLUMNS; column++)
      {
        g_string_append (self->line, titles[column]);
        if (self->n_rolls > 1)
          g_string_append_printf (self->line, " %s",
                                  pipsum_lineup_get_name (self->sheet->lineup, i));
        end_cell (self);
      }
}

static void
add_probability (Table *self, guint roll, PipsumView view, gint64 sum)
{
  g_autoptr (PipsumChance) chance = pipsum_distribution_dup_chance (
      pipsum_lineup_get (self->sheet->lineup, roll), pipsum_range_for_view (view, sum));

  pipsum_chance_print (chance, PIPSUM_MEASURE_PROBABILITY, self->point, self->line);
  end_cell (self);
}

static void
add_row (Table *self, gint64 sum)
{
  pipsum_scale_print (self->scale, sum, self->point, self->line);
  end_cell (self);

  for (guint i = 0; i < self->n_rolls; i++)
    {
      pipsum_ways_column_print (self->ways[i], sum, self->point, self->line);
      end_cell (self);
      add_probability (self, i, PIPSUM_VIEW_EXACTLY, sum);
      add_probability (self, i, PIPSUM_VIEW_AT_LEAST, sum);
      add_probability (self, i, PIPSUM_VIEW_AT_MOST, sum);
    }
}

static gboolean
write_table (const PipsumSheet *sheet, GOutputStream *output, GError **error)
{
  gsize first;
  const gsize n_rows = pipsum_lineup_find_rows (sheet->lineup, sheet->range, &first);
  g_auto (Table) table = {
    .sheet = sheet,
    .scale = pipsum_lineup_get_scale (sheet->lineup),
    .n_rolls = pipsum_lineup_get_size (sheet->lineup),
    .separator = pipsum_sheet_get_separator (sheet->format, sheet->decimal_comma),
    .point = sheet->decimal_comma ? ',' : '.',
    .line = g_string_new (NULL),
  };

  for (guint i = 0; i < table.n_rolls; i++)
    table.ways[i] = pipsum_ways_column_new (pipsum_lineup_get (sheet->lineup, i));
  if (sheet->format == PIPSUM_SHEET_TEXT)
    measure_columns (&table, first, n_rows);

  add_header (&table);
  for (gsize i = 0; i < n_rows; i++)
    {
      const gint64 sum = pipsum_lineup_get_sum (sheet->lineup, first + i);

      if (sheet->selection != NULL && !pipsum_selection_shows (sheet->selection, sum))
        continue;
      if (!end_line (&table, output, error)
          || !pipsum_progress_report (sheet->progress, (double) i / (double) n_rows, error))
        return FALSE;
      add_row (&table, sum);
    }
  return end_line (&table, output, error);
}

/* More decimals would have every row counted exactly, at up to seconds apiece. */
static gboolean
check_digits (const PipsumDistribution *distribution, int digits, GError **error)
{
  if (pipsum_distribution_is_exact (distribution) || digits <= PIPSUM_QUICK_DIGITS)
    return TRUE;
  g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
               _ ("This roll is past the limit of the exact table, so an array of it can have at "
                  "most %d decimals."),
               PIPSUM_QUICK_DIGITS);
  return FALSE;
}

static gboolean
write_array (const PipsumSheet *sheet, GOutputStream *output, GError **error)
{
  const PipsumDistribution *distribution = pipsum_lineup_get (sheet->lineup, 0);
  gsize first;
  const gsize n_rows = pipsum_distribution_find_rows (distribution, sheet->range, &first);
  g_autoptr (GString) item = g_string_new (NULL);

  if (!check_digits (distribution, sheet->digits, error)
      || !g_output_stream_write_all (output, "[", 1, NULL, NULL, error))
    return FALSE;

  for (gsize i = 0; i < n_rows; i++)
    {
      const gint64 sum = pipsum_distribution_get_sum (distribution, first + i);
      g_autoptr (PipsumChance) chance =
          pipsum_distribution_dup_chance (distribution, PIPSUM_RANGE (sum, sum));
      g_autoptr (PipsumDecimal) probability =
          pipsum_chance_round (chance, PIPSUM_MEASURE_PROBABILITY, PIPSUM_PLACES (sheet->digits));

      g_string_assign (item, i > 0 ? "," : "");
      pipsum_decimal_print_fixed (probability, sheet->digits, '.', item);
      if (!pipsum_write_text (output, item->str, error)
          || !pipsum_progress_report (sheet->progress, (double) i / (double) n_rows, error))
        return FALSE;
    }
  return g_output_stream_write_all (output, "]", 1, NULL, NULL, error);
}

gboolean
pipsum_sheet_write (GOutputStream *output, gpointer sheet, GError **error)
{
  const PipsumSheet *self = sheet;
  const gboolean written = self->format == PIPSUM_SHEET_ARRAY ? write_array (self, output, error)
                                                              : write_table (self, output, error);

  return written && pipsum_progress_report (self->progress, 1, error);
}
