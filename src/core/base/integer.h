/* GMP's numbers with automatic cleanup: g_auto (PipsumInteger) n = PIPSUM_INTEGER_INIT; */

#pragma once

#include <glib.h>
#include <gmp.h>

G_STATIC_ASSERT (GMP_NUMB_BITS == 64 && sizeof (long) == 8);

typedef __mpz_struct PipsumInteger;
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PipsumInteger, mpz_clear)

static inline PipsumInteger
pipsum_integer_zero (void)
{
  PipsumInteger zero;

  mpz_init (&zero);
  return zero;
}

#define PIPSUM_INTEGER_INIT pipsum_integer_zero ()

typedef __mpq_struct PipsumRational;
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PipsumRational, mpq_clear)

static inline PipsumRational
pipsum_rational_zero (void)
{
  PipsumRational zero;

  mpq_init (&zero);
  return zero;
}

#define PIPSUM_RATIONAL_INIT pipsum_rational_zero ()

/* All of the digits. */
static inline char *
pipsum_integer_to_string (mpz_srcptr value)
{
  return mpz_get_str (g_malloc (mpz_sizeinbase (value, 10) + 2), 10, value);
}
