/* The models of the Experiment page, beside the rolls themselves. They are not all on show at once:
 * predicting, tapping in and a change of view each end the others. */

#pragma once

#include "model/experiment/event-counter.h"
#include "model/experiment/horse-race.h"
#include "model/experiment/predictor.h"
#include "model/experiment/tapper.h"

typedef struct
{
  PipsumExperimentOptions *options;
  PipsumPredictor *predictor;
  PipsumTapper *tapper;
  PipsumEventCounter *events;
  PipsumHorseRace *race;
  PipsumExperiment *experiment; /* borrowed */
} PipsumExperimentModels;

void pipsum_experiment_models_init (PipsumExperimentModels *self, PipsumRolls *rolls,
                                    PipsumExperiment *experiment,
                                    PipsumDistributionModel *distribution);
void pipsum_experiment_models_clear (PipsumExperimentModels *self);

/* Whether the view on show is the horse race. */
gboolean pipsum_experiment_models_are_racing (const PipsumExperimentModels *self);
