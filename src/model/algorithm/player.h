/* Plays the steps of a method on a roll.
 *
 * Properties: "method" and "mistake", strings that name rows of their tables ("none" is no mistake,
 * and unknown names are ignored); "remember"; and "speed", from 0 for the slowest. Setting
 * "memo" sets "recursion" and "remember", and another method drops the mistake.
 * Also "language", the name of one; "step", the position; and the two switches of a PipsumPace,
 * "each-face" and "predicting".
 * Signals: "loaded", when the exercise has changed; then "moved", when the state has. */

#pragma once

#include "algorithm/listing.h"
#include "core/dice/roll.h"
#include "model/play-timer.h"

#define PIPSUM_NO_MISTAKE "none"
#define PIPSUM_N_SPEEDS 6

#define PIPSUM_TYPE_PLAYER (pipsum_player_get_type ())
G_DECLARE_FINAL_TYPE (PipsumPlayer, pipsum_player, PIPSUM, PLAYER, GObject)

/* An equal roll changes nothing. Any other goes back to the start. */
void pipsum_player_set_roll (PipsumPlayer *self, const PipsumRoll *roll);
/* NULL until one is set. */
const PipsumRoll *pipsum_player_get_roll (PipsumPlayer *self);

const PipsumLanguage *pipsum_player_get_language (PipsumPlayer *self);

/* The roll's own dice, however many, unless it is not a plain one. */
const PipsumExercise *pipsum_player_get_wanted (PipsumPlayer *self);
/* What is played; or, if the roll cannot be, the nearest thing that can. */
const PipsumExercise *pipsum_player_get_exercise (PipsumPlayer *self);
/* NULL when the roll cannot be played. */
const PipsumTraceState *pipsum_player_get_state (PipsumPlayer *self);

/* Dice that show the mistake, for an exercise in which it does no harm. */
PipsumExercise pipsum_player_find_telling_exercise (PipsumPlayer *self);

/* Both pause, and keep within the trace. A single step may be to the next face, or to an answer. */
void pipsum_player_seek (PipsumPlayer *self, gint64 position);
void pipsum_player_skip (PipsumPlayer *self, int steps);

/* Answers the question that the state asks. Fails for text that is no number. */
gboolean pipsum_player_guess (PipsumPlayer *self, const char *guess, GError **error);

/* Play from the end starts again. It stops at the end, at a question and at the first wrong value.
 */
PipsumPlayTimer *pipsum_player_get_timer (PipsumPlayer *self);
