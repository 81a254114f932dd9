/* A roll in words, translated. */

#pragma once

#include "core/dice/roll.h"

/* "Product of 2 dice" or "Number of sixes in 4 dice"; its name, however long, where no words fit.
 */
char *pipsum_roll_dup_title (const PipsumRoll *self);
/* "2 dice", "3 eight-sided dice" or "1 die marked 1, 1, 2", for a roll that is one set of such
 * dice; otherwise NULL. */
char *pipsum_roll_dup_dice_words (const PipsumRoll *self);
/* The roll without the number that it ends by adding, which goes in @shift, or else 0 does. */
PipsumRoll *pipsum_roll_dup_unshifted (const PipsumRoll *self, gint64 *shift);
/* For an axis or a column: "Sum", "Product", "Sixes", or at the least "Score". */
const char *pipsum_roll_get_score_noun (const PipsumRoll *self);
