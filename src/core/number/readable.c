#include "core/number/readable.h"

#include <locale.h>
#include <math.h>
#include <string.h>

#include "core/number/character.h"

#define MINUS "−"
/* Of a fraction that is short enough to show. */
#define LARGEST_TERM 9999

char
pipsum_readable_get_point (void)
{
  return localeconv ()->decimal_point[0] == ',' ? ',' : '.';
}

/* The locale's, if it is one that pipsum_whole_number_parse() takes back. */
static const char *
get_separator (void)
{
  const char *separator = localeconv ()->thousands_sep;

  if (g_utf8_validate (separator, -1, NULL) && g_utf8_strlen (separator, -1) == 1
      && g_utf8_strchr (pipsum_character_get_separators (), -1,
                        pipsum_character_fold (g_utf8_get_char (separator)))
             != NULL)
    return separator;
  return pipsum_readable_get_point () == '.' ? "," : "\u00a0";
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

char *
pipsum_readable_fixed (const PipsumDecimal *value, int places)
{
  g_autoptr (GString) plain = g_string_new (NULL);

  pipsum_decimal_print_fixed (value, places, pipsum_readable_get_point (), plain);
  return group (plain->str);
}

char *
pipsum_readable_scientific (const PipsumDecimal *value, int places)
{
  const PipsumDecimal mantissa = { value->negative, value->digits, 0 };
  g_autofree char *front = pipsum_readable_fixed (&mantissa, places);
  g_autofree char *power = pipsum_readable_power (value->exponent);

  return g_strconcat (front, "×", power, NULL);
}

char *
pipsum_readable_decimal (const PipsumDecimal *value, int places)
{
  if (value->exponent < -4 || value->exponent >= 16)
    return pipsum_readable_scientific (value, 0);
  return pipsum_readable_fixed (value, places);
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
pipsum_readable_ratio (mpq_srcptr value)
{
  g_autofree char *top = NULL;

  if (mpz_cmpabs_ui (mpq_numref (value), LARGEST_TERM) > 0
      || mpz_cmp_ui (mpq_denref (value), LARGEST_TERM) > 0
      || mpz_cmp_ui (mpq_denref (value), 1) == 0)
    return NULL;
  top = pipsum_readable_sum (mpz_get_si (mpq_numref (value)));
  return g_strdup_printf ("%s/%lu", top, mpz_get_ui (mpq_denref (value)));
}

char *
pipsum_readable_exactly (mpq_srcptr value, int places)
{
  g_autofree char *decimal = pipsum_readable_rational (value, places);
  g_autofree char *ratio = pipsum_readable_ratio (value);

  if (ratio == NULL)
    return g_steal_pointer (&decimal);
  return g_strconcat (
      ratio, lround (pow (10, places)) % mpz_get_si (mpq_denref (value)) == 0 ? " = " : " ≈ ",
      decimal, NULL);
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

char *
pipsum_readable_in_full (mpz_srcptr count, int max_digits)
{
  g_autofree char *plain = NULL;

  /* mpz_sizeinbase() may say one too many. */
  if (count == NULL || mpz_sizeinbase (count, 10) > (gsize) max_digits + 1)
    return NULL;
  plain = pipsum_integer_to_string (count);
  return strlen (plain) <= (gsize) max_digits ? group (plain) : NULL;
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

char *
pipsum_readable_name (const char *name, guint max_chars)
{
  g_autofree char *start = NULL;

  if (g_utf8_strlen (name, -1) <= max_chars)
    return g_strdup (name);
  start = g_utf8_substring (name, 0, max_chars - 1);
  return g_strconcat (start, "…", NULL);
}
