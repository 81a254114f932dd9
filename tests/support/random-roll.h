/* Random rolls from the whole notation. They are put together term by term, not by the parser. */

#pragma once

#include "core/dice/roll.h"

typedef enum
{
  RANDOM_ROLL_SMALL, /* few enough throws to enumerate */
  RANDOM_ROLL_LARGE, /* up to some hundreds of dice, with counts of many machine words */
} RandomRollSize;

/* With a fixed seed, so that every run tests the same; PIPSUM_TEST_SEED chooses another. */
GRand *random_source_new (void);

PipsumRoll *random_roll_new (GRand *source, RandomRollSize size);
/* In or near @span; at times open at either end, or empty. */
PipsumRange random_range (GRand *source, PipsumRange span);
