#include "core/count/tree.h"

#include "core/base/meter.h"
#include "core/count/kernels.h"
#include "core/dice/ways.h"

/* Nanoseconds for one place of a span, in all the passes over it and its operands. */
#define PLACE_COST 15.0

/* A term that the kernels do not count. */
typedef struct
{
  const PipsumTerm *term;
  PipsumTree *left; /* NULL for a pool */
  PipsumTree *right;
  double counting; /* in nanoseconds, without its operands */
  double joining;
} Branch;

struct _PipsumTree
{
  const PipsumRoll *roll;
  PipsumPlan *plan;
  PipsumSize planned; /* of the terms that it counts */
  GArray *branches;
  double cost; /* in nanoseconds, of all that is in it */
};

static void
branch_clear (gpointer data)
{
  Branch *self = data;

  g_clear_pointer (&self->left, pipsum_tree_free);
  g_clear_pointer (&self->right, pipsum_tree_free);
}

void
pipsum_tree_free (PipsumTree *self)
{
  g_clear_pointer (&self->plan, pipsum_plan_free);
  g_array_unref (self->branches);
  g_free (self);
}

static PipsumShape
get_shape (PipsumSize size)
{
  return (PipsumShape){ (double) (size.span.to - size.span.from), 1, size.rows, size.bits };
}

static double
get_mib (double rows, PipsumSize size)
{
  return rows * (floor (size.bits / 8) + 1) / (1 << 20);
}

static gboolean
check_size (PipsumSize size, GError **error)
{
  return pipsum_plan_check_span (size.span.to - size.span.from, error)
         && pipsum_plan_check_table (get_mib (get_shape (size).span + 1, size), error);
}

static PipsumSize
add_size (PipsumSize sum, const PipsumTerm *term)
{
  return pipsum_size_combine (term->sign > 0 ? PIPSUM_OPERATION_ADD : PIPSUM_OPERATION_SUBTRACT,
                              sum, term->size);
}

static PipsumTree *tree_new (const PipsumRoll *roll, gboolean is_operand, GError **error);

static gboolean
plan_branch (Branch *self, GError **error)
{
  const PipsumTerm *term = self->term;
  const double limbs = pipsum_shape_get_limbs (get_shape (term->size));
  double left_limbs = limbs / 2;
  PipsumEffort effort;

  if (!check_size (term->size, error))
    return FALSE;
  if (term->left == NULL)
    effort = pipsum_ways_estimate_pool (&term->dice);
  else
    {
      self->left = tree_new (term->left, TRUE, error);
      self->right = self->left != NULL ? tree_new (term->right, TRUE, error) : NULL;
      if (self->right == NULL)
        return FALSE;
      effort =
          pipsum_ways_estimate_combining (term->operation, term->left->size, term->right->size);
      left_limbs = pipsum_shape_get_limbs (get_shape (term->left->size));
    }

  self->counting = effort.products * pipsum_multiplication_cost (left_limbs, limbs + 1 - left_limbs)
                   + effort.places * PLACE_COST
                   + effort.rows * (10 * PIPSUM_CALL_COST + 20 * PIPSUM_LIMB_COST * limbs);
  return pipsum_plan_check_table (get_mib (effort.rows, term->size), error);
}

static gboolean
plan_branches (PipsumTree *self, GError **error)
{
  PipsumSize sum = self->planned;

  for (guint i = 0; i < self->branches->len; i++)
    {
      Branch *branch = &g_array_index (self->branches, Branch, i);

      if (!plan_branch (branch, error))
        return FALSE;
      if (sum.bits > 0)
        branch->joining =
            pipsum_kernel_product_cost (get_shape (sum), get_shape (branch->term->size));
      sum = add_size (sum, branch->term);
      self->cost += branch->counting + branch->joining;
      if (branch->left != NULL)
        self->cost += branch->left->cost + branch->right->cost;
    }
  return TRUE;
}

static PipsumTree *
tree_new (const PipsumRoll *roll, gboolean is_operand, GError **error)
{
  g_autoptr (PipsumTree) self = g_new0 (PipsumTree, 1);

  self->roll = roll;
  self->planned = pipsum_size_of_number (0);
  self->branches = g_array_new (FALSE, FALSE, sizeof (Branch));
  g_array_set_clear_func (self->branches, branch_clear);
  for (const PipsumTerm *term = roll->terms; term < roll->terms + roll->n_terms; term++)
    if (pipsum_term_is_additive (term))
      self->planned = add_size (self->planned, term);
    else
      g_array_append_vals (self->branches, &(Branch){ term }, 1);

  /* Only a plan that stands alone may settle for rounded counts. */
  if ((is_operand || self->branches->len > 0) && !check_size (roll->size, error))
    return NULL;
  self->plan = pipsum_plan_new (roll, error);
  if (self->plan == NULL)
    return NULL;
  self->cost = pipsum_plan_get_cost (self->plan);
  if (!plan_branches (self, error) || !pipsum_plan_check_work (self->cost, error))
    return NULL;
  return g_steal_pointer (&self);
}

PipsumTree *
pipsum_tree_new (const PipsumRoll *roll, GError **error)
{
  return tree_new (roll, FALSE, error);
}

const PipsumPlan *
pipsum_tree_get_only_plan (const PipsumTree *self)
{
  return self->branches->len == 0 ? self->plan : NULL;
}

double
pipsum_tree_get_mib (const PipsumTree *self)
{
  return self->branches->len == 0
             ? pipsum_plan_get_mib (self->plan)
             : get_mib (get_shape (self->roll->size).span + 1, self->roll->size);
}

/* With the scores times @sign. Sets @lowest to the lowest of them. */
static PipsumTable *
tabulate (const PipsumWays *ways, int sign, gint64 *lowest, GError **error)
{
  const gint64 first = sign > 0 ? ways->span.from : -ways->span.to;
  const gint64 last = sign > 0 ? ways->span.to : -ways->span.from;
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;
  PipsumRange span = PIPSUM_RANGE_NONE;
  PipsumTable *table;
  gint64 step = 0;
  gsize length;
  mpz_t view;

  for (gint64 score = first; score <= last; score++)
    if (pipsum_ways_view (ways, sign * score, view) != NULL)
      {
        span = pipsum_range_join (span, PIPSUM_RANGE (score, score));
        step = step == 1 ? 1 : pipsum_step_join (step, score - span.from);
        mpz_add (&outcomes, &outcomes, view);
      }

  *lowest = span.from;
  length = (span.to - span.from) / MAX (step, 1) + 1;
  table = pipsum_table_new (length, step, &outcomes, FALSE, error);
  if (table == NULL)
    return NULL;
  for (gsize place = 0; place < length; place++)
    if (pipsum_ways_view (ways, sign * (span.from + step * (gint64) place), view) != NULL)
      pipsum_table_append (table, place, view);
  pipsum_table_finish (table);
  return table;
}

static PipsumTable *count_tree (const PipsumTree *self, gint64 *lowest, PipsumMeter *meter,
                                GError **error);

static PipsumWays *
count_operand (const PipsumTree *tree, PipsumMeter *meter, GError **error)
{
  g_auto (PipsumInteger) count = PIPSUM_INTEGER_INIT;
  gint64 lowest = 0;
  g_autoptr (PipsumTable) table = count_tree (tree, &lowest, meter, error);
  PipsumWays *ways = table != NULL ? pipsum_ways_new (tree->roll->size) : NULL;

  for (gsize row = 0; ways != NULL && row < table->n_rows; row++)
    {
      pipsum_table_count_row (table, row, &count);
      pipsum_ways_add (ways, lowest + table->step * (gint64) pipsum_table_get_place (table, row),
                       &count);
    }
  return ways;
}

static PipsumWays *
count_operation (const Branch *self, PipsumMeter *meter, GError **error)
{
  g_autoptr (PipsumWays) left = count_operand (self->left, meter, error);
  g_autoptr (PipsumWays) right = left != NULL ? count_operand (self->right, meter, error) : NULL;

  if (right == NULL)
    return NULL;
  return pipsum_ways_combine (self->term->operation, left, right, self->term->size,
                              pipsum_meter_allot (meter, self->counting), error);
}

static PipsumTable *
count_branch (const Branch *self, gint64 *lowest, PipsumMeter *meter, GError **error)
{
  g_autoptr (PipsumWays) ways =
      self->left != NULL ? count_operation (self, meter, error)
                         : pipsum_ways_new_for_pool (
                             &self->term->dice, pipsum_meter_allot (meter, self->counting), error);

  return ways != NULL ? tabulate (ways, self->term->sign, lowest, error) : NULL;
}

static PipsumTable *
count_tree (const PipsumTree *self, gint64 *lowest, PipsumMeter *meter, GError **error)
{
  PipsumMoments unused;
  PipsumTable *table;

  *lowest = self->planned.span.from;
  pipsum_moments_init (&unused);
  table = pipsum_plan_run (self->plan, &unused,
                           pipsum_meter_allot (meter, pipsum_plan_get_cost (self->plan)), error);
  pipsum_moments_clear (&unused);

  for (guint i = 0; i < self->branches->len && table != NULL; i++)
    {
      const Branch *branch = &g_array_index (self->branches, Branch, i);
      g_autoptr (PipsumTable) before = table;
      gint64 least = 0;
      g_autoptr (PipsumTable) part = count_branch (branch, &least, meter, error);

      *lowest += least;
      if (part == NULL || mpz_cmp_ui (before->outcomes, 1) == 0)
        table = g_steal_pointer (&part);
      else
        table = pipsum_kernel_product (before, part, pipsum_meter_allot (meter, branch->joining),
                                       error);
    }
  return table;
}

PipsumTable *
pipsum_tree_run (const PipsumTree *self, gint64 *lowest, PipsumMoments *moments,
                 PipsumProgress *progress, GError **error)
{
  g_auto (PipsumMeter) meter = pipsum_meter_start (progress, self->cost);
  PipsumTable *table;

  *lowest = self->planned.span.from;
  if (self->branches->len == 0)
    return pipsum_plan_run (self->plan, moments, progress, error);

  table = count_tree (self, lowest, &meter, error);
  if (table != NULL)
    pipsum_moments_add_table (moments, table);
  return table;
}
