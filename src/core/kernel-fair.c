/* The running totals a[k] of n fair dice with s sides are the coefficients of
 * (1 − x^s)^n / (1 − x)^(n+1), which obey
 *
 *   k·a[k] = (n + k)·a[k−1] − (ns + s − k)·a[k−s] + (ns − n + s − k)·a[k−s−1]
 *
 * Every factor is positive up to the middle, which is as far as a symmetric table goes. */

#include "core/kernels.h"

double
pipsum_kernel_fair_cost (const PipsumGroup *group)
{
  const PipsumShape shape = pipsum_shape_of_group (group);

  return pipsum_shape_get_length (shape) / 2
         * (2 * PIPSUM_CALL_COST + 8 * PIPSUM_LIMB_COST * pipsum_shape_get_limbs (shape));
}

/* a[k] is the total of the first k + 1 rows. */
static mp_limb_t *
get_limbs (const PipsumTable *table, gsize k)
{
  return table->limbs + table->starts[k + 1];
}

static mp_size_t
get_size (const PipsumTable *table, gsize k)
{
  return table->starts[k + 2] - table->starts[k + 1];
}

static void
fill_row (PipsumTable *table, gsize n, gsize s, gsize k)
{
  mp_limb_t *row = get_limbs (table, k);
  mp_size_t size = get_size (table, k - 1);

  row[size] = mpn_mul_1 (row, get_limbs (table, k - 1), size, n + k);
  size++;
  if (k > s)
    {
      const mp_size_t used = get_size (table, k - s - 1);

      mpn_add_1 (row + used, row + used, size - used,
                 mpn_addmul_1 (row, get_limbs (table, k - s - 1), used, n * s - n + s - k));
    }
  if (k >= s)
    {
      const mp_size_t used = get_size (table, k - s);

      mpn_sub_1 (row + used, row + used, size - used,
                 mpn_submul_1 (row, get_limbs (table, k - s), used, n * s + s - k));
    }
  mpn_divexact_1 (row, row, size, k);
  table->starts[k + 2] = table->starts[k + 1] + (guint32) (size - (row[size - 1] == 0));
}

PipsumTable *
pipsum_kernel_fair (const PipsumGroup *group, PipsumProgress *progress, GError **error)
{
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;
  g_autoptr (PipsumTable) table = NULL;
  gsize n_wanted;

  mpz_ui_pow_ui (&outcomes, group->n_faces, group->count);
  table = pipsum_table_new (group->count * group->reach + 1, group->step, &outcomes, TRUE, error);
  if (table == NULL)
    return NULL;

  n_wanted = pipsum_table_get_n_wanted (table);
  table->limbs[0] = 1;
  table->starts[2] = 1;
  for (gsize k = 1; k < n_wanted; k++)
    {
      if (k % 256 == 1 && !pipsum_progress_report (progress, (double) k / (double) n_wanted, error))
        return NULL;
      fill_row (table, group->count, group->n_faces, k);
    }
  table->n_stored = n_wanted;
  pipsum_table_finish (table);
  return g_steal_pointer (&table);
}
