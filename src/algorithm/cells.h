/* An exact count for each sum in a range, all 0 at first. */

#pragma once

#include "core/base/integer.h"
#include "core/base/range.h"

typedef struct
{
  PipsumRange sums;
  PipsumInteger counts[];
} PipsumCells;

PipsumCells *pipsum_cells_new (PipsumRange sums);
void pipsum_cells_free (PipsumCells *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumCells, pipsum_cells_free)

static inline mpz_ptr
pipsum_cells_at (PipsumCells *self, gint64 sum)
{
  return &self->counts[sum - self->sums.from];
}

/* Adds the counts of @sums to @total. */
void pipsum_cells_add_up (const PipsumCells *self, PipsumRange sums, mpz_ptr total);

/* Leaves of @value what a signed 32-bit integer would hold. */
void pipsum_integer_wrap_32 (mpz_ptr value);
