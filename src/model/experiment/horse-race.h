/* The horse race of the first roll. Its throws are its own, and never reach a logbook.
 *
 * Property: "race-length". A new length keeps the throws, and shows the race that they make of it.
 * Signals: "changed", for anything that the getters return; and then "moved", after a throw. */

#pragma once

#include "experiment/horses.h"
#include "model/play-timer.h"
#include "model/rolls.h"

#define PIPSUM_TYPE_HORSE_RACE (pipsum_horse_race_get_type ())
G_DECLARE_FINAL_TYPE (PipsumHorseRace, pipsum_horse_race, PIPSUM, HORSE_RACE, GObject)

PipsumHorseRace *pipsum_horse_race_new (PipsumRolls *rolls);

/* It has no lanes when there is a refusal, which says why. Nothing below then does anything. */
const PipsumHorses *pipsum_horse_race_get_horses (PipsumHorseRace *self);
const char *pipsum_horse_race_get_refusal (PipsumHorseRace *self);
/* Whether there are lanes, and no winner yet. */
gboolean pipsum_horse_race_is_open (PipsumHorseRace *self);
/* It plays to the finish, and from the start if there is a winner already. */
PipsumPlayTimer *pipsum_horse_race_get_timer (PipsumHorseRace *self);
/* Busy during the thousand races. */
PipsumRunner *pipsum_horse_race_get_runner (PipsumHorseRace *self);

/* Throws the dice once, if the race is open. */
void pipsum_horse_race_step (PipsumHorseRace *self);
/* A throw of real dice. Fails if the race is won, or the dice cannot make that score. */
gboolean pipsum_horse_race_enter (PipsumHorseRace *self, guint lane, GError **error);
void pipsum_horse_race_take_back (PipsumHorseRace *self);
/* Also puts away the thousand races. */
void pipsum_horse_race_restart (PipsumHorseRace *self);
/* The same, after which the throws follow from @seed. */
void pipsum_horse_race_reseed (PipsumHorseRace *self, guint32 seed);
/* For the time of a lesson. The race comes back once the rolls are counted, if it is for them. */
void pipsum_horse_race_set_aside (PipsumHorseRace *self);
void pipsum_horse_race_bring_back (PipsumHorseRace *self);
/* In the background, and afresh each time. Fails at once if they would take too long. */
gboolean pipsum_horse_race_run_many (PipsumHorseRace *self, GError **error);
