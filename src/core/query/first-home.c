/* Score i has wᵢ of W outcomes, and needs k throws. Let A[m] count the outcomes of m throws in
 * which i never comes up and no other score comes up k times:
 *
 *     A[m] = m! [tᵐ] Π_{j≠i} Σ_{r<k} (wⱼt)ʳ/r!
 *
 * Then i wins with the chance Σₘ C(m+k−1, k−1) wᵢᵏ A[m] / Wᵐ⁺ᵏ. The product is made once, over all
 * the scores, and each in turn is divided out of it. */

#include "core/query/first-home.h"

#include <math.h>

#define SECONDS_PER_LIMB_PRODUCT 0.5e-9

typedef struct
{
  guint length;
  guint n_counts; /* also the most throws that a race can take */
  PipsumInteger *all;
  PipsumInteger *others; /* A */
  PipsumProgress *progress;
} Race;

static guint
count_most_throws (const PipsumDistribution *distribution, guint length)
{
  return (guint) pipsum_distribution_get_n_rows (distribution) * (length - 1) + 1;
}

double
pipsum_first_home_estimate (const PipsumDistribution *distribution, guint length)
{
  const double limbs =
      (double) mpz_sizeinbase (pipsum_distribution_get_outcomes (distribution), 2) / GMP_NUMB_BITS;
  const double throws = count_most_throws (distribution, length);

  return SECONDS_PER_LIMB_PRODUCT * pow (throws, 3) * limbs * (limbs + 4);
}

static PipsumInteger *
counts_new (guint n_counts)
{
  PipsumInteger *counts = g_new (PipsumInteger, n_counts);

  for (guint m = 0; m < n_counts; m++)
    mpz_init_set_ui (&counts[m], m == 0);
  return counts;
}

static void
race_clear (Race *self)
{
  for (guint m = 0; m < self->n_counts; m++)
    mpz_clears (&self->all[m], &self->others[m], NULL);
  g_free (self->all);
  g_free (self->others);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Race, race_clear)

/* What one more score adds to @counts[m]: Σ C(m, r) wʳ counts[m−r], for 0 < r < k. */
static void
count_with_score (const Race *self, const PipsumInteger *counts, guint m, mpz_srcptr ways,
                  mpz_ptr sum)
{
  g_auto (PipsumInteger) places = PIPSUM_INTEGER_INIT;
  guint r = MIN (m, self->length - 1);

  mpz_set_ui (sum, 0);
  mpz_bin_uiui (&places, m, r);
  for (; r > 0; r--)
    {
      mpz_addmul (sum, &places, &counts[m - r]);
      mpz_mul (sum, sum, ways);
      mpz_mul_ui (&places, &places, r);
      mpz_divexact_ui (&places, &places, m - r + 1);
    }
}

static gboolean
multiply_in (Race *self, mpz_srcptr ways, GError **error)
{
  g_auto (PipsumInteger) more = PIPSUM_INTEGER_INIT;

  for (guint m = self->n_counts - 1; m > 0; m--)
    {
      if (!pipsum_progress_check (self->progress, error))
        return FALSE;
      count_with_score (self, self->all, m, ways, &more);
      mpz_add (&self->all[m], &self->all[m], &more);
    }
  return TRUE;
}

/* Out of W to the power of the most throws. */
static gboolean
count_wins (Race *self, mpz_srcptr ways, mpz_srcptr outcomes, mpz_ptr wins, GError **error)
{
  g_auto (PipsumInteger) term = PIPSUM_INTEGER_INIT;

  mpz_set_ui (wins, 0);
  for (guint m = 0; m + self->length <= self->n_counts; m++)
    {
      if (!pipsum_progress_check (self->progress, error))
        return FALSE;
      count_with_score (self, self->others, m, ways, &term);
      mpz_sub (&self->others[m], &self->all[m], &term);
      mpz_bin_uiui (&term, m + self->length - 1, self->length - 1);
      mpz_mul (wins, wins, outcomes);
      mpz_addmul (wins, &term, &self->others[m]);
    }
  mpz_pow_ui (&term, ways, self->length);
  mpz_mul (wins, wins, &term);
  return TRUE;
}

GPtrArray *
pipsum_first_home_compute (const PipsumDistribution *distribution, const gint64 *scores,
                           guint n_scores, guint length, PipsumProgress *progress, GError **error)
{
  const guint n_counts = count_most_throws (distribution, length);
  mpz_srcptr outcomes = pipsum_distribution_get_outcomes (distribution);
  g_auto (Race) race = { length, n_counts, counts_new (n_counts), counts_new (n_counts), progress };
  g_autoptr (GPtrArray) chances =
      g_ptr_array_new_with_free_func ((GDestroyNotify) pipsum_chance_free);
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) wins = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) races = PIPSUM_INTEGER_INIT;

  for (guint i = 0; i < n_scores; i++)
    {
      pipsum_distribution_count_ways (distribution, PIPSUM_RANGE (scores[i], scores[i]), &ways);
      if (!multiply_in (&race, &ways, error))
        return NULL;
    }
  mpz_pow_ui (&races, outcomes, n_counts);
  for (guint i = 0; i < n_scores; i++)
    {
      pipsum_distribution_count_ways (distribution, PIPSUM_RANGE (scores[i], scores[i]), &ways);
      if (!count_wins (&race, &ways, outcomes, &wins, error))
        return NULL;
      g_ptr_array_add (chances, pipsum_chance_new (&wins, &races));
    }
  return g_steal_pointer (&chances);
}
