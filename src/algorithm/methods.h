/* The methods, and what each is handed while it runs. Private to algorithm. */

#pragma once

#include "algorithm/cells.h"
#include "algorithm/exercise.h"
#include "algorithm/step.h"
#include "core/base/progress.h"

typedef struct
{
  PipsumExercise exercise;
  const PipsumObserver *observer; /* may be NULL */
  PipsumProgress *progress;
  guint64 steps;
  guint64 expected_steps;
  guint64 next_poll;
  gboolean cancelled; /* a method that sees this returns soon, with any counts */
} PipsumRun;

/* Publishes the progress, and looks for a cancellation. */
void pipsum_run_poll (PipsumRun *self);

/* Counts one step of work. */
static inline void
pipsum_run_count (PipsumRun *self)
{
  if (G_UNLIKELY (++self->steps == self->next_poll))
    pipsum_run_poll (self);
}

/* Takes the fields of a PipsumStep. A macro, so that no step is built when nobody observes. */
#define pipsum_run_report(self, ...)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (G_UNLIKELY ((self)->observer != NULL))                                                     \
      (self)->observer->notify (&(const PipsumStep){ __VA_ARGS__ }, (self)->observer->data);       \
  }                                                                                                \
  G_STMT_END

/* Each returns cells that include every sum of all the dice. */
PipsumCells *pipsum_method_backtracking (PipsumRun *run);
/* With or without a memo. */
PipsumCells *pipsum_method_recursion (PipsumRun *run);
PipsumCells *pipsum_method_table (PipsumRun *run);
PipsumCells *pipsum_method_one_array (PipsumRun *run);
PipsumCells *pipsum_method_map (PipsumRun *run);

/* Gives each face of the first die its one way. */
void pipsum_method_seed (PipsumRun *run, PipsumCells *ways);
