#include "core/count/table.h"

#include <math.h>

#include "core/base/arena.h"

/* The widest total, and one limb more that a kernel may write. */
static gsize
get_row_limbs (const PipsumTable *self)
{
  return mpz_size (self->outcomes) + 1;
}

/* A kernel may also write one row more. */
static gboolean
open_end (const PipsumTable *self, PipsumTotals *end, GError **error)
{
  const gsize n_wanted = pipsum_table_get_n_wanted (self);

  end->starts = g_new (guint32, n_wanted + 3);
  end->starts[0] = end->starts[1] = 0;
  end->limbs = pipsum_arena_new ((n_wanted + 1) * get_row_limbs (self) * sizeof (mp_limb_t), error);
  return end->limbs != NULL;
}

static void
clear_end (PipsumTotals *end)
{
  pipsum_arena_free (end->limbs);
  g_free (end->starts);
  g_free (end->places);
}

PipsumTable *
pipsum_table_new (gsize length, gint64 step, mpz_srcptr outcomes, gboolean symmetric,
                  GError **error)
{
  g_autoptr (PipsumTable) self = g_new0 (PipsumTable, 1);

  self->length = length;
  self->step = step;
  self->symmetric = symmetric;
  mpz_init_set (self->outcomes, outcomes);
  return open_end (self, &self->lower, error) ? g_steal_pointer (&self) : NULL;
}

gboolean
pipsum_table_open_upper (PipsumTable *self, GError **error)
{
  return open_end (self, &self->upper, error);
}

void
pipsum_table_free (PipsumTable *self)
{
  clear_end (&self->lower);
  clear_end (&self->upper);
  mpz_clear (self->outcomes);
  g_free (self);
}

gsize
pipsum_table_get_n_wanted (const PipsumTable *self)
{
  return self->symmetric ? (self->length + 1) / 2 : self->length;
}

mp_limb_t *
pipsum_table_get_scratch (const PipsumTable *self, gsize place)
{
  return self->lower.limbs + place * get_row_limbs (self);
}

/* A read-only view, in @view, of the total of the first @n rows. */
static mpz_srcptr
view_total (const PipsumTotals *end, gsize n, mpz_ptr view)
{
  return mpz_roinit_n (view, end->limbs + end->starts[n], end->starts[n + 1] - end->starts[n]);
}

static void
append (const PipsumTable *self, PipsumTotals *end, gsize place, mpz_srcptr count)
{
  const gsize row = end->n_rows;
  mp_limb_t *total = end->limbs + end->starts[row + 1];
  mpz_t view;
  mpz_srcptr before = view_total (end, row, view);
  mpz_srcptr longer = mpz_size (before) > mpz_size (count) ? before : count;
  mpz_srcptr shorter = longer == count ? before : count;
  const mp_size_t size = (mp_size_t) mpz_size (longer);

  if (mpz_sgn (count) == 0)
    return;

  if (place != row && end->places == NULL)
    {
      end->places = g_new (guint32, pipsum_table_get_n_wanted (self));
      for (gsize i = 0; i < row; i++)
        end->places[i] = (guint32) i;
    }
  if (end->places != NULL)
    end->places[row] = (guint32) place;

  total[size] = mpn_add (total, mpz_limbs_read (longer), size, mpz_limbs_read (shorter),
                         (mp_size_t) mpz_size (shorter));
  end->starts[row + 2] = end->starts[row + 1] + (guint32) (size + total[size]);
  end->n_rows++;
}

void
pipsum_table_append (PipsumTable *self, gsize place, mpz_srcptr count)
{
  append (self, &self->lower, place, count);
}

void
pipsum_table_append_upper (PipsumTable *self, gsize place_from_top, mpz_srcptr count)
{
  append (self, &self->upper, place_from_top, count);
}

static gsize
get_stored_place (const PipsumTotals *end, gsize row)
{
  return end->places != NULL ? end->places[row] : row;
}

void
pipsum_table_finish (PipsumTable *self)
{
  const gsize n_lower = self->lower.n_rows;

  if (self->symmetric)
    self->n_rows =
        2 * n_lower - (2 * get_stored_place (&self->lower, n_lower - 1) + 1 == self->length);
  else
    self->n_rows = n_lower + self->upper.n_rows;
}

static const PipsumTotals *
get_end (const PipsumTable *self, gboolean upper)
{
  return upper && !self->symmetric ? &self->upper : &self->lower;
}

gsize
pipsum_table_get_place (const PipsumTable *self, gsize row)
{
  if (row < self->lower.n_rows)
    return get_stored_place (&self->lower, row);
  return self->length - 1 - get_stored_place (get_end (self, TRUE), self->n_rows - 1 - row);
}

gsize
pipsum_table_count_rows_below (const PipsumTable *self, gsize place)
{
  gsize low = 0;
  gsize high = self->n_rows;

  if (self->n_rows == self->length)
    return MIN (place, self->n_rows);

  while (low < high)
    {
      const gsize middle = (low + high) / 2;

      if (pipsum_table_get_place (self, middle) < place)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

void
pipsum_rows_fold (PipsumRows rows, gsize n_rows, gsize n_lower, PipsumRows parts[2])
{
  parts[0] = (PipsumRows){ MIN (rows.first, n_lower), MIN (rows.end, n_lower) };
  parts[1] = (PipsumRows){ n_rows - MAX (rows.end, n_lower), n_rows - MAX (rows.first, n_lower) };
}

void
pipsum_table_count (const PipsumTable *self, PipsumRows rows, mpz_ptr count)
{
  PipsumRows parts[2];
  mpz_t end;
  mpz_t first;

  pipsum_rows_fold (rows, self->n_rows, self->lower.n_rows, parts);
  mpz_set_ui (count, 0);
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i].first < parts[i].end)
      {
        mpz_srcptr total = view_total (get_end (self, i), parts[i].end, end);

        if (mpz_sgn (count) != 0)
          {
            mpz_add (count, count, total);
            total = count;
          }
        mpz_sub (count, total, view_total (get_end (self, i), parts[i].first, first));
      }
}

void
pipsum_table_count_row (const PipsumTable *self, gsize row, mpz_ptr count)
{
  pipsum_table_count (self, (PipsumRows){ row, row + 1 }, count);
}

/* log₂ (@a − @b), where @a is the greater. */
static double
log_difference (mpz_srcptr a, mpz_srcptr b)
{
  mp_size_t left = (mp_size_t) mpz_size (a);
  unsigned __int128 leading = 0;

  /* The limbs that are left change the difference by less than one unit of those taken. */
  while (left > 0 && leading >> GMP_NUMB_BITS == 0)
    {
      left--;
      leading = (leading << GMP_NUMB_BITS) + mpz_getlimbn (a, left) - mpz_getlimbn (b, left);
    }
  return log2 ((double) leading) + (double) left * GMP_NUMB_BITS;
}

double
pipsum_table_get_log (const PipsumTable *self, PipsumRows rows)
{
  double logs[2] = { -INFINITY, -INFINITY };
  PipsumRows parts[2];
  mpz_t end;
  mpz_t first;
  double larger;

  if (rows.first >= rows.end)
    return -INFINITY;

  pipsum_rows_fold (rows, self->n_rows, self->lower.n_rows, parts);
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i].first < parts[i].end)
      logs[i] = log_difference (view_total (get_end (self, i), parts[i].end, end),
                                view_total (get_end (self, i), parts[i].first, first));

  larger = MAX (logs[0], logs[1]);
  larger += log2 (1 + exp2 (MIN (logs[0], logs[1]) - larger));
  return MIN (0, (larger - log_difference (self->outcomes, view_total (&self->lower, 0, first)))
                     * (G_LN2 / G_LN10));
}
