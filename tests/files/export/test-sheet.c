/* The layout of each format. tests/cli checks long tables against an independent count. */

#include <string.h>

#include "core/base/error.h"
#include "core/dice/notation.h"
#include "files/export/spreadsheet-limits.h"

/* For the longest sheet here, in bytes. */
#define ROOM 20000000
#define ALL                                                                                        \
  {                                                                                                \
    PIPSUM_OPEN_BELOW, PIPSUM_OPEN_ABOVE                                                           \
  }

/* @names has spaces between the rolls. */
static PipsumLineup *
make_lineup (const char *names)
{
  g_auto (GStrv) texts = g_strsplit (names, " ", -1);
  g_autoptr (GPtrArray) rolls = g_ptr_array_new_with_free_func ((GDestroyNotify) pipsum_roll_unref);
  g_autoptr (GError) error = NULL;
  PipsumLineup *lineup;

  for (guint i = 0; texts[i] != NULL; i++)
    g_ptr_array_add (rolls, pipsum_roll_parse (texts[i], NULL, NULL));
  lineup =
      pipsum_lineup_new ((const PipsumRoll *const *) rolls->pdata, rolls->len, NULL, NULL, &error);
  g_assert_no_error (error);
  return lineup;
}

static void
test_formats (void)
{
  /* clang-format off */
  static const struct { const char *rolls; PipsumSheet sheet; const char *text; } cases[] = {
    { "2d6", { .format = PIPSUM_SHEET_CSV, .range = { -5, 3 } },
      "sum,ways,probability,at_least,at_most\n"
      "2,1,0.0277777777777778,1,0.0277777777777778\n"
      "3,2,0.0555555555555556,0.972222222222222,0.0833333333333333\n" },
    { "2d6", { .format = PIPSUM_SHEET_CSV, .range = { 13, 20 } },
      "sum,ways,probability,at_least,at_most\n" },
    { "d{-1,5:3}", { .format = PIPSUM_SHEET_CSV, .range = ALL, .decimal_comma = TRUE },
      "sum;ways;probability;at_least;at_most\n"
      "-1;1;\"0,25\";1;\"0,25\"\n"
      "5;3;\"0,75\";\"0,75\";1\n" },
    { "d2", { .format = PIPSUM_SHEET_TABS, .range = ALL, .decimal_comma = TRUE },
      "sum\tways\tprobability\tat_least\tat_most\n"
      "1\t1\t0,5\t1\t0,5\n"
      "2\t1\t0,5\t0,5\t1\n" },
    { "d2 d{1,4}", { .format = PIPSUM_SHEET_CSV, .range = ALL },
      "sum,ways 1d2,probability 1d2,at_least 1d2,at_most 1d2,"
      "\"ways 1d{1,4}\",\"probability 1d{1,4}\",\"at_least 1d{1,4}\",\"at_most 1d{1,4}\"\n"
      "1,1,0.5,1,0.5,1,0.5,1,0.5\n"
      "2,1,0.5,0.5,1,0,0,0.5,0.5\n"
      "4,0,0,0,1,1,0.5,0.5,1\n" },
    { "d{-1000,7:99999}", { .format = PIPSUM_SHEET_TEXT, .range = ALL },
      "  sum   ways  probability           at_least              at_most\n"
      "-1000      1  1e-05                 1                     1e-05\n"
      "    7  99999  0.99999               0.99999               1\n" },
    { "1", { .format = PIPSUM_SHEET_ARRAY, .range = ALL, .digits = 5, .decimal_comma = TRUE },
      "[0.16667,0.16667,0.16667,0.16667,0.16667,0.16667]" },
    { "3d2 d20", { .format = PIPSUM_SHEET_ARRAY, .range = ALL, .digits = 2 },
      "[0.12,0.38,0.38,0.12]" },
    { "2d6", { .format = PIPSUM_SHEET_ARRAY, .range = { 0, 1 }, .digits = 5 }, "[]" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumLineup) lineup = make_lineup (cases[i].rolls);
      PipsumSheet sheet = cases[i].sheet;
      g_autofree char *text = NULL;

      sheet.lineup = lineup;
      text = pipsum_save_to_string (ROOM, pipsum_sheet_write, &sheet, NULL);
      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

static void
test_progress (void)
{
  g_autoptr (PipsumLineup) lineup = make_lineup ("100d6");

  for (PipsumSheetFormat format = PIPSUM_SHEET_TEXT; format <= PIPSUM_SHEET_TABS; format++)
    {
      PipsumProgress progress = PIPSUM_PROGRESS_INIT;
      PipsumSheet sheet = {
        .lineup = lineup, .range = ALL, .format = format, .progress = &progress
      };
      g_autofree char *text = pipsum_save_to_string (ROOM, pipsum_sheet_write, &sheet, NULL);
      g_autoptr (GError) error = NULL;

      g_assert_cmpfloat (pipsum_progress_get_fraction (&progress), ==, 1);

      /* With room for half, only a writer that stops early fails as cancelled. */
      pipsum_progress_cancel (&progress);
      g_assert_null (pipsum_save_to_string (strlen (text) / 2, pipsum_sheet_write, &sheet, &error));
      g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED);
    }
}

static GStrv
dup_csv_lines (const PipsumLineup *lineup, PipsumRange range)
{
  PipsumSheet sheet = { .lineup = lineup, .range = range, .format = PIPSUM_SHEET_CSV };
  g_autofree char *text = pipsum_save_to_string (ROOM, pipsum_sheet_write, &sheet, NULL);
  GPtrArray *lines = g_ptr_array_new ();
  char *rest = NULL;

  /* g_strsplit() is quadratic under AddressSanitizer. */
  for (char *line = strtok_r (text, "\n", &rest); line != NULL; line = strtok_r (NULL, "\n", &rest))
    g_ptr_array_add (lines, g_strdup (line));
  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (lines, FALSE);
}

/* A row of exact cells, with a count of more than 15 digits rounded. */
static char *
round_ways (const char *line)
{
  g_auto (GStrv) cells = g_strsplit (line, ",", -1);
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) one = PIPSUM_INTEGER_INIT;
  g_autoptr (PipsumDecimal) rounded = NULL;

  mpz_set_str (&ways, cells[1], 10);
  mpz_set_ui (&one, 1);
  rounded = pipsum_decimal_new_ratio (&ways, &one, PIPSUM_FILE_PRECISION);
  g_free (cells[1]);
  cells[1] = pipsum_decimal_to_string (rounded);
  return g_strjoinv (",", cells);
}

static void
test_rounded_columns (gconstpointer name)
{
  g_autoptr (PipsumLineup) exact = make_lineup (name);
  g_autoptr (PipsumDistribution) distribution = pipsum_distribution_new_rounded (
      pipsum_distribution_get_roll (pipsum_lineup_get (exact, 0)), NULL, NULL);
  g_autoptr (PipsumLineup) rounded = pipsum_lineup_new_single (distribution);
  g_auto (GStrv) wanted = dup_csv_lines (exact, PIPSUM_RANGE_ALL);
  g_auto (GStrv) got = dup_csv_lines (rounded, PIPSUM_RANGE_ALL);

  g_assert_false (pipsum_distribution_is_exact (distribution));
  g_assert_cmpuint (g_strv_length (got), ==, pipsum_lineup_get_n_rows (exact) + 1);
  for (guint i = 1; got[i] != NULL; i++)
    {
      g_autofree char *line = round_ways (wanted[i]);

      g_assert_cmpstr (got[i], ==, line);
    }
}

static void
test_loss (void)
{
  static const struct
  {
    const char *rolls;
    PipsumRange range;
    PipsumSpreadsheetLoss loss;
  } cases[] = {
    { "20d6", ALL, PIPSUM_LOSS_NONE },
    { "21d6", ALL, PIPSUM_LOSS_DIGITS }, /* 1107575676600876 ways to make 73 */
    { "2d6 21d6", ALL, PIPSUM_LOSS_DIGITS },
    { "21d6", { 21, 60 }, PIPSUM_LOSS_NONE },
    { "394d6", ALL, PIPSUM_LOSS_DIGITS }, /* 6³⁹⁴ is 3.9 × 10³⁰⁶ */
    { "395d6", ALL, PIPSUM_LOSS_DIGITS | PIPSUM_LOSS_TINY },
    { "395d6", { 1000, 1500 }, PIPSUM_LOSS_DIGITS },
    { "395d6", { 2370, 2370 }, PIPSUM_LOSS_TINY },
    { "395d6", { 0, 10 }, PIPSUM_LOSS_NONE },
    { "40d{0:1000000000,1,100:1000000000}", ALL, PIPSUM_LOSS_DIGITS | PIPSUM_LOSS_TINY },
    { "32766d{1:10}", ALL, PIPSUM_LOSS_DIGITS },
    { "32767d{1:10}", ALL, PIPSUM_LOSS_DIGITS | PIPSUM_LOSS_CELLS },
    { "d10000+d{0,10000}+d{0,20000}+d{0,40000}+d{0,80000}+d{0,160000}+d{0,320000}+d{0,408575}", ALL,
      PIPSUM_LOSS_NONE },
    { "d10000+d{0,10000}+d{0,20000}+d{0,40000}+d{0,80000}+d{0,160000}+d{0,320000}+d{0,408576}", ALL,
      PIPSUM_LOSS_ROWS },
    { "1000000d6", ALL, PIPSUM_LOSS_DIGITS | PIPSUM_LOSS_TINY | PIPSUM_LOSS_ROWS },
    { "100000d6 2d6", { 349000, 351000 }, PIPSUM_LOSS_DIGITS },
    { "100000d6", { 100000, 100010 }, PIPSUM_LOSS_TINY },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumLineup) lineup = make_lineup (cases[i].rolls);
      const PipsumSheet sheet = { .lineup = lineup, .range = cases[i].range };

      g_test_message ("%s", cases[i].rolls);
      g_assert_cmpint (pipsum_sheet_get_loss (&sheet), ==, cases[i].loss);
    }
}

static void
test_describe_loss (void)
{
  g_autofree char *text = pipsum_spreadsheet_loss_describe (PIPSUM_LOSS_DIGITS | PIPSUM_LOSS_ROWS);

  g_assert_nonnull (strstr (text, "15 digits"));
  g_assert_nonnull (strstr (text, "1,048,576 rows"));
  g_assert_null (strstr (text, "32,767"));
}

int
main (int argc, char **argv)
{
  static const char *const fair[] = { "20d6", "2000d6", "3001d2", "1000d10", "200d100", "3d10000" };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheet/formats", test_formats);
  g_test_add_func ("/sheet/progress", test_progress);
  g_test_add_func ("/sheet/loss", test_loss);
  g_test_add_func ("/sheet/describe-loss", test_describe_loss);
  for (gsize i = 0; i < G_N_ELEMENTS (fair); i++)
    {
      g_autofree char *path = g_strconcat ("/sheet/rounded-columns/", fair[i], NULL);

      g_test_add_data_func (path, fair[i], test_rounded_columns);
    }
  return g_test_run ();
}
