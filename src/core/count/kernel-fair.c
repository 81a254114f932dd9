/* The running totals of fair dice, by the recurrence of fair.h.
 *
 * Its division is exact, so it can run from the lowest limb upwards (Hensel's division), in the
 * same pass as the products. Each limb must then wait for the one below it, and two rows are filled
 * together so that the processor has work meanwhile. */

#include "core/count/fair.h"
#include "core/count/kernels.h"

/* (k + 1)·a[k+1] is at most this many bits longer than a[k−1]. */
#define GROWTH_BITS 42

/* The stored limbs of a total, of which the last may be 0. */
typedef struct
{
  const mp_limb_t *limbs;
  gsize size;
} Total;

/* A total that is coming out limb by limb, times any power of two in its k. */
typedef struct
{
  PipsumFairFactors factors;
  mp_limb_t divisor; /* the odd part of k */
  mp_limb_t inverse; /* of that, modulo 2^64 */
  gint64 carry;
} Stream;

double
pipsum_kernel_fair_cost (const PipsumGroup *group)
{
  const PipsumShape shape = pipsum_shape_of_group (group);

  return pipsum_shape_get_length (shape) / 2
         * (2 * PIPSUM_CALL_COST + 4 * PIPSUM_LIMB_COST * pipsum_shape_get_limbs (shape));
}

/* a[@k − @lag], which is the total of the first @k − @lag + 1 rows. */
static inline Total
get_total (const PipsumTable *table, gsize k, gsize lag)
{
  const guint32 *start = &table->starts[k >= lag ? k - lag + 1 : 0];

  return (Total){ table->limbs + start[0], start[1] - start[0] };
}

static inline mp_limb_t
get_limb (Total total, gsize i)
{
  return i < total.size ? total.limbs[i] : 0;
}

static inline Stream
open_stream (PipsumFair dice, gsize k)
{
  const mp_limb_t divisor = k >> __builtin_ctzl (k);
  mp_limb_t inverse = (3 * divisor) ^ 2;

  /* That is right to 5 bits, and each of Newton's steps doubles them. */
  for (int bits = 5; bits < GMP_NUMB_BITS; bits *= 2)
    inverse *= 2 - divisor * inverse;
  return (Stream){ pipsum_fair_get_factors (dice, k), divisor, inverse, 0 };
}

/* Takes one limb of each earlier total, and returns the same limb of the new one. */
static inline mp_limb_t
next_limb (Stream *self, mp_limb_t last, mp_limb_t leaving, mp_limb_t left)
{
  const unsigned __int128 sum = (unsigned __int128) left * self->factors.left
                                - (unsigned __int128) leaving * self->factors.leaving
                                + (unsigned __int128) last * self->factors.last + self->carry;
  const mp_limb_t limb = (mp_limb_t) sum * self->inverse;

  self->carry =
      (gint64) ((mp_limb_t) (sum >> GMP_NUMB_BITS)
                - (mp_limb_t) ((unsigned __int128) limb * self->divisor >> GMP_NUMB_BITS));
  return limb;
}

/* Shifts @twos bits out of a number that comes limb by limb, and so writes one limb behind. */
typedef struct
{
  mp_limb_t *next;
  int twos;
  mp_limb_t pending;
} Halver;

static inline void
push_limb (Halver *self, mp_limb_t limb)
{
  *self->next++ = self->pending >> self->twos | limb << (GMP_NUMB_BITS - self->twos);
  self->pending = limb;
}

/* Enough limbs for the two totals that follow @last. */
static inline gsize
get_room (Total last)
{
  return last.size + (last.limbs[last.size - 1] >> (GMP_NUMB_BITS - GROWTH_BITS) != 0);
}

/* Fills a[@k] and a[@k + 1], where @k is odd. */
static void
fill_pair (PipsumTable *table, PipsumFair dice, gsize k)
{
  const Total last = get_total (table, k, 1);
  const Total next = get_total (table, k, dice.sides - 1);
  const Total leaving = get_total (table, k, dice.sides);
  const Total left = get_total (table, k, dice.sides + 1);
  const gsize size = get_room (last);
  mp_limb_t *odd = table->limbs + table->starts[k + 1];
  /* Its first limb is no part of the number, and lands where the last of @odd will. */
  Halver even = { odd + size - 1, __builtin_ctzl (k + 1), 0 };
  Stream first = open_stream (dice, k);
  Stream second = open_stream (dice, k + 1);
  gsize i = 0;

#pragma GCC unroll 2
  for (; i < left.size; i++)
    {
      const mp_limb_t shared = leaving.limbs[i];
      const mp_limb_t limb = next_limb (&first, last.limbs[i], shared, left.limbs[i]);

      push_limb (&even, next_limb (&second, limb, next.limbs[i], shared));
      odd[i] = limb;
    }
  for (; i < size; i++)
    {
      const mp_limb_t shared = get_limb (leaving, i);
      const mp_limb_t limb = next_limb (&first, get_limb (last, i), shared, 0);

      push_limb (&even, next_limb (&second, limb, get_limb (next, i), shared));
      odd[i] = limb;
    }
  push_limb (&even, 0);

  table->starts[k + 2] = table->starts[k + 1] + (guint32) size;
  table->starts[k + 3] = table->starts[k + 2] + (guint32) size;
}

PipsumTable *
pipsum_kernel_fair (const PipsumGroup *group, PipsumProgress *progress, GError **error)
{
  const PipsumFair dice = pipsum_fair_of_group (group);
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;
  g_autoptr (PipsumTable) table = NULL;
  gsize n_wanted;

  mpz_ui_pow_ui (&outcomes, dice.sides, dice.count);
  table = pipsum_table_new (pipsum_fair_get_n_rows (dice), group->step, &outcomes, TRUE, error);
  if (table == NULL)
    return NULL;

  n_wanted = pipsum_table_get_n_wanted (table);
  table->limbs[0] = 1;
  table->starts[2] = 1;
  for (gsize k = 1; k < n_wanted; k += 2)
    {
      if (k % 256 == 1 && !pipsum_progress_report (progress, (double) k / (double) n_wanted, error))
        return NULL;
      fill_pair (table, dice, k);
    }
  table->n_stored = n_wanted;
  pipsum_table_finish (table);
  return g_steal_pointer (&table);
}
