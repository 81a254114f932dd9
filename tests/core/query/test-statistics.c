/* What a distribution says about itself, against the definitions applied to a plain table. */

#include <math.h>

#include "support/fixtures.h"
#include "support/oracle.h"
#include "support/random-roll.h"

typedef struct
{
  void (*run) (const PipsumDistribution *distribution, const Oracle *oracle);
} Check;

static void
assert_fraction (mpq_srcptr actual, mpz_srcptr numerator, mpz_srcptr denominator)
{
  g_auto (PipsumInteger) left = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) right = PIPSUM_INTEGER_INIT;

  mpz_mul (&left, mpq_numref (actual), denominator);
  mpz_mul (&right, mpq_denref (actual), numerator);
  assert_integers_equal (&left, &right);
}

static void
check_moments (const PipsumDistribution *distribution, const Oracle *oracle)
{
  g_auto (PipsumInteger) sums = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) squares = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) term = PIPSUM_INTEGER_INIT;

  for (gint64 sum = oracle->span.from; sum <= oracle->span.to; sum++)
    {
      mpz_mul_si (&term, oracle_get_ways (oracle, sum), sum);
      mpz_add (&sums, &sums, &term);
      mpz_mul_si (&term, &term, sum);
      mpz_add (&squares, &squares, &term);
    }
  assert_fraction (pipsum_distribution_get_mean (distribution), &sums, oracle->outcomes);

  mpz_mul (&squares, &squares, oracle->outcomes);
  mpz_submul (&squares, &sums, &sums);
  mpz_mul (&term, oracle->outcomes, oracle->outcomes);
  assert_fraction (pipsum_distribution_get_variance (distribution), &squares, &term);
}

static void
check_median (const PipsumDistribution *distribution, const Oracle *oracle)
{
  g_auto (PipsumInteger) twice_below = PIPSUM_INTEGER_INIT;
  gint64 sum = oracle->span.from - 1;

  while (mpz_cmp (&twice_below, oracle->outcomes) < 0)
    mpz_addmul_ui (&twice_below, oracle_get_ways (oracle, ++sum), 2);
  g_assert_cmpint (pipsum_distribution_get_median (distribution), ==, sum);
}

static void
check_mode (const PipsumDistribution *distribution, const Oracle *oracle)
{
  gint64 mode = oracle->span.from;
  gsize expected = 0, n_modes;

  for (gint64 sum = oracle->span.from; sum <= oracle->span.to; sum++)
    if (mpz_cmp (oracle_get_ways (oracle, sum), oracle_get_ways (oracle, mode)) > 0)
      mode = sum;
  for (gint64 sum = oracle->span.from; sum <= oracle->span.to; sum++)
    expected += mpz_cmp (oracle_get_ways (oracle, sum), oracle_get_ways (oracle, mode)) == 0;

  g_assert_cmpint (pipsum_distribution_get_mode (distribution, &n_modes), ==, mode);
  g_assert_cmpuint (n_modes, ==, expected);
}

static void
assert_logarithm (double actual, mpz_srcptr ways, const Oracle *oracle)
{
  MPFR_DECL_INIT (expected, 64);

  mpfr_set_z (expected, ways, MPFR_RNDN);
  mpfr_div_z (expected, expected, oracle->outcomes, MPFR_RNDN);
  mpfr_log10 (expected, expected, MPFR_RNDN);
  if (mpz_sgn (ways) == 0)
    g_assert_cmpfloat (actual, ==, -INFINITY);
  else
    g_assert_cmpfloat_with_epsilon (actual, mpfr_get_d (expected, MPFR_RNDN), 1e-6);
}

static void
find_peak (const Oracle *oracle, PipsumView view, PipsumRange range, mpz_ptr peak)
{
  g_auto (PipsumInteger) at_most = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) at_least = PIPSUM_INTEGER_INIT;

  mpz_set_ui (peak, 0);
  for (gint64 sum = oracle->span.from; sum <= oracle->span.to; sum++)
    {
      const mpz_srcptr values[] = {
        [PIPSUM_VIEW_EXACTLY] = oracle_get_ways (oracle, sum),
        [PIPSUM_VIEW_AT_LEAST] = &at_least,
        [PIPSUM_VIEW_AT_MOST] = &at_most,
      };

      mpz_sub (&at_least, oracle->outcomes, &at_most);
      mpz_add (&at_most, &at_most, oracle_get_ways (oracle, sum));
      if (pipsum_range_contains (range, sum) && oracle_is_possible (oracle, sum)
          && mpz_cmp (values[view], peak) > 0)
        mpz_set (peak, values[view]);
    }
}

static void
check_logarithms (const PipsumDistribution *distribution, const Oracle *oracle)
{
  g_autoptr (GRand) source = random_source_new ();
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;

  for (int i = 0; i < 30; i++)
    {
      const PipsumRange range = random_range (source, oracle->span);

      oracle_count_ways (oracle, range, &ways);
      assert_logarithm (pipsum_distribution_get_log (distribution, range), &ways, oracle);
      for (PipsumView view = PIPSUM_VIEW_EXACTLY; view <= PIPSUM_VIEW_AT_MOST; view++)
        {
          find_peak (oracle, view, range, &ways);
          assert_logarithm (pipsum_distribution_get_log_peak (distribution, view, range), &ways,
                            oracle);
        }
    }
}

static void
check_roll (const Check *check, PipsumRoll *taken)
{
  g_autoptr (PipsumRoll) roll = taken;
  g_autoptr (PipsumDistribution) distribution = fixture_distribution_for (roll);
  g_autoptr (Oracle) oracle = oracle_new_by_table (roll);

  g_test_message ("%s", pipsum_roll_get_name (roll));
  check->run (distribution, oracle);
}

static void
test_many_rolls (gconstpointer check)
{
  static const char *const texts[] = {
    "d6",
    "3d6",
    "5d1",
    "d20+d2",
    "2d6+d%",
    "420d6",
    "d{1:5,2,3:5}",
    "d{0,100}+9d6",
    "d{1,9}",
    /* The likeliest sums differ by one part in 10¹⁸, which a double cannot see. */
    "d{0:1000000000,1:999999999}+d{0:999999998,10:999999999}+d{0:999999999,100:1000000000}",
  };
  g_autoptr (GRand) source = random_source_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    check_roll (check, fixture_roll (texts[i]));
  for (int i = 0; i < 300; i++)
    check_roll (check,
                random_roll_new (source, i % 10 == 0 ? RANDOM_ROLL_LARGE : RANDOM_ROLL_SMALL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/statistics/moments", &(Check){ check_moments }, test_many_rolls);
  g_test_add_data_func ("/statistics/median", &(Check){ check_median }, test_many_rolls);
  g_test_add_data_func ("/statistics/mode", &(Check){ check_mode }, test_many_rolls);
  g_test_add_data_func ("/statistics/logarithms", &(Check){ check_logarithms }, test_many_rolls);
  return g_test_run ();
}
