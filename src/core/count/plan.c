/* The widest groups that keep all their dice go through one recurrence together, as many of them as
 * is cheapest. Every other group is counted by itself and multiplied in. */

#include "core/count/plan.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/meter.h"
#include "core/count/kernels.h"
#include "core/number/readable.h"

/* Adding dice one at a time pays only for a few, with many scattered faces. */
#define MAX_ONE_BY_ONE 64

typedef enum
{
  METHOD_DROP,
  METHOD_FAIR,
  METHOD_KEEP,
  METHOD_MIXED,
  METHOD_ONE_BY_ONE,
} Method;

struct _PipsumPlan
{
  GArray *groups;
  gboolean rounded;
  double mib;
  guint n_mixed; /* 0, or at least 2 */
  Method methods[PIPSUM_MAX_TERMS];

  /* In nanoseconds: of all the work, the mix, each group alone, and multiplying each in. */
  double cost;
  double mixing;
  double alone[PIPSUM_MAX_TERMS];
  double joining[PIPSUM_MAX_TERMS];
};

static const PipsumGroup *
get_group (const PipsumPlan *self, guint index)
{
  return &g_array_index (self->groups, PipsumGroup, index);
}

static gboolean
keeps_all (const PipsumGroup *group)
{
  return group->kept == group->count;
}

static int
compare_groups (gconstpointer a, gconstpointer b)
{
  const double span_a = keeps_all (a) ? pipsum_shape_of_group (a).span : -1;
  const double span_b = keeps_all (b) ? pipsum_shape_of_group (b).span : -1;

  return (span_a < span_b) - (span_a > span_b);
}

static PipsumShape
get_shape_of_some (const PipsumGroup *group, guint count)
{
  PipsumGroup some = *group;

  some.count = some.kept = count;
  return pipsum_shape_of_group (&some);
}

static double
cost_one_more (const PipsumGroup *group, guint count)
{
  return pipsum_kernel_product_cost (get_shape_of_some (group, count),
                                     get_shape_of_some (group, 1));
}

static double
cost_one_by_one (const PipsumGroup *group)
{
  double cost = PIPSUM_CALL_COST * group->n_faces;

  if (group->count > MAX_ONE_BY_ONE)
    return INFINITY;
  for (guint i = 1; i < group->count; i++)
    cost += cost_one_more (group, i);
  return cost;
}

/* Returns the cost. */
static double
choose_method (const PipsumGroup *group, Method *method)
{
  double mixed;
  double one_by_one;

  if (!keeps_all (group))
    {
      const double keep = pipsum_kernel_keep_cost (group);
      const double drop = pipsum_kernel_drop_cost (group);

      *method = keep <= drop ? METHOD_KEEP : METHOD_DROP;
      return MIN (keep, drop);
    }
  if (pipsum_group_is_fair (group))
    {
      *method = METHOD_FAIR;
      return pipsum_kernel_fair_cost (group);
    }
  mixed = pipsum_kernel_mixed_cost (group, 1);
  one_by_one = cost_one_by_one (group);
  *method = mixed <= one_by_one ? METHOD_MIXED : METHOD_ONE_BY_ONE;
  return MIN (mixed, one_by_one);
}

/* Returns the cost. */
static double
choose_kernels (PipsumPlan *self)
{
  const guint n_groups = self->groups->len;
  PipsumShape shape = { .rows = 1 };
  double apart = 0;
  double best;

  for (guint i = 0; i < n_groups; i++)
    {
      const PipsumShape part = pipsum_shape_of_group (get_group (self, i));

      self->alone[i] = choose_method (get_group (self, i), &self->methods[i]);
      self->joining[i] = i > 0 ? pipsum_kernel_product_cost (shape, part) : 0;
      shape = pipsum_shape_join (shape, part);
      apart += self->alone[i] + self->joining[i];
    }

  best = apart;
  for (guint i = 0; i < n_groups && keeps_all (get_group (self, i)); i++)
    {
      const double mixed = i > 0 ? pipsum_kernel_mixed_cost (get_group (self, 0), i + 1) : INFINITY;

      apart -= self->alone[i] + self->joining[i];
      if (mixed + apart < best)
        {
          best = mixed + apart;
          self->n_mixed = i + 1;
          self->mixing = mixed;
        }
      /* A larger mix only costs more. */
      if (i > 0 && mixed > best)
        break;
    }
  return best;
}

gboolean
pipsum_plan_check_span (gint64 span, GError **error)
{
  g_autofree char *size = NULL;
  g_autofree char *limit = NULL;

  if (span <= PIPSUM_MAX_SPAN)
    return TRUE;
  size = pipsum_readable_integer (span);
  limit = pipsum_readable_integer (PIPSUM_MAX_SPAN);
  g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
               _ ("The span from the lowest score to the highest is %1$s. The limit is %2$s."),
               size, limit);
  return FALSE;
}

static double
get_table_mib (const PipsumPlan *self, gint64 span)
{
  double bits = 0;

  for (guint i = 0; i < self->groups->len; i++)
    bits += pipsum_group_get_bits (get_group (self, i));
  return (double) (span + 1) * (floor (bits / 8) + 1) / (1 << 20);
}

gboolean
pipsum_plan_check_table (double mib, GError **error)
{
  g_autofree char *size = NULL;

  if (mib <= PIPSUM_MAX_TABLE_MIB)
    return TRUE;
  size = pipsum_readable_integer ((gint64) ceil (mib));
  g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
               _ ("The table of exact counts would take %1$s MiB. The limit is %2$d MiB."), size,
               PIPSUM_MAX_TABLE_MIB);
  return FALSE;
}

gboolean
pipsum_plan_check_work (double nanoseconds, GError **error)
{
  const double seconds = nanoseconds / 1e9;
  g_autofree char *time = NULL;

  if (seconds <= PIPSUM_MAX_SECONDS)
    return TRUE;
  time = pipsum_readable_double (ceil (seconds), 2);
  g_set_error (
      error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
      _ ("Counting this roll would take about %1$s seconds. The limit on work is %2$d seconds."),
      time, PIPSUM_MAX_SECONDS);
  return FALSE;
}

PipsumPlan *
pipsum_plan_new (const PipsumRoll *roll, GError **error)
{
  const gint64 span = pipsum_roll_get_span (roll).to - pipsum_roll_get_span (roll).from;
  g_autoptr (PipsumPlan) self = NULL;

  if (!pipsum_plan_check_span (span, error))
    return NULL;

  self = g_new0 (PipsumPlan, 1);
  self->groups = pipsum_roll_dup_groups (roll);
  g_array_sort (self->groups, compare_groups);
  self->mib = get_table_mib (self, span);
  self->rounded = self->mib > PIPSUM_MAX_TABLE_MIB && pipsum_plan_get_fair_group (self) != NULL;
  if (self->rounded)
    {
      const PipsumGroup *fair = pipsum_plan_get_fair_group (self);

      self->mib = ((double) fair->count * fair->reach + 1) * PIPSUM_ROUNDED_ROW_BYTES / (1 << 20);
      return g_steal_pointer (&self);
    }
  if (!pipsum_plan_check_table (self->mib, error))
    return NULL;
  self->cost = choose_kernels (self);
  if (!pipsum_plan_check_work (self->cost, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
pipsum_plan_free (PipsumPlan *self)
{
  g_array_unref (self->groups);
  g_free (self);
}

const PipsumGroup *
pipsum_plan_get_fair_group (const PipsumPlan *self)
{
  return self->groups->len == 1 && pipsum_group_is_fair (get_group (self, 0)) ? get_group (self, 0)
                                                                              : NULL;
}

gboolean
pipsum_plan_is_rounded (const PipsumPlan *self)
{
  return self->rounded;
}

double
pipsum_plan_get_cost (const PipsumPlan *self)
{
  return self->cost;
}

double
pipsum_plan_get_mib (const PipsumPlan *self)
{
  return self->mib;
}

static PipsumTable *
tabulate_die (const PipsumGroup *group, GError **error)
{
  g_auto (PipsumInteger) weight = PIPSUM_INTEGER_INIT;
  PipsumTable *table;

  mpz_set_ui (&weight, group->weight);
  table = pipsum_table_new (group->reach + 1, group->step, &weight, FALSE, error);
  if (table == NULL)
    return NULL;
  for (guint i = 0; i < group->n_faces; i++)
    {
      mpz_set_ui (&weight, group->faces[i].weight);
      pipsum_table_append (table, group->faces[i].value, &weight);
    }
  pipsum_table_finish (table);
  return table;
}

/* Takes @table, and gives it back multiplied by @factor. */
static PipsumTable *
multiply_in (PipsumTable *table, const PipsumTable *factor, PipsumProgress *progress,
             GError **error)
{
  PipsumTable *product = pipsum_kernel_product (table, factor, progress, error);

  pipsum_table_free (table);
  return product;
}

static PipsumTable *
count_one_by_one (const PipsumGroup *group, PipsumProgress *progress, GError **error)
{
  g_auto (PipsumMeter) meter = pipsum_meter_start (progress, cost_one_by_one (group));
  g_autoptr (PipsumTable) die = tabulate_die (group, error);
  PipsumTable *table = die != NULL ? tabulate_die (group, error) : NULL;

  for (guint i = 1; i < group->count && table != NULL; i++)
    table = multiply_in (table, die, pipsum_meter_allot (&meter, cost_one_more (group, i)), error);
  return table;
}

static PipsumTable *
count_group (const PipsumGroup *group, Method method, PipsumProgress *progress, GError **error)
{
  switch (method)
    {
    case METHOD_DROP:
      return pipsum_kernel_drop (group, progress, error);
    case METHOD_FAIR:
      return pipsum_kernel_fair (group, progress, error);
    case METHOD_KEEP:
      return pipsum_kernel_keep (group, progress, error);
    case METHOD_MIXED:
      return pipsum_kernel_mixed (group, 1, progress, error);
    default:
      return count_one_by_one (group, progress, error);
    }
}

PipsumTable *
pipsum_plan_run (const PipsumPlan *self, PipsumMoments *moments, PipsumProgress *progress,
                 GError **error)
{
  g_auto (PipsumMeter) meter = pipsum_meter_start (progress, self->cost);
  g_autoptr (PipsumTable) table = NULL;

  if (!pipsum_progress_check (progress, error))
    return NULL;

  /* With no groups at all, the empty mix gives the one sum. */
  if (self->n_mixed > 0 || self->groups->len == 0)
    {
      table = pipsum_kernel_mixed ((const PipsumGroup *) self->groups->data, self->n_mixed,
                                   pipsum_meter_allot (&meter, self->mixing), error);
      if (table == NULL)
        return NULL;
    }

  for (guint i = self->n_mixed; i < self->groups->len; i++)
    {
      g_autoptr (PipsumTable) part =
          count_group (get_group (self, i), self->methods[i],
                       pipsum_meter_allot (&meter, self->alone[i]), error);

      if (part == NULL)
        return NULL;
      if (!keeps_all (get_group (self, i)))
        pipsum_moments_add_table (moments, part);
      table = table == NULL
                  ? g_steal_pointer (&part)
                  : multiply_in (table, part, pipsum_meter_allot (&meter, self->joining[i]), error);
      if (table == NULL)
        return NULL;
    }

  for (guint i = 0; i < self->groups->len && keeps_all (get_group (self, i)); i++)
    pipsum_moments_add_group (moments, get_group (self, i));
  return g_steal_pointer (&table);
}
