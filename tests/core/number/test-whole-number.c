#include "core/base/error.h"
#include "core/number/whole-number.h"
#include "support/fixtures.h"

static gint64
read_number (const char *text)
{
  g_autoptr (GError) error = NULL;
  gint64 value = 0;

  pipsum_whole_number_parse (text, G_MININT64, G_MAXINT64, &value, &error);
  g_assert_no_error (error);
  return value;
}

static void
assert_refused (const char *text, PipsumError code, const char *words)
{
  g_autoptr (GError) error = NULL;
  gint64 value = 7;

  g_assert_false (pipsum_whole_number_parse (text, 1, 10000, &value, &error));
  g_assert_error (error, PIPSUM_ERROR, (int) code);
  assert_contains (error->message, words);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_cmpint (value, ==, 7);
}

static void
test_read_as_meant (void)
{
  static const char *const thousands[] = { "1000",       " 1000\n",    "+1000",
                                           "01000",      "1,000",      "1 000",
                                           "1\u00a0000", "1\u202f000", "１，０００" };

  for (gsize i = 0; i < G_N_ELEMENTS (thousands); i++)
    g_assert_cmpint (read_number (thousands[i]), ==, 1000);
  g_assert_cmpint (read_number ("１２３"), ==, 123);
  g_assert_cmpint (read_number ("−3"), ==, -3);
  g_assert_cmpint (read_number ("-12,345,678"), ==, -12345678);
  g_assert_cmpint (read_number ("9223372036854775807"), ==, G_MAXINT64);
  g_assert_cmpint (read_number ("-9223372036854775808"), ==, G_MININT64);
}

static void
test_not_whole (void)
{
  static const char *const texts[] = { "abc",    "2.5",       "2,5", "1.000", "0,500", "1,00",
                                       "1,0000", "1,000 000", "1 2", "0x10",  "1e3",   "3d6",
                                       "-",      "--3",       "2²",  "%s" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_refused (texts[i], PIPSUM_ERROR_INVALID, texts[i]);
  assert_refused (" ", PIPSUM_ERROR_INVALID, "whole number");
  assert_refused ("1\xff", PIPSUM_ERROR_INVALID, "whole number");
}

static void
test_out_of_range (void)
{
  assert_refused ("0", PIPSUM_ERROR_LIMIT, "from 1 to 10,000");
  assert_refused ("10001", PIPSUM_ERROR_LIMIT, "“10001”");
  assert_refused ("18446744073709551617", PIPSUM_ERROR_LIMIT, "from 1 to 10,000");
}

static void
test_german (void)
{
  if (!fixture_use_german_numbers ())
    return;
  g_assert_cmpint (read_number ("1.000"), ==, 1000);
  g_assert_cmpint (read_number ("1 000"), ==, 1000);
  assert_refused ("1,000", PIPSUM_ERROR_INVALID, "1,000");
  assert_refused ("2.5", PIPSUM_ERROR_INVALID, "2.5");
  fixture_use_plain_numbers ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/whole-number/read-as-meant", test_read_as_meant);
  g_test_add_func ("/whole-number/not-whole", test_not_whole);
  g_test_add_func ("/whole-number/out-of-range", test_out_of_range);
  g_test_add_func ("/whole-number/german", test_german);
  return g_test_run ();
}
