/* Predict: what is asked about a step before its value is shown. */

#pragma once

#include "algorithm/trace-state.h"

/* Whether its value is worked out from others. */
gboolean pipsum_step_has_question (const PipsumStep *step);

/* These take a state whose value is hidden. The words are translated. */
char *pipsum_trace_state_dup_question (const PipsumTraceState *self);
/* How to answer, or after a wrong answer where the value comes from. */
char *pipsum_trace_state_dup_hint (const PipsumTraceState *self);
/* Fails for text that is no number. With a mistake, the right value passes as well as the code's.
 */
gboolean pipsum_trace_state_judge (const PipsumTraceState *self, const char *guess, gboolean *right,
                                   GError **error);
