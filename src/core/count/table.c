#include "core/count/table.h"

#include <math.h>

#include "core/base/arena.h"

/* Room for the widest total in every row. A kernel may write one limb more, and one row more. */
static gsize
get_arena_bytes (const PipsumTable *self)
{
  return (pipsum_table_get_n_wanted (self) + 1) * (mpz_size (self->outcomes) + 1)
         * sizeof (mp_limb_t);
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
  self->starts = g_new (guint32, pipsum_table_get_n_wanted (self) + 3);
  self->starts[0] = self->starts[1] = 0;
  self->limbs = pipsum_arena_new (get_arena_bytes (self), error);
  return self->limbs != NULL ? g_steal_pointer (&self) : NULL;
}

void
pipsum_table_free (PipsumTable *self)
{
  pipsum_arena_free (self->limbs);
  g_free (self->starts);
  g_free (self->places);
  mpz_clear (self->outcomes);
  g_free (self);
}

gsize
pipsum_table_get_n_wanted (const PipsumTable *self)
{
  return self->symmetric ? (self->length + 1) / 2 : self->length;
}

/* A read-only view, in @view, of the total of the first @n stored rows. */
static mpz_srcptr
view_total (const PipsumTable *self, gsize n, mpz_ptr view)
{
  return mpz_roinit_n (view, self->limbs + self->starts[n], self->starts[n + 1] - self->starts[n]);
}

void
pipsum_table_append (PipsumTable *self, gsize place, mpz_srcptr count)
{
  const gsize row = self->n_stored;
  mp_limb_t *total = self->limbs + self->starts[row + 1];
  mpz_t view;
  mpz_srcptr before = view_total (self, row, view);
  mpz_srcptr longer = mpz_size (before) > mpz_size (count) ? before : count;
  mpz_srcptr shorter = longer == count ? before : count;
  const mp_size_t size = (mp_size_t) mpz_size (longer);

  if (mpz_sgn (count) == 0)
    return;

  if (place != row && self->places == NULL)
    {
      self->places = g_new (guint32, pipsum_table_get_n_wanted (self));
      for (gsize i = 0; i < row; i++)
        self->places[i] = (guint32) i;
    }
  if (self->places != NULL)
    self->places[row] = (guint32) place;

  total[size] = mpn_add (total, mpz_limbs_read (longer), size, mpz_limbs_read (shorter),
                         (mp_size_t) mpz_size (shorter));
  self->starts[row + 2] = self->starts[row + 1] + (guint32) (size + total[size]);
  self->n_stored++;
}

static gsize
get_stored_place (const PipsumTable *self, gsize row)
{
  return self->places != NULL ? self->places[row] : row;
}

void
pipsum_table_finish (PipsumTable *self)
{
  const gboolean has_middle = 2 * get_stored_place (self, self->n_stored - 1) + 1 == self->length;

  self->n_rows = self->symmetric ? 2 * self->n_stored - has_middle : self->n_stored;
}

gsize
pipsum_table_get_place (const PipsumTable *self, gsize row)
{
  if (row < self->n_stored)
    return get_stored_place (self, row);
  return self->length - 1 - get_stored_place (self, self->n_rows - 1 - row);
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
pipsum_rows_fold (PipsumRows rows, gsize n_rows, gsize n_stored, PipsumRows parts[2])
{
  parts[0] = (PipsumRows){ MIN (rows.first, n_stored), MIN (rows.end, n_stored) };
  parts[1] = (PipsumRows){ n_rows - MAX (rows.end, n_stored), n_rows - MAX (rows.first, n_stored) };
}

void
pipsum_table_count (const PipsumTable *self, PipsumRows rows, mpz_ptr count)
{
  PipsumRows parts[2];
  mpz_t end;
  mpz_t first;

  pipsum_rows_fold (rows, self->n_rows, self->n_stored, parts);
  mpz_set_ui (count, 0);
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i].first < parts[i].end)
      {
        mpz_add (count, count, view_total (self, parts[i].end, end));
        mpz_sub (count, count, view_total (self, parts[i].first, first));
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

  pipsum_rows_fold (rows, self->n_rows, self->n_stored, parts);
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i].first < parts[i].end)
      logs[i] = log_difference (view_total (self, parts[i].end, end),
                                view_total (self, parts[i].first, first));

  larger = MAX (logs[0], logs[1]);
  larger += log2 (1 + exp2 (MIN (logs[0], logs[1]) - larger));
  return MIN (0, (larger - log_difference (self->outcomes, view_total (self, 0, first)))
                     * (G_LN2 / G_LN10));
}
