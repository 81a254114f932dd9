/* Step 1 alone: bytes to cells. */

#include "core/base/error.h"
#include "files/import/grid.h"
#include "support/fixtures.h"
#include "support/watch.h"

static PipsumGrid *
split (const char *data, gsize size, PipsumProgress *progress, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  return pipsum_grid_new (bytes, PIPSUM_SEPARATOR_ANY, progress, error);
}

/* Each record after its number, with bars between its cells. */
static void
assert_records (const char *text, gboolean across, const char *expected)
{
  g_autoptr (PipsumGrid) table = split (text, strlen (text), NULL, NULL);
  g_autoptr (PipsumCursor) cursor = pipsum_cursor_new (table, across, NULL);
  g_autoptr (GString) found = g_string_new (NULL);

  for (const PipsumRecord *record; (record = pipsum_cursor_next (cursor)) != NULL;)
    {
      g_string_append_printf (found, "<%u>", record->index + 1);
      for (guint i = 0; i < record->n_cells; i++)
        {
          g_autofree char *cell = pipsum_cell_dup_excerpt (&record->cells[i]);

          g_string_append_printf (found, "%s%s", i > 0 ? "|" : "", cell);
        }
    }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_cells (void)
{
  assert_records ("a;b\r\n\r\n1;;2;;\r\n# 3 more\r\n4;5", FALSE, "<1>a|b<3>1||2<5>4|5");
  assert_records ("a,b\n1,2,3\n,4\n", TRUE, "<1>a|1<2>b|2|4<3>|3");
  assert_records ("7,\"fell,\n9 times\"\n8,\"\"\"x\"\"\"\n", FALSE, "<1>7|fell, 9 times<3>8|\"x\"");
  assert_records ("7,\"a\nb\",1\n8,2,3\n", TRUE, "<1>7||8<2>a b||2<3>1||3");
  assert_records ("Ann,\",7\nBo,\",8\n", FALSE, "<1>Ann|\"|7<2>Bo|\"|8");
  assert_records ("Ann Lee  7   8\nBo 9 10\n", FALSE, "<1>Ann Lee|7|8<2>Bo|9|10");
  assert_records ("{1: 99, 2: 94}", FALSE, "<1>1|99|2|94");
  assert_records ("７，２１\n８，１７\n", FALSE, "<1>7|21<2>8|17");
}

static void
test_numbers (void)
{
  static const PipsumCell cases[] = {
    { "1,149", 0, PIPSUM_CELL_WHOLE, PIPSUM_UNIT_NONE, 1149 },
    { "2.000", 0, PIPSUM_CELL_DOUBTFUL, PIPSUM_UNIT_NONE, 2 },
    { "-0,5", 0, PIPSUM_CELL_FRACTION, PIPSUM_UNIT_NONE, -0.5 },
    { "20 %", 0, PIPSUM_CELL_FRACTION, PIPSUM_UNIT_NONE, 20 },
    { "2 (snake eyes)", 0, PIPSUM_CELL_WHOLE, PIPSUM_UNIT_NONE, 2 },
    { "Sixes", 0, PIPSUM_CELL_WHOLE, PIPSUM_UNIT_SCORE, 6 },
    { "十二点", 0, PIPSUM_CELL_WHOLE, PIPSUM_UNIT_SCORE, 12 },
    { "13次", 0, PIPSUM_CELL_WHOLE, PIPSUM_UNIT_COUNT, 13 },
    { "||||/ ||", 0, PIPSUM_CELL_WHOLE, PIPSUM_UNIT_STROKES, 7 },
    { "正正下", 0, PIPSUM_CELL_WHOLE, PIPSUM_UNIT_STROKES, 13 },
    { "|||| ||", 0, PIPSUM_CELL_WORD },
    { "Li", 0, PIPSUM_CELL_WORD },
    { "10:05", 0, PIPSUM_CELL_WORD },
    { "10+", 0, PIPSUM_CELL_SLIP },
    { "N/A", 0, PIPSUM_CELL_EMPTY },
  };

  for (const PipsumCell *it = cases; it < cases + G_N_ELEMENTS (cases); it++)
    {
      const PipsumCell cell =
          pipsum_cell_parse (it->text, strlen (it->text), (PipsumSpelling){ 0 });

      g_test_message ("%s", it->text);
      g_assert_cmpint (cell.kind, ==, it->kind);
      g_assert_cmpint (cell.unit, ==, it->unit);
      g_assert_cmpfloat (cell.value, ==, it->value);
    }
}

static void
test_encodings (void)
{
  static const char *const cases[][2] = {
    { "UTF-8", "Résultat" },
    { "Windows-1252", "Häufigkeit der Würfe" },
    { "GB18030", "第一组的点数和出现的次数" },
    { "Big5", "第一組的點數和出現的次數" },
    { "UTF-16", "点数" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (cases[i][1], "\n7\n8\n", NULL);
      gsize size;
      g_autofree char *data = g_convert (text, -1, cases[i][0], "UTF-8", NULL, &size, NULL);
      g_autoptr (PipsumGrid) table = split (data, size, NULL, NULL);

      g_assert_cmpstr (table->text, ==, text);
    }
}

static void
assert_refused (const char *data, gsize size, PipsumError code, const char *part)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (split (data, size, NULL, &error));
  g_assert_error (error, PIPSUM_ERROR, (int) code);
  assert_contains (error->message, part);
}

#define assert_invalid(literal, part)                                                              \
  assert_refused (literal, sizeof (literal) - 1, PIPSUM_ERROR_INVALID, part)

static void
test_not_text (void)
{
  assert_invalid ("PK\3\4\24\0", "the sheet as CSV");
  assert_invalid ("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0", "the sheet as CSV");
  assert_invalid ("<?xml version=\"1.0\"?>\n<Workbook>\n7\n", "the sheet as CSV");
  assert_invalid ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text");
  assert_invalid ("7\0\n\0", "no byte order mark");
}

/* @n_lines lines, each of @piece so many times, after @start. */
static GString *
repeat (const char *start, const char *piece, guint times, guint n_lines)
{
  GString *text = g_string_new (start);

  for (guint i = 1; i <= times * n_lines; i++)
    g_string_append (g_string_append (text, piece), i % times == 0 ? "\n" : "");
  return text;
}

static void
test_limits (void)
{
  g_autoptr (GString) widest = repeat ("", "7,", PIPSUM_MAX_COLUMNS, 2);
  g_autoptr (GString) wide = repeat ("", "7,", PIPSUM_MAX_COLUMNS + 1, 2);
  g_autoptr (GString) commas = repeat ("7,\"a\nb\"", ",", 10 * PIPSUM_MAX_COLUMNS, 1);
  g_autoptr (GString) cell = repeat ("7,1\n8,", "x", PIPSUM_MAX_CELL_BYTES + 1, 1);
  g_autoptr (GString) list = repeat ("rolls\n", "7 ", 10 * PIPSUM_MAX_COLUMNS, 1);
  g_autoptr (PipsumGrid) full = split (widest->str, widest->len, NULL, NULL);
  g_autoptr (PipsumGrid) line = split (list->str, list->len, NULL, NULL);

  g_assert_cmpuint (full->n_columns, ==, PIPSUM_MAX_COLUMNS);
  g_assert_cmpuint (line->n_columns, ==, 10 * PIPSUM_MAX_COLUMNS);
  assert_refused (wide->str, wide->len, PIPSUM_ERROR_LIMIT, "too many columns");
  assert_refused (commas->str, commas->len, PIPSUM_ERROR_LIMIT, "too many columns");
  assert_refused (cell->str, cell->len, PIPSUM_ERROR_LIMIT, "Line 2 has a cell");
}

static void
test_cancelled (void)
{
  g_autoptr (GString) text = repeat ("", ",", 3, 100000);
  g_autoptr (GError) error = NULL;
  PipsumProgress progress = PIPSUM_PROGRESS_INIT;

  watch_progress (watch_cancel_once_begun, NULL);
  g_assert_null (split (text->str, text->len, &progress, &error));
  watch_progress (NULL, NULL);
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED);
  g_assert_cmpfloat (pipsum_progress_get_fraction (&progress), <, 0.5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid/cells", test_cells);
  g_test_add_func ("/grid/numbers", test_numbers);
  g_test_add_func ("/grid/encodings", test_encodings);
  g_test_add_func ("/grid/not-text", test_not_text);
  g_test_add_func ("/grid/limits", test_limits);
  g_test_add_func ("/grid/cancelled", test_cancelled);
  return g_test_run ();
}
