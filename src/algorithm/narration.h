/* A state in words, translated. */

#pragma once

#include "algorithm/trace-state.h"

/* Counts of more digits are shown rounded. */
#define PIPSUM_LESSON_DIGITS 12

/* "3 dice" */
char *pipsum_dice_dup_label (int dice);

/* The arithmetic of the step, such as "3 + 4 + 5 + 6 + 5 + 4 = 27"; or else its question. */
char *pipsum_trace_state_dup_equation (const PipsumTraceState *self);
/* What happened. At the first wrong value, and at a wrong result, it says why. */
char *pipsum_trace_state_dup_sentence (const PipsumTraceState *self);
/* "Start", "Step 25 of 33" or "Result". */
char *pipsum_trace_state_dup_counter (const PipsumTraceState *self);
/* The variables of the listings, such as "n = 3   dice = 3   s = 10   dp[10] = 27". */
char *pipsum_trace_state_dup_variables (const PipsumTraceState *self);
/* "dp[3][10]" or "last[9]", as the listings call it at this step. */
char *pipsum_trace_state_dup_cell_name (const PipsumTraceState *self, int dice, gint64 sum);
