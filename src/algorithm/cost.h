/* What an exercise would take, known at once and without running it. */

#pragma once

#include "algorithm/method.h"

/* Calls within calls, for the recursive methods. It keeps them far inside any thread's stack. */
#define PIPSUM_MAX_DEPTH 5000

/* Fails with PIPSUM_ERROR_LIMIT if the exercise is past a limit on work, memory or depth. */
gboolean pipsum_exercise_check (const PipsumExercise *self, GError **error);

/* To run it and print its array. */
double pipsum_exercise_estimate_seconds (const PipsumExercise *self);

/* The steps that the method will count; G_MAXUINT64 if there are more. */
guint64 pipsum_exercise_predict_steps (const PipsumExercise *self);
/* Their base-10 logarithm, however many there are. */
double pipsum_exercise_predict_log_steps (const PipsumExercise *self);
/* 362,797,056, or 1.417×10⁷⁷⁸. */
char *pipsum_exercise_dup_readable_steps (const PipsumExercise *self);

/* Its kind of method, time and memory in big O and, if @counted, for these dice; translated. */
char *pipsum_exercise_dup_costs (const PipsumExercise *self, gboolean counted);
