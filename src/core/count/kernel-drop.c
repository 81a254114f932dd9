/* Dropping the lowest D of n dice, so that K = n − D are kept. Sort the outcomes by the highest
 * face dropped, and by the number m < D of dice below it. With P_t the faces from t upwards,
 * counted from t, L_t the weight below t and g_t the gap down to the next face, the sum telescopes
 * to
 *
 *   P_0^n + Σ_{t > 0} Σ_{m < D} C(n, m)·L_t^m·x^(K·t)·(1 − x^((D−m)·g_t))·P_t^(n−m)
 *
 * Each power is a table from another kernel. Its share of a running total is the ways for a range
 * of its places, so nothing is ever negative. */

#include "core/base/meter.h"
#include "core/count/kernels.h"

/* One term of that sum. */
typedef struct
{
  PipsumGroup dice;
  gsize shift;  /* K·t */
  gsize window; /* (D − m)·g_t */
  mpz_t scale;
} Term;

static void
term_clear (Term *self)
{
  g_free (self->dice.faces);
  mpz_clear (self->scale);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Term, term_clear)

static void
term_init (Term *self, const PipsumGroup *group, guint face, guint n_below)
{
  const PipsumFace *faces = group->faces + face;
  g_auto (PipsumInteger) choices = PIPSUM_INTEGER_INIT;

  self->dice = (PipsumGroup){
    .count = group->count - n_below,
    .kept = group->count - n_below,
    .step = 1,
    .reach = group->reach - faces->value,
    .faces = g_new (PipsumFace, group->n_faces - face),
    .n_faces = group->n_faces - face,
  };
  for (guint i = 0; i < self->dice.n_faces; i++)
    {
      self->dice.faces[i] = (PipsumFace){ faces[i].value - faces->value, faces[i].weight };
      self->dice.weight += faces[i].weight;
    }
  self->shift = group->kept * faces->value;
  self->window = face > 0
                     ? (self->dice.count - group->kept) * (gsize) (faces->value - faces[-1].value)
                     : group->count * group->reach + 1;

  mpz_init (self->scale);
  mpz_ui_pow_ui (self->scale, group->weight - self->dice.weight, n_below);
  mpz_bin_uiui (&choices, group->count, n_below);
  mpz_mul (self->scale, self->scale, &choices);
}

static guint
get_n_terms (const PipsumGroup *group, guint face)
{
  return face > 0 ? group->count - group->kept : 1;
}

/* In each power for @face, at most. */
static double
get_places (const PipsumGroup *group, guint face)
{
  return (double) group->count * (double) (group->reach - group->faces[face].value) + 1;
}

static double
get_all_places (const PipsumGroup *group)
{
  double places = 0;

  for (guint face = 0; face < group->n_faces; face++)
    places += get_n_terms (group, face) * get_places (group, face);
  return places;
}

double
pipsum_kernel_drop_cost (const PipsumGroup *group)
{
  const PipsumShape shape = pipsum_shape_of_group (group);
  const double width = pipsum_shape_get_limbs (shape);
  const double dropped = group->count - group->kept;
  const double scale_bits = (dropped - 1) * log2 ((double) group->count * (double) group->weight);
  PipsumGroup all = *group;
  double power;

  all.kept = all.count;
  power = pipsum_group_is_fair (&all) ? pipsum_kernel_fair_cost (&all)
                                      : pipsum_kernel_mixed_cost (&all, 1);
  return group->n_faces * dropped
             * (200 * PIPSUM_CALL_COST + pipsum_multiplication_cost (width, width))
         + pipsum_shape_get_length (shape) * (4 * PIPSUM_CALL_COST + 8 * PIPSUM_LIMB_COST * width)
         + get_all_places (group)
               * (power / get_places (group, 0) + 6 * PIPSUM_CALL_COST
                  + 3 * PIPSUM_LIMB_COST * width
                  + pipsum_multiplication_cost (width, scale_bits / 2 / GMP_NUMB_BITS + 1));
}

/* Until the last step, the table's scratch holds the running totals. */
static gboolean
add_power (PipsumTable *table, const PipsumGroup *group, const Term *term, const PipsumTable *power,
           PipsumProgress *progress, GError **error)
{
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  const gsize n_places = MIN (table->length - term->shift, power->length + term->window);

  for (gsize end = 1; end <= n_places; end++)
    {
      const gsize place = term->shift + end - 1;
      mp_limb_t *total =
          pipsum_table_get_scratch (table, group->mirrored ? table->length - 1 - place : place);
      const PipsumRows rows = {
        pipsum_table_count_rows_below (power, end - MIN (end, term->window)),
        pipsum_table_count_rows_below (power, end),
      };

      if (end % 256 == 1
          && !pipsum_progress_report (progress, (double) end / (double) n_places, error))
        return FALSE;
      pipsum_table_count (power, rows, &ways);
      if (mpz_cmp_ui (term->scale, 1) != 0)
        mpz_mul (&ways, &ways, term->scale);
      mpn_add (total, total, (mp_size_t) mpz_size (table->outcomes), mpz_limbs_read (&ways),
               (mp_size_t) mpz_size (&ways));
    }
  return TRUE;
}

static gboolean
add_term (PipsumTable *table, const PipsumGroup *group, guint face, guint n_below,
          PipsumProgress *progress, GError **error)
{
  g_auto (PipsumMeter) meter = pipsum_meter_start (progress, 2);
  g_autoptr (PipsumTable) power = NULL;
  g_auto (Term) term;

  term_init (&term, group, face, n_below);
  power = term.dice.n_faces > 1 && pipsum_group_is_fair (&term.dice)
              ? pipsum_kernel_fair (&term.dice, pipsum_meter_allot (&meter, 1), error)
              : pipsum_kernel_mixed (&term.dice, 1, pipsum_meter_allot (&meter, 1), error);
  return power != NULL
         && add_power (table, group, &term, power, pipsum_meter_allot (&meter, 1), error);
}

static gboolean
add_terms (PipsumTable *table, const PipsumGroup *group, PipsumProgress *progress, GError **error)
{
  g_auto (PipsumMeter) meter = pipsum_meter_start (progress, get_all_places (group));

  for (guint face = 0; face < group->n_faces; face++)
    for (guint n_below = 0; n_below < get_n_terms (group, face); n_below++)
      if (!add_term (table, group, face, n_below,
                     pipsum_meter_allot (&meter, get_places (group, face)), error))
        return FALSE;
  return TRUE;
}

static mpz_srcptr
view_scratch (const PipsumTable *table, gsize place, mpz_ptr view)
{
  return mpz_roinit_n (view, pipsum_table_get_scratch (table, place),
                       (mp_size_t) mpz_size (table->outcomes));
}

/* Mirrored totals rise towards the first place, so each count is the fall to the next. */
static void
append_differences (PipsumTable *table, gboolean mirrored)
{
  g_auto (PipsumInteger) before = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) count = PIPSUM_INTEGER_INIT;

  for (gsize place = 0; place < table->length; place++)
    {
      mpz_t view;

      if (mirrored && place + 1 < table->length)
        mpz_set (&before, view_scratch (table, place + 1, view));
      else if (mirrored)
        mpz_set_ui (&before, 0);
      mpz_sub (&count, view_scratch (table, place, view), &before);
      if (!mirrored)
        mpz_set (&before, view);
      pipsum_table_append (table, place, &count);
    }
}

PipsumTable *
pipsum_kernel_drop (const PipsumGroup *group, PipsumProgress *progress, GError **error)
{
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;
  g_autoptr (PipsumTable) table = NULL;

  mpz_ui_pow_ui (&outcomes, group->weight, group->count);
  table = pipsum_table_new (group->kept * group->reach + 1, group->step, &outcomes, FALSE, error);
  if (table == NULL)
    return NULL;
  for (gsize place = 0; place < table->length; place++)
    mpn_zero (pipsum_table_get_scratch (table, place), (mp_size_t) mpz_size (&outcomes));

  if (!add_terms (table, group, progress, error))
    return NULL;
  append_differences (table, group->mirrored);
  pipsum_table_finish (table);
  return g_steal_pointer (&table);
}
