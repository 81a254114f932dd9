/* Raises the number of dice step by step, so that a class sees any die turn into the bell. It waits
 * for each result, and stops at a hundred dice, at a limit, or when someone else changes the rolls.
 * Started at a hundred or more, it begins again from the fewest. The property is "playing". */

#pragma once

#include "model/model.h"

#define PIPSUM_TYPE_SWEEP (pipsum_sweep_get_type ())
G_DECLARE_FINAL_TYPE (PipsumSweep, pipsum_sweep, PIPSUM, SWEEP, GObject)

#define PIPSUM_SWEEP_END 100

PipsumSweep *pipsum_sweep_new (PipsumModel *model);

/* How long the picture for so many dice stays: long for the first few, where the shape changes. */
guint pipsum_sweep_get_pause_ms (guint dice);
