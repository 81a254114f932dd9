#include "core/query/lineup.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/count/group.h"
#include "core/count/tree.h"
#include "core/number/readable.h"
#include "core/query/mean.h"

/* Consecutive rows whose sums are evenly spaced, up to the first row of the next run. */
typedef struct
{
  gsize row;
  gint64 sum;
  gint64 step;
} EvenRows;

struct _PipsumLineup
{
  PipsumDistribution *members[PIPSUM_MAX_ROLLS];
  guint size;
  PipsumScale scale;
  PipsumRange span;
  gint64 step;
  gsize n_rows;
  GArray *runs; /* NULL for a single distribution, whose rows are its own */
};

/* A roll that stands twice has one table. */
static gboolean
is_repeated (const PipsumRoll *const *rolls, guint index)
{
  for (guint i = 0; i < index; i++)
    if (pipsum_roll_equal (rolls[i], rolls[index]))
      return TRUE;
  return FALSE;
}

gboolean
pipsum_lineup_check (const PipsumRoll *const *rolls, guint n_rolls, GError **error)
{
  g_autofree char *size = NULL;
  double mib = 0;

  g_return_val_if_fail (n_rolls > 0, FALSE);

  if (n_rolls > PIPSUM_MAX_ROLLS)
    {
      g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                   _ ("At most %d rolls can be compared at once."), PIPSUM_MAX_ROLLS);
      return FALSE;
    }
  for (guint i = 0; i < n_rolls; i++)
    {
      g_autoptr (PipsumTree) tree = pipsum_tree_new (rolls[i], error);

      if (tree == NULL)
        return FALSE;
      mib += is_repeated (rolls, i) ? 0 : pipsum_tree_get_mib (tree);
    }
  if (mib <= PIPSUM_MAX_LINEUP_MIB)
    return TRUE;
  size = pipsum_readable_integer ((gint64) ceil (mib));
  g_set_error (
      error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
      _ ("Together, the tables of these rolls would take %1$s MiB. The limit is %2$d MiB."), size,
      PIPSUM_MAX_LINEUP_MIB);
  return FALSE;
}

static PipsumDistribution *
dup_member (const PipsumLineup *self, const PipsumRoll *roll)
{
  for (guint i = 0; self != NULL && i < self->size; i++)
    if (pipsum_roll_equal (pipsum_distribution_get_roll (self->members[i]), roll))
      return pipsum_distribution_ref (pipsum_distribution_get_undivided (self->members[i]));
  return NULL;
}

static void
append_row (PipsumLineup *self, gint64 sum)
{
  EvenRows *last =
      self->runs->len > 0 ? &g_array_index (self->runs, EvenRows, self->runs->len - 1) : NULL;
  const EvenRows run = { self->n_rows++, sum, 1 };

  if (last != NULL && run.row == last->row + 1)
    last->step = sum - last->sum;
  else if (last == NULL || sum != last->sum + last->step * (gint64) (run.row - last->row))
    g_array_append_val (self->runs, run);
}

static gint64
get_sum_or_end (const PipsumDistribution *member, gsize row)
{
  return row < pipsum_distribution_get_n_rows (member) ? pipsum_distribution_get_sum (member, row)
                                                       : PIPSUM_OPEN_ABOVE;
}

static gboolean
merge_rows (PipsumLineup *self, const PipsumProgress *progress, GError **error)
{
  gsize rows[PIPSUM_MAX_ROLLS] = { 0 };
  gint64 sums[PIPSUM_MAX_ROLLS] = { 0 };

  self->runs = g_array_new (FALSE, FALSE, sizeof (EvenRows));
  for (guint i = 0; i < self->size; i++)
    sums[i] = get_sum_or_end (self->members[i], 0);

  for (gint64 sum = self->span.from; sum != PIPSUM_OPEN_ABOVE;)
    {
      gint64 next = PIPSUM_OPEN_ABOVE;

      if (self->n_rows % 65536 == 0 && !pipsum_progress_check (progress, error))
        return FALSE;
      append_row (self, sum);
      for (guint i = 0; i < self->size; i++)
        {
          if (sums[i] == sum)
            sums[i] = get_sum_or_end (self->members[i], ++rows[i]);
          next = MIN (next, sums[i]);
        }
      sum = next;
    }
  return TRUE;
}

static void
measure (PipsumLineup *self)
{
  self->scale = pipsum_distribution_get_scale (self->members[0]);
  self->span = pipsum_distribution_get_span (self->members[0]);
  for (guint i = 0; i < self->size; i++)
    {
      const PipsumRange span = pipsum_distribution_get_span (self->members[i]);

      if (span.from < span.to)
        self->step = pipsum_step_join (self->step, pipsum_distribution_get_step (self->members[i]));
      self->step = pipsum_step_join (self->step, span.from - self->span.from);
      self->scale =
          pipsum_scale_join (self->scale, pipsum_distribution_get_scale (self->members[i]));
      self->span = pipsum_range_join (self->span, span);
    }
  self->step = MAX (self->step, 1);
}

/* Of means, unless @divisor is 0. */
static PipsumLineup *
lineup_new (const PipsumRoll *const *rolls, guint n_rolls, gint64 divisor,
            const PipsumLineup *previous, PipsumProgress *progress, GError **error)
{
  const PipsumStage whole = pipsum_progress_get_stage (progress);
  g_autoptr (PipsumLineup) self = NULL;

  if (!pipsum_lineup_check (rolls, n_rolls, error))
    return NULL;

  self = g_atomic_rc_box_new0 (PipsumLineup);
  for (guint i = 0; i < n_rolls; i++)
    {
      g_autoptr (PipsumDistribution) member = dup_member (previous, rolls[i]);

      if (member == NULL)
        member = dup_member (self, rolls[i]);
      if (member == NULL)
        {
          pipsum_progress_set_stage (progress, whole, (double) i / n_rolls, (i + 1.0) / n_rolls);
          member = pipsum_distribution_new (rolls[i], progress, error);
          pipsum_progress_set_stage (progress, whole, 0, 1);
        }
      if (member == NULL)
        return NULL;
      self->members[self->size++] =
          divisor > 0 ? pipsum_distribution_new_mean (member, divisor) : g_steal_pointer (&member);
    }

  measure (self);
  if (self->size == 1)
    self->n_rows = pipsum_distribution_get_n_rows (self->members[0]);
  else if (!merge_rows (self, progress, error))
    return NULL;
  return g_steal_pointer (&self);
}

PipsumLineup *
pipsum_lineup_new (const PipsumRoll *const *rolls, guint n_rolls, const PipsumLineup *previous,
                   PipsumProgress *progress, GError **error)
{
  return lineup_new (rolls, n_rolls, 0, previous, progress, error);
}

PipsumLineup *
pipsum_lineup_new_means (const PipsumRoll *const *rolls, guint n_rolls,
                         const PipsumLineup *previous, PipsumProgress *progress, GError **error)
{
  const gint64 divisor = pipsum_mean_find_divisor (rolls, n_rolls, error);

  return divisor > 0 ? lineup_new (rolls, n_rolls, divisor, previous, progress, error) : NULL;
}

PipsumLineup *
pipsum_lineup_new_single (const PipsumDistribution *distribution)
{
  PipsumLineup *self = g_atomic_rc_box_new0 (PipsumLineup);

  self->members[self->size++] = pipsum_distribution_dup_alone (distribution);
  self->n_rows = pipsum_distribution_get_n_rows (distribution);
  measure (self);
  return self;
}

PipsumLineup *
pipsum_lineup_ref (const PipsumLineup *self)
{
  return g_atomic_rc_box_acquire ((PipsumLineup *) self);
}

static void
lineup_clear (gpointer data)
{
  PipsumLineup *self = data;

  for (guint i = 0; i < self->size; i++)
    pipsum_distribution_unref (self->members[i]);
  g_clear_pointer (&self->runs, g_array_unref);
}

void
pipsum_lineup_unref (PipsumLineup *self)
{
  g_atomic_rc_box_release_full (self, lineup_clear);
}

guint
pipsum_lineup_get_size (const PipsumLineup *self)
{
  return self->size;
}

const PipsumDistribution *
pipsum_lineup_get (const PipsumLineup *self, guint index)
{
  g_assert (index < self->size);

  return self->members[index];
}

const char *
pipsum_lineup_get_name (const PipsumLineup *self, guint index)
{
  return pipsum_roll_get_name (pipsum_distribution_get_roll (pipsum_lineup_get (self, index)));
}

char *
pipsum_lineup_join_names (const PipsumLineup *self, const char *separator)
{
  const char *names[PIPSUM_MAX_ROLLS + 1] = { NULL };

  for (guint i = 0; i < self->size; i++)
    names[i] = pipsum_lineup_get_name (self, i);
  return g_strjoinv (separator, (char **) names);
}

PipsumScale
pipsum_lineup_get_scale (const PipsumLineup *self)
{
  return self->scale;
}

PipsumRange
pipsum_lineup_get_span (const PipsumLineup *self)
{
  return self->span;
}

gint64
pipsum_lineup_get_step (const PipsumLineup *self)
{
  return self->step;
}

gsize
pipsum_lineup_get_n_rows (const PipsumLineup *self)
{
  return self->n_rows;
}

gint64
pipsum_lineup_get_sum (const PipsumLineup *self, gsize row)
{
  const EvenRows *run;

  if (self->runs == NULL)
    return pipsum_distribution_get_sum (self->members[0], row);

  run = &g_array_index (self->runs, EvenRows, 0);
  for (guint left = self->runs->len; left > 1; left -= left / 2)
    if (run[left / 2].row <= row)
      run += left / 2;
  return run->sum + run->step * (gint64) (row - run->row);
}

static gsize
count_rows_below (const PipsumLineup *self, gint64 sum)
{
  gsize low = 0;
  gsize high = self->n_rows;

  while (low < high)
    {
      const gsize middle = (low + high) / 2;

      if (pipsum_lineup_get_sum (self, middle) < sum)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

gsize
pipsum_lineup_find_rows (const PipsumLineup *self, PipsumRange range, gsize *first)
{
  const gsize below = count_rows_below (self, range.from);
  const gsize end = count_rows_below (self, MIN (range.to, self->span.to) + 1);

  if (first != NULL)
    *first = below;
  return MAX (below, end) - below;
}
