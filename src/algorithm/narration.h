/* A state in words, translated. */

#pragma once

#include "algorithm/trace-state.h"

/* Counts of more digits are shown rounded. */
#define PIPSUM_LESSON_DIGITS 12

/* "3 dice" */
char *pipsum_dice_dup_label (int dice);

/* The arithmetic of the step, such as "3 + 4 + 5 + 6 + 5 + 4 = 27". */
char *pipsum_trace_state_dup_equation (const PipsumTraceState *self);
/* What happened. At the first wrong value, and at a wrong result, it says why. */
char *pipsum_trace_state_dup_sentence (const PipsumTraceState *self);
/* "Start", "Step 25 of 33" or "Result". */
char *pipsum_trace_state_dup_counter (const PipsumTraceState *self);
