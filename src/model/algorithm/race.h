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

#define PIPSUM_TYPE_RACE (pipsum_race_get_type ())
G_DECLARE_FINAL_TYPE (PipsumRace, pipsum_race, PIPSUM, RACE, GObject)

/* Replaces any race under way. */
void pipsum_race_start (PipsumRace *self, int dice, int sides);
/* The racers that have finished keep their laps. */
void pipsum_race_cancel (PipsumRace *self);

/* Its fraction is that of the running racer. */
PipsumRunner *pipsum_race_get_runner (PipsumRace *self);
/* PIPSUM_N_RACERS when none is running. */
guint pipsum_race_get_running_racer (PipsumRace *self);
PipsumRacerState pipsum_race_get_state (PipsumRace *self, guint racer);
/* Of a racer that has finished. */
PipsumLap pipsum_race_get_lap (PipsumRace *self, guint racer);
