/* mpfr_get_str() spends most of its time on a power of ten, which here comes from a table. */

#include "core/number/digits.h"

#include <math.h>

/* The digits come from a number of two limbs, in two halves. MPFR is quickest when the last limb
 * has a bit to spare. */
#define BITS 127
#define HALF_DIGITS 17
#define HALF_BASE G_GUINT64_CONSTANT (100000000000000000)
/* One more must fit the halves. The last is then far above the error of a dozen roundings. */
#define MAX_DIGITS (2 * HALF_DIGITS - 1)

/* The table has 10^(d·16^place), which reaches the exponent of any roll. */
#define RADIX 16
#define PLACES 6
#define MAX_BINARY_EXPONENT 50000000

static mpfr_srcptr
get_power (guint place, guint digit)
{
  static mp_limb_t limbs[PLACES][RADIX][2];
  static mpfr_t powers[PLACES][RADIX];
  static gsize filled;

  if (g_once_init_enter (&filled))
    {
      for (gulong i = 0, unit = 1; i < PLACES; i++, unit *= RADIX)
        for (gulong d = 0; d < RADIX; d++)
          {
            mpfr_custom_init_set (powers[i][d], MPFR_ZERO_KIND, 0, BITS, limbs[i][d]);
            mpfr_ui_pow_ui (powers[i][d], 10, d * unit, MPFR_RNDN);
          }
      g_once_init_leave (&filled, TRUE);
    }
  return powers[place][digit];
}

/* The whole part of |@value| × 10^@shift, which is at least 1 and fits. */
static unsigned __int128
scale (mpfr_srcptr value, long shift)
{
  MPFR_DECL_INIT (scaled, BITS);
  const mp_limb_t *limbs = mpfr_custom_get_significand (scaled);

  mpfr_abs (scaled, value, MPFR_RNDN);
  for (gulong rest = ABS (shift), place = 0; rest > 0; rest /= RADIX, place++)
    if (shift > 0)
      mpfr_mul (scaled, scaled, get_power (place, rest % RADIX), MPFR_RNDN);
    else
      mpfr_div (scaled, scaled, get_power (place, rest % RADIX), MPFR_RNDN);
  return ((unsigned __int128) limbs[1] << GMP_NUMB_BITS | limbs[0])
         >> (2 * GMP_NUMB_BITS - mpfr_get_exp (scaled));
}

static char *
dup_from_table (mpfr_srcptr value, int n, mpfr_exp_t *point)
{
  /* The exponent of the leading digit, or one less. The margin is for the error of a double. */
  const long low = (long) floor ((double) (mpfr_get_exp (value) - 1) * (G_LN2 / G_LN10) - 1e-6);
  const unsigned __int128 whole = scale (value, n - 1 - low);
  const guint64 upper = (guint64) (whole / HALF_BASE);
  char text[2 * HALF_DIGITS];
  const char *spare = text + sizeof text - n - 1;

  pipsum_digits_write (upper, HALF_DIGITS, text);
  pipsum_digits_write ((guint64) whole - upper * HALF_BASE, HALF_DIGITS, text + HALF_DIGITS);
  *point = low + 1 + (*spare != '0');
  return g_strndup (spare + (*spare == '0'), n);
}

char *
pipsum_digits_dup_leading (mpfr_srcptr value, int n, mpfr_exp_t *point)
{
  char *text;

  if (n <= MAX_DIGITS && ABS (mpfr_get_exp (value)) <= MAX_BINARY_EXPONENT)
    return dup_from_table (value, n, point);

  text = mpfr_get_str (g_malloc (n + 8), point, 10, n, value, MPFR_RNDN);
  return text[0] == '-' ? memmove (text, text + 1, n + 1) : text;
}
