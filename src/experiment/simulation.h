/* A run of simulated rolls. What it holds depends only on the roll, the seed and the number of
 * rolls so far, however they were batched, and its memory does not grow with that number. It
 * belongs to one thread at a time; hand a copy to another. */

#pragma once

#include "core/base/progress.h"
#include "experiment/groups.h"
#include "experiment/thrower.h"

typedef struct
{
  guint64 n_rolls;
  double mean; /* of the first @n_rolls sums */
} PipsumTracePoint;

typedef struct _PipsumSimulation PipsumSimulation;

/* The span of @roll is within PIPSUM_MAX_SPAN, as it is for any roll that has a distribution. */
PipsumSimulation *pipsum_simulation_new (const PipsumRoll *roll, guint32 seed);
/* The copy goes on to roll what the original would. */
PipsumSimulation *pipsum_simulation_copy (const PipsumSimulation *self);
void pipsum_simulation_free (PipsumSimulation *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumSimulation, pipsum_simulation_free)

/* About how many seconds a batch takes, and the largest batch that is not refused (at least 1). */
double pipsum_simulation_estimate (const PipsumRoll *roll, guint64 n_rolls);
guint64 pipsum_simulation_get_max_batch (const PipsumRoll *roll);

/* Fails at once, with PIPSUM_ERROR_LIMIT, exactly when pipsum_simulation_run() would. */
gboolean pipsum_simulation_check (const PipsumSimulation *self, guint64 n_rolls, GError **error);
/* Rolls @n_rolls more times. When cancelled it keeps the rolls made so far, and can go on. */
gboolean pipsum_simulation_run (PipsumSimulation *self, guint64 n_rolls, PipsumProgress *progress,
                                GError **error);
/* Rolls @n_each times for each of @n_groups in turn, as one batch would. There are no rolls yet. */
gboolean pipsum_simulation_run_groups (PipsumSimulation *self, guint n_groups, guint64 n_each,
                                       PipsumProgress *progress, GError **error);
/* Rolls once more, just as a batch of 1 would, and shows the dice. */
PipsumThrow *pipsum_simulation_throw (PipsumSimulation *self, GError **error);

guint32 pipsum_simulation_get_seed (const PipsumSimulation *self);
const PipsumTally *pipsum_simulation_get_tally (const PipsumSimulation *self);
/* NULL unless all of its rolls were made in groups. */
const PipsumGroups *pipsum_simulation_get_groups (const PipsumSimulation *self);
/* The running average after each of the first 256 rolls, then at steps of under 1%, and always
 * after the last roll: fewer than 3,000 points, borrowed until the next roll. */
const PipsumTracePoint *pipsum_simulation_get_trace (const PipsumSimulation *self, gsize *n_points);
