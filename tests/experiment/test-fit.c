#include <math.h>

#include "core/base/error.h"
#include "experiment/chi-square.h"
#include "experiment/expected.h"
#include "experiment/fit.h"
#include "experiment/simulation.h"
#include "support/fixtures.h"
#include "support/oracle.h"
#include "support/random-roll.h"

static char *
take_text (PipsumDecimal *value)
{
  g_autoptr (PipsumDecimal) taken = value;

  return pipsum_decimal_to_string (taken);
}

/* With every roll on the lowest sum. */
static PipsumFit *
fit_lowest (const PipsumDistribution *distribution, guint64 n_rolls)
{
  g_autoptr (PipsumTally) tally = pipsum_tally_new ();

  pipsum_tally_set (tally, pipsum_distribution_get_span (distribution).from, n_rolls, NULL);
  return pipsum_fit_new (distribution, tally, NULL, NULL);
}

/* The last sum of each cell, by the rule as it is written: one sum at a time. */
static GArray *
pool_slowly (const Oracle *oracle, guint64 n_rolls)
{
  GArray *ends = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_auto (PipsumInteger) expected = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) enough = PIPSUM_INTEGER_INIT;

  mpz_mul_ui (&enough, oracle->outcomes, 5);
  for (gint64 sum = oracle->span.from; sum <= oracle->span.to; sum++)
    {
      mpz_addmul_ui (&expected, oracle_get_ways (oracle, sum), n_rolls);
      if (mpz_cmp (&expected, &enough) >= 0)
        {
          g_array_append_val (ends, sum);
          mpz_set_ui (&expected, 0);
        }
    }
  g_array_set_size (ends, MAX (ends->len, 1));
  g_array_index (ends, gint64, ends->len - 1) = oracle->span.to;
  return ends;
}

static void
check_pooling (const PipsumDistribution *distribution, const Oracle *oracle, guint64 n_rolls)
{
  g_autoptr (PipsumFit) fit = fit_lowest (distribution, n_rolls);
  g_autoptr (GArray) ends = pool_slowly (oracle, n_rolls);
  gsize n_cells;
  const PipsumFitCell *cells = pipsum_fit_get_cells (fit, &n_cells);
  double expected = 0;

  g_assert_cmpuint (n_cells, ==, ends->len);
  g_assert_cmpuint (cells[0].observed, ==, n_rolls);
  for (gsize i = 0; i < n_cells; i++)
    {
      g_assert_cmpint (cells[i].sums.to, ==, g_array_index (ends, gint64, i));
      expected += cells[i].expected;
    }
  g_assert_cmpfloat_with_epsilon (expected, n_rolls, 1e-9 * (n_rolls + 1));
}

static void
test_pooling (void)
{
  static const guint64 sizes[] = { 0, 9, 10, 30, 36, 180, 1080, 54321 };
  g_autoptr (GRand) source = random_source_new ();

  for (int i = 0; i < 200; i++)
    {
      g_autoptr (PipsumRoll) roll = random_roll_new (source, RANDOM_ROLL_SMALL);
      g_autoptr (PipsumDistribution) distribution = fixture_distribution_for (roll);
      g_autoptr (Oracle) oracle = oracle_new_by_enumeration (roll);
      g_autoptr (PipsumFit) empty = fit_lowest (distribution, 0);
      mpz_srcptr needed = pipsum_fit_get_rolls_needed (empty);

      for (gsize size = 0; size < G_N_ELEMENTS (sizes); size++)
        check_pooling (distribution, oracle, sizes[size]);

      g_assert_cmpint (mpz_sgn (needed), ==, oracle->span.from < oracle->span.to);
      if (mpz_sgn (needed) > 0 && mpz_fits_ulong_p (needed))
        {
          g_autoptr (GArray) enough = pool_slowly (oracle, mpz_get_ui (needed));
          g_autoptr (GArray) too_few = pool_slowly (oracle, mpz_get_ui (needed) - 1);

          g_assert_cmpuint (enough->len, >, 1);
          g_assert_cmpuint (too_few->len, ==, 1);
        }
    }
}

static void
test_tail_against_mpfr (void)
{
  static const gsize dfs[] = { 1, 2, 3, 8, 11, 100, 301 };
  static const double ratios[] = { 1e-9, 0.3, 0.99, 1, 1.03, 2, 3, 7 };
  MPFR_DECL_INIT (ours, PIPSUM_CHI_SQUARE_BITS);
  MPFR_DECL_INIT (theirs, PIPSUM_CHI_SQUARE_BITS);
  MPFR_DECL_INIT (a, PIPSUM_CHI_SQUARE_BITS);
  MPFR_DECL_INIT (x, PIPSUM_CHI_SQUARE_BITS);

  for (gsize i = 0; i < G_N_ELEMENTS (dfs); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (ratios); j++)
      {
        mpfr_set_d (x, dfs[i] * ratios[j], MPFR_RNDN);
        pipsum_chi_square_log_tail (ours, x, dfs[i]);

        mpfr_set_d (a, dfs[i] / 2.0, MPFR_RNDN);
        mpfr_div_ui (x, x, 2, MPFR_RNDN);
        mpfr_gamma_inc (theirs, a, x, MPFR_RNDN);
        mpfr_gamma (a, a, MPFR_RNDN);
        mpfr_div (theirs, theirs, a, MPFR_RNDN);
        mpfr_log10 (theirs, theirs, MPFR_RNDN);
        mpfr_sub (ours, ours, theirs, MPFR_RNDN);
        g_assert_cmpfloat_with_epsilon (mpfr_get_d (ours, MPFR_RNDN), 0, 1e-40);
      }
}

/* At its mean the tail is 1/2 − 1/(3√(π df)), to within df^(−3/2). */
static void
test_tail_for_many_cells (void)
{
  MPFR_DECL_INIT (tail, PIPSUM_CHI_SQUARE_BITS);
  MPFR_DECL_INIT (x, PIPSUM_CHI_SQUARE_BITS);

  mpfr_set_ui (x, 10000000, MPFR_RNDN);
  pipsum_chi_square_log_tail (tail, x, 10000000);
  mpfr_exp10 (tail, tail, MPFR_RNDN);
  g_assert_cmpfloat_with_epsilon (mpfr_get_d (tail, MPFR_RNDN), 0.5 - 1 / (3 * 5604.99121639793),
                                  1e-10);
}

static PipsumFit *
fit_coin (guint64 heads, guint64 tails)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("d2");
  g_autoptr (PipsumTally) tally = pipsum_tally_new ();

  pipsum_tally_set (tally, 1, heads, NULL);
  pipsum_tally_set (tally, 2, tails, NULL);
  return pipsum_fit_new (distribution, tally, NULL, NULL);
}

/* For a coin, chi-square is (heads − tails)² ÷ rolls. */
static void
test_exact_digits (void)
{
  g_autoptr (PipsumFit) perfect = fit_coin (7, 7);
  g_autoptr (PipsumFit) tie_down = fit_coin (41, 39);
  g_autoptr (PipsumFit) tie_up = fit_coin (123, 117);

  assert_take_string (take_text (pipsum_fit_round_chi_square (perfect, PIPSUM_FILE_PRECISION)),
                      "0");
  assert_take_string (take_text (pipsum_fit_round_p_value (perfect, 15)), "1");
  assert_take_string (take_text (pipsum_fit_round_chi_square (tie_down, PIPSUM_PLACES (1))), "0");
  assert_take_string (take_text (pipsum_fit_round_chi_square (tie_up, PIPSUM_PLACES (1))), "0.2");
}

static void
test_rounded_counts_agree (void)
{
  g_autoptr (PipsumRoll) roll = fixture_roll ("500d6");
  g_autoptr (PipsumSimulation) simulation = pipsum_simulation_new (roll, 4);
  g_autoptr (PipsumDistribution) exact = fixture_distribution_for (roll);
  g_autoptr (PipsumDistribution) rounded = pipsum_distribution_new_rounded (roll, NULL, NULL);
  g_autoptr (PipsumFit) right = NULL;
  g_autoptr (PipsumFit) close = NULL;
  g_autofree char *p_value = NULL;

  pipsum_simulation_run (simulation, 20000, NULL, NULL);
  right = pipsum_fit_new (exact, pipsum_simulation_get_tally (simulation), NULL, NULL);
  close = pipsum_fit_new (rounded, pipsum_simulation_get_tally (simulation), NULL, NULL);
  p_value = take_text (pipsum_fit_round_p_value (right, 15));
  g_assert_cmpuint (pipsum_fit_get_df (close), ==, pipsum_fit_get_df (right));
  assert_take_string (take_text (pipsum_fit_round_p_value (close, 15)), p_value);

  for (gint64 sum = 499; sum <= 3000; sum += 7)
    {
      const PipsumRange sums = PIPSUM_RANGE (sum, sum);
      g_autofree char *expected =
          take_text (pipsum_expected_round (exact, sums, 777, PIPSUM_FILE_PRECISION));

      assert_take_string (
          take_text (pipsum_expected_round (rounded, sums, 777, PIPSUM_FILE_PRECISION)), expected);
    }
}

static void
test_failures (void)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("d{1,3}");
  g_autoptr (PipsumTally) tally = pipsum_tally_new ();
  g_autoptr (GError) error = NULL;
  PipsumProgress progress = PIPSUM_PROGRESS_INIT;

  pipsum_progress_cancel (&progress);
  g_assert_null (pipsum_fit_new (distribution, tally, &progress, &error));
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED);
  g_clear_error (&error);

  pipsum_tally_set (tally, 2, 1, NULL);
  g_assert_null (pipsum_fit_new (distribution, tally, NULL, &error));
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID);
  assert_contains (error->message, "a sum of 2,");
}

/* From the NIST/SEMATECH e-Handbook of Statistical Methods, 1.3.6.7.4, which has three decimals. */
static void
test_critical_values (void)
{
  static const double levels[] = { 0.1, 0.05, 0.025, 0.01, 0.001 };
  static const struct
  {
    gsize df;
    double values[G_N_ELEMENTS (levels)];
  } table[] = {
    { 1, { 2.706, 3.841, 5.024, 6.635, 10.828 } },
    { 2, { 4.605, 5.991, 7.378, 9.210, 13.816 } },
    { 5, { 9.236, 11.070, 12.833, 15.086, 20.515 } },
    { 10, { 15.987, 18.307, 20.483, 23.209, 29.588 } },
    { 30, { 40.256, 43.773, 46.979, 50.892, 59.703 } },
    { 100, { 118.498, 124.342, 129.561, 135.807, 149.449 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      for (guint row = 0; row < G_N_ELEMENTS (table); row++)
        g_assert_cmpfloat_with_epsilon (pipsum_chi_square_find_critical (levels[i], table[row].df),
                                        table[row].values[i], 0.0005);
      /* With two degrees of freedom the tail is exp (−χ² ÷ 2). */
      g_assert_cmpfloat_with_epsilon (pipsum_chi_square_find_critical (levels[i], 2),
                                      -2 * log (levels[i]), 1e-12);
    }
  /* df + z √(2 df) + ⅔ (z² − 1), where z = 1.6448536; the next term is below 0.001. */
  g_assert_cmpfloat_with_epsilon (pipsum_chi_square_find_critical (0.05, 2000000), 2003290.844,
                                  0.002);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fit/pooling", test_pooling);
  g_test_add_func ("/fit/tail-against-mpfr", test_tail_against_mpfr);
  g_test_add_func ("/fit/tail-for-many-cells", test_tail_for_many_cells);
  g_test_add_func ("/fit/critical-values", test_critical_values);
  g_test_add_func ("/fit/exact-digits", test_exact_digits);
  g_test_add_func ("/fit/rounded-counts-agree", test_rounded_counts_agree);
  g_test_add_func ("/fit/failures", test_failures);
  return g_test_run ();
}
