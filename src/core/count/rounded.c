/* The recurrence of fair.h runs on whole numbers of four limbs, which share one scale. When
 * they near the top, all of them lose their lowest bits. It is stable only as far as the middle. */

#include "core/count/rounded.h"

#include <math.h>

#include "core/base/arena.h"

#define WORKING_LIMBS 4
#define STORED_LIMBS PIPSUM_ESTIMATE_LIMBS
/* Kept free at the top, for a factor of the recurrence. */
#define HEADROOM_BITS 24
/* More than a total can gain in one row, and little enough to leave 200 bits. */
#define DROPPED_BITS 32

struct _PipsumRounded
{
  PipsumFair dice;
  gsize n_stored;
  mpfr_t outcomes;
  /* a[k], in the form that MPFR takes. Both arrays lie in one arena. */
  mp_limb_t (*significands)[STORED_LIMBS];
  gint32 *exponents;
};

typedef struct
{
  mp_limb_t limbs[WORKING_LIMBS];
} Total;

/* Makes room in @ring for the next row. */
static void
drop_bits (Total *ring, gsize length)
{
  for (gsize i = 0; i < length; i++)
    mpn_rshift (ring[i].limbs, ring[i].limbs, WORKING_LIMBS, DROPPED_BITS);
}

/* Turns @oldest, which is a[k−s−1], into a[k]. The result fits, so carries out of it cancel. */
static void
advance (Total *oldest, const Total *leaving, const Total *last, PipsumFair dice, gsize k)
{
  const PipsumFairFactors factors = pipsum_fair_get_factors (dice, k);

  mpn_mul_1 (oldest->limbs, oldest->limbs, WORKING_LIMBS, factors.left);
  mpn_submul_1 (oldest->limbs, leaving->limbs, WORKING_LIMBS, factors.leaving);
  mpn_addmul_1 (oldest->limbs, last->limbs, WORKING_LIMBS, factors.last);
  mpn_divrem_1 (oldest->limbs, 0, oldest->limbs, WORKING_LIMBS, k);
}

/* Keeps the leading bits of @total × 2^@scale as a[@k]. */
static void
store (PipsumRounded *self, gsize k, const Total *total, gint32 scale)
{
  mp_limb_t leading[STORED_LIMBS + 1];
  int top = WORKING_LIMBS - 1;
  int zeros;

  while (total->limbs[top] == 0)
    top--;
  zeros = __builtin_clzl (total->limbs[top]);
  for (int i = 0; i <= STORED_LIMBS; i++)
    leading[STORED_LIMBS - i] = i <= top ? total->limbs[top - i] : 0;
  for (int i = 0; i < STORED_LIMBS; i++)
    self->significands[k][i] =
        leading[i + 1] << zeros | leading[i] >> 1 >> (GMP_NUMB_BITS - 1 - zeros);
  self->significands[k][0] &= ~(mp_limb_t) 1;
  self->exponents[k] = scale + (top + 1) * GMP_NUMB_BITS - zeros;
}

static gboolean
fill (PipsumRounded *self, PipsumProgress *progress, GError **error)
{
  const gsize length = self->dice.sides + 1;
  g_autofree Total *ring = g_new0 (Total, length);
  Total *last = ring;
  Total *oldest = ring + 1;
  gint32 scale = 0;

  last->limbs[0] = 1;
  store (self, 0, last, scale);
  for (gsize k = 1; k < self->n_stored; k++)
    {
      Total *leaving = oldest + 1 < ring + length ? oldest + 1 : ring;

      if (k % 16384 == 1
          && !pipsum_progress_report (progress, (double) k / (double) self->n_stored, error))
        return FALSE;
      if (last->limbs[WORKING_LIMBS - 1] >> (GMP_NUMB_BITS - HEADROOM_BITS) != 0)
        {
          drop_bits (ring, length);
          scale += DROPPED_BITS;
        }
      advance (oldest, leaving, last, self->dice, k);
      store (self, k, oldest, scale);
      last = oldest;
      oldest = leaving;
    }
  return TRUE;
}

PipsumRounded *
pipsum_rounded_new (PipsumFair dice, PipsumProgress *progress, GError **error)
{
  g_autoptr (PipsumRounded) self = g_new0 (PipsumRounded, 1);

  self->dice = dice;
  self->n_stored = (pipsum_fair_get_n_rows (dice) + 1) / 2;
  mpfr_init2 (self->outcomes, PIPSUM_ESTIMATE_BITS);
  mpfr_ui_pow_ui (self->outcomes, dice.sides, dice.count, MPFR_RNDN);
  self->significands = pipsum_arena_new (
      self->n_stored * (sizeof *self->significands + sizeof *self->exponents), error);
  if (self->significands == NULL)
    return NULL;
  self->exponents = (gint32 *) (self->significands + self->n_stored);
  return fill (self, progress, error) ? g_steal_pointer (&self) : NULL;
}

void
pipsum_rounded_free (PipsumRounded *self)
{
  pipsum_arena_free (self->significands);
  mpfr_clear (self->outcomes);
  g_free (self);
}

PipsumFair
pipsum_rounded_get_dice (const PipsumRounded *self)
{
  return self->dice;
}

/* A read-only view, in @view, of a[@k]. */
static mpfr_srcptr
view_total (const PipsumRounded *self, gsize k, mpfr_ptr view)
{
  mpfr_custom_init_set (view, MPFR_REGULAR_KIND, self->exponents[k], PIPSUM_ESTIMATE_BITS,
                        self->significands[k]);
  return view;
}

void
pipsum_rounded_estimate (const PipsumRounded *self, PipsumRows rows, mpfr_ptr ways)
{
  PipsumRows parts[2];
  mpfr_t view;

  pipsum_rows_fold (rows, pipsum_fair_get_n_rows (self->dice), self->n_stored, parts);
  mpfr_set_zero (ways, 1);
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i].first < parts[i].end)
      {
        mpfr_add (ways, ways, view_total (self, parts[i].end - 1, view), MPFR_RNDN);
        if (parts[i].first > 0)
          mpfr_sub (ways, ways, view_total (self, parts[i].first - 1, view), MPFR_RNDN);
      }
}

mpfr_srcptr
pipsum_rounded_get_outcomes (const PipsumRounded *self)
{
  return self->outcomes;
}

double
pipsum_rounded_get_log (const PipsumRounded *self, PipsumRows rows)
{
  MPFR_DECL_INIT (share, PIPSUM_ESTIMATE_BITS);
  long exponent = 0;
  double fraction;

  if (rows.first >= rows.end)
    return -INFINITY;
  pipsum_rounded_estimate (self, rows, share);
  mpfr_div (share, share, self->outcomes, MPFR_RNDN);
  fraction = mpfr_get_d_2exp (&exponent, share, MPFR_RNDN);
  return MIN (0, (log2 (fraction) + (double) exponent) * (G_LN2 / G_LN10));
}
