#include "core/query/chance-private.h"

/* Dividing two long counts is slow, and their leading bits nearly always settle the result. The
 * ratio of two estimates is good to this many digits, even when they come from rounded totals. */
#define GOOD_DIGITS 30
/* The greatest count that rounded dice give in full, and a half for its estimate to be off by. */
#define MAX_IN_FULL (1e15 - 0.5)

typedef struct
{
  gboolean known;
  mpz_t exact; /* only if known */
  mpfr_t estimate;
  mp_limb_t limbs[PIPSUM_ESTIMATE_LIMBS];
} Count;

struct _PipsumChance
{
  Count ways;
  Count outcomes;
  /* Where to find a count that is not known. */
  PipsumFair dice;
  PipsumRows rows;
};

static void
count_init (Count *self)
{
  mpz_init (self->exact);
  mpfr_custom_init_set (self->estimate, MPFR_ZERO_KIND, 0, PIPSUM_ESTIMATE_BITS, self->limbs);
}

static void
count_set (Count *self, mpz_srcptr value)
{
  self->known = TRUE;
  mpz_set (self->exact, value);
  mpfr_set_z (self->estimate, value, MPFR_RNDN);
}

/* A short count is the whole number nearest to its estimate. */
static void
count_settle (Count *self)
{
  self->known = mpfr_get_d (self->estimate, MPFR_RNDN) < MAX_IN_FULL;
  if (self->known)
    mpfr_get_z (self->exact, self->estimate, MPFR_RNDN);
}

static PipsumChance *
chance_new (void)
{
  PipsumChance *self = g_new (PipsumChance, 1);

  count_init (&self->ways);
  count_init (&self->outcomes);
  return self;
}

PipsumChance *
pipsum_chance_new (mpz_srcptr ways, mpz_srcptr outcomes)
{
  PipsumChance *self = chance_new ();

  count_set (&self->ways, ways);
  count_set (&self->outcomes, outcomes);
  return self;
}

PipsumChance *
pipsum_chance_new_rounded (const PipsumRounded *rounded, PipsumRows rows)
{
  PipsumChance *self = chance_new ();

  self->dice = pipsum_rounded_get_dice (rounded);
  self->rows = rows;
  pipsum_rounded_estimate (rounded, rows, self->ways.estimate);
  mpfr_set (self->outcomes.estimate, pipsum_rounded_get_outcomes (rounded), MPFR_RNDN);
  count_settle (&self->ways);
  count_settle (&self->outcomes);
  return self;
}

void
pipsum_chance_free (PipsumChance *self)
{
  mpz_clears (self->ways.exact, self->outcomes.exact, NULL);
  g_free (self);
}

gboolean
pipsum_chance_is_impossible (const PipsumChance *self)
{
  return mpfr_zero_p (self->ways.estimate);
}

gboolean
pipsum_chance_is_certain (const PipsumChance *self)
{
  if (self->outcomes.known)
    return mpz_cmp (self->ways.exact, self->outcomes.exact) == 0;
  return self->rows.end - self->rows.first == pipsum_fair_get_n_rows (self->dice);
}

mpz_srcptr
pipsum_chance_get_ways (const PipsumChance *self)
{
  return self->ways.known ? self->ways.exact : NULL;
}

mpz_srcptr
pipsum_chance_get_outcomes (const PipsumChance *self)
{
  return self->outcomes.known ? self->outcomes.exact : NULL;
}

/* NULL when the estimates do not settle the result. */
static PipsumDecimal *
round_estimates (mpfr_srcptr ways, mpfr_srcptr outcomes, PipsumMeasure measure,
                 PipsumPrecision precision)
{
  MPFR_DECL_INIT (value, PIPSUM_ESTIMATE_BITS);

  if (measure == PIPSUM_MEASURE_PROBABILITY)
    mpfr_div (value, ways, outcomes, MPFR_RNDN);
  else if (measure == PIPSUM_MEASURE_ONE_IN)
    mpfr_div (value, outcomes, ways, MPFR_RNDN);
  else
    mpfr_set (value, measure == PIPSUM_MEASURE_WAYS ? ways : outcomes, MPFR_RNDN);
  return pipsum_decimal_new_estimate (value, GOOD_DIGITS, precision);
}

static PipsumDecimal *
round_counts (mpz_srcptr ways, mpz_srcptr outcomes, PipsumMeasure measure,
              PipsumPrecision precision)
{
  static const mp_limb_t one_limb = 1;
  mpz_t one;

  if (measure == PIPSUM_MEASURE_PROBABILITY)
    return pipsum_decimal_new_ratio (ways, outcomes, precision);
  if (measure == PIPSUM_MEASURE_ONE_IN)
    return pipsum_decimal_new_ratio (outcomes, ways, precision);
  return pipsum_decimal_new_ratio (measure == PIPSUM_MEASURE_WAYS ? ways : outcomes,
                                   mpz_roinit_n (one, &one_limb, 1), precision);
}

/* Ties are common in the tails of ten-sided dice, whose chances are short decimals. Their tens only
 * move the point, so they are not multiplied out. */
static PipsumDecimal *
round_by_counting (const PipsumChance *self, PipsumMeasure measure, PipsumPrecision precision)
{
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;
  gsize sides = self->dice.sides;
  gint64 shift = 0;
  PipsumDecimal *result;

  for (; sides % 10 == 0 && measure == PIPSUM_MEASURE_PROBABILITY && !precision.fixed; sides /= 10)
    shift += (gint64) self->dice.count;
  if (measure != PIPSUM_MEASURE_OUTCOMES)
    pipsum_fair_count (self->dice, self->rows, &ways, NULL, NULL);
  if (measure != PIPSUM_MEASURE_WAYS)
    mpz_ui_pow_ui (&outcomes, sides, self->dice.count);

  result = round_counts (&ways, &outcomes, measure, precision);
  result->exponent -= shift;
  return result;
}

PipsumDecimal *
pipsum_chance_round (const PipsumChance *self, PipsumMeasure measure, PipsumPrecision precision)
{
  PipsumDecimal *result;

  g_assert (measure != PIPSUM_MEASURE_ONE_IN || !pipsum_chance_is_impossible (self));

  result = round_estimates (self->ways.estimate, self->outcomes.estimate, measure, precision);
  if (result != NULL)
    return result;
  if (self->outcomes.known)
    return round_counts (self->ways.exact, self->outcomes.exact, measure, precision);
  return round_by_counting (self, measure, precision);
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
