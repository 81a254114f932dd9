#include "core/count/recurrence.h"

#include "core/count/quotient.h"

/* Q[lag] and R[lag]. */
typedef struct
{
  gsize lag;
  mpz_t q;
  mpz_t r;
} Tap;

struct _PipsumRecurrence
{
  GPtrArray *taps;
  PipsumMultiple *multiples; /* room for a step, or NULL if its factors are too wide */
  gsize k;
  gsize slot;            /* of a[k] in @recent */
  PipsumInteger *recent; /* a ring of the last coefficients, longer than any lag */
  gsize n_recent;
  mpz_t factor;
};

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
multiply_taps (GTree *taps, const PipsumFactor *factor, gsize limit)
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

      taps = multiply_taps (before, &g_array_index (factors, PipsumFactor, i), limit);
    }

  while (g_tree_nnodes (taps) > 0)
    {
      Tap *tap = g_tree_node_value (g_tree_node_first (taps));

      g_tree_steal (taps, tap);
      g_ptr_array_add (list, tap);
    }
  return list;
}

static const Tap *
get_tap (const PipsumRecurrence *self, guint index)
{
  return g_ptr_array_index (self->taps, index);
}

static gboolean
has_narrow_factors (const PipsumRecurrence *self, gsize limit)
{
  for (guint i = 0; i < self->taps->len; i++)
    if (mpz_sizeinbase (get_tap (self, i)->r, 2) >= PIPSUM_FACTOR_BITS
        || mpz_sizeinbase (get_tap (self, i)->q, 2) + g_bit_storage (limit) >= PIPSUM_FACTOR_BITS)
      return FALSE;
  return TRUE;
}

PipsumRecurrence *
pipsum_recurrence_new (const GArray *factors, gsize limit)
{
  PipsumRecurrence *self = g_new0 (PipsumRecurrence, 1);

  self->taps = make_taps (factors, limit);
  if (has_narrow_factors (self, limit))
    self->multiples = g_new (PipsumMultiple, self->taps->len);
  self->n_recent = get_tap (self, self->taps->len - 1)->lag + 1;
  self->recent = g_new (PipsumInteger, self->n_recent);
  for (gsize i = 0; i < self->n_recent; i++)
    mpz_init (&self->recent[i]);
  mpz_init (self->factor);

  /* Only (1 − x) has a negative exponent, and any power of its first term is 1. */
  mpz_set_ui (&self->recent[0], 1);
  for (guint i = 0; i < factors->len; i++)
    {
      const PipsumFactor *factor = &g_array_index (factors, PipsumFactor, i);

      mpz_ui_pow_ui (self->factor, g_array_index (factor->terms, PipsumMonomial, 0).coefficient,
                     ABS (factor->exponent));
      mpz_mul (&self->recent[0], &self->recent[0], self->factor);
    }
  return self;
}

void
pipsum_recurrence_free (PipsumRecurrence *self)
{
  for (gsize i = 0; i < self->n_recent; i++)
    mpz_clear (&self->recent[i]);
  mpz_clear (self->factor);
  g_ptr_array_unref (self->taps);
  g_free (self->multiples);
  g_free (self->recent);
  g_free (self);
}

/* a[k − @lag] */
static PipsumInteger *
get_recent (const PipsumRecurrence *self, gsize lag)
{
  return &self->recent[self->slot >= lag ? self->slot - lag : self->slot + self->n_recent - lag];
}

static void
step_narrow (PipsumRecurrence *self)
{
  guint n = 0;

  for (guint i = 1; i < self->taps->len && get_tap (self, i)->lag <= self->k; i++)
    {
      const Tap *tap = get_tap (self, i);
      mpz_srcptr earlier = get_recent (self, tap->lag);

      if (mpz_sgn (earlier) != 0)
        self->multiples[n++] =
            (PipsumMultiple){ earlier, mpz_get_si (tap->r)
                                           - mpz_get_si (tap->q) * (gint64) (self->k - tap->lag) };
    }
  pipsum_quotient_set (get_recent (self, 0), self->multiples, n,
                       mpz_get_ui (get_tap (self, 0)->q) * self->k);
}

static void
step_wide (PipsumRecurrence *self)
{
  mpz_ptr sum = get_recent (self, 0);

  if (mpz_sgn (sum) != 0)
    mpz_set_ui (sum, 0);
  for (guint i = 1; i < self->taps->len && get_tap (self, i)->lag <= self->k; i++)
    {
      const Tap *tap = get_tap (self, i);
      mpz_srcptr earlier = get_recent (self, tap->lag);

      if (mpz_sgn (earlier) == 0)
        continue;
      mpz_set (self->factor, tap->r);
      mpz_submul_ui (self->factor, tap->q, self->k - tap->lag);
      mpz_addmul (sum, earlier, self->factor);
    }
  if (mpz_sgn (sum) != 0)
    {
      mpz_mul_ui (self->factor, get_tap (self, 0)->q, self->k);
      mpz_divexact (sum, sum, self->factor);
    }
}

mpz_srcptr
pipsum_recurrence_next (PipsumRecurrence *self)
{
  mpz_srcptr coefficient = get_recent (self, 0);

  if (self->k > 0)
    (self->multiples != NULL ? step_narrow : step_wide) (self);
  self->k++;
  self->slot = self->slot + 1 < self->n_recent ? self->slot + 1 : 0;
  return coefficient;
}
