/* The tail is the regularised incomplete gamma function Q(a, x), with a = df ÷ 2 and x = χ² ÷ 2.
 * mpfr_gamma_inc() is no use here: it underflows, and is slow for a large a or x. The formulas are
 * 8.7.1 and 8.9.2 in the NIST Digital Library of Mathematical Functions. */

#include "experiment/chi-square.h"

#include <math.h>

#define REAL(name) MPFR_DECL_INIT (name, PIPSUM_CHI_SQUARE_BITS)
/* Where a series is cut off. */
#define GOOD_BITS 160

static gboolean
is_negligible (mpfr_srcptr value)
{
  return mpfr_zero_p (value) || mpfr_get_exp (value) < -GOOD_BITS;
}

/* ln (xᵃ e⁻ˣ ÷ Γ(a)), the factor before both the series and the continued fraction. */
static void
compute_log_factor (mpfr_ptr result, double a, mpfr_srcptr x)
{
  REAL (gamma);

  mpfr_set_d (gamma, a, MPFR_RNDN);
  mpfr_lngamma (gamma, gamma, MPFR_RNDN);
  mpfr_log (result, x, MPFR_RNDN);
  mpfr_mul_d (result, result, a, MPFR_RNDN);
  mpfr_sub (result, result, x, MPFR_RNDN);
  mpfr_sub (result, result, gamma, MPFR_RNDN);
}

/* 1/a + x/(a(a+1)) + x²/(a(a+1)(a+2)) + …, for the lower tail when x < a + 1. */
static void
sum_series (mpfr_ptr sum, double a, mpfr_srcptr x)
{
  REAL (term);

  mpfr_set_ui (term, 1, MPFR_RNDN);
  mpfr_set_ui (sum, 1, MPFR_RNDN);
  for (gsize n = 1; !is_negligible (term); n++)
    {
      mpfr_mul (term, term, x, MPFR_RNDN);
      mpfr_div_d (term, term, a + n, MPFR_RNDN);
      mpfr_add (sum, sum, term, MPFR_RNDN);
    }
  mpfr_div_d (sum, sum, a, MPFR_RNDN);
}

/* 1/(x+1−a + 1(a−1)/(x+3−a + 2(a−2)/(x+5−a + …))) by Lentz's method, for the upper tail otherwise.
 */
static void
evaluate_fraction (mpfr_ptr value, double a, mpfr_srcptr x)
{
  REAL (base);
  REAL (above);
  REAL (below);
  REAL (change);

  mpfr_add_d (base, x, 1 - a, MPFR_RNDN);
  mpfr_set_inf (above, 1);
  mpfr_set (below, base, MPFR_RNDN);
  mpfr_ui_div (value, 1, base, MPFR_RNDN);
  mpfr_set_ui (change, 1, MPFR_RNDN);
  for (gsize n = 1; !is_negligible (change); n++)
    {
      const double part = n * (a - n);

      mpfr_add_ui (base, base, 2, MPFR_RNDN);
      mpfr_d_div (above, part, above, MPFR_RNDN);
      mpfr_add (above, above, base, MPFR_RNDN);
      mpfr_d_div (below, part, below, MPFR_RNDN);
      mpfr_add (below, below, base, MPFR_RNDN);
      mpfr_div (change, above, below, MPFR_RNDN);
      mpfr_mul (value, value, change, MPFR_RNDN);
      mpfr_sub_ui (change, change, 1, MPFR_RNDN);
    }
}

void
pipsum_chi_square_log_tail (mpfr_ptr result, mpfr_srcptr chi_square, gsize df)
{
  const double a = df / 2.0;
  REAL (x);
  REAL (rest);

  mpfr_div_2ui (x, chi_square, 1, MPFR_RNDN);
  compute_log_factor (result, a, x);
  if (mpfr_cmp_d (x, a + 1) < 0)
    {
      sum_series (rest, a, x);
      mpfr_exp (result, result, MPFR_RNDN);
      mpfr_mul (result, result, rest, MPFR_RNDN);
      mpfr_ui_sub (result, 1, result, MPFR_RNDN);
      mpfr_log (result, result, MPFR_RNDN);
    }
  else
    {
      evaluate_fraction (rest, a, x);
      mpfr_log (rest, rest, MPFR_RNDN);
      mpfr_add (result, result, rest, MPFR_RNDN);
    }
  mpfr_log_ui (rest, 10, MPFR_RNDN);
  mpfr_div (result, result, rest, MPFR_RNDN);
}

static double
get_log_tail (double chi_square, gsize df)
{
  REAL (value);
  REAL (tail);

  mpfr_set_d (value, chi_square, MPFR_RNDN);
  pipsum_chi_square_log_tail (tail, value, df);
  return mpfr_get_d (tail, MPFR_RNDN);
}

/* By the secant method, from one and three standard deviations above the mean. The logarithm of
 * the tail is nearly straight there. */
double
pipsum_chi_square_find_critical (double level, gsize df)
{
  const double deviation = sqrt (2 * (double) df);
  double before = (double) df + deviation;
  double miss_before = get_log_tail (before, df) - log10 (level);
  double guess = before + 2 * deviation;

  while (fabs (guess - before) > 1e-13 * guess)
    {
      const double miss = get_log_tail (guess, df) - log10 (level);
      const double step = miss * (guess - before) / (miss - miss_before);

      before = guess;
      miss_before = miss;
      guess -= step;
    }
  return guess;
}
