#include "core/query/readable-chance.h"
#include "support/fixtures.h"

static char *
show (const char *ways, const char *outcomes, PipsumForm form)
{
  g_autoptr (PipsumChance) chance = fixture_chance (ways, outcomes);

  return pipsum_readable_chance (chance, form);
}

static void
test_whole_numbers (void)
{
  assert_take_string (pipsum_readable_integer (0), "0");
  assert_take_string (pipsum_readable_integer (999), "999");
  assert_take_string (pipsum_readable_integer (1296), "1,296");
  assert_take_string (pipsum_readable_integer (G_MININT64), "−9,223,372,036,854,775,808");
  assert_take_string (pipsum_readable_sum (-1296), "−1296");
  assert_take_string (pipsum_readable_sum (10000), "10,000");
  assert_take_string (pipsum_readable_power (-1234567890), "10⁻¹²³⁴⁵⁶⁷⁸⁹⁰");
}

static void
test_counts (void)
{
  g_autoptr (PipsumChance) chance = fixture_chance ("1296", "2176782336");
  g_auto (PipsumInteger) count = PIPSUM_INTEGER_INIT;

  assert_take_string (pipsum_readable_count (&count, 6), "0");
  mpz_set_ui (&count, 999999);
  assert_take_string (pipsum_readable_count (&count, 6), "999,999");
  assert_take_string (pipsum_readable_count (&count, 5), "≈1.000×10⁶");
  mpz_ui_pow_ui (&count, 6, 1000);
  assert_take_string (pipsum_readable_count (&count, 20), "≈1.417×10⁷⁷⁸");
  assert_take_string (pipsum_readable_chance_count (chance, PIPSUM_MEASURE_WAYS, 6), "1,296");
  assert_take_string (pipsum_readable_chance_count (chance, PIPSUM_MEASURE_OUTCOMES, 6),
                      "≈2.177×10⁹");
}

static void
test_doubles (void)
{
  assert_take_string (pipsum_readable_double (0, 4), "0");
  assert_take_string (pipsum_readable_double (2.41523, 4), "2.415");
  assert_take_string (pipsum_readable_double (0.1 + 0.2, 6), "0.3");
  assert_take_string (pipsum_readable_double (-3500.5, 6), "−3,500.5");
  assert_take_string (pipsum_readable_double (2.1433e-9, 3), "2.14×10⁻⁹");
}

static void
test_only_zero_reads_as_zero (void)
{
  static const char *const means[][2] = {
    { "d{0:9999,1}", "0.0001" }, { "-d{0:1999,1}", "−0.0005" }, { "d{0:999999999,1}", "1×10⁻⁹" },
    { "d{0:999,1}", "0.001" },   { "d{0:2,1}", "0.333" },       { "4dF", "0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (means); i++)
    {
      g_autoptr (PipsumDistribution) distribution = fixture_distribution (means[i][0]);

      assert_take_string (pipsum_readable_rational (pipsum_distribution_get_mean (distribution), 3),
                          means[i][1]);
    }
}

static void
test_forms (void)
{
  static const struct
  {
    const char *ways, *outcomes, *percent, *decimal, *fraction;
  } cases[] = {
    { "7", "36", "19.44%", "0.19444", "7/36" },
    { "6", "36", "16.67%", "0.16667", "6/36" },
    { "0", "36", "0%", "0", "0/36" },
    { "36", "36", "100%", "1", "36/36" },
    { "1", "1296", "0.0772%", "0.000772", "1/1,296" },
    { "46655", "46656", "99.998%", "0.99998", "46,655/46,656" },
    { "1", "2176782336", "4.59×10⁻⁸%", "4.59×10⁻¹⁰", "4.59×10⁻¹⁰" },
    { "2176782335", "2176782336", ">99.9999%", ">0.9999999", ">0.9999999" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      assert_take_string (show (cases[i].ways, cases[i].outcomes, PIPSUM_FORM_PERCENT),
                          cases[i].percent);
      assert_take_string (show (cases[i].ways, cases[i].outcomes, PIPSUM_FORM_DECIMAL),
                          cases[i].decimal);
      assert_take_string (show (cases[i].ways, cases[i].outcomes, PIPSUM_FORM_FRACTION),
                          cases[i].fraction);
    }
}

static void
test_never_reads_as_sure (void)
{
  g_autoptr (GRegex) sure = g_regex_new ("^(0(\\.0*)?%?|1(\\.0*)?|100(\\.0*)?%)$", 0, 0, NULL);
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("420d6");

  for (gint64 sum = 421; sum <= 2520; sum++)
    for (PipsumForm form = PIPSUM_FORM_PERCENT; form <= PIPSUM_FORM_FRACTION; form++)
      {
        g_autoptr (PipsumChance) chance =
            pipsum_distribution_dup_chance (distribution, PIPSUM_RANGE (sum, PIPSUM_OPEN_ABOVE));
        g_autofree char *text = pipsum_readable_chance (chance, form);

        if (g_regex_match (sure, text, 0, NULL))
          g_error ("At least %" G_GINT64_FORMAT " reads as %s", sum, text);
      }
}

static void
test_percentages (void)
{
  g_autoptr (PipsumChance) eighth = fixture_chance ("1", "8");
  g_autoptr (PipsumChance) rounded = fixture_chance ("1", "32");
  g_autoptr (PipsumDecimal) decimal =
      pipsum_chance_round (rounded, PIPSUM_MEASURE_PROBABILITY, PIPSUM_SIGNIFICANT (6));

  g_autofree char *exact = pipsum_readable_equation (eighth, PIPSUM_FORM_PERCENT);
  g_autofree char *about = pipsum_readable_equation (rounded, PIPSUM_FORM_PERCENT);

  g_assert_nonnull (strstr (exact, " = 12.50%"));
  g_assert_nonnull (strstr (about, " ≈ "));
  assert_take_string (pipsum_readable_chance (rounded, PIPSUM_FORM_PERCENT), "3.12%");
  assert_take_string (pipsum_readable_percent (decimal), "3.125%");
  assert_take_string (pipsum_readable_decimal (decimal, 6), "0.031250");
  assert_take_string (pipsum_readable_fraction (rounded, 1), NULL);
}

static void
test_names (void)
{
  assert_take_string (pipsum_readable_name ("2d6+1", 5), "2d6+1");
  assert_take_string (pipsum_readable_name ("2d6+10", 5), "2d6+…");
  assert_take_string (pipsum_readable_name ("１２３４", 3), "１２…");
}

static void
test_german (void)
{

  g_autoptr (PipsumChance) chance = fixture_chance ("1", "8");

  if (!fixture_use_german_numbers ())
    return;
  assert_take_string (pipsum_readable_double (1234.5, 6), "1.234,5");
  assert_take_string (pipsum_readable_chance (chance, PIPSUM_FORM_PERCENT), "12,50%");
  assert_take_string (pipsum_chance_to_string (chance, PIPSUM_MEASURE_PROBABILITY), "0.125");
  fixture_use_plain_numbers ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/readable/whole-numbers", test_whole_numbers);
  g_test_add_func ("/readable/counts", test_counts);
  g_test_add_func ("/readable/doubles", test_doubles);
  g_test_add_func ("/readable/only-zero-reads-as-zero", test_only_zero_reads_as_zero);
  g_test_add_func ("/readable/forms", test_forms);
  g_test_add_func ("/readable/never-reads-as-sure", test_never_reads_as_sure);
  g_test_add_func ("/readable/percentages", test_percentages);
  g_test_add_func ("/readable/names", test_names);
  g_test_add_func ("/readable/german", test_german);
  return g_test_run ();
}
