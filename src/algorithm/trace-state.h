/* How things stand at one position of a trace: the last that was reported of each cell, call or
 * choice. It is made by replaying the steps from the start, so it does not depend on how the
 * position was reached. It is immutable. */

#pragma once

#include "algorithm/trace.h"

typedef struct _PipsumTraceState PipsumTraceState;

/* What is known of the value of a step. */
typedef enum
{
  PIPSUM_VEIL_NONE,
  PIPSUM_VEIL_GUESSED, /* it is shown because it was predicted */
  /* In these the state's step has no value, so that nothing made from it can give that away. */
  PIPSUM_VEIL_ASKED,  /* nor any cells that it read */
  PIPSUM_VEIL_HINTED, /* after a wrong guess */
} PipsumVeil;

typedef struct
{
  guint position;
  int face; /* within the loop of a PIPSUM_STEP_ADD, or 0 once that is over */
  PipsumVeil veil;
} PipsumMoment;

PipsumTraceState *pipsum_trace_state_new (const PipsumTrace *trace, PipsumMoment moment);
void pipsum_trace_state_free (PipsumTraceState *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumTraceState, pipsum_trace_state_free)

const PipsumTrace *pipsum_trace_state_get_trace (const PipsumTraceState *self);
const PipsumExercise *pipsum_trace_state_get_exercise (const PipsumTraceState *self);
PipsumMoment pipsum_trace_state_get_moment (const PipsumTraceState *self);
guint pipsum_trace_state_get_position (const PipsumTraceState *self);
/* Whether it waits for a guess at the step's value. */
gboolean pipsum_trace_state_is_asking (const PipsumTraceState *self);
/* Whether it shows the array that the method ends on. */
gboolean pipsum_trace_state_is_result (const PipsumTraceState *self);

/* The step just taken; NULL at the start. The others here are NULL when there is no such step. */
const PipsumStep *pipsum_trace_state_get_step (const PipsumTraceState *self);
/* The latest step about this many dice and this sum. */
const PipsumStep *pipsum_trace_state_find (const PipsumTraceState *self, int dice, gint64 sum);
/* The latest about this sum and at most @dice dice: what one array holds after that round. */
const PipsumStep *pipsum_trace_state_find_in_place (const PipsumTraceState *self, int dice,
                                                    gint64 sum);
/* What one array holds for @sum now: 0 if it was never written, NULL if it is hidden. */
mpz_srcptr pipsum_trace_state_get_array_value (const PipsumTraceState *self, gint64 sum);
/* What the step finds for @sum among the values for one die fewer, and what its own cell held. */
mpz_srcptr pipsum_trace_state_get_read_value (const PipsumTraceState *self, gint64 sum);
mpz_srcptr pipsum_trace_state_get_old_value (const PipsumTraceState *self);
/* The latest choice or call, for this many dice, that has branches of its own. */
const PipsumStep *pipsum_trace_state_get_fork (const PipsumTraceState *self, int dice);
/* The branch of @fork for @face, if it has been taken. With no @fork it is a branch of the root,
 * and for recursion @face is then the sum. */
const PipsumStep *pipsum_trace_state_find_branch (const PipsumTraceState *self,
                                                  const PipsumStep *fork, gint64 face);
