/* Runs the racers of a race in the background, one at a time so that none slows another, and the
 * quick ones first. The "changed" signal follows every change to a racer. */

#pragma once

#include "algorithm/racer.h"
#include "model/runner.h"

typedef enum
{
  PIPSUM_RACER_WAITING,
  PIPSUM_RACER_RUNNING,
  PIPSUM_RACER_FINISHED,
  PIPSUM_RACER_REFUSED, /* it would pass a limit */
  PIPSUM_RACER_CANCELLED,
} PipsumRacerState;

typedef struct
{
  PipsumExercise exercise; /* with no dice before the first race */
  PipsumRacerState state;
  PipsumLap lap; /* once it has finished */
} PipsumRacer;

#define PIPSUM_TYPE_RACE (pipsum_race_get_type ())
G_DECLARE_FINAL_TYPE (PipsumRace, pipsum_race, PIPSUM, RACE, GObject)

/* Replaces any race under way. */
void pipsum_race_start (PipsumRace *self, int dice, int sides);
/* The racers that have finished keep their laps. */
void pipsum_race_cancel (PipsumRace *self);

/* Its fraction is that of the running racer. */
PipsumRunner *pipsum_race_get_runner (PipsumRace *self);
gboolean pipsum_race_is_running (PipsumRace *self);
/* Every method in the order of the table, and then the kernel. */
guint pipsum_race_get_n_racers (PipsumRace *self);
const PipsumRacer *pipsum_race_get_racer (PipsumRace *self, guint index);
