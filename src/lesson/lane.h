/* Every method, and Pipsum's own kernel, timed on the same dice. */

#pragma once

#include "core/progress.h"
#include "lesson/exercise.h"

/* A lane is a PipsumMethod, or this. */
#define PIPSUM_LANE_KERNEL ((guint) PIPSUM_N_METHODS)
#define PIPSUM_N_LANES (PIPSUM_LANE_KERNEL + 1)

typedef struct
{
  guint64 steps;
  double seconds; /* for one run */
} PipsumLap;

const char *pipsum_lane_get_title (guint lane);

/* The steps that a lane would take. Those of the kernel are the terms of its recurrence, which
 * works out half of the symmetric table. */
double pipsum_lane_predict_log_steps (guint lane, int dice, int sides);
char *pipsum_lane_dup_readable_steps (guint lane, int dice, int sides);

/* A run too short for the clock is repeated, and the mean is taken. Past a limit it fails at once,
 * with PIPSUM_ERROR_LIMIT. */
gboolean pipsum_lane_run (guint lane, int dice, int sides, PipsumLap *lap, PipsumProgress *progress,
                          GError **error);
