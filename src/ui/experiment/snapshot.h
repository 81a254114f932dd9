/* All that the charts of the Experiment page show at one moment. It owns what its observation
 * points to, so another thread can paint it. */

#pragma once

#include "model/workspace.h"
#include "paint/experiment/observation.h"
#include "paint/picture.h"

typedef struct
{
  PipsumObservation observation;

  PipsumResults *results;
  PipsumFrequencies *events;
  PipsumPrediction prediction;
  double chance;
  gint64 *throws;
} PipsumExperimentSnapshot;

PipsumExperimentSnapshot *pipsum_experiment_snapshot_new (PipsumWorkspace *workspace);
void pipsum_experiment_snapshot_free (PipsumExperimentSnapshot *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumExperimentSnapshot, pipsum_experiment_snapshot_free)

/* Calls @follow with @self now, and whenever a snapshot would differ. */
void pipsum_experiment_snapshot_follow (gpointer self, PipsumWorkspace *workspace,
                                        GCallback follow);

/* The charts on show, over the figures of the events and the test that are not hidden. */
PipsumPicture *pipsum_experiment_dup_picture (PipsumWorkspace *workspace);
