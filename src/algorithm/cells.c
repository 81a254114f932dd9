#include "algorithm/cells.h"

PipsumCells *
pipsum_cells_new (PipsumRange sums)
{
  const gsize length = (gsize) (sums.to - sums.from + 1);
  PipsumCells *self = g_malloc (sizeof (PipsumCells) + length * sizeof (PipsumInteger));

  self->sums = sums;
  for (gsize i = 0; i < length; i++)
    mpz_init (&self->counts[i]);
  return self;
}

void
pipsum_cells_free (PipsumCells *self)
{
  for (gint64 sum = self->sums.from; sum <= self->sums.to; sum++)
    mpz_clear (pipsum_cells_at (self, sum));
  g_free (self);
}

void
pipsum_cells_add_up (const PipsumCells *self, PipsumRange sums, mpz_ptr total)
{
  for (gint64 sum = sums.from; sum <= sums.to; sum++)
    mpz_add (total, total, &self->counts[sum - self->sums.from]);
}

void
pipsum_integer_wrap_32 (mpz_ptr value)
{
  mpz_fdiv_r_2exp (value, value, 32);
  if (mpz_tstbit (value, 31))
    mpz_sub_ui (value, value, 1UL << 32);
}
