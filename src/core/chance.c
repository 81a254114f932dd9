#include "core/chance.h"

/* Dividing two long counts is slow, and their leading bits nearly always settle the result. Three
 * roundings to 128 bits leave 37 good digits. */
#define ESTIMATE_BITS 128
#define GOOD_DIGITS 30

struct _PipsumChance
{
  mpz_t ways;
  mpz_t outcomes;
};

PipsumChance *
pipsum_chance_new (mpz_srcptr ways, mpz_srcptr outcomes)
{
  PipsumChance *self = g_new (PipsumChance, 1);

  mpz_init_set (self->ways, ways);
  mpz_init_set (self->outcomes, outcomes);
  return self;
}

void
pipsum_chance_free (PipsumChance *self)
{
  mpz_clears (self->ways, self->outcomes, NULL);
  g_free (self);
}

gboolean
pipsum_chance_is_impossible (const PipsumChance *self)
{
  return mpz_sgn (self->ways) == 0;
}

gboolean
pipsum_chance_is_certain (const PipsumChance *self)
{
  return mpz_cmp (self->ways, self->outcomes) == 0;
}

mpz_srcptr
pipsum_chance_get_ways (const PipsumChance *self)
{
  return self->ways;
}

mpz_srcptr
pipsum_chance_get_outcomes (const PipsumChance *self)
{
  return self->outcomes;
}

static PipsumDecimal *
round_ratio (mpz_srcptr numerator, mpz_srcptr denominator, PipsumPrecision precision)
{
  MPFR_DECL_INIT (value, ESTIMATE_BITS);
  MPFR_DECL_INIT (divisor, ESTIMATE_BITS);
  PipsumDecimal *result;

  mpfr_set_z (value, numerator, MPFR_RNDN);
  mpfr_set_z (divisor, denominator, MPFR_RNDN);
  mpfr_div (value, value, divisor, MPFR_RNDN);
  result = pipsum_decimal_new_estimate (value, GOOD_DIGITS, precision);
  return result != NULL ? result : pipsum_decimal_new_ratio (numerator, denominator, precision);
}

PipsumDecimal *
pipsum_chance_round (const PipsumChance *self, PipsumMeasure measure, PipsumPrecision precision)
{
  static const mp_limb_t one_limb = 1;
  mpz_t one;

  mpz_roinit_n (one, &one_limb, 1);
  switch (measure)
    {
    case PIPSUM_MEASURE_WAYS:
      return round_ratio (self->ways, one, precision);
    case PIPSUM_MEASURE_OUTCOMES:
      return round_ratio (self->outcomes, one, precision);
    case PIPSUM_MEASURE_ONE_IN:
      g_assert (!pipsum_chance_is_impossible (self));
      return round_ratio (self->outcomes, self->ways, precision);
    default:
      return round_ratio (self->ways, self->outcomes, precision);
    }
}

mpz_srcptr
pipsum_chance_get_count (const PipsumChance *self, PipsumMeasure measure)
{
  if (measure == PIPSUM_MEASURE_WAYS)
    return pipsum_chance_get_ways (self);
  return measure == PIPSUM_MEASURE_OUTCOMES ? pipsum_chance_get_outcomes (self) : NULL;
}

void
pipsum_chance_print (const PipsumChance *self, PipsumMeasure measure, char point, GString *text)
{
  mpz_srcptr count = pipsum_chance_get_count (self, measure);

  if (count != NULL)
    {
      g_autofree char *digits = pipsum_integer_to_string (count);

      g_string_append (text, digits);
    }
  else
    {
      g_autoptr (PipsumDecimal) value = pipsum_chance_round (self, measure, PIPSUM_FILE_PRECISION);

      pipsum_decimal_print (value, point, text);
    }
}

char *
pipsum_chance_to_string (const PipsumChance *self, PipsumMeasure measure)
{
  GString *text = g_string_new (NULL);

  pipsum_chance_print (self, measure, '.', text);
  return g_string_free (text, FALSE);
}
