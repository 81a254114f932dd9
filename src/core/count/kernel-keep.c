/* Keeping the highest K of n dice, so that D = n − K are dropped. Sort the outcomes by the lowest
 * face kept, t, and by the number c < K of dice above it. With w the weight of t, L the weight
 * below it, and A(x) the faces above it counted from t, the counts are the coefficients of
 *
 *   Σ_t x^(K·t) · Σ_c C(n, c)·T(n − c)·A(x)^c
 *
 * where T(m) = Σ_{a ≤ D} C(m, a)·L^a·w^(m−a) counts the ways for m dice to be t or less with at
 * most D below it. The inner sum goes by Horner's rule.
 *
 * A polynomial is an array of slots, each as wide as the number of outcomes. No coefficient
 * overflows its slot, so one pass of GMP over the whole array adds or scales them all. */

#include "core/count/kernels.h"

#include "core/base/arena.h"

typedef struct
{
  const PipsumGroup *group;
  GArray *differences;
  gsize width; /* of a slot, in limbs */
  mp_limb_t *total;
  mp_limb_t *horner;
  mp_limb_t *spare;
} Keep;

static void
keep_clear (Keep *self)
{
  g_array_unref (self->differences);
  pipsum_arena_free (self->total);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Keep, keep_clear)

double
pipsum_kernel_keep_cost (const PipsumGroup *group)
{
  g_autoptr (GArray) differences = pipsum_group_dup_differences (group);
  const double width = pipsum_shape_get_limbs (pipsum_shape_of_group (group));
  const double kept = group->kept;
  const double binomial = MIN (width, kept * log2 (group->count) / GMP_NUMB_BITS + 1);
  const double per_face =
      pipsum_multiplication_cost (width, width)
      + kept * (pipsum_multiplication_cost (width, binomial) + 20 * PIPSUM_LIMB_COST * width);
  double slots = 0;

  for (guint t = 0; t < group->n_faces; t++)
    slots += kept * (kept - 1) / 2 * (double) (group->reach - group->faces[t].value);
  return group->n_faces * per_face
         + slots
               * (PIPSUM_CALL_COST / 3 + PIPSUM_LIMB_COST * width * (differences->len / 2.0 + 1.5));
}

/* Multiplies the @length slots of @horner by A(x), as its differences over (1 − x). Slot 0 of the
 * product is 0. Returns the new length. */
static gsize
multiply_by_faces_above (Keep *self, guint t, gsize length)
{
  const PipsumFace *face = &self->group->faces[t];
  const gsize width = self->width;
  const gsize grown = length + self->group->reach - face->value;
  const gsize gap = face[1].value - face->value;
  mp_limb_t *sums = self->horner;
  mp_limb_t *product = self->spare;

  mpn_zero (sums + length * width, (mp_size_t) ((grown - length) * width));
  for (gsize i = 1; i < grown - gap; i++)
    mpn_add_n (sums + i * width, sums + i * width, sums + (i - 1) * width, (mp_size_t) width);

  mpn_zero (product, (mp_size_t) (gap * width));
  mpn_mul_1 (product + gap * width, sums, (mp_size_t) ((grown - gap) * width), face[1].weight);
  for (guint i = 0; i < self->differences->len; i++)
    {
      const PipsumMonomial *term = &g_array_index (self->differences, PipsumMonomial, i);
      const gsize shift = term->power - face->value;

      if (term->power <= (gsize) face[1].value || shift >= grown)
        continue;
      if (term->coefficient > 0)
        mpn_addmul_1 (product + shift * width, sums, (mp_size_t) ((grown - shift) * width),
                      term->coefficient);
      else
        mpn_submul_1 (product + shift * width, sums, (mp_size_t) ((grown - shift) * width),
                      -term->coefficient);
    }

  self->horner = product;
  self->spare = sums;
  return grown;
}

/* The work for a face grows with the square of the dice placed, and falls with the faces above it.
 */
static double
get_fraction (const PipsumGroup *group, guint t, guint placed)
{
  const double share = (double) placed / group->kept;
  const double left = 1 - (t + share * share) / group->n_faces;

  return 1 - left * left;
}

/* Adds the outcomes whose lowest kept face is @t, which has the weight @below under it. */
static gboolean
add_face (Keep *self, guint t, guint64 below, PipsumProgress *progress, GError **error)
{
  g_auto (PipsumInteger) choices = PIPSUM_INTEGER_INIT; /* C(n, c) */
  g_auto (PipsumInteger) rest = PIPSUM_INTEGER_INIT;    /* T(m) */
  g_auto (PipsumInteger) excess = PIPSUM_INTEGER_INIT;  /* C(m, D)·L^(D+1)·w^(m−D) */
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  const PipsumGroup *group = self->group;
  const guint64 weight = group->faces[t].weight;
  const guint dropped = group->count - group->kept;
  mp_limb_t *total = self->total + (gsize) group->kept * group->faces[t].value * self->width;
  gsize length = 1;

  mpz_bin_uiui (&choices, group->count, group->kept);
  mpz_ui_pow_ui (&rest, below + weight, dropped);
  mpz_ui_pow_ui (&excess, below, dropped + 1);

  for (guint m = dropped + 1; m <= group->count; m++)
    {
      if (!pipsum_progress_report (progress, get_fraction (group, t, m - dropped - 1), error))
        return FALSE;

      /* One more die is t or less in any way but that which puts D + 1 below it. */
      mpz_mul_ui (&rest, &rest, below + weight);
      mpz_sub (&rest, &rest, &excess);
      mpz_mul_ui (&excess, &excess, weight);
      mpz_mul_ui (&excess, &excess, m);
      mpz_divexact_ui (&excess, &excess, m - dropped);
      mpz_mul_ui (&choices, &choices, group->count - m + 1);
      mpz_divexact_ui (&choices, &choices, m);

      /* Above the highest face A(x) is 0, so only c = 0 counts there. */
      if (t + 1 == group->n_faces && m < group->count)
        continue;
      if (t + 1 < group->n_faces && m > dropped + 1)
        length = multiply_by_faces_above (self, t, length);
      mpz_mul (&ways, &choices, &rest);
      mpn_zero (self->horner, (mp_size_t) self->width);
      mpn_copyi (self->horner, mpz_limbs_read (&ways), (mp_size_t) mpz_size (&ways));
    }

  mpn_add_n (total, total, self->horner, (mp_size_t) (length * self->width));
  return TRUE;
}

PipsumTable *
pipsum_kernel_keep (const PipsumGroup *group, PipsumProgress *progress, GError **error)
{
  g_auto (Keep) keep = { group, pipsum_group_dup_differences (group) };
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;
  const gsize length = group->kept * group->reach + 1;
  PipsumTable *table;
  guint64 below = 0;

  mpz_ui_pow_ui (&outcomes, group->weight, group->count);
  keep.width = mpz_size (&outcomes);
  keep.total = pipsum_arena_new (3 * length * keep.width * sizeof (mp_limb_t), error);
  if (keep.total == NULL)
    return NULL;
  keep.horner = keep.total + length * keep.width;
  keep.spare = keep.horner + length * keep.width;
  mpn_zero (keep.total, (mp_size_t) (length * keep.width));

  for (guint t = 0; t < group->n_faces; below += group->faces[t++].weight)
    if (!add_face (&keep, t, below, progress, error))
      return NULL;

  table = pipsum_table_new (length, group->step, &outcomes, FALSE, error);
  if (table == NULL)
    return NULL;
  for (gsize place = 0; place < length; place++)
    {
      const gsize slot = group->mirrored ? length - 1 - place : place;
      mpz_t count;

      pipsum_table_append (
          table, place,
          mpz_roinit_n (count, keep.total + slot * keep.width, (mp_size_t) keep.width));
    }
  pipsum_table_finish (table);
  return table;
}
