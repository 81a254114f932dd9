/* Every method, and Pipsum's own kernel, timed on the same dice. */

#pragma once

#include "algorithm/method.h"
#include "core/base/progress.h"

/* It can be raced, and has a title and a cost, but it is no row of the table and cannot be solved
 * or traced. */
extern const PipsumMethod pipsum_kernel_racer;

typedef struct
{
  guint64 steps;
  double seconds; /* for one run */
} PipsumLap;

/* A run too short for the clock is repeated, and the mean is taken. Past a limit it fails at once,
 * with PIPSUM_ERROR_LIMIT. */
gboolean pipsum_racer_run (const PipsumExercise *exercise, PipsumLap *lap, PipsumProgress *progress,
                           GError **error);
