/* A roll in words, translated. */

#pragma once

#include "core/dice/roll.h"

/* "Product of 2 dice" or "Number of sixes in 4 dice"; its name, however long, where no words fit.
 */
char *pipsum_roll_dup_title (const PipsumRoll *self);
/* "2 dice" or "3 eight-sided dice", for a roll that is one set of such dice; otherwise NULL. */
char *pipsum_roll_dup_dice_words (const PipsumRoll *self);
/* For an axis or a column: "Sum", "Product", "Sixes", or at the least "Score". */
const char *pipsum_roll_get_score_noun (const PipsumRoll *self);
