/* An experiment during a lesson. The lesson has simulated rolls and an Undo of its own, and changes
 * no entered rolls. What the user enters meanwhile is kept as ever. */

#pragma once

#include "model/experiment/experiment.h"

/* The rolls with which a step opens. */
typedef struct
{
  PipsumSource source; /* simulated or real */
  guint32 seed;
  guint n_groups; /* each of which rolls @n_rolls times; 0 if it is no class */
  guint64 n_rolls;
  PipsumTally *counts; /* published ones, which are shown in place of the others; or NULL */
  char *caption;
} PipsumStaging;

void pipsum_experiment_begin_lesson (PipsumExperiment *self);
/* For the roll that has been counted. */
void pipsum_experiment_stage (PipsumExperiment *self, const PipsumStaging *staging);
/* Shows simulated rolls alone, and makes @n_rolls more or a new class. It is no step for Undo. */
void pipsum_experiment_demonstrate (PipsumExperiment *self, guint n_groups, guint64 n_rolls);
/* Brings back every roll's simulated rolls and source, and the earlier Undo, to which changes to
 * entered rolls are added. */
void pipsum_experiment_end_lesson (PipsumExperiment *self);
