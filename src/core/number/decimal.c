#include "core/number/decimal.h"

#include <string.h>

#include "core/number/digits.h"

/* @digits × 10^@scale */
static PipsumDecimal *
decimal_new_take (gboolean negative, char *digits, gint64 scale)
{
  PipsumDecimal *self = g_new0 (PipsumDecimal, 1);
  const gsize zeros = strspn (digits, "0");
  gsize length = strlen (digits) - zeros;

  memmove (digits, digits + zeros, length);
  if (length > 0)
    {
      self->negative = negative;
      self->exponent = scale + (gint64) length - 1;
    }
  while (length > 0 && digits[length - 1] == '0')
    length--;
  digits[length] = '\0';
  self->digits = digits;
  return self;
}

void
pipsum_decimal_free (PipsumDecimal *self)
{
  g_free (self->digits);
  g_free (self);
}

/* How many digits of a number with this leading @exponent are kept. */
static gint64
count_kept (PipsumPrecision precision, gint64 exponent)
{
  return precision.fixed ? exponent + 1 + precision.digits : precision.digits;
}

/* Rounds the number that @digits × 10^@scale begins, which has a digit to spare and no leading 0.
 * @more says whether any later digit is not 0. */
static PipsumDecimal *
round_digits (gboolean negative, const char *digits, gint64 scale, gboolean more,
              PipsumPrecision precision)
{
  const gint64 length = (gint64) strlen (digits);
  const gint64 kept = count_kept (precision, scale + length - 1);
  char *result;

  if (kept < 0)
    return decimal_new_take (negative, g_strdup (""), 0);

  /* A leading 0 takes the carry. */
  result = g_malloc (kept + 2);
  result[0] = '0';
  memcpy (result + 1, digits, kept);
  result[kept + 1] = '\0';

  more = more || digits[kept + 1 + strspn (digits + kept + 1, "0")] != '\0';
  if (digits[kept] > '5' || (digits[kept] == '5' && (more || (result[kept] - '0') % 2 == 1)))
    {
      gint64 i = kept;

      for (; result[i] == '9'; i--)
        result[i] = '0';
      result[i]++;
    }
  return decimal_new_take (negative, result, scale + length - kept);
}

/* The @degree-th root of a ratio. */
static PipsumDecimal *
round_root (mpz_srcptr numerator, mpz_srcptr denominator, int degree, PipsumPrecision precision)
{
  g_auto (PipsumInteger) scaled = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) rest = PIPSUM_INTEGER_INIT;
  g_autofree char *digits = NULL;
  /* Within two of the result's exponent, so four more digits always leave one to spare. */
  const gint64 size =
      ((gint64) mpz_sizeinbase (numerator, 10) - (gint64) mpz_sizeinbase (denominator, 10))
      / degree;
  const gint64 shift = precision.fixed ? precision.digits + 1 : precision.digits + 4 - size;
  gboolean more;

  mpz_ui_pow_ui (&scaled, 10, (gulong) ABS (shift) * degree);
  if (shift >= 0)
    {
      mpz_mul (&scaled, &scaled, numerator);
      mpz_tdiv_qr (&scaled, &rest, &scaled, denominator);
    }
  else
    {
      mpz_mul (&scaled, &scaled, denominator);
      mpz_tdiv_qr (&scaled, &rest, numerator, &scaled);
    }
  mpz_abs (&scaled, &scaled);
  more = !mpz_root (&scaled, &scaled, degree) || mpz_sgn (&rest) != 0;
  if (mpz_sgn (&scaled) == 0)
    return decimal_new_take (FALSE, g_strdup (""), 0);

  digits = pipsum_integer_to_string (&scaled);
  return round_digits (mpz_sgn (numerator) < 0, digits, -shift, more, precision);
}

PipsumDecimal *
pipsum_decimal_new_ratio (mpz_srcptr numerator, mpz_srcptr denominator, PipsumPrecision precision)
{
  return round_root (numerator, denominator, 1, precision);
}

PipsumDecimal *
pipsum_decimal_new_rational (mpq_srcptr value, PipsumPrecision precision)
{
  return round_root (mpq_numref (value), mpq_denref (value), 1, precision);
}

PipsumDecimal *
pipsum_decimal_new_root (mpq_srcptr square, PipsumPrecision precision)
{
  return round_root (mpq_numref (square), mpq_denref (square), 2, precision);
}

PipsumDecimal *
pipsum_decimal_new_real (mpfr_srcptr value, PipsumPrecision precision)
{
  mpfr_exp_t point = 0;
  char *digits;

  if (precision.fixed)
    {
      PipsumDecimal *result;
      mpq_t ratio;

      /* The ratio of a value far below the last place would be huge, and round to zero. */
      mpq_init (ratio);
      if (!mpfr_zero_p (value) && mpfr_get_exp (value) > -4L * (precision.digits + 1))
        mpfr_get_q (ratio, value);
      result = pipsum_decimal_new_rational (ratio, precision);
      mpq_clear (ratio);
      return result;
    }

  digits = mpfr_get_str (g_malloc (precision.digits + 8), &point, 10, precision.digits, value,
                         MPFR_RNDN);
  if (digits[0] == '-')
    digits[0] = '0';
  return decimal_new_take (mpfr_sgn (value) < 0, digits, point - precision.digits);
}

/* Whether the digits that are rounded away lie within ten units of one half. */
static gboolean
is_near_half (const char *rest)
{
  const gsize length = strlen (rest);

  if (length < 3)
    return TRUE;
  if (rest[0] == '4')
    return strspn (rest + 1, "9") >= length - 2;
  return rest[0] == '5' && strspn (rest + 1, "0") >= length - 2;
}

PipsumDecimal *
pipsum_decimal_new_estimate (mpfr_srcptr value, int good_digits, PipsumPrecision precision)
{
  g_autofree char *digits = NULL;
  mpfr_exp_t point = 0;
  gint64 kept;

  if (mpfr_zero_p (value))
    return decimal_new_take (FALSE, g_strdup (""), 0);

  digits = pipsum_digits_dup_leading (value, good_digits, &point);
  kept = count_kept (precision, point - 1);
  if (kept >= good_digits || (kept >= 0 && is_near_half (digits + kept)))
    return NULL;
  return round_digits (mpfr_sgn (value) < 0, digits, point - good_digits, FALSE, precision);
}

void
pipsum_decimal_print_whole (gint64 value, GString *text)
{
  char digits[20];
  gsize first = 0;

  pipsum_digits_write (value < 0 ? -(guint64) value : (guint64) value, sizeof digits, digits);
  while (first + 1 < sizeof digits && digits[first] == '0')
    first++;
  if (value < 0)
    g_string_append_c (text, '-');
  g_string_append_len (text, digits + first, (gssize) (sizeof digits - first));
}

void
pipsum_decimal_print_fixed (const PipsumDecimal *self, int places, char point, GString *text)
{
  const gint64 length = (gint64) strlen (self->digits);
  const gint64 n_before = MAX (self->exponent, 0) + 1;
  const gint64 n_after = MAX (places, MAX (length - 1 - self->exponent, 0));
  char *start;

  if (self->negative)
    g_string_append_c (text, '-');
  g_string_set_size (text, text->len + n_before + n_after);
  start = memset (text->str + text->len - n_before - n_after, '0', n_before + n_after);
  memcpy (start + MAX (-self->exponent, 0), self->digits, length);
  if (n_after > 0)
    g_string_insert_c (text, (gssize) (text->len - n_after), point);
}

void
pipsum_decimal_print (const PipsumDecimal *self, char point, GString *text)
{
  const PipsumDecimal mantissa = { self->negative, self->digits, 0 };

  if (self->exponent >= -4 && self->exponent < PIPSUM_FILE_PRECISION.digits)
    {
      pipsum_decimal_print_fixed (self, 0, point, text);
      return;
    }
  pipsum_decimal_print_fixed (&mantissa, 0, point, text);
  g_string_append_c (text, 'e');
  g_string_append_c (text, self->exponent < 0 ? '-' : '+');
  if (ABS (self->exponent) < 10)
    g_string_append_c (text, '0');
  pipsum_decimal_print_whole (ABS (self->exponent), text);
}

char *
pipsum_decimal_to_string (const PipsumDecimal *self)
{
  GString *text = g_string_new (NULL);

  pipsum_decimal_print (self, '.', text);
  return g_string_free (text, FALSE);
}
