/* Exact division of a sum of multiples by a machine word. Being exact, it can run from the lowest
 * limb upwards (Hensel's division), in the same pass as the products. Private to core. */

#pragma once

#include "core/base/integer.h"

/* Divides by the odd part of a number, and so leaves its power of two in the quotient. */
typedef struct
{
  mp_limb_t odd;
  mp_limb_t inverse; /* of that, modulo 2^64 */
} PipsumDivisor;

static inline PipsumDivisor
pipsum_divisor_of (mp_limb_t number)
{
  const mp_limb_t odd = number >> __builtin_ctzl (number);
  mp_limb_t inverse = (3 * odd) ^ 2;

  /* That is right to 5 bits, and each of Newton's steps doubles them. */
#pragma GCC unroll 4
  for (int bits = 5; bits < GMP_NUMB_BITS; bits *= 2)
    inverse *= 2 - odd * inverse;
  return (PipsumDivisor){ odd, inverse };
}

/* The sum of the products for one limb, in two's complement. */
typedef struct
{
  mp_limb_t low;
  mp_limb_t high;
} PipsumWide;

static inline PipsumWide
pipsum_wide_of (mp_limb_t limb, mp_limb_t factor)
{
  const unsigned __int128 product = (unsigned __int128) limb * factor;

  return (PipsumWide){ (mp_limb_t) product, (mp_limb_t) (product >> GMP_NUMB_BITS) };
}

/* GCC spills 128-bit sums to memory, which costs a fifth of the time. The sanitized build takes the
 * plain form, so that both are tested. */
#if defined __x86_64__ && !defined __SANITIZE_ADDRESS__
#define PIPSUM_WIDE_ASSEMBLY 1
#else
#define PIPSUM_WIDE_ASSEMBLY 0
#endif

static inline PipsumWide
pipsum_wide_add (PipsumWide a, PipsumWide b)
{
#if PIPSUM_WIDE_ASSEMBLY
  __asm__("addq %2, %0; adcq %3, %1" : "+&r"(a.low), "+r"(a.high) : "r"(b.low), "r"(b.high) : "cc");
  return a;
#else
  return (PipsumWide){ a.low + b.low, a.high + b.high + (a.low + b.low < a.low) };
#endif
}

static inline PipsumWide
pipsum_wide_subtract (PipsumWide a, PipsumWide b)
{
#if PIPSUM_WIDE_ASSEMBLY
  __asm__("subq %2, %0; sbbq %3, %1" : "+&r"(a.low), "+r"(a.high) : "r"(b.low), "r"(b.high) : "cc");
  return a;
#else
  return (PipsumWide){ a.low - b.low, a.high - b.high - (a.low < b.low) };
#endif
}

static inline PipsumWide
pipsum_wide_of_carry (gint64 carry)
{
  return (PipsumWide){ carry, carry < 0 ? GMP_NUMB_MAX : 0 };
}

/* Returns the limb of the quotient for @sum, which includes the @carry, and sets that anew. */
static inline mp_limb_t
pipsum_wide_divide (PipsumWide sum, const PipsumDivisor *divisor, gint64 *carry)
{
  const mp_limb_t limb = sum.low * divisor->inverse;

  *carry = (gint64) (sum.high - pipsum_wide_of (limb, divisor->odd).high);
  return limb;
}

/* Factors and divisors have at most this many bits, so that a carry fits its word. */
#define PIPSUM_FACTOR_BITS 60

typedef struct
{
  mpz_srcptr number;
  gint64 factor;
} PipsumMultiple;

/* Sets @quotient, which is none of the numbers, to the sum of @multiples over @divisor. It must
 * come out whole and not negative. */
void pipsum_quotient_set (mpz_ptr quotient, const PipsumMultiple *multiples, guint n_multiples,
                          mp_limb_t divisor);
