#include "core/number/readable.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>
#include <string.h>

#include "core/number/whole-number.h"

#define MINUS "−"
/* A fraction in a list or over a bar. */
#define FRACTION_DIGITS 7

static char
get_point (void)
{
  return localeconv ()->decimal_point[0] == ',' ? ',' : '.';
}

/* The locale's, if it is one that pipsum_whole_number_parse() takes back. */
static const char *
get_separator (void)
{
  const char *separator = localeconv ()->thousands_sep;

  if (g_utf8_validate (separator, -1, NULL) && g_utf8_strlen (separator, -1) == 1
      && g_utf8_strchr (pipsum_whole_number_get_separators (), -1,
                        pipsum_character_fold (g_utf8_get_char (separator)))
             != NULL)
    return separator;
  return get_point () == '.' ? "," : "\u00a0";
}

/* @plain is a number as printf writes it. */
static void
append_grouped (GString *text, const char *plain)
{
  if (*plain == '-')
    {
      g_string_append (text, MINUS);
      plain++;
    }
  for (gsize left = strspn (plain, "0123456789"); left > 0; left--)
    {
      g_string_append_c (text, *plain++);
      if (left > 1 && left % 3 == 1)
        g_string_append (text, get_separator ());
    }
  g_string_append (text, plain);
}

static char *
group (const char *plain)
{
  GString *text = g_string_new (NULL);

  append_grouped (text, plain);
  return g_string_free (text, FALSE);
}

char *
pipsum_readable_integer (gint64 value)
{
  char plain[24];

  g_snprintf (plain, sizeof plain, "%" G_GINT64_FORMAT, value);
  return group (plain);
}

char *
pipsum_readable_sum (gint64 sum)
{
  if (sum <= -10000 || sum >= 10000)
    return pipsum_readable_integer (sum);
  return g_strdup_printf ("%s%d", sum < 0 ? MINUS : "", (int) ABS (sum));
}

char *
pipsum_readable_power (gint64 exponent)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  GString *text = g_string_new ("10");
  char plain[24];

  g_snprintf (plain, sizeof plain, "%" G_GINT64_FORMAT, exponent);
  for (const char *digit = plain; *digit != '\0'; digit++)
    g_string_append (text, *digit == '-' ? "⁻" : raised[*digit - '0']);
  return g_string_free (text, FALSE);
}

static char *
format_fixed (const PipsumDecimal *value, int places)
{
  g_autoptr (GString) plain = g_string_new (NULL);

  pipsum_decimal_print_fixed (value, places, get_point (), plain);
  return group (plain->str);
}

static char *
format_scientific (const PipsumDecimal *value, int places)
{
  const PipsumDecimal mantissa = { value->negative, value->digits, 0 };
  g_autofree char *front = format_fixed (&mantissa, places);
  g_autofree char *power = pipsum_readable_power (value->exponent);

  return g_strconcat (front, "×", power, NULL);
}

char *
pipsum_readable_decimal (const PipsumDecimal *value, int places)
{
  if (value->exponent < -4 || value->exponent >= 16)
    return format_scientific (value, 0);
  return format_fixed (value, places);
}

PipsumPrecision
pipsum_readable_places (double value, int places)
{
  return fabs (value) < pow (10, -places) ? PIPSUM_SIGNIFICANT (1) : PIPSUM_PLACES (places);
}

char *
pipsum_readable_rational (mpq_srcptr value, int places)
{
  g_autoptr (PipsumDecimal) rounded =
      pipsum_decimal_new_rational (value, pipsum_readable_places (mpq_get_d (value), places));
  g_autofree char *grouped = pipsum_readable_decimal (rounded, 0);
  GString *text = g_string_new (grouped);

  if (rounded->exponent == 3)
    g_string_replace (text, get_separator (), "", 1);
  return g_string_free (text, FALSE);
}

char *
pipsum_readable_double (double value, int digits)
{
  g_autoptr (PipsumDecimal) rounded = NULL;
  MPFR_DECL_INIT (real, 53);

  mpfr_set_d (real, value, MPFR_RNDN);
  rounded = pipsum_decimal_new_real (real, PIPSUM_SIGNIFICANT (digits));
  return pipsum_readable_decimal (rounded, 0);
}

/* NULL if @count is, or if it has more than @max_digits digits. */
static char *
format_in_full (mpz_srcptr count, int max_digits)
{
  g_autofree char *plain = NULL;

  /* mpz_sizeinbase() may say one too many. */
  if (count == NULL || mpz_sizeinbase (count, 10) > (gsize) max_digits + 1)
    return NULL;
  plain = pipsum_integer_to_string (count);
  return strlen (plain) <= (gsize) max_digits ? group (plain) : NULL;
}

char *
pipsum_readable_chance_count (const PipsumChance *chance, PipsumMeasure measure, int max_digits)
{
  char *full = format_in_full (pipsum_chance_get_count (chance, measure), max_digits);
  g_autoptr (PipsumDecimal) rounded = NULL;
  g_autofree char *text = NULL;

  if (full != NULL)
    return full;
  rounded = pipsum_chance_round (chance, measure, PIPSUM_SIGNIFICANT (4));
  text = format_scientific (rounded, 3);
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
  g_autofree char *outcomes = format_in_full (pipsum_chance_get_outcomes (chance), max_digits);
  g_autofree char *ways = NULL;

  if (outcomes == NULL)
    return NULL;
  ways = format_in_full (pipsum_chance_get_ways (chance), max_digits);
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
      return value->exponent < -4 ? format_scientific (value, 2)
                                  : format_fixed (value, (int) (2 - value->exponent));
    }

  for (; places <= most_places; places++)
    {
      g_autoptr (PipsumDecimal) rounded = round_probability (chance, PIPSUM_PLACES (places));

      if (!is_one (rounded))
        {
          rounded->exponent += shift;
          return format_fixed (rounded, places - shift);
        }
    }
  return g_strdup_printf (">%s%c%.*s", shift == 0 ? "0" : "99", get_point (), most_places - shift,
                          "999999999");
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

char *
pipsum_readable_percent (const PipsumDecimal *probability)
{
  PipsumDecimal percent = *probability;
  g_autofree char *number = NULL;

  if (percent.digits[0] != '\0')
    percent.exponent += 2;
  number = pipsum_readable_decimal (&percent, 0);
  return g_strconcat (number, "%", NULL);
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
pipsum_readable_sums (PipsumRange range)
{
  g_autofree char *from = pipsum_readable_sum (range.from);
  g_autofree char *to = pipsum_readable_sum (range.to);

  if (range.from == range.to)
    return g_steal_pointer (&from);
  /* Translators: a range of sums, as in "9 to 10". */
  return g_strdup_printf (_ ("%1$s to %2$s"), from, to);
}

char *
pipsum_readable_modes (const PipsumDistribution *distribution)
{
  gsize n_modes = 0;
  g_autofree char *first =
      pipsum_readable_sum (pipsum_distribution_get_mode (distribution, &n_modes));
  g_autofree char *last = pipsum_readable_sum (pipsum_distribution_get_last_mode (distribution));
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

char *
pipsum_readable_range (PipsumRange range)
{
  g_autofree char *from = pipsum_readable_sum (range.from);
  g_autofree char *to = pipsum_readable_sum (range.to);

  if (pipsum_range_equal (range, PIPSUM_RANGE_ALL))
    return g_strdup (_ ("Any sum"));
  if (range.to == PIPSUM_OPEN_ABOVE)
    return g_strdup_printf (_ ("At least %s"), from);
  if (range.from == PIPSUM_OPEN_BELOW)
    return g_strdup_printf (_ ("At most %s"), to);
  if (range.from == range.to)
    return g_strdup_printf (_ ("Sum %s"), from);
  return g_strdup_printf (_ ("Sums %1$s to %2$s"), from, to);
}

char *
pipsum_readable_name (const char *name, guint max_chars)
{
  g_autofree char *start = NULL;

  if (g_utf8_strlen (name, -1) <= max_chars)
    return g_strdup (name);
  start = g_utf8_substring (name, 0, max_chars - 1);
  return g_strconcat (start, "…", NULL);
}
