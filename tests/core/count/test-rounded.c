/* Rounded counts, against the exact table where there is one and the closed form where not. */

#include <math.h>

#include "core/base/error.h"
#include "core/count/rounded.h"
#include "core/query/contest.h"
#include "support/fixtures.h"
#include "support/random-roll.h"

static const char *const small_rolls[] = {
  "1d2",     "1d7",    "2d6",   "3d2",    "15d10", "16d10",        "50d2",          "301d6",
  "400dF+3", "-255d4", "9d500", "60d100", "300d2", "120d{0,5,10}", "100d6-101d6-7",
};

static PipsumDistribution *
dup_rounded (const PipsumDistribution *exact)
{
  PipsumDistribution *rounded =
      pipsum_distribution_new_rounded (pipsum_distribution_get_roll (exact), NULL, NULL);

  g_assert_false (pipsum_distribution_is_exact (rounded));
  return rounded;
}

static void
assert_same_decimal (const PipsumChance *ours, const PipsumChance *exact, PipsumMeasure measure,
                     PipsumPrecision precision)
{
  g_autoptr (PipsumDecimal) got = pipsum_chance_round (ours, measure, precision);
  g_autoptr (PipsumDecimal) wanted = pipsum_chance_round (exact, measure, precision);

  g_assert_cmpstr (got->digits, ==, wanted->digits);
  g_assert_cmpint (got->exponent, ==, wanted->exponent);
}

static void
assert_same_count (const PipsumChance *ours, const PipsumChance *exact, PipsumMeasure measure)
{
  mpz_srcptr wanted = pipsum_chance_get_count (exact, measure);

  if (mpz_cmp_d (wanted, 1e15) < 0)
    assert_integers_equal (pipsum_chance_get_count (ours, measure), wanted);
  else
    g_assert_null (pipsum_chance_get_count (ours, measure));
}

static void
assert_same_chance (const PipsumChance *ours, const PipsumChance *exact, PipsumPrecision precision)
{
  g_assert_cmpint (pipsum_chance_is_certain (ours), ==, pipsum_chance_is_certain (exact));
  g_assert_cmpint (pipsum_chance_is_impossible (ours), ==, pipsum_chance_is_impossible (exact));
  assert_same_count (ours, exact, PIPSUM_MEASURE_WAYS);
  assert_same_count (ours, exact, PIPSUM_MEASURE_OUTCOMES);
  for (PipsumMeasure measure = 0; measure <= PIPSUM_MEASURE_ONE_IN; measure++)
    if (measure != PIPSUM_MEASURE_ONE_IN || !pipsum_chance_is_impossible (exact))
      assert_same_decimal (ours, exact, measure, precision);
}

static PipsumChance *
count_exactly (const PipsumDistribution *distribution, PipsumRange range)
{
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;

  g_assert_true (
      pipsum_distribution_count_exactly (distribution, range, &ways, &outcomes, NULL, NULL));
  return pipsum_chance_new (&ways, &outcomes);
}

static void
assert_same_log (double got, double wanted)
{
  g_assert_true (got == wanted || fabs (got - wanted) < 1e-9);
}

static void
compare_range (const PipsumDistribution *rounded, const PipsumDistribution *exact,
               PipsumRange range, PipsumPrecision precision)
{
  g_autoptr (PipsumChance) ours = pipsum_distribution_dup_chance (rounded, range);
  g_autoptr (PipsumChance) counted = count_exactly (rounded, range);
  g_autoptr (PipsumChance) wanted = count_exactly (exact, range);

  assert_same_chance (ours, wanted, precision);
  assert_integers_equal (pipsum_chance_get_ways (counted), pipsum_chance_get_ways (wanted));
  assert_integers_equal (pipsum_chance_get_outcomes (counted), pipsum_chance_get_outcomes (wanted));
  g_assert_cmpuint (pipsum_distribution_find_rows (rounded, range, NULL), ==,
                    pipsum_distribution_find_rows (exact, range, NULL));
  assert_same_log (pipsum_distribution_get_log (rounded, range),
                   pipsum_distribution_get_log (exact, range));
  for (PipsumView view = 0; view <= PIPSUM_VIEW_AT_MOST; view++)
    assert_same_log (pipsum_distribution_get_log_peak (rounded, view, range),
                     pipsum_distribution_get_log_peak (exact, view, range));
}

/* Precisions past what an estimate holds, and ties at short ones, go by way of exact counting. */
static PipsumPrecision
random_precision (GRand *source)
{
  return g_rand_boolean (source) ? PIPSUM_PLACES (g_rand_int_range (source, 0, 40))
                                 : PIPSUM_SIGNIFICANT (g_rand_int_range (source, 1, 40));
}

static void
test_ranges (void)
{
  g_autoptr (GRand) source = random_source_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (small_rolls); i++)
    {
      g_autoptr (PipsumDistribution) exact = fixture_distribution (small_rolls[i]);
      g_autoptr (PipsumDistribution) rounded = dup_rounded (exact);
      const PipsumRange span = pipsum_distribution_get_span (exact);
      const gint64 median = pipsum_distribution_get_median (exact);

      for (gsize row = 0; row < pipsum_distribution_get_n_rows (exact); row++)
        {
          const gint64 sum = pipsum_distribution_get_sum (exact, row);

          g_assert_cmpint (pipsum_distribution_get_sum (rounded, row), ==, sum);
          compare_range (rounded, exact, PIPSUM_RANGE (sum, sum), random_precision (source));
        }
      for (int j = 0; j < 300; j++)
        compare_range (rounded, exact, random_range (source, span), random_precision (source));
      compare_range (rounded, exact, PIPSUM_RANGE (span.from, median), PIPSUM_PLACES (0));
      compare_range (rounded, exact, PIPSUM_RANGE (span.from + 1, span.to - 1), PIPSUM_PLACES (40));
    }
}

static void
test_statistics (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (small_rolls); i++)
    {
      g_autoptr (PipsumDistribution) exact = fixture_distribution (small_rolls[i]);
      g_autoptr (PipsumDistribution) rounded = dup_rounded (exact);
      gsize n_modes[2];

      g_assert_true (
          mpq_equal (pipsum_distribution_get_mean (rounded), pipsum_distribution_get_mean (exact)));
      g_assert_true (mpq_equal (pipsum_distribution_get_variance (rounded),
                                pipsum_distribution_get_variance (exact)));
      g_assert_cmpint (pipsum_distribution_get_median (rounded), ==,
                       pipsum_distribution_get_median (exact));
      g_assert_cmpint (pipsum_distribution_get_mode (rounded, &n_modes[0]), ==,
                       pipsum_distribution_get_mode (exact, &n_modes[1]));
      g_assert_cmpuint (n_modes[0], ==, n_modes[1]);
      g_assert_cmpint (pipsum_distribution_get_step (rounded), ==,
                       pipsum_distribution_get_step (exact));
    }
}

static char *
describe (const PipsumDistribution *distribution, PipsumRange range, PipsumMeasure measure)
{
  g_autoptr (PipsumChance) chance = pipsum_distribution_dup_chance (distribution, range);

  return pipsum_chance_to_string (chance, measure);
}

/* C(100003, 4) = 4166916671250025000, which is half way between two numbers of 15 digits. */
static void
test_tie (void)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("100000d10");

  for (gint64 sum = 100004; sum < 1000000; sum += 899992)
    {
      assert_take_string (describe (distribution, PIPSUM_RANGE (sum, sum), PIPSUM_MEASURE_WAYS),
                          "4.16691667125002e+18");
      assert_take_string (
          describe (distribution, PIPSUM_RANGE (sum, sum), PIPSUM_MEASURE_PROBABILITY),
          "4.16691667125002e-99982");
    }
}

static void
test_million (void)
{
  static const PipsumRange ranges[] = {
    { 1000000, 1000000 },           { 1000002, 1000002 }, { 1000003, 1000003 },
    { 1050000, 1050000 },           { 5970000, 5970010 }, { 1000001, 5999999 },
    { 5990000, PIPSUM_OPEN_ABOVE },
  };
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("1000000d6");
  g_autoptr (PipsumDistribution) die = fixture_distribution ("1d6");
  g_autoptr (GError) error = NULL;

  g_assert_false (pipsum_distribution_is_exact (distribution));
  g_assert_cmpuint (pipsum_distribution_get_n_rows (distribution), ==, 5000001);
  g_assert_cmpint (pipsum_distribution_get_median (distribution), ==, 3500000);
  g_assert_cmpfloat_with_epsilon (pipsum_distribution_get_log (distribution, ranges[0]),
                                  -1e6 * log10 (6), 1e-6);

  for (gsize i = 0; i < G_N_ELEMENTS (ranges); i++)
    {
      g_autoptr (PipsumChance) ours = pipsum_distribution_dup_chance (distribution, ranges[i]);
      g_autoptr (PipsumChance) counted = count_exactly (distribution, ranges[i]);

      assert_same_chance (ours, counted, PIPSUM_SIGNIFICANT (PIPSUM_QUICK_DIGITS));
    }

  g_assert_null (pipsum_contest_new (die, distribution, NULL, &error));
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT);
  assert_contains (error->message, "needs exact counts");
}

static void
assert_within (mpfr_srcptr estimate, mpfr_srcptr wanted, long bits)
{
  MPFR_DECL_INIT (gap, PIPSUM_ESTIMATE_BITS);

  mpfr_sub (gap, estimate, wanted, MPFR_RNDN);
  mpfr_div (gap, gap, wanted, MPFR_RNDN);
  if (!mpfr_zero_p (gap))
    g_assert_cmpint (mpfr_get_exp (gap), <=, -bits);
}

/* The last totals have come through the whole recurrence, and must add up to the outcomes. */
static void
test_largest (void)
{
  static const PipsumFair largest[] = {
    { 1000000, 2 },  { 1000000, 3 },  { 1000000, 6 },  { 1000000, 11 },
    { 101010, 100 }, { 10010, 1000 }, { 1000, 10000 }, { 128, 10000 },
  };
  MPFR_DECL_INIT (total, PIPSUM_ESTIMATE_BITS);

  for (gsize i = 0; i < G_N_ELEMENTS (largest); i++)
    {
      g_autoptr (PipsumRounded) rounded = pipsum_rounded_new (largest[i], NULL, NULL);

      pipsum_rounded_estimate (rounded, (PipsumRows){ 0, pipsum_fair_get_n_rows (largest[i]) },
                               total);
      assert_within (total, pipsum_rounded_get_outcomes (rounded), 124);
    }
}

static void
compare_totals (PipsumFair dice, gsize n_probes)
{
  g_autoptr (PipsumRounded) rounded = pipsum_rounded_new (dice, NULL, NULL);
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  MPFR_DECL_INIT (estimate, PIPSUM_ESTIMATE_BITS);
  MPFR_DECL_INIT (wanted, 2 * PIPSUM_ESTIMATE_BITS);

  for (gsize i = 1; i <= n_probes; i++)
    {
      const PipsumRows rows = { 0, (pipsum_fair_get_n_rows (dice) - 1) / 2 * i / n_probes };

      pipsum_fair_count (dice, rows, &ways, NULL, NULL);
      mpfr_set_z (wanted, &ways, MPFR_RNDN);
      pipsum_rounded_estimate (rounded, rows, estimate);
      assert_within (estimate, wanted, 125);
    }
}

/* With -m slow, at full size too. */
static void
test_error_bound (void)
{
  compare_totals ((PipsumFair){ 50000, 2 }, 10);
  compare_totals ((PipsumFair){ 20000, 6 }, 10);
  compare_totals ((PipsumFair){ 2000, 100 }, 10);
  compare_totals ((PipsumFair){ 200, 10000 }, 10);
  if (g_test_slow ())
    {
      compare_totals ((PipsumFair){ 1000000, 6 }, 3);
      compare_totals ((PipsumFair){ 100000, 100 }, 2);
      compare_totals ((PipsumFair){ 1000, 10000 }, 10);
    }
}

static void
test_cancelled (void)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("20000d6");
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;
  g_autoptr (GError) error = NULL;
  PipsumProgress progress = PIPSUM_PROGRESS_INIT;

  pipsum_progress_cancel (&progress);
  g_assert_false (pipsum_distribution_count_exactly (distribution, PIPSUM_RANGE (70000, 70000),
                                                     &ways, &outcomes, &progress, &error));
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED);
  g_assert_cmpfloat (pipsum_progress_get_fraction (&progress), <, 1);
  g_clear_error (&error);
  g_assert_null (
      pipsum_distribution_new (pipsum_distribution_get_roll (distribution), &progress, &error));
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rounded/ranges", test_ranges);
  g_test_add_func ("/rounded/statistics", test_statistics);
  g_test_add_func ("/rounded/tie", test_tie);
  g_test_add_func ("/rounded/million", test_million);
  g_test_add_func ("/rounded/largest", test_largest);
  g_test_add_func ("/rounded/error-bound", test_error_bound);
  g_test_add_func ("/rounded/cancelled", test_cancelled);
  return g_test_run ();
}
