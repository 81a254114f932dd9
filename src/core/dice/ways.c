#include "core/dice/ways.h"

typedef struct
{
  gint64 score;
  mp_limb_t count[];
} Row;

PipsumWays *
pipsum_ways_new (PipsumSize size)
{
  PipsumWays *self = g_new (PipsumWays, 1);

  self->span = size.span;
  /* One bit to spare covers the rounding of the logarithm. */
  self->width = (gsize) (size.bits + 1) / GMP_NUMB_BITS + 1;
  self->rows = g_array_new (FALSE, TRUE, sizeof (Row) + self->width * sizeof (mp_limb_t));
  self->index = g_new0 (guint32, size.span.to - size.span.from + 1);
  return self;
}

void
pipsum_ways_free (PipsumWays *self)
{
  g_array_unref (self->rows);
  g_free (self->index);
  g_free (self);
}

static inline Row *
get_row (const PipsumWays *self, gsize row)
{
  return (Row *) &g_array_index (self->rows, mp_limb_t, row * (self->width + 1));
}

static mpz_srcptr
view_row (const PipsumWays *self, gsize row, mpz_ptr view)
{
  return mpz_roinit_n (view, get_row (self, row)->count, (mp_size_t) self->width);
}

mpz_srcptr
pipsum_ways_view (const PipsumWays *self, gint64 score, mpz_ptr view)
{
  const gsize row =
      pipsum_range_contains (self->span, score) ? self->index[score - self->span.from] : 0;

  return row > 0 ? view_row (self, row - 1, view) : NULL;
}

static inline mp_limb_t *
claim_count (PipsumWays *self, gint64 score)
{
  guint32 *index = &self->index[score - self->span.from];

  if (G_UNLIKELY (*index == 0))
    {
      *index = g_array_set_size (self->rows, self->rows->len + 1)->len;
      get_row (self, *index - 1)->score = score;
    }
  return get_row (self, *index - 1)->count;
}

void
pipsum_ways_add (PipsumWays *self, gint64 score, mpz_srcptr count)
{
  mp_limb_t *total;

  if (mpz_sgn (count) == 0)
    return;
  total = claim_count (self, score);
  mpn_add (total, total, (mp_size_t) self->width, mpz_limbs_read (count),
           (mp_size_t) mpz_size (count));
}

void
pipsum_ways_add_word (PipsumWays *self, gint64 score, guint64 count)
{
  const mp_limb_t limb = count;
  mpz_t view;

  pipsum_ways_add (self, score, mpz_roinit_n (view, &limb, 1));
}

void
pipsum_ways_add_all (PipsumWays *self, const PipsumWays *other, PipsumOperation operation,
                     gint64 operand, mpz_srcptr factor)
{
  g_auto (PipsumInteger) product = PIPSUM_INTEGER_INIT;
  const mp_limb_t word = mpz_get_ui (factor);
  const guint n_rows = mpz_sgn (factor) != 0 ? other->rows->len : 0;

  for (guint i = 0; i < n_rows; i++)
    {
      const Row *row = get_row (other, i);
      const gint64 score = pipsum_operation_apply (operation, row->score, operand);
      mpz_t view;

      if (self->width == 1)
        *claim_count (self, score) += row->count[0] * word;
      else
        {
          mpz_mul (&product, view_row (other, i, view), factor);
          pipsum_ways_add (self, score, &product);
        }
    }
}

static gboolean
picks_one (PipsumOperation operation)
{
  return operation == PIPSUM_OPERATION_MAX || operation == PIPSUM_OPERATION_MIN;
}

PipsumEffort
pipsum_ways_estimate_combining (PipsumOperation operation, PipsumSize left, PipsumSize right)
{
  const PipsumSize size = pipsum_size_combine (operation, left, right);

  return (PipsumEffort){ picks_one (operation) ? left.rows + right.rows : left.rows * right.rows,
                         (double) (size.span.to - size.span.from) + 1, size.rows };
}

/* Adds the outcomes in which @winner has a score that the operation picks over that of @loser.
 * @ties says whether equal scores count. */
static gboolean
add_wins (PipsumWays *self, PipsumOperation operation, const PipsumWays *winner,
          const PipsumWays *loser, gboolean ties, PipsumProgress *progress, GError **error)
{
  const int step = operation == PIPSUM_OPERATION_MAX ? 1 : -1;
  const gint64 first = step > 0 ? self->span.from : self->span.to;
  g_auto (PipsumInteger) beaten = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) product = PIPSUM_INTEGER_INIT;
  mpz_t view;

  for (guint i = 0; i < loser->rows->len; i++)
    if (step * (first - get_row (loser, i)->score) >= 2 - ties)
      mpz_add (&beaten, &beaten, view_row (loser, i, view));

  for (gint64 score = first; pipsum_range_contains (self->span, score); score += step)
    {
      if (pipsum_ways_view (loser, ties ? score : score - step, view) != NULL)
        mpz_add (&beaten, &beaten, view);
      if (pipsum_ways_view (winner, score, view) == NULL)
        continue;
      if (!pipsum_progress_check (progress, error))
        return FALSE;
      mpz_mul (&product, &beaten, view);
      pipsum_ways_add (self, score, &product);
    }
  return TRUE;
}

static gboolean
add_pairs (PipsumWays *self, PipsumOperation operation, const PipsumWays *left,
           const PipsumWays *right, PipsumProgress *progress, GError **error)
{
  for (guint i = 0; i < right->rows->len; i++)
    {
      mpz_t view;

      if (!pipsum_progress_report (progress, (double) i / right->rows->len, error))
        return FALSE;
      pipsum_ways_add_all (self, left, operation, get_row (right, i)->score,
                           view_row (right, i, view));
    }
  return TRUE;
}

PipsumWays *
pipsum_ways_combine (PipsumOperation operation, const PipsumWays *left, const PipsumWays *right,
                     PipsumSize size, PipsumProgress *progress, GError **error)
{
  g_autoptr (PipsumWays) self = pipsum_ways_new (size);
  const gboolean done = picks_one (operation)
                            ? add_wins (self, operation, left, right, TRUE, progress, error)
                                  && add_wins (self, operation, right, left, FALSE, progress, error)
                            : add_pairs (self, operation, left, right, progress, error);

  return done ? g_steal_pointer (&self) : NULL;
}
