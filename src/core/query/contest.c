#include "core/query/contest.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/number/readable.h"

static gboolean
check_exact (const PipsumDistribution *distribution, GError **error)
{
  g_autofree char *name = NULL;

  if (pipsum_distribution_is_exact (distribution))
    return TRUE;
  name =
      pipsum_readable_name (pipsum_roll_get_name (pipsum_distribution_get_roll (distribution)), 30);
  g_set_error (
      error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
      _ ("The chance to win needs exact counts, and %s is past the limit of the exact table."),
      name);
  return FALSE;
}

/* Counts the pairs of outcomes in which @first is the higher, and those in which the two tie. */
static gboolean
count_pairs (const PipsumDistribution *first, const PipsumDistribution *second, mpz_ptr higher,
             mpz_ptr tied, PipsumProgress *progress, GError **error)
{
  g_auto (PipsumInteger) mine = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) theirs = PIPSUM_INTEGER_INIT;
  const PipsumRange overlap = pipsum_distribution_get_span (second);
  gsize start = 0;
  const gsize n_rows = pipsum_distribution_find_rows (first, overlap, &start);

  pipsum_distribution_count_ways (first, PIPSUM_RANGE (overlap.to + 1, PIPSUM_OPEN_ABOVE), &mine);
  mpz_mul (higher, &mine, pipsum_distribution_get_outcomes (second));

  for (gsize i = 0; i < n_rows; i++)
    {
      const gint64 sum = pipsum_distribution_get_sum (first, start + i);

      if (!pipsum_progress_report (progress, (double) i / (double) n_rows, error))
        return FALSE;
      pipsum_distribution_count_ways (first, PIPSUM_RANGE (sum, sum), &mine);
      pipsum_distribution_count_ways (second, PIPSUM_RANGE (PIPSUM_OPEN_BELOW, sum - 1), &theirs);
      mpz_addmul (higher, &mine, &theirs);
      pipsum_distribution_count_ways (second, PIPSUM_RANGE (sum, sum), &theirs);
      mpz_addmul (tied, &mine, &theirs);
    }
  return TRUE;
}

PipsumContest *
pipsum_contest_new (const PipsumDistribution *first, const PipsumDistribution *second,
                    PipsumProgress *progress, GError **error)
{
  g_auto (PipsumInteger) higher = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) tied = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) lower = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;
  /* Walk the roll that has fewer sums. */
  const gboolean swapped =
      pipsum_distribution_get_n_rows (second) < pipsum_distribution_get_n_rows (first);
  PipsumContest *self;

  if (!check_exact (first, error) || !check_exact (second, error)
      || !count_pairs (swapped ? second : first, swapped ? first : second, &higher, &tied, progress,
                       error))
    return NULL;

  mpz_mul (&outcomes, pipsum_distribution_get_outcomes (first),
           pipsum_distribution_get_outcomes (second));
  mpz_sub (&lower, &outcomes, &higher);
  mpz_sub (&lower, &lower, &tied);

  self = g_new (PipsumContest, 1);
  self->win = pipsum_chance_new (swapped ? &lower : &higher, &outcomes);
  self->tie = pipsum_chance_new (&tied, &outcomes);
  self->lose = pipsum_chance_new (swapped ? &higher : &lower, &outcomes);
  return self;
}

void
pipsum_contest_free (PipsumContest *self)
{
  pipsum_chance_free (self->win);
  pipsum_chance_free (self->tie);
  pipsum_chance_free (self->lose);
  g_free (self);
}
