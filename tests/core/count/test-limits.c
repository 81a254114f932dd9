/* Each limit, from just inside and just outside. */

#include "core/base/error.h"
#include "core/dice/notation.h"
#include "support/fixtures.h"

static void
assert_names_limit (const GError *error, const char *limit)
{
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT);
  assert_contains (error->message, limit);
}

static void
check_notation (const char *inside, const char *outside, const char *limit)
{
  g_autoptr (GError) error = NULL;

  pipsum_roll_unref (fixture_roll (inside));
  g_assert_null (pipsum_roll_parse (outside, NULL, &error));
  assert_names_limit (error, limit);
}

static void
check_cost (const char *inside, const char *outside, const char *limit)
{
  g_autoptr (PipsumRoll) allowed = fixture_roll (inside);
  g_autoptr (PipsumRoll) refused = fixture_roll (outside);
  g_autoptr (GError) error = NULL;

  pipsum_distribution_check (allowed, &error);
  g_assert_no_error (error);

  g_assert_false (pipsum_distribution_check (refused, &error));
  assert_names_limit (error, limit);
  g_clear_error (&error);
  g_assert_null (pipsum_distribution_new (refused, NULL, &error));
  assert_names_limit (error, limit);
}

static char *
repeat (const char *start, const char *piece, int times)
{
  GString *text = g_string_new (start);

  for (int i = 0; i < times; i++)
    g_string_append (text, piece);
  return g_string_free (text, FALSE);
}

static void
check_length (const char *start, const char *piece, int most, const char *limit)
{
  g_autofree char *inside = repeat (start, piece, most);
  g_autofree char *outside = repeat (start, piece, most + 1);

  check_notation (inside, outside, limit);
}

static void
test_dice (void)
{
  check_notation ("1000000", "1000001", "1,000,000");
  check_notation ("1000000d6", "1000001d6", "1,000,000");
  check_notation ("999999d6+d8", "999999d6+2d8", "1,000,000");
  check_notation ("2d6", "4294967298d6", "1,000,000");
  check_notation ("d6+2d6", "d6+18446744073709551618d6", "1,000,000");
}

static void
test_sides (void)
{
  check_notation ("d10000", "d10001", "10,000");
  check_notation ("d{1..9999,0}", "d{1..10000,0}", "10,000");
  check_notation ("d{-1..1}", "d{-1000000000..1000000000}", "10,000");
}

static void
test_numbers (void)
{
  check_notation ("d{1000000000}", "d{1000000001}", "1,000,000,000");
  check_notation ("d{-1000000000}", "d{-1000000001}", "1,000,000,000");
  check_notation ("d{1:1000000000}", "d{1:1000000001}", "1,000,000,000");
  check_notation ("d6-1000000000", "d6-1000000001", "1,000,000,000");
  check_notation ("d6+1", "d6+18446744073709551617", "1,000,000,000");
}

static void
test_length (void)
{
  check_length ("d6", "+1", 31, "32");
  check_length ("d6", " ", 998, "1,000");
  /* The name spells every count, so it passes the limit before the text does. */
  check_length ("d2", "+d{1000000000,-1000000000,10000}", 30, "1,000");
  check_length ("ｄ６", "\u3000", 998, "1,000");
}

static void
test_span (void)
{
  check_cost ("d{0,10000000}", "d{0,10000001}", "10,000,000");
  check_cost ("d{0,5000000}-d{0,5000000}", "d{0,5000000}-d{0,5000001}", "10,000,000");
  check_cost ("2000d10000kh1", "1001d10000", "10,000,000");
}

/* The outcomes of n such dice take n + 1 bytes, and 16,384² bytes are 256 MiB. */
static void
test_table (void)
{
  check_cost ("16383d{0,1:255}", "16384d{0,1:255}", "256 MiB");
  check_cost ("10000d6", "10000d6+10000d8", "256 MiB");
}

static void
test_work (void)
{
  check_cost ("100d20kh50", "100d10000kh50", "20 seconds");
  check_cost ("5000d6kh2500", "6000d6kh3000", "20 seconds");
  check_cost ("12000d6dl10", "12000d6dl500", "20 seconds");
}

static void
test_greatest_sum (void)
{
  g_autoptr (PipsumDistribution) distribution =
      fixture_distribution ("-1000000d{1000000000}-1000000000");

  g_assert_cmpuint (pipsum_distribution_get_n_rows (distribution), ==, 1);
  g_assert_cmpint (pipsum_distribution_get_sum (distribution, 0), ==, -1000001000000000);
}

static void
test_made_dice (void)
{
  check_notation ("d6!depth22", "d6!depth23", "10¹⁸");
  check_notation ("d1!depth58", "d1!depth4294967297", "10¹⁸");
  check_notation ("d{1:999999999,2}ro1", "d{1:1000000000,2}ro1", "10¹⁸");
  check_notation ("d(18d10)", "d(18d10+d{1:2})", "10¹⁸");
  check_notation ("d(6d1000)", "d(6d1000+d{1:9,2})", "10¹⁸");
  check_notation ("d(2d5000+d2)", "d(2d5000+d3)", "10,000");
  check_notation ("d(d2+999999998)", "d(d2+999999999)", "1,000,000,000");
  check_notation ("500000d(2d6)", "500001d(2d6)", "1,000,000");
  check_notation ("d{0,5000000}!depth1", "d{0,5000001}!depth1", "10,000,000");
  check_notation ("d1000!>=2", "d10000!>=2", "limit on work");
}

static void
test_nesting (void)
{
  g_autofree char *opened = repeat ("", "abs(", 15);
  g_autofree char *closed = repeat ("", ")", 15);
  g_autofree char *inside = g_strconcat (opened, "d(d6)", closed, NULL);
  g_autofree char *outside = g_strconcat (opened, "d((d6))", closed, NULL);

  check_notation (inside, outside, "16");
}

static void
test_every_part (void)
{
  const char *const greatest = "2,000,000,000,000,000";

  check_notation ("d2*1000000000*1000000", "d2*1000000000*1000001", greatest);
  check_notation ("0*d6*1000000000*1000000000", "d6*1000000000*1000000000*0", greatest);
  check_notation ("product(50d2)", "product(1000000d2)", greatest);
  check_cost ("product(8d6)", "product(9d6)", "10,000,000");
  check_cost ("min(d{0,10000000},1)", "min(d{0,10000001},1)", "10,000,000");
  check_cost ("min(10000d6,1)", "min(1000000d6,1)", "256 MiB");
  check_cost ("range(1000d100)", "range(1000d10000)", "20 seconds");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/limits/dice", test_dice);
  g_test_add_func ("/limits/sides", test_sides);
  g_test_add_func ("/limits/numbers", test_numbers);
  g_test_add_func ("/limits/length", test_length);
  g_test_add_func ("/limits/span", test_span);
  g_test_add_func ("/limits/table", test_table);
  g_test_add_func ("/limits/work", test_work);
  g_test_add_func ("/limits/greatest-sum", test_greatest_sum);
  g_test_add_func ("/limits/made-dice", test_made_dice);
  g_test_add_func ("/limits/nesting", test_nesting);
  g_test_add_func ("/limits/every-part", test_every_part);
  return g_test_run ();
}
