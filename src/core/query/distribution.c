#include "core/query/distribution-private.h"

#include <math.h>

#include "core/count/peaks.h"
#include "core/count/tree.h"
#include "core/query/chance-private.h"
#include "core/query/mean.h"

struct _PipsumDistribution
{
  PipsumRoll *roll;
  PipsumScale scale;
  PipsumDistribution *undivided; /* for a mean: the owner of all but the moments */
  PipsumRange span;
  gint64 step;
  gsize n_rows;
  PipsumMoments moments;
  PipsumModes modes;
  PipsumFair fair; /* no dice unless they are one group of fair ones */

  /* It has one of these two. */
  PipsumTable *table;
  PipsumRounded *rounded;

  PipsumPeaks *peaks; /* NULL for fair dice, which have one hump */
};

gboolean
pipsum_distribution_check (const PipsumRoll *roll, GError **error)
{
  g_autoptr (PipsumTree) tree = pipsum_tree_new (roll, error);

  return tree != NULL;
}

gboolean
pipsum_distribution_would_round (const PipsumRoll *roll)
{
  g_autoptr (PipsumTree) tree = pipsum_tree_new (roll, NULL);
  const PipsumPlan *plan = pipsum_tree_get_only_plan (tree);

  return plan != NULL && pipsum_plan_is_rounded (plan);
}

static void
find_mode (PipsumDistribution *self, const PipsumGroup *fair)
{
  if (fair == NULL)
    {
      self->peaks = pipsum_peaks_new (self->table);
      self->modes = pipsum_peaks_find_modes (self->peaks, self->table);
    }
  else if (fair->count == 1)
    self->modes = (PipsumModes){ 0, self->n_rows - 1, self->n_rows };
  else
    self->modes = (PipsumModes){ (self->n_rows - 1) / 2, self->n_rows / 2, 2 - self->n_rows % 2 };
}

static gboolean
fill_exact (PipsumDistribution *self, const PipsumTree *tree, PipsumProgress *progress,
            GError **error)
{
  self->table = pipsum_tree_run (tree, &self->span.from, &self->moments, progress, error);
  if (self->table == NULL)
    return FALSE;
  self->step = MAX (self->table->step, 1);
  self->span.to = self->span.from + self->step * (gint64) (self->table->length - 1);
  self->n_rows = self->table->n_rows;
  return TRUE;
}

static gboolean
fill_rounded (PipsumDistribution *self, const PipsumGroup *fair, PipsumProgress *progress,
              GError **error)
{
  self->step = fair->step;
  self->n_rows = pipsum_fair_get_n_rows (self->fair);
  pipsum_moments_add_group (&self->moments, fair);
  self->rounded = pipsum_rounded_new (self->fair, progress, error);
  return self->rounded != NULL;
}

static PipsumDistribution *
distribution_new (const PipsumRoll *roll, gboolean prefer_rounded, PipsumProgress *progress,
                  GError **error)
{
  g_autoptr (PipsumTree) tree = pipsum_tree_new (roll, error);
  g_autoptr (PipsumDistribution) self = NULL;
  const PipsumPlan *plan;
  const PipsumGroup *fair;
  gboolean rounded;

  if (tree == NULL)
    return NULL;

  plan = pipsum_tree_get_only_plan (tree);
  fair = plan != NULL ? pipsum_plan_get_fair_group (plan) : NULL;
  rounded = fair != NULL && (prefer_rounded || pipsum_plan_is_rounded (plan));
  self = g_atomic_rc_box_new0 (PipsumDistribution);
  self->roll = pipsum_roll_ref (roll);
  self->scale = pipsum_scale_for_roll (roll);
  self->span = pipsum_roll_get_span (roll);
  if (fair != NULL)
    self->fair = pipsum_fair_of_group (fair);
  pipsum_moments_init (&self->moments);
  if (!(rounded ? fill_rounded (self, fair, progress, error)
                : fill_exact (self, tree, progress, error)))
    return NULL;

  pipsum_moments_add_number (&self->moments, self->span.from);
  find_mode (self, fair);
  return g_steal_pointer (&self);
}

PipsumDistribution *
pipsum_distribution_new (const PipsumRoll *roll, PipsumProgress *progress, GError **error)
{
  return distribution_new (roll, FALSE, progress, error);
}

PipsumDistribution *
pipsum_distribution_new_rounded (const PipsumRoll *roll, PipsumProgress *progress, GError **error)
{
  return distribution_new (roll, TRUE, progress, error);
}

PipsumDistribution *
pipsum_distribution_new_mean (const PipsumDistribution *self, gint64 divisor)
{
  const PipsumDistribution *sums = pipsum_distribution_get_undivided (self);
  const guint n_dice = pipsum_mean_count_dice (sums->roll);
  const gint64 factor = divisor / n_dice;
  PipsumDistribution *mean = g_atomic_rc_box_new (PipsumDistribution);
  g_auto (PipsumRational) share = PIPSUM_RATIONAL_INIT;

  *mean = *sums;
  mean->undivided = pipsum_distribution_ref (sums);
  mean->scale = pipsum_scale_for_means (divisor);
  mean->span = PIPSUM_RANGE (sums->span.from * factor, sums->span.to * factor);
  mean->step *= factor;
  pipsum_moments_init (&mean->moments);
  mpq_set_ui (&share, 1, n_dice);
  mpq_mul (mean->moments.mean, sums->moments.mean, &share);
  mpq_mul (&share, &share, &share);
  mpq_mul (mean->moments.variance, sums->moments.variance, &share);
  return mean;
}

PipsumDistribution *
pipsum_distribution_dup_alone (const PipsumDistribution *self)
{
  if (self->undivided == NULL || self->step == self->undivided->step)
    return pipsum_distribution_ref (self);
  return pipsum_distribution_new_mean (self, pipsum_mean_count_dice (self->roll));
}

PipsumDistribution *
pipsum_distribution_ref (const PipsumDistribution *self)
{
  return g_atomic_rc_box_acquire ((PipsumDistribution *) self);
}

static void
distribution_clear (gpointer data)
{
  PipsumDistribution *self = data;

  pipsum_moments_clear (&self->moments);
  if (self->undivided != NULL)
    {
      pipsum_distribution_unref (self->undivided);
      return;
    }
  g_clear_pointer (&self->peaks, pipsum_peaks_free);
  g_clear_pointer (&self->table, pipsum_table_free);
  g_clear_pointer (&self->rounded, pipsum_rounded_free);
  pipsum_roll_unref (self->roll);
}

void
pipsum_distribution_unref (PipsumDistribution *self)
{
  g_atomic_rc_box_release_full (self, distribution_clear);
}

const PipsumRoll *
pipsum_distribution_get_roll (const PipsumDistribution *self)
{
  return self->roll;
}

PipsumScale
pipsum_distribution_get_scale (const PipsumDistribution *self)
{
  return self->scale;
}

const PipsumDistribution *
pipsum_distribution_get_undivided (const PipsumDistribution *self)
{
  return self->undivided != NULL ? self->undivided : self;
}

const PipsumFair *
pipsum_distribution_get_fair (const PipsumDistribution *self)
{
  return self->fair.count > 0 ? &self->fair : NULL;
}

PipsumRange
pipsum_distribution_get_span (const PipsumDistribution *self)
{
  return self->span;
}

gint64
pipsum_distribution_get_step (const PipsumDistribution *self)
{
  return self->step;
}

gsize
pipsum_distribution_get_n_rows (const PipsumDistribution *self)
{
  return self->n_rows;
}

gint64
pipsum_distribution_get_sum (const PipsumDistribution *self, gsize row)
{
  g_assert (row < self->n_rows);

  if (self->table != NULL)
    row = pipsum_table_get_place (self->table, row);
  return self->span.from + self->step * (gint64) row;
}

static gsize
count_rows_below (const PipsumDistribution *self, gint64 sum)
{
  gsize place;

  if (sum <= self->span.from)
    return 0;
  if (sum > self->span.to)
    return self->n_rows;
  place = (sum - self->span.from + self->step - 1) / self->step;
  return self->table != NULL ? pipsum_table_count_rows_below (self->table, place) : place;
}

static PipsumRows
find_rows (const PipsumDistribution *self, PipsumRange range)
{
  const gsize first = count_rows_below (self, range.from);
  const gsize end = count_rows_below (self, MIN (range.to, self->span.to) + 1);

  return (PipsumRows){ first, MAX (first, end) };
}

gsize
pipsum_distribution_find_rows (const PipsumDistribution *self, PipsumRange range, gsize *first)
{
  const PipsumRows rows = find_rows (self, range);

  if (first != NULL)
    *first = rows.first;
  return rows.end - rows.first;
}

gboolean
pipsum_distribution_is_exact (const PipsumDistribution *self)
{
  return self->table != NULL;
}

mpz_srcptr
pipsum_distribution_get_outcomes (const PipsumDistribution *self)
{
  g_assert (pipsum_distribution_is_exact (self));

  return self->table->outcomes;
}

void
pipsum_distribution_count_ways (const PipsumDistribution *self, PipsumRange range, mpz_ptr ways)
{
  g_assert (pipsum_distribution_is_exact (self));

  pipsum_table_count (self->table, find_rows (self, range), ways);
}

gboolean
pipsum_distribution_count_exactly (const PipsumDistribution *self, PipsumRange range, mpz_ptr ways,
                                   mpz_ptr outcomes, PipsumProgress *progress, GError **error)
{
  const PipsumRows rows = find_rows (self, range);

  if (self->table != NULL)
    {
      pipsum_table_count (self->table, rows, ways);
      mpz_set (outcomes, self->table->outcomes);
      return pipsum_progress_report (progress, 1, error);
    }

  if (!pipsum_plan_check_work (pipsum_fair_count_cost (self->fair, rows), error)
      || !pipsum_fair_count (self->fair, rows, ways, progress, error))
    return FALSE;
  mpz_ui_pow_ui (outcomes, self->fair.sides, self->fair.count);
  return TRUE;
}

PipsumChance *
pipsum_distribution_dup_chance (const PipsumDistribution *self, PipsumRange range)
{
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;

  if (self->rounded != NULL)
    return pipsum_chance_new_rounded (self->rounded, find_rows (self, range));
  pipsum_distribution_count_ways (self, range, &ways);
  return pipsum_chance_new (&ways, self->table->outcomes);
}

static double
get_log (const PipsumDistribution *self, PipsumRows rows)
{
  return self->table != NULL ? pipsum_table_get_log (self->table, rows)
                             : pipsum_rounded_get_log (self->rounded, rows);
}

double
pipsum_distribution_get_log (const PipsumDistribution *self, PipsumRange range)
{
  return get_log (self, find_rows (self, range));
}

double
pipsum_distribution_get_log_peak (const PipsumDistribution *self, PipsumView view,
                                  PipsumRange range)
{
  const PipsumRows rows = find_rows (self, range);
  gsize nearest;

  if (rows.first == rows.end)
    return -INFINITY;
  if (view == PIPSUM_VIEW_AT_LEAST)
    return get_log (self, (PipsumRows){ rows.first, self->n_rows });
  if (view == PIPSUM_VIEW_AT_MOST)
    return get_log (self, (PipsumRows){ 0, rows.end });
  if (self->peaks != NULL)
    return pipsum_peaks_get_log (self->peaks, rows);

  nearest = CLAMP (self->modes.first, rows.first, rows.end - 1);
  return get_log (self, (PipsumRows){ nearest, nearest + 1 });
}

mpq_srcptr
pipsum_distribution_get_mean (const PipsumDistribution *self)
{
  return self->moments.mean;
}

mpq_srcptr
pipsum_distribution_get_variance (const PipsumDistribution *self)
{
  return self->moments.variance;
}

gint64
pipsum_distribution_get_median (const PipsumDistribution *self)
{
  g_auto (PipsumInteger) twice = PIPSUM_INTEGER_INIT;
  gsize low = 0;
  gsize high = self->n_rows - 1;

  if (self->peaks == NULL)
    return pipsum_distribution_get_sum (self, high / 2);

  while (low < high)
    {
      const gsize middle = (low + high) / 2;

      pipsum_table_count (self->table, (PipsumRows){ 0, middle + 1 }, &twice);
      mpz_mul_2exp (&twice, &twice, 1);
      if (mpz_cmp (&twice, self->table->outcomes) < 0)
        low = middle + 1;
      else
        high = middle;
    }
  return pipsum_distribution_get_sum (self, low);
}

gint64
pipsum_distribution_get_mode (const PipsumDistribution *self, gsize *n_modes)
{
  if (n_modes != NULL)
    *n_modes = self->modes.count;
  return pipsum_distribution_get_sum (self, self->modes.first);
}

gint64
pipsum_distribution_get_last_mode (const PipsumDistribution *self)
{
  return pipsum_distribution_get_sum (self, self->modes.last);
}
