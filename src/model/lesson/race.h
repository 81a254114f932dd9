/* Runs the lanes of a race in the background, one at a time so that none slows another, and the
 * quick ones first. The "changed" signal follows every change to a lane. */

#pragma once

#include "lesson/lane.h"
#include "model/runner.h"

typedef enum
{
  PIPSUM_LANE_WAITING,
  PIPSUM_LANE_RUNNING,
  PIPSUM_LANE_FINISHED,
  PIPSUM_LANE_REFUSED, /* it would pass a limit */
  PIPSUM_LANE_CANCELLED,
} PipsumLaneState;

#define PIPSUM_TYPE_RACE (pipsum_race_get_type ())
G_DECLARE_FINAL_TYPE (PipsumRace, pipsum_race, PIPSUM, RACE, GObject)

/* Replaces any race under way. */
void pipsum_race_start (PipsumRace *self, int dice, int sides);
/* The lanes that have finished keep their laps. */
void pipsum_race_cancel (PipsumRace *self);

/* Its fraction is that of the running lane. */
PipsumRunner *pipsum_race_get_runner (PipsumRace *self);
/* PIPSUM_N_LANES when none is running. */
guint pipsum_race_get_running_lane (PipsumRace *self);
PipsumLaneState pipsum_race_get_state (PipsumRace *self, guint lane);
/* Of a lane that has finished. */
PipsumLap pipsum_race_get_lap (PipsumRace *self, guint lane);
