/* How things stand at one position of a trace: the last that was reported of each cell, call or
 * choice. It is made by replaying the steps from the start, so it does not depend on how the
 * position was reached. It is immutable. */

#pragma once

#include "algorithm/trace.h"

typedef struct _PipsumTraceState PipsumTraceState;

PipsumTraceState *pipsum_trace_state_new (const PipsumTrace *trace, guint position);
void pipsum_trace_state_free (PipsumTraceState *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumTraceState, pipsum_trace_state_free)

const PipsumTrace *pipsum_trace_state_get_trace (const PipsumTraceState *self);
const PipsumExercise *pipsum_trace_state_get_exercise (const PipsumTraceState *self);
guint pipsum_trace_state_get_position (const PipsumTraceState *self);

/* The step just taken; NULL at the start. The others here are NULL when there is no such step. */
const PipsumStep *pipsum_trace_state_get_step (const PipsumTraceState *self);
/* The latest step about this many dice and this sum. */
const PipsumStep *pipsum_trace_state_find (const PipsumTraceState *self, int dice, gint64 sum);
/* The latest about this sum and at most @dice dice: what one array holds after that round. */
const PipsumStep *pipsum_trace_state_find_in_place (const PipsumTraceState *self, int dice,
                                                    gint64 sum);
/* What one array holds for @sum now: 0 if it was never written. */
mpz_srcptr pipsum_trace_state_get_array_value (const PipsumTraceState *self, gint64 sum);
/* The latest choice or call, for this many dice, that has branches of its own. */
const PipsumStep *pipsum_trace_state_get_fork (const PipsumTraceState *self, int dice);
/* The branch of @fork for @face, if it has been taken. With no @fork it is a branch of the root,
 * and for recursion @face is then the sum. */
const PipsumStep *pipsum_trace_state_find_branch (const PipsumTraceState *self,
                                                  const PipsumStep *fork, gint64 face);
