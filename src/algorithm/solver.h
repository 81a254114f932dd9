/* What a method is handed while it runs, and what the methods share. Private to algorithm. */

#pragma once

#include "algorithm/mistake.h"
#include "core/base/progress.h"

struct _PipsumSolver
{
  PipsumExercise exercise;
  const PipsumObserver *observer; /* may be NULL */
  PipsumProgress *progress;
  guint64 steps;
  guint64 expected_steps;
  guint64 next_poll;
  gboolean cancelled; /* a method that sees this returns soon, with any counts */
};

/* Publishes the progress, and looks for a cancellation. */
void pipsum_solver_poll (PipsumSolver *self);

/* Counts one step of work. */
static inline void
pipsum_solver_count (PipsumSolver *self)
{
  if (G_UNLIKELY (++self->steps == self->next_poll))
    pipsum_solver_poll (self);
}

/* Takes the fields of a PipsumStep. A macro, so that no step is built when nobody observes. */
#define pipsum_solver_report(self, ...)                                                            \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (G_UNLIKELY ((self)->observer != NULL))                                                     \
      (self)->observer->notify (&(const PipsumStep){ __VA_ARGS__ }, (self)->observer->data);       \
  }                                                                                                \
  G_STMT_END

/* Gives each face of the first die its one way. */
void pipsum_solver_seed (PipsumSolver *solver, PipsumCells *ways);

/* The sums that 1 die, 2 dice … @n dice with @s sides can make, all together. */
static inline guint64
pipsum_count_cells (guint64 n, guint64 s)
{
  return n * (n + 1) / 2 * (s - 1) + n;
}

/* The cost of the table, for the methods that fill the same cells. */
void pipsum_table_count_steps (mpfr_ptr steps, guint64 n, guint64 s);
double pipsum_table_estimate_ns (const PipsumWorkload *work);

/* The numbers in a row for every sum from 0, and in such a row for every number of dice from 0. */
guint64 pipsum_count_row (guint64 n, guint64 s);
guint64 pipsum_count_rows (guint64 n, guint64 s);
