/* The mean is a way of showing a roll that only adds and subtracts: each sum is divided by the
 * number of dice that count. */

#pragma once

#include "core/dice/roll.h"

guint pipsum_mean_count_dice (const PipsumRoll *roll);
/* The least divisor of a scale that holds the means of all @rolls. 0, with @error, if a roll has no
 * mean or the scale would be too fine. */
gint64 pipsum_mean_find_divisor (const PipsumRoll *const *rolls, guint n_rolls, GError **error);
