/* What the Algorithm page shows for the first roll: the player or, with the property "racing", the
 * race. A roll that cannot be raced goes back to the player, which says why and offers another.
 *
 * Also "show-code", for while presenting, and "answer", the text in Check My Answer. */

#pragma once

#include "model/algorithm/player.h"
#include "model/algorithm/race.h"
#include "model/rolls.h"

#define PIPSUM_TYPE_ALGORITHM_MODEL (pipsum_algorithm_model_get_type ())
G_DECLARE_FINAL_TYPE (PipsumAlgorithmModel, pipsum_algorithm_model, PIPSUM, ALGORITHM_MODEL,
                      GObject)

PipsumAlgorithmModel *pipsum_algorithm_model_new (PipsumRolls *rolls);
/* Asleep, it neither plays nor races, and it catches up with the rolls when it wakes. */
void pipsum_algorithm_model_set_awake (PipsumAlgorithmModel *self, gboolean awake);

PipsumPlayer *pipsum_algorithm_model_get_player (PipsumAlgorithmModel *self);
PipsumRace *pipsum_algorithm_model_get_race (PipsumAlgorithmModel *self);
gboolean pipsum_algorithm_model_is_racing (PipsumAlgorithmModel *self);

/* Makes the dice of @exercise the first roll. */
gboolean pipsum_algorithm_model_set_dice (PipsumAlgorithmModel *self,
                                          const PipsumExercise *exercise, GError **error);
/* Plays up to its first wrong value. */
void pipsum_algorithm_model_play_mistake (PipsumAlgorithmModel *self, const PipsumMistake *mistake);
