#include "experiment/expected.h"

#include <math.h>
#include <string.h>

/* Rounded counts are good to 30 digits and 15 are printed. Midway, both roundings are as unlikely
 * to end so near one half that the ways must be counted exactly. */
#define QUICK_DIGITS 23
/* Asked for only when the quick digits end too near one half. */
#define SLOW_DIGITS 100
#define ESTIMATE_BITS 128

/* The probability of @sums is @digits ÷ 10 to the power returned. */
static gulong
round_probability (const PipsumDistribution *distribution, PipsumRange sums, int n_digits,
                   mpz_ptr digits)
{
  g_autoptr (PipsumChance) chance = pipsum_distribution_dup_chance (distribution, sums);
  g_autoptr (PipsumDecimal) value =
      pipsum_chance_round (chance, PIPSUM_MEASURE_PROBABILITY, PIPSUM_SIGNIFICANT (n_digits));

  if (value->digits[0] == '\0')
    {
      mpz_set_ui (digits, 0);
      return 0;
    }
  mpz_set_str (digits, value->digits, 10);
  return strlen (value->digits) - 1 - value->exponent;
}

static void
compute (const PipsumDistribution *distribution, PipsumRange sums, guint64 n_rolls, int n_digits,
         mpz_ptr numerator, mpz_ptr denominator)
{
  if (pipsum_distribution_is_exact (distribution))
    {
      pipsum_distribution_count_ways (distribution, sums, numerator);
      mpz_set (denominator, pipsum_distribution_get_outcomes (distribution));
    }
  else
    mpz_ui_pow_ui (denominator, 10, round_probability (distribution, sums, n_digits, numerator));
  mpz_mul_ui (numerator, numerator, n_rolls);
}

void
pipsum_expected_compute (const PipsumDistribution *distribution, PipsumRange sums, guint64 n_rolls,
                         mpz_ptr numerator, mpz_ptr denominator)
{
  compute (distribution, sums, n_rolls, QUICK_DIGITS, numerator, denominator);
}

double
pipsum_expected_get_error (const PipsumDistribution *distribution)
{
  /* Half a unit in the last digit, and a margin for callers that reckon in doubles. */
  return pipsum_distribution_is_exact (distribution) ? 0 : 5.01 * pow (10, -QUICK_DIGITS);
}

PipsumDecimal *
pipsum_expected_round (const PipsumDistribution *distribution, PipsumRange sums, guint64 n_rolls,
                       PipsumPrecision precision)
{
  g_auto (PipsumInteger) numerator = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) denominator = PIPSUM_INTEGER_INIT;
  MPFR_DECL_INIT (value, ESTIMATE_BITS);
  PipsumDecimal *result;

  mpfr_ui_pow_ui (value, 10, round_probability (distribution, sums, QUICK_DIGITS, &numerator),
                  MPFR_RNDN);
  mpfr_ui_div (value, n_rolls, value, MPFR_RNDN);
  mpfr_mul_z (value, value, &numerator, MPFR_RNDN);
  result = pipsum_decimal_new_estimate (value, QUICK_DIGITS - 1, precision);
  if (result != NULL)
    return result;

  compute (distribution, sums, n_rolls, SLOW_DIGITS, &numerator, &denominator);
  return pipsum_decimal_new_ratio (&numerator, &denominator, precision);
}
