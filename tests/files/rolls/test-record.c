/* What a record reports about itself, and what it turns back. */

#include "core/base/error.h"
#include "files/rolls/reading.h"
#include "support/fixtures.h"

static PipsumRecord *
load_sample (const char *name)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "data", "tallies", name, NULL));
  g_autoptr (GError) error = NULL;
  PipsumRecord *record = pipsum_record_load (file, NULL, &error);

  g_assert_no_error (error);
  return record;
}

static PipsumRecord *
record_from (const char *data, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  return pipsum_record_new (bytes, NULL, error);
}

static PipsumReading *
read_two_dice (const PipsumRecord *record)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("2d6");
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) readings =
      pipsum_record_read (record, distribution, PIPSUM_LAYOUT_ANY, PIPSUM_ANY_COLUMN, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (readings->len, ==, 1);
  return g_ptr_array_steal_index (readings, 0);
}

static void
assert_columns (const char *sample, const char *expected)
{
  g_autoptr (PipsumRecord) record = load_sample (sample);
  g_autoptr (PipsumReading) reading = read_two_dice (record);
  g_autoptr (GString) found = g_string_new (pipsum_record_get_encoding (record));

  for (guint i = 0; i < reading->n_columns; i++)
    {
      g_autofree char *name = pipsum_record_dup_column_name (record, i);

      g_string_append_printf (found, "; %s: %s, %s", name,
                              pipsum_role_get_label (reading->roles[i]),
                              pipsum_record_get_preview (record, 0, i));
    }
  g_assert_cmpstr (found->str, ==, expected);
  g_assert_cmpuint (pipsum_record_get_n_preview_rows (record), ==, PIPSUM_RECORD_PREVIEW_ROWS);
}

static void
test_columns (void)
{
  assert_columns ("counts-german.csv", "Windows-1252; Augensumme: Sums, 2; Häufigkeit: Counts, 2");
  assert_columns ("counts-groups-down.csv", "GB18030; 点数和: Sums, 2; 第一组: Counts, 0; "
                                            "第二组: Counts, 1; 第三组: Counts, 1; 合计: Total, 2");
  assert_columns ("dice.csv", "UTF-8; Time: Not used, 2026-03-04 10:00; Red: Die, 3; Blue: Die, 3; "
                              "Sum: Total, 6");
  assert_columns ("rolls-numbered.csv", "UTF-8; Trial: Not used, 1; Result: Rolls, 6");
  assert_columns ("rolls.txt", "UTF-8; Column 1: Rolls, 6");
}

static void
test_encodings (void)
{
  static const char *const cases[][2] = {
    { "Windows-1252", "Größe" }, { "Windows-1252", "Résultat" }, { "Macintosh", "Würfe" },
    { "GB18030", "结果" },       { "GB18030", "张三" },          { "Big5", "點數和" },
    { "Big5", "結果" },          { "UTF-16LE", "点数" },         { "UTF-16BE", "roll" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (cases[i][1], "\n7\n8\n", NULL);
      gsize size;
      g_autofree char *data = g_convert (text, -1, cases[i][0], "UTF-8", NULL, &size, NULL);
      g_autoptr (PipsumRecord) record = record_from (data, size, NULL);

      g_assert_cmpstr (pipsum_record_get_encoding (record), ==, cases[i][0]);
      g_assert_cmpstr (pipsum_record_get_heading (record, 0), ==, cases[i][1]);
    }
}

#define assert_refused(literal, part)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (GError) error = NULL;                                                               \
    g_assert_null (record_from (literal, sizeof (literal) - 1, &error));                           \
    g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID);                                    \
    assert_contains (error->message, part);                                                        \
  }                                                                                                \
  G_STMT_END

static void
test_refusals (void)
{
  assert_refused ("PK\3\4\24\0", "as CSV");
  assert_refused ("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "as CSV");
  assert_refused ("<?xml version=\"1.0\"?>\n<Workbook>\n7\n", "as CSV");
  assert_refused ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text");
  assert_refused ("7\n8\n9\n7\n8\n9\n\0\n7\n", "not text");
  assert_refused ("", "No rolls");
  assert_refused ("sum,count\n", "No rolls");
}

static void
test_find_column (void)
{
  g_autoptr (PipsumRecord) record = load_sample ("counts-german.csv");
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (pipsum_record_find_column (record, "HÄUFIGKEIT", NULL), ==, 1);
  g_assert_cmpint (pipsum_record_find_column (record, "1", NULL), ==, 0);
  g_assert_cmpint (pipsum_record_find_column (record, "3", &error), ==, -1);
  assert_contains (error->message, "1 (Augensumme), 2 (Häufigkeit)");
}

static void
test_one_long_line (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (PipsumRecord) record = NULL;
  g_autoptr (PipsumReading) reading = NULL;

  for (int i = 0; i < 220000; i++)
    g_string_append_printf (text, "%d,", 2 + i % 11);
  record = record_from (text->str, text->len, NULL);
  reading = read_two_dice (record);
  for (int sum = 2; sum <= 12; sum++)
    g_assert_cmpuint (pipsum_tally_get_count (reading->tally, sum), ==, 20000);
}

static void
test_cancelled (void)
{
  g_autoptr (PipsumRecord) record = load_sample ("dice.csv");
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("2d6");
  g_autoptr (GError) error = NULL;
  PipsumProgress progress = PIPSUM_PROGRESS_INIT;

  pipsum_progress_cancel (&progress);
  g_assert_null (pipsum_record_read (record, distribution, PIPSUM_LAYOUT_ANY, PIPSUM_ANY_COLUMN,
                                     &progress, &error));
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/record/columns", test_columns);
  g_test_add_func ("/record/encodings", test_encodings);
  g_test_add_func ("/record/refusals", test_refusals);
  g_test_add_func ("/record/find-column", test_find_column);
  g_test_add_func ("/record/one-long-line", test_one_long_line);
  g_test_add_func ("/record/cancelled", test_cancelled);
  return g_test_run ();
}
