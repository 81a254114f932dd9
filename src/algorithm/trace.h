/* The steps of one run of a method, recorded as it reported them. It is immutable, and may be
 * shared between threads. A position is a number of steps taken: 0 is the start, and the last step
 * is always the division. */

#pragma once

#include "algorithm/solution.h"

#define PIPSUM_TRACE_MAX_SIDES 20
#define PIPSUM_TRACE_MAX_TREE_DICE 4

typedef struct _PipsumTrace PipsumTrace;

/* The most dice that are drawn for @method. */
int pipsum_trace_get_max_dice (const PipsumMethod *method);
/* @exercise with no more dice or sides than can be drawn. */
PipsumExercise pipsum_trace_limit (PipsumExercise exercise);

/* @exercise is one that pipsum_trace_limit() leaves alone. That takes a few milliseconds at most.
 */
PipsumTrace *pipsum_trace_new (const PipsumExercise *exercise);
PipsumTrace *pipsum_trace_ref (const PipsumTrace *self);
void pipsum_trace_unref (PipsumTrace *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumTrace, pipsum_trace_unref)

const PipsumExercise *pipsum_trace_get_exercise (const PipsumTrace *self);
const PipsumSolution *pipsum_trace_get_solution (const PipsumTrace *self);
guint pipsum_trace_get_length (const PipsumTrace *self);
/* The step that leads to @position, which is not 0. */
const PipsumStep *pipsum_trace_get_step (const PipsumTrace *self, guint position);

/* The same exercise without its mistake; @self if it has none. */
const PipsumTrace *pipsum_trace_get_right (const PipsumTrace *self);
/* What the right trace has in place of the value of @step, or NULL if the value is right, hidden
 * or partial. */
mpz_srcptr pipsum_trace_get_correction (const PipsumTrace *self, const PipsumStep *step);
/* The position of the first wrong value, or 0 if there is none. */
guint pipsum_trace_get_fault (const PipsumTrace *self);
