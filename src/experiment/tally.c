#include "experiment/tally.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/base/error.h"
#include "core/number/readable.h"

struct _PipsumTally
{
  GArray *rows;
  guint64 n_rolls;
};

#define ROW(self, index) g_array_index ((self)->rows, PipsumTallyRow, index)

PipsumTally *
pipsum_tally_new (void)
{
  PipsumTally *self = g_new0 (PipsumTally, 1);

  /* Reserving room keeps the data from being NULL. */
  self->rows = g_array_sized_new (FALSE, FALSE, sizeof (PipsumTallyRow), 1);
  return self;
}

PipsumTally *
pipsum_tally_copy (const PipsumTally *self)
{
  PipsumTally *copy = pipsum_tally_new ();

  g_array_append_vals (copy->rows, self->rows->data, self->rows->len);
  copy->n_rolls = self->n_rolls;
  return copy;
}

void
pipsum_tally_free (PipsumTally *self)
{
  g_array_unref (self->rows);
  g_free (self);
}

gboolean
pipsum_tally_equal (const PipsumTally *a, const PipsumTally *b)
{
  return a->rows->len == b->rows->len
         && memcmp (a->rows->data, b->rows->data, a->rows->len * sizeof (PipsumTallyRow)) == 0;
}

gboolean
pipsum_tally_check_room (guint64 n_rolls, guint64 more, GError **error)
{
  g_autofree char *limit = NULL;

  if (n_rolls <= PIPSUM_MAX_TALLY && more <= PIPSUM_MAX_TALLY - n_rolls)
    return TRUE;

  limit = pipsum_readable_integer (PIPSUM_MAX_TALLY);
  g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
               _ ("That is too many rolls. The limit for one experiment is %s."), limit);
  return FALSE;
}

static guint
count_rows_below (const PipsumTally *self, gint64 sum)
{
  guint low = 0;
  guint high = self->rows->len;

  while (low < high)
    {
      const guint middle = low + (high - low) / 2;

      if (ROW (self, middle).sum < sum)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

gboolean
pipsum_tally_set (PipsumTally *self, gint64 sum, guint64 count, GError **error)
{
  const guint index = count_rows_below (self, sum);
  const gboolean present = index < self->rows->len && ROW (self, index).sum == sum;
  const guint64 others = self->n_rolls - (present ? ROW (self, index).count : 0);
  const PipsumTallyRow row = { sum, count };

  if (!pipsum_tally_check_room (others, count, error))
    return FALSE;

  if (present && count > 0)
    ROW (self, index) = row;
  else if (present)
    g_array_remove_index (self->rows, index);
  else if (count > 0)
    g_array_insert_val (self->rows, index, row);
  self->n_rolls = others + count;
  return TRUE;
}

gboolean
pipsum_tally_add (PipsumTally *self, gint64 sum, guint64 count, GError **error)
{
  return pipsum_tally_check_room (self->n_rolls, count, error)
         && pipsum_tally_set (self, sum, pipsum_tally_get_count (self, sum) + count, error);
}

gboolean
pipsum_tally_merge (PipsumTally *self, const PipsumTally *other, GError **error)
{
  GArray *merged;
  guint ours = 0;

  if (!pipsum_tally_check_room (self->n_rolls, other->n_rolls, error))
    return FALSE;

  merged = g_array_sized_new (FALSE, FALSE, sizeof (PipsumTallyRow), self->rows->len + 1);
  for (guint theirs = 0; theirs < other->rows->len; theirs++)
    {
      PipsumTallyRow row = ROW (other, theirs);

      for (; ours < self->rows->len && ROW (self, ours).sum < row.sum; ours++)
        g_array_append_val (merged, ROW (self, ours));
      if (ours < self->rows->len && ROW (self, ours).sum == row.sum)
        row.count += ROW (self, ours++).count;
      g_array_append_val (merged, row);
    }
  g_array_append_vals (merged, &ROW (self, ours), self->rows->len - ours);

  g_array_unref (self->rows);
  self->rows = merged;
  self->n_rolls += other->n_rolls;
  return TRUE;
}

guint64
pipsum_tally_get_n_rolls (const PipsumTally *self)
{
  return self->n_rolls;
}

guint64
pipsum_tally_get_count (const PipsumTally *self, gint64 sum)
{
  return pipsum_tally_count_range (self, PIPSUM_RANGE (sum, sum));
}

guint64
pipsum_tally_count_range (const PipsumTally *self, PipsumRange range)
{
  guint64 count = 0;

  for (guint i = count_rows_below (self, range.from);
       i < self->rows->len && ROW (self, i).sum <= range.to; i++)
    count += ROW (self, i).count;
  return count;
}

PipsumRange
pipsum_tally_get_span (const PipsumTally *self)
{
  if (self->rows->len == 0)
    return PIPSUM_RANGE_NONE;
  return PIPSUM_RANGE (ROW (self, 0).sum, ROW (self, self->rows->len - 1).sum);
}

const PipsumTallyRow *
pipsum_tally_get_rows (const PipsumTally *self, PipsumRange range, gsize *n_rows)
{
  const guint first = count_rows_below (self, range.from);
  const guint end =
      range.to == PIPSUM_OPEN_ABOVE ? self->rows->len : count_rows_below (self, range.to + 1);

  *n_rows = MAX (first, end) - first;
  return &ROW (self, first);
}

void
pipsum_tally_compute_mean (const PipsumTally *self, mpq_ptr mean)
{
  g_auto (PipsumInteger) sum = PIPSUM_INTEGER_INIT;

  g_return_if_fail (self->n_rolls > 0);

  mpz_set_ui (mpq_numref (mean), 0);
  mpz_set_ui (mpq_denref (mean), self->n_rolls);
  for (guint i = 0; i < self->rows->len; i++)
    {
      mpz_set_si (&sum, ROW (self, i).sum);
      mpz_addmul_ui (mpq_numref (mean), &sum, ROW (self, i).count);
    }
  mpq_canonicalize (mean);
}
