#include "core/query/readable-chance.h"

#include <glib/gi18n.h>

/* A fraction in a list or over a bar. */
#define FRACTION_DIGITS 7

char *
pipsum_readable_chance_count (const PipsumChance *chance, PipsumMeasure measure, int max_digits)
{
  char *full = pipsum_readable_in_full (pipsum_chance_get_count (chance, measure), max_digits);
  g_autoptr (PipsumDecimal) rounded = NULL;
  g_autofree char *text = NULL;

  if (full != NULL)
    return full;
  rounded = pipsum_chance_round (chance, measure, PIPSUM_SIGNIFICANT (4));
  text = pipsum_readable_scientific (rounded, 3);
  return g_strconcat ("≈", text, NULL);
}

char *
pipsum_readable_count (mpz_srcptr count, int max_digits)
{
  g_autoptr (PipsumChance) chance = pipsum_chance_new (count, count);

  return pipsum_readable_chance_count (chance, PIPSUM_MEASURE_WAYS, max_digits);
}

char *
pipsum_readable_fraction (const PipsumChance *chance, int max_digits)
{
  g_autofree char *outcomes =
      pipsum_readable_in_full (pipsum_chance_get_outcomes (chance), max_digits);
  g_autofree char *ways = NULL;

  if (outcomes == NULL)
    return NULL;
  ways = pipsum_readable_in_full (pipsum_chance_get_ways (chance), max_digits);
  return g_strconcat (ways, "/", outcomes, NULL);
}

static PipsumDecimal *
round_probability (const PipsumChance *chance, PipsumPrecision precision)
{
  return pipsum_chance_round (chance, PIPSUM_MEASURE_PROBABILITY, precision);
}

static gboolean
is_one (const PipsumDecimal *probability)
{
  return probability->digits[0] != '\0' && probability->exponent == 0;
}

/* The probability × 10^@shift, of an event that is neither impossible nor certain. It has @places
 * decimals before the shift: more where those would give under three digits, or round up to 1. */
static char *
format_probability (const PipsumChance *chance, int places, int shift)
{
  const int most_places = places + 2;
  g_autoptr (PipsumDecimal) value = round_probability (chance, PIPSUM_SIGNIFICANT (3));

  if (value->exponent < 2 - places)
    {
      value->exponent += shift;
      return value->exponent < -4 ? pipsum_readable_scientific (value, 2)
                                  : pipsum_readable_fixed (value, (int) (2 - value->exponent));
    }

  for (; places <= most_places; places++)
    {
      g_autoptr (PipsumDecimal) rounded = round_probability (chance, PIPSUM_PLACES (places));

      if (!is_one (rounded))
        {
          rounded->exponent += shift;
          return pipsum_readable_fixed (rounded, places - shift);
        }
    }
  return g_strdup_printf (">%s%c%.*s", shift == 0 ? "0" : "99", pipsum_readable_get_point (),
                          most_places - shift, "999999999");
}

char *
pipsum_readable_chance (const PipsumChance *chance, PipsumForm form)
{
  const gboolean percent = form == PIPSUM_FORM_PERCENT;
  char *fraction =
      form == PIPSUM_FORM_FRACTION ? pipsum_readable_fraction (chance, FRACTION_DIGITS) : NULL;
  g_autofree char *number = NULL;

  if (fraction != NULL)
    return fraction;
  if (pipsum_chance_is_impossible (chance))
    return g_strdup (percent ? "0%" : "0");
  if (pipsum_chance_is_certain (chance))
    return g_strdup (percent ? "100%" : "1");

  number = percent ? format_probability (chance, 4, 2) : format_probability (chance, 5, 0);
  return g_strconcat (number, percent ? "%" : "", NULL);
}

/* Whether the probability ends within four decimals, and so is shown without rounding. */
static gboolean
is_short_decimal (const PipsumChance *chance)
{
  g_auto (PipsumInteger) scaled = PIPSUM_INTEGER_INIT;

  mpz_mul_ui (&scaled, pipsum_chance_get_ways (chance), 10000);
  return mpz_divisible_p (&scaled, pipsum_chance_get_outcomes (chance)) != 0;
}

char *
pipsum_readable_equation (const PipsumChance *chance, PipsumForm form)
{
  g_autofree char *fraction = pipsum_readable_fraction (chance, FRACTION_DIGITS);
  g_autofree char *value =
      pipsum_readable_chance (chance, form == PIPSUM_FORM_DECIMAL ? form : PIPSUM_FORM_PERCENT);

  if (fraction == NULL)
    return g_steal_pointer (&value);
  if (value[0] == '>')
    return g_strconcat (fraction, " > ", value + 1, NULL);
  return g_strconcat (fraction, is_short_decimal (chance) ? " = " : " ≈ ", value, NULL);
}

char *
pipsum_readable_modes (const PipsumDistribution *distribution)
{
  const PipsumScale scale = pipsum_distribution_get_scale (distribution);
  gsize n_modes = 0;
  g_autofree char *first =
      pipsum_scale_dup_score (scale, pipsum_distribution_get_mode (distribution, &n_modes));
  g_autofree char *last =
      pipsum_scale_dup_score (scale, pipsum_distribution_get_last_mode (distribution));
  g_autofree char *others = pipsum_readable_integer ((gint64) n_modes - 1);

  if (n_modes == 1)
    return g_steal_pointer (&first);
  if (n_modes == pipsum_distribution_get_n_rows (distribution))
    /* Translators: under "Most likely", when no sum is likelier than another. */
    return g_strdup (_ ("All alike"));
  if (n_modes == 2)
    /* Translators: two sums that are equally likely. */
    return g_strdup_printf (_ ("%1$s, %2$s"), first, last);
  /* Translators: a sum, and how many others are as likely. */
  return g_strdup_printf (_ ("%1$s and %2$s more"), first, others);
}
