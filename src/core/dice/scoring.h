/* The ways of scoring equal dice that can be chosen without typing. */

#pragma once

#include "core/dice/roll.h"

typedef enum
{
  PIPSUM_SCORING_SUM,        /* any other roll that only adds and subtracts */
  PIPSUM_SCORING_DIFFERENCE, /* range(2d6) */
  PIPSUM_SCORING_PRODUCT,    /* product(2d6) */
  PIPSUM_SCORING_HIGHEST,    /* 2d6kh1 */
  PIPSUM_SCORING_LOWEST,     /* 2d6kl1 */
  PIPSUM_SCORING_SIXES,      /* 2d6cs6, or a count of whatever side is highest */
  PIPSUM_SCORING_OTHER,
} PipsumScoring;

PipsumScoring pipsum_roll_get_scoring (const PipsumRoll *self);
/* The roll itself if it has that scoring, and otherwise all of its first dice, alone, under it.
 * @scoring is not PIPSUM_SCORING_OTHER. */
PipsumRoll *pipsum_roll_with_scoring (const PipsumRoll *self, PipsumScoring scoring,
                                      GError **error);
