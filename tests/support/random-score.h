#pragma once

#include "core/dice/roll.h"

/* A roll from the whole grammar, typed with needless brackets, whose throws are few enough to go
 * through. */
PipsumRoll *random_score_new (GRand *source);
