/* Raises the number of dice step by step, so that a class sees any die turn into the bell. It waits
 * for each result, and stops at a hundred dice, at a limit, or when someone else changes the rolls.
 * Started at a hundred or more, it begins again from the fewest. */

#pragma once

#include "model/play-timer.h"
#include "model/rolls.h"

PipsumPlayTimer *pipsum_sweep_new (PipsumRolls *rolls);
