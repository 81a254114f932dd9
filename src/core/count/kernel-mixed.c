/* Loaded, listed and mixed dice. The counts are the coefficients of f = Π Fᵢ^eᵢ, where each Fᵢ is a
 * polynomial with few terms. With Q = Π Fᵢ and R = Q · Σ eᵢ·x·Fᵢ′/Fᵢ we have Q·x·f′ = R·f, so
 *
 *   k·Q[0]·a[k] = Σ (R[j] − (k − j)·Q[j])·a[k−j]    over j ≥ 1
 *
 * For a single die this is J. C. P. Miller's recurrence. A die with long runs of equal weights goes
 * in as its differences over (1 − x), which makes a fair die (1 − x^s)/(1 − x). */

#include "core/count/kernels.h"

typedef struct
{
  GArray *terms; /* PipsumMonomial, rising from x⁰ */
  gint64 exponent;
} Factor;

/* Q[lag] and R[lag]. */
typedef struct
{
  gsize lag;
  mpz_t q;
  mpz_t r;
} Tap;

static void
factor_clear (gpointer data)
{
  g_array_unref (((Factor *) data)->terms);
}

/* Takes @terms, and puts x^@stride for x. */
static void
add_factor (GArray *factors, GArray *terms, gsize stride, gint64 exponent)
{
  const Factor factor = { terms, exponent };

  for (guint i = 0; i < terms->len; i++)
    g_array_index (terms, PipsumMonomial, i).power *= stride;

  for (guint i = 0; i < factors->len; i++)
    {
      Factor *other = &g_array_index (factors, Factor, i);

      if (other->terms->len == terms->len
          && memcmp (other->terms->data, terms->data, terms->len * sizeof (PipsumMonomial)) == 0)
        {
          other->exponent += exponent;
          g_array_unref (terms);
          return;
        }
    }
  g_array_append_val (factors, factor);
}

static void
add_group (GArray *factors, const PipsumGroup *group, gsize stride)
{
  static const PipsumMonomial one_less_x[] = { { 0, 1 }, { 1, -1 } };
  g_autoptr (GArray) differences = pipsum_group_dup_differences (group);
  GArray *terms = g_array_new (FALSE, FALSE, sizeof (PipsumMonomial));

  /* (1 − x) at most doubles the taps, and is shared between the groups. */
  if (2 * differences->len <= group->n_faces)
    {
      add_factor (factors, g_steal_pointer (&differences), stride, group->count);
      add_factor (factors, g_array_append_vals (terms, one_less_x, 2), stride,
                  -(gint64) group->count);
      return;
    }

  for (guint i = 0; i < group->n_faces; i++)
    {
      const PipsumMonomial term = { group->faces[i].value, (gint64) group->faces[i].weight };

      g_array_append_val (terms, term);
    }
  add_factor (factors, terms, stride, group->count);
}

typedef struct
{
  PipsumShape shape;
  gboolean symmetric;
  GArray *factors;
} Mix;

static void
mix_clear (Mix *mix)
{
  g_array_unref (mix->factors);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Mix, mix_clear)

static Mix
mix_gather (const PipsumGroup *groups, guint n_groups)
{
  Mix mix = { { .rows = 1 }, TRUE, g_array_new (FALSE, FALSE, sizeof (Factor)) };

  g_array_set_clear_func (mix.factors, factor_clear);
  for (guint i = 0; i < n_groups; i++)
    {
      mix.shape = pipsum_shape_join (mix.shape, pipsum_shape_of_group (&groups[i]));
      mix.symmetric = mix.symmetric && pipsum_group_is_symmetric (&groups[i]);
    }
  for (guint i = 0; i < n_groups; i++)
    add_group (mix.factors, &groups[i], groups[i].step / MAX (mix.shape.step, 1));
  return mix;
}

double
pipsum_kernel_mixed_cost (const PipsumGroup *groups, guint n_groups)
{
  g_auto (Mix) mix = mix_gather (groups, n_groups);
  const double places = pipsum_shape_get_length (mix.shape) / (mix.symmetric ? 2 : 1);
  double preparation = 0;
  double degree = 0;
  double taps = 1;
  double tap_bits = 32;

  for (guint i = 0; i < mix.factors->len; i++)
    {
      const GArray *terms = g_array_index (mix.factors, Factor, i).terms;
      double norm = 0;

      for (guint j = 0; j < terms->len; j++)
        norm += fabs ((double) g_array_index (terms, PipsumMonomial, j).coefficient);
      preparation += taps * terms->len * 20 * PIPSUM_CALL_COST;
      degree += (double) g_array_index (terms, PipsumMonomial, terms->len - 1).power;
      taps = MIN (taps * terms->len, degree + 1);
      tap_bits += log2 (norm);
    }
  return preparation
         + places * (taps + 5)
               * (2 * PIPSUM_CALL_COST
                  + PIPSUM_LIMB_COST * pipsum_shape_get_limbs (mix.shape)
                        * ceil (tap_bits / GMP_NUMB_BITS));
}

static int
compare_lags (gconstpointer a, gconstpointer b, gpointer data)
{
  const Tap *first = a;
  const Tap *second = b;

  return (first->lag > second->lag) - (first->lag < second->lag);
}

static void
tap_free (gpointer data)
{
  Tap *tap = data;

  mpz_clears (tap->q, tap->r, NULL);
  g_free (tap);
}

/* The tap in @taps, a tree of them, with this lag. It starts at 0. */
static Tap *
find_tap (GTree *taps, gsize lag)
{
  const Tap key = { .lag = lag };
  Tap *tap = g_tree_lookup (taps, &key);

  if (tap == NULL)
    {
      tap = g_new (Tap, 1);
      tap->lag = lag;
      mpz_inits (tap->q, tap->r, NULL);
      g_tree_insert (taps, tap, tap);
    }
  return tap;
}

/* Q ← Q·F and R ← R·F + e·x·F′·Q, as far as x^@limit. */
static GTree *
multiply_taps (GTree *taps, const Factor *factor, gsize limit)
{
  GTree *product = g_tree_new_full (compare_lags, NULL, tap_free, NULL);
  g_auto (PipsumInteger) part = PIPSUM_INTEGER_INIT;

  for (GTreeNode *node = g_tree_node_first (taps); node != NULL; node = g_tree_node_next (node))
    for (guint i = 0; i < factor->terms->len; i++)
      {
        const PipsumMonomial *term = &g_array_index (factor->terms, PipsumMonomial, i);
        const Tap *tap = g_tree_node_value (node);
        Tap *sum;

        if (tap->lag + term->power >= limit)
          break;
        sum = find_tap (product, tap->lag + term->power);
        mpz_mul_si (&part, tap->q, term->coefficient);
        mpz_add (sum->q, sum->q, &part);
        mpz_mul_si (&part, &part, factor->exponent * (gint64) term->power);
        mpz_add (sum->r, sum->r, &part);
        mpz_mul_si (&part, tap->r, term->coefficient);
        mpz_add (sum->r, sum->r, &part);
      }
  return product;
}

/* The taps by rising lag. The first has lag 0. */
static GPtrArray *
make_taps (const GArray *factors, gsize limit)
{
  g_autoptr (GTree) taps = g_tree_new_full (compare_lags, NULL, tap_free, NULL);
  GPtrArray *list = g_ptr_array_new_with_free_func (tap_free);

  mpz_set_ui (find_tap (taps, 0)->q, 1);
  for (guint i = 0; i < factors->len; i++)
    {
      g_autoptr (GTree) before = taps;

      taps = multiply_taps (before, &g_array_index (factors, Factor, i), limit);
    }

  while (g_tree_nnodes (taps) > 0)
    {
      Tap *tap = g_tree_node_value (g_tree_node_first (taps));

      g_tree_steal (taps, tap);
      g_ptr_array_add (list, tap);
    }
  return list;
}

/* @recent is a ring of the last counts, longer than any lag, that starts with a[0]. */
static gboolean
run_recurrence (PipsumTable *table, const GPtrArray *taps, PipsumInteger *recent, gsize n_recent,
                PipsumProgress *progress, GError **error)
{
  g_auto (PipsumInteger) factor = PIPSUM_INTEGER_INIT;
  const gsize n_wanted = pipsum_table_get_n_wanted (table);
  const Tap *first = g_ptr_array_index (taps, 0);

  pipsum_table_append (table, 0, &recent[0]);
  for (gsize k = 1; k < n_wanted; k++)
    {
      const gsize slot = k % n_recent;
      mpz_ptr count = &recent[slot];

      if (k % 16 == 1 && !pipsum_progress_report (progress, (double) k / (double) n_wanted, error))
        return FALSE;

      if (mpz_sgn (count) != 0)
        mpz_set_ui (count, 0);
      for (guint i = 1; i < taps->len; i++)
        {
          const Tap *tap = g_ptr_array_index (taps, i);
          mpz_srcptr earlier =
              &recent[slot >= tap->lag ? slot - tap->lag : slot + n_recent - tap->lag];

          if (tap->lag > k)
            break;
          if (mpz_sgn (earlier) == 0)
            continue;
          mpz_set (&factor, tap->r);
          mpz_submul_ui (&factor, tap->q, k - tap->lag);
          mpz_addmul (count, earlier, &factor);
        }
      if (mpz_sgn (count) != 0)
        {
          mpz_mul_ui (&factor, first->q, k);
          mpz_divexact (count, count, &factor);
          pipsum_table_append (table, k, count);
        }
    }
  return TRUE;
}

PipsumTable *
pipsum_kernel_mixed (const PipsumGroup *groups, guint n_groups, PipsumProgress *progress,
                     GError **error)
{
  g_auto (Mix) mix = mix_gather (groups, n_groups);
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) lowest = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) power = PIPSUM_INTEGER_INIT;
  g_autoptr (PipsumTable) table = NULL;
  g_autoptr (GPtrArray) taps = NULL;
  g_autofree PipsumInteger *recent = NULL;
  gsize n_recent;
  gboolean done;

  mpz_set_ui (&outcomes, 1);
  mpz_set_ui (&lowest, 1);
  for (guint i = 0; i < n_groups; i++)
    {
      mpz_ui_pow_ui (&power, groups[i].weight, groups[i].count);
      mpz_mul (&outcomes, &outcomes, &power);
      mpz_ui_pow_ui (&power, groups[i].faces[0].weight, groups[i].count);
      mpz_mul (&lowest, &lowest, &power);
    }
  table = pipsum_table_new ((gsize) pipsum_shape_get_length (mix.shape), mix.shape.step, &outcomes,
                            mix.symmetric, error);
  if (table == NULL)
    return NULL;

  taps = make_taps (mix.factors, pipsum_table_get_n_wanted (table));
  n_recent = ((const Tap *) g_ptr_array_index (taps, taps->len - 1))->lag + 1;
  recent = g_new (PipsumInteger, n_recent);
  for (gsize i = 0; i < n_recent; i++)
    mpz_init (&recent[i]);
  mpz_swap (&recent[0], &lowest);

  done = run_recurrence (table, taps, recent, n_recent, progress, error);

  for (gsize i = 0; i < n_recent; i++)
    mpz_clear (&recent[i]);
  if (!done)
    return NULL;
  pipsum_table_finish (table);
  return g_steal_pointer (&table);
}
