#include "core/count/quotient.h"

/* Each limb of a quotient waits for the one below it, which leaves time for this many products. */
#define N_FUSED 4

/* A multiple as limbs. A negative one is taken as its complement, since −x = ~x + 1. */
typedef struct
{
  const mp_limb_t *limbs;
  gsize size;
  mp_limb_t flip;
  mp_limb_t factor;
} Operand;

static Operand
get_operand (PipsumMultiple multiple)
{
  const gboolean negative = (multiple.factor < 0) != (mpz_sgn (multiple.number) < 0);

  return (Operand){ mpz_limbs_read (multiple.number), mpz_size (multiple.number),
                    negative ? GMP_NUMB_MAX : 0, ABS (multiple.factor) };
}

static inline PipsumWide
multiply_limb (const Operand *operand, mp_limb_t limb)
{
  return pipsum_wide_of (limb ^ operand->flip, operand->factor);
}

/* @quotient may be one of the operands if it has room for the longest and one limb more. */
static void
divide (mp_limb_t *quotient, gsize size, const Operand operands[N_FUSED], mp_limb_t number)
{
  const PipsumDivisor divisor = pipsum_divisor_of (number);
  gsize shortest = size;
  gint64 carry = 0;
  gsize i = 0;

  for (const Operand *operand = operands; operand < operands + N_FUSED; operand++)
    {
      shortest = MIN (shortest, operand->size);
      carry += (gint64) (operand->factor & operand->flip);
    }
  for (; i < shortest; i++)
    {
      PipsumWide sum = multiply_limb (&operands[0], operands[0].limbs[i]);

#pragma GCC unroll 4
      for (guint j = 1; j < N_FUSED; j++)
        sum = pipsum_wide_add (sum, multiply_limb (&operands[j], operands[j].limbs[i]));
      sum = pipsum_wide_add (sum, pipsum_wide_of_carry (carry));
      quotient[i] = pipsum_wide_divide (sum, &divisor, &carry);
    }
  for (; i < size; i++)
    {
      PipsumWide sum = pipsum_wide_of_carry (carry);

      for (const Operand *operand = operands; operand < operands + N_FUSED; operand++)
        sum = pipsum_wide_add (sum,
                               multiply_limb (operand, i < operand->size ? operand->limbs[i] : 0));
      quotient[i] = pipsum_wide_divide (sum, &divisor, &carry);
    }
}

static void
add_up (mpz_ptr sum, const PipsumMultiple *multiples, guint n_multiples)
{
  for (const PipsumMultiple *term = multiples; term < multiples + n_multiples; term++)
    if (term->factor > 0)
      mpz_addmul_ui (sum, term->number, term->factor);
    else
      mpz_submul_ui (sum, term->number, -term->factor);
}

void
pipsum_quotient_set (mpz_ptr quotient, const PipsumMultiple *multiples, guint n_multiples,
                     mp_limb_t divisor)
{
  const guint n_direct = n_multiples > N_FUSED ? N_FUSED - 1 : n_multiples;
  Operand operands[N_FUSED];
  mp_limb_t *limbs;
  gsize size;

  if (mpz_sgn (quotient) != 0)
    mpz_set_ui (quotient, 0);
  if (n_multiples == 0)
    return;

  add_up (quotient, multiples + n_direct, n_multiples - n_direct);
  size = mpz_size (quotient);
  for (guint i = 0; i < n_direct; i++)
    size = MAX (size, mpz_size (multiples[i].number));
  limbs = mpz_limbs_modify (quotient, (mp_size_t) ++size);

  for (guint i = 0; i < N_FUSED; i++)
    operands[i] = get_operand (i < n_direct      ? multiples[i]
                               : i < n_multiples ? (PipsumMultiple){ quotient, 1 }
                                                 : (PipsumMultiple){ multiples[0].number, 0 });
  divide (limbs, size, operands, divisor);
  mpz_limbs_finish (quotient, (mp_size_t) size);
  if (divisor % 2 == 0)
    mpz_tdiv_q_2exp (quotient, quotient, __builtin_ctzl (divisor));
}
