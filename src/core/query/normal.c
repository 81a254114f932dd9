#include "core/query/normal.h"

#include <math.h>

/* A tail loses about twice the bits of its distance from the mean, and a difference of two tails
 * some tens more. This leaves well over a hundred. */
#define BITS 320

gboolean
pipsum_normal_exists (const PipsumDistribution *distribution)
{
  return pipsum_distribution_get_n_rows (distribution) > 1;
}

/* (@end − mean) ÷ (deviation·√2), which is the argument of erfc. With no @end, ∞ on that @side. */
static void
standardise (mpfr_ptr result, const PipsumDistribution *distribution, mpq_srcptr end, int side)
{
  MPFR_DECL_INIT (scale, BITS);

  if (end == NULL)
    {
      mpfr_set_inf (result, side);
      return;
    }
  mpfr_set_q (result, end, MPFR_RNDN);
  mpfr_sub_q (result, result, pipsum_distribution_get_mean (distribution), MPFR_RNDN);
  mpfr_set_q (scale, pipsum_distribution_get_variance (distribution), MPFR_RNDN);
  mpfr_mul_2ui (scale, scale, 1, MPFR_RNDN);
  mpfr_sqrt (scale, scale, MPFR_RNDN);
  mpfr_div (result, result, scale, MPFR_RNDN);
}

PipsumDecimal *
pipsum_normal_round_between (const PipsumDistribution *distribution, mpq_srcptr from, mpq_srcptr to,
                             PipsumPrecision precision)
{
  const mpfr_exp_t usual_emin = mpfr_get_emin ();
  MPFR_DECL_INIT (low, BITS);
  MPFR_DECL_INIT (high, BITS);
  PipsumDecimal *result;

  g_return_val_if_fail (pipsum_normal_exists (distribution), NULL);

  mpfr_set_emin (mpfr_get_emin_min ());
  standardise (low, distribution, from, -1);
  standardise (high, distribution, to, 1);

  /* Work in the upper tail, where erfc is small and nothing cancels. */
  if (mpfr_cmpabs (low, high) > 0)
    {
      mpfr_swap (low, high);
      mpfr_neg (low, low, MPFR_RNDN);
      mpfr_neg (high, high, MPFR_RNDN);
    }
  mpfr_erfc (low, low, MPFR_RNDN);
  mpfr_erfc (high, high, MPFR_RNDN);
  mpfr_sub (low, low, high, MPFR_RNDN);
  mpfr_div_2ui (low, low, 1, MPFR_RNDN);

  result = pipsum_decimal_new_real (low, precision);
  mpfr_set_emin (usual_emin);
  return result;
}

/* Sets @value to @end moved by @shift halves on the scale. NULL if @end is open. */
static mpq_srcptr
read_end (const PipsumDistribution *distribution, gint64 end, gint64 shift, mpq_ptr value)
{
  if (end == PIPSUM_OPEN_BELOW || end == PIPSUM_OPEN_ABOVE)
    return NULL;
  mpz_set_si (mpq_denref (value), 2 * pipsum_distribution_get_scale (distribution).divisor);
  mpz_set_si (mpq_numref (value), end);
  mpz_mul_2exp (mpq_numref (value), mpq_numref (value), 1);
  (shift < 0 ? mpz_sub_ui : mpz_add_ui) (mpq_numref (value), mpq_numref (value), ABS (shift));
  mpq_canonicalize (value);
  return value;
}

PipsumDecimal *
pipsum_normal_round (const PipsumDistribution *distribution, PipsumRange range, gboolean corrected,
                     PipsumPrecision precision)
{
  const gint64 shift = corrected ? pipsum_distribution_get_step (distribution) : 0;
  g_auto (PipsumRational) from = PIPSUM_RATIONAL_INIT;
  g_auto (PipsumRational) to = PIPSUM_RATIONAL_INIT;

  return pipsum_normal_round_between (distribution,
                                      read_end (distribution, range.from, -shift, &from),
                                      read_end (distribution, range.to, shift, &to), precision);
}

PipsumCurve
pipsum_normal_get_curve (const PipsumDistribution *distribution)
{
  const double divisor = (double) pipsum_distribution_get_scale (distribution).divisor;

  return (PipsumCurve){
    .mean = divisor * mpq_get_d (pipsum_distribution_get_mean (distribution)),
    .deviation = divisor * sqrt (mpq_get_d (pipsum_distribution_get_variance (distribution))),
    .step = (double) pipsum_distribution_get_step (distribution),
  };
}

static double
log_density (double z)
{
  return (-z * z / 2 - log (2 * G_PI) / 2) / G_LN10;
}

static double
log_upper_tail (double z)
{
  /* Before erfc() underflows, the tail is within 0.2% of density ÷ z. */
  return z < 30 ? log10 (erfc (z / G_SQRT2) / 2) : log_density (z) - log10 (z);
}

double
pipsum_curve_get_log (const PipsumCurve *self, PipsumView view, double x)
{
  const double z = (x - self->mean) / self->deviation;
  /* A bar takes in its own sum, so the running curves are the continuity-corrected ones. */
  const double half_bar = self->step / 2 / self->deviation;

  if (view == PIPSUM_VIEW_AT_LEAST)
    return log_upper_tail (z - half_bar);
  if (view == PIPSUM_VIEW_AT_MOST)
    return log_upper_tail (-z - half_bar);
  return log_density (z) + log10 (2 * half_bar);
}
