/* Loaded, listed and mixed dice, by the recurrence of recurrence.h. A die with long runs of equal
 * weights goes in as its differences over (1 − x), which makes a fair die (1 − x^s)/(1 − x).
 *
 * The mirrored dice give the same counts from the top down, so a second thread can start there. */

#include "core/count/kernels.h"
#include "core/count/recurrence.h"

/* The places that a thread takes at a time. */
#define BATCH 16

static void
factor_clear (gpointer data)
{
  g_array_unref (((PipsumFactor *) data)->terms);
}

/* Takes @terms, and puts x^@stride for x. */
static void
add_factor (GArray *factors, GArray *terms, gsize stride, gint64 exponent)
{
  const PipsumFactor factor = { terms, exponent };

  for (guint i = 0; i < terms->len; i++)
    g_array_index (terms, PipsumMonomial, i).power *= stride;

  for (guint i = 0; i < factors->len; i++)
    {
      PipsumFactor *other = &g_array_index (factors, PipsumFactor, i);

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
  Mix mix = { { .rows = 1 }, TRUE, g_array_new (FALSE, FALSE, sizeof (PipsumFactor)) };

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
      const GArray *terms = g_array_index (mix.factors, PipsumFactor, i).terms;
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

/* Reverses the terms of each factor, and changes their signs if the first would be negative. */
static void
mirror (GArray *factors)
{
  for (guint i = 0; i < factors->len; i++)
    {
      PipsumFactor *factor = &g_array_index (factors, PipsumFactor, i);
      g_autoptr (GArray) terms = factor->terms;
      const PipsumMonomial last = g_array_index (terms, PipsumMonomial, terms->len - 1);

      factor->terms = g_array_sized_new (FALSE, FALSE, sizeof (PipsumMonomial), terms->len);
      for (guint j = terms->len; j-- > 0;)
        {
          const PipsumMonomial term = g_array_index (terms, PipsumMonomial, j);
          const PipsumMonomial image = { last.power - term.power,
                                         term.coefficient * (last.coefficient > 0 ? 1 : -1) };

          g_array_append_val (factor->terms, image);
        }
    }
}

typedef struct
{
  const PipsumGroup *groups;
  guint n_groups;
  PipsumTable *table;
  PipsumProgress *progress;
  gint n_taken; /* places, by the two ends together */
} Job;

/* Fills places from one end until none is left or the work is cancelled. */
static void
fill_end (Job *job, gboolean upper)
{
  g_auto (Mix) mix = mix_gather (job->groups, job->n_groups);
  const gsize n_wanted = pipsum_table_get_n_wanted (job->table);
  g_autoptr (PipsumRecurrence) recurrence = NULL;
  gsize place = 0;
  gsize taken;

  if (upper)
    mirror (mix.factors);
  recurrence = pipsum_recurrence_new (mix.factors, n_wanted);
  while (
      (taken = g_atomic_int_add (&job->n_taken, BATCH)) < n_wanted
      && (upper ? pipsum_progress_check (job->progress, NULL)
                : pipsum_progress_report (job->progress, (double) taken / (double) n_wanted, NULL)))
    for (const gsize end = place + MIN (BATCH, n_wanted - taken); place < end; place++)
      (upper ? pipsum_table_append_upper
             : pipsum_table_append) (job->table, place, pipsum_recurrence_next (recurrence));
}

static gpointer
fill_upper_end (gpointer job)
{
  fill_end (job, TRUE);
  return NULL;
}

PipsumTable *
pipsum_kernel_mixed (const PipsumGroup *groups, guint n_groups, PipsumProgress *progress,
                     GError **error)
{
  g_auto (Mix) mix = mix_gather (groups, n_groups);
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) power = PIPSUM_INTEGER_INIT;
  g_autoptr (PipsumTable) table = NULL;
  Job job = { groups, n_groups, .progress = progress };
  GThread *partner = NULL;

  mpz_set_ui (&outcomes, 1);
  for (guint i = 0; i < n_groups; i++)
    {
      mpz_ui_pow_ui (&power, groups[i].weight, groups[i].count);
      mpz_mul (&outcomes, &outcomes, &power);
    }
  job.table = table = pipsum_table_new ((gsize) pipsum_shape_get_length (mix.shape), mix.shape.step,
                                        &outcomes, mix.symmetric, error);
  if (table == NULL)
    return NULL;

  if (!mix.symmetric && pipsum_kernel_mixed_cost (groups, n_groups) > PIPSUM_THREAD_WORTHY_COST)
    {
      if (!pipsum_table_open_upper (table, error))
        return NULL;
      partner = g_thread_new ("pipsum-upper", fill_upper_end, &job);
    }
  fill_end (&job, FALSE);
  g_clear_pointer (&partner, g_thread_join);

  if (!pipsum_progress_check (progress, error))
    return NULL;
  pipsum_table_finish (table);
  return g_steal_pointer (&table);
}
