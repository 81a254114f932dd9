/* Decimal digits of binary numbers, for output by the million. Private to core. */

#pragma once

#include "core/base/integer.h"

#include <mpfr.h>
#include <string.h>

/* Writes the last @width digits of @value, with no terminator. */
static inline void
pipsum_digits_write (guint64 value, gsize width, char *text)
{
  static const char pairs[] = "00010203040506070809101112131415161718192021222324"
                              "25262728293031323334353637383940414243444546474849"
                              "50515253545556575859606162636465666768697071727374"
                              "75767778798081828384858687888990919293949596979899";

#pragma GCC unroll 10
  for (; width >= 2; width -= 2, value /= 100)
    memcpy (text + width - 2, pairs + value % 100 * 2, 2);
  if (width == 1)
    text[0] = (char) ('0' + value % 10);
}

/* The first @n digits of @value, which is not 0, give or take one in the last. They have no sign,
 * and stand for 0.ddd × 10^@point. */
char *pipsum_digits_dup_leading (mpfr_srcptr value, int n, mpfr_exp_t *point);
