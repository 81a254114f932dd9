/* The sum of two rolls is the product of their polynomials. It is built in an array of slots, each
 * wide enough for any count: row by row when one table is short or sparse, and otherwise as one
 * product of large integers, each table packed into slots (Kronecker substitution). */

#include "core/count/kernels.h"

#include "core/base/arena.h"

/* GMP cannot be interrupted, so large integers are multiplied in pieces of this many limbs, which
 * take about a quarter of a second a pair. */
#define PIECE ((gsize) 1 << 20)

typedef struct
{
  gint64 step;
  gsize width; /* of a slot, in limbs */
  gsize n_limbs;
  mp_limb_t *slots;
  PipsumProgress *progress;
} Product;

static double
cost_by_rows (PipsumShape a, PipsumShape b)
{
  return a.rows * b.rows
         * (PIPSUM_CALL_COST
            + pipsum_multiplication_cost (pipsum_shape_get_limbs (a),
                                          pipsum_shape_get_limbs (b) + 1));
}

static double
cost_packed (PipsumShape a, PipsumShape b)
{
  const PipsumShape sum = pipsum_shape_join (a, b);
  const double width = pipsum_shape_get_limbs (sum);
  const double limbs_a = (a.span / (double) MAX (sum.step, 1) + 1) * width;
  const double limbs_b = (b.span / (double) MAX (sum.step, 1) + 1) * width;

  return MAX (1, limbs_a / PIECE) * MAX (1, limbs_b / PIECE)
         * pipsum_multiplication_cost (MIN (limbs_a, PIECE), MIN (limbs_b, PIECE));
}

double
pipsum_kernel_product_cost (PipsumShape a, PipsumShape b)
{
  const PipsumShape sum = pipsum_shape_join (a, b);
  const double storing = pipsum_shape_get_length (sum)
                         * (PIPSUM_CALL_COST + 8 * PIPSUM_LIMB_COST * pipsum_shape_get_limbs (sum));

  return storing + MIN (cost_by_rows (a, b), cost_packed (a, b));
}

static PipsumShape
get_shape (const PipsumTable *table)
{
  return (PipsumShape){ (double) (table->length - 1) * (double) table->step, table->step,
                        (double) table->n_rows, (double) mpz_sizeinbase (table->outcomes, 2) };
}

/* The limb at which the slot for @row of @table starts. */
static gsize
get_offset (const Product *self, const PipsumTable *table, gsize row)
{
  return pipsum_table_get_place (table, row) * (table->step / MAX (self->step, 1)) * self->width;
}

static void
add_at (Product *self, gsize offset, mpz_srcptr value)
{
  if (mpz_sgn (value) != 0)
    mpn_add (self->slots + offset, self->slots + offset, (mp_size_t) (self->n_limbs - offset),
             mpz_limbs_read (value), (mp_size_t) mpz_size (value));
}

static gboolean
multiply_by_rows (Product *self, const PipsumTable *a, const PipsumTable *b, GError **error)
{
  g_auto (PipsumInteger) count_a = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) count_b = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;

  for (gsize i = 0; i < a->n_rows; i++)
    {
      const gsize offset = get_offset (self, a, i);

      if (!pipsum_progress_report (self->progress, (double) i / (double) a->n_rows, error))
        return FALSE;
      pipsum_table_count_row (a, i, &count_a);
      for (gsize j = 0; j < b->n_rows; j++)
        {
          pipsum_table_count_row (b, j, &count_b);
          mpz_mul (&ways, &count_a, &count_b);
          add_at (self, offset + get_offset (self, b, j), &ways);
        }
    }
  return TRUE;
}

static void
pack (const Product *self, const PipsumTable *table, mpz_ptr packed)
{
  g_auto (PipsumInteger) count = PIPSUM_INTEGER_INIT;
  const mp_size_t size = (mp_size_t) (get_offset (self, table, table->n_rows - 1) + self->width);
  mp_limb_t *limbs = mpz_limbs_write (packed, size);

  mpn_zero (limbs, size);
  for (gsize row = 0; row < table->n_rows; row++)
    {
      pipsum_table_count_row (table, row, &count);
      mpn_copyi (limbs + get_offset (self, table, row), mpz_limbs_read (&count),
                 (mp_size_t) mpz_size (&count));
    }
  mpz_limbs_finish (packed, size);
}

static mpz_srcptr
view_piece (mpz_srcptr packed, gsize start, mpz_ptr view)
{
  return mpz_roinit_n (view, mpz_limbs_read (packed) + start,
                       (mp_size_t) MIN (PIECE, mpz_size (packed) - start));
}

static gboolean
multiply_packed (Product *self, const PipsumTable *a, const PipsumTable *b, GError **error)
{
  g_auto (PipsumInteger) packed_a = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) packed_b = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) part = PIPSUM_INTEGER_INIT;

  pack (self, a, &packed_a);
  pack (self, b, &packed_b);
  for (gsize i = 0; i < mpz_size (&packed_a); i += PIECE)
    for (gsize j = 0; j < mpz_size (&packed_b); j += PIECE)
      {
        mpz_t piece_a;
        mpz_t piece_b;

        if (!pipsum_progress_report (self->progress, (double) i / (double) mpz_size (&packed_a),
                                     error))
          return FALSE;
        mpz_mul (&part, view_piece (&packed_a, i, piece_a), view_piece (&packed_b, j, piece_b));
        add_at (self, i + j, &part);
      }
  return TRUE;
}

static gboolean
multiply (Product *self, const PipsumTable *a, const PipsumTable *b, GError **error)
{
  mpn_zero (self->slots, (mp_size_t) self->n_limbs);
  if (cost_packed (get_shape (a), get_shape (b)) < cost_by_rows (get_shape (a), get_shape (b)))
    return multiply_packed (self, a, b, error);
  return a->n_rows > b->n_rows ? multiply_by_rows (self, a, b, error)
                               : multiply_by_rows (self, b, a, error);
}

PipsumTable *
pipsum_kernel_product (const PipsumTable *a, const PipsumTable *b, PipsumProgress *progress,
                       GError **error)
{
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;
  const PipsumShape shape = pipsum_shape_join (get_shape (a), get_shape (b));
  const gsize length = (gsize) pipsum_shape_get_length (shape);
  Product product = { .step = shape.step, .progress = progress };
  PipsumTable *table = NULL;

  mpz_mul (&outcomes, a->outcomes, b->outcomes);
  product.width = mpz_size (&outcomes);
  product.n_limbs = length * product.width;
  product.slots = pipsum_arena_new (product.n_limbs * sizeof (mp_limb_t), error);
  if (product.slots != NULL && multiply (&product, a, b, error))
    table = pipsum_table_new (length, shape.step, &outcomes, a->symmetric && b->symmetric, error);

  if (table != NULL)
    {
      for (gsize place = 0; place < pipsum_table_get_n_wanted (table); place++)
        {
          mpz_t count;

          pipsum_table_append (table, place,
                               mpz_roinit_n (count, product.slots + place * product.width,
                                             (mp_size_t) product.width));
        }
      pipsum_table_finish (table);
    }
  pipsum_arena_free (product.slots);
  return table;
}
