/* Dice that are made from other dice. Private to core/dice.
 *
 * Their faces are worked out while a roll is parsed, which must be quick, so each function adds to
 * @work and fails with PIPSUM_ERROR_LIMIT before that passes a fraction of a second. */

#pragma once

#include "core/dice/roll.h"

/* Makes the scores of the inner roll the sides. */
gboolean pipsum_dice_take_inner_sides (PipsumDice *self, double *work, GError **error);
/* Turns the faces of one throw into those after any reroll or explosion. */
gboolean pipsum_dice_throw_again (PipsumDice *self, double *work, GError **error);
