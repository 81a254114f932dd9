/* Every method, and Pipsum's own kernel, timed on the same dice. */

#pragma once

#include "algorithm/exercise.h"
#include "core/base/progress.h"

/* A racer is a PipsumMethod, or this. */
#define PIPSUM_RACER_KERNEL ((guint) PIPSUM_N_METHODS)
#define PIPSUM_N_RACERS (PIPSUM_RACER_KERNEL + 1)

typedef struct
{
  guint64 steps;
  double seconds; /* for one run */
} PipsumLap;

const char *pipsum_racer_get_title (guint racer);

/* The steps that a racer would take. Those of the kernel are the terms of its recurrence, which
 * works out half of the symmetric table. */
double pipsum_racer_predict_log_steps (guint racer, int dice, int sides);
char *pipsum_racer_dup_readable_steps (guint racer, int dice, int sides);

/* A run too short for the clock is repeated, and the mean is taken. Past a limit it fails at once,
 * with PIPSUM_ERROR_LIMIT. */
gboolean pipsum_racer_run (guint racer, int dice, int sides, PipsumLap *lap,
                           PipsumProgress *progress, GError **error);
