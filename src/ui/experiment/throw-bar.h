/* The controls of a simulation, the dice of its last roll, and Show Theory. Its action throw.roll
 * takes a number of rolls. */

#pragma once

#include <adwaita.h>

#include "model/experiment/experiment.h"

#define PIPSUM_TYPE_THROW_BAR (pipsum_throw_bar_get_type ())
G_DECLARE_FINAL_TYPE (PipsumThrowBar, pipsum_throw_bar, PIPSUM, THROW_BAR, AdwBin)

void pipsum_throw_bar_bind (PipsumThrowBar *self, PipsumExperiment *experiment);

void pipsum_throw_bar_toggle_playing (PipsumThrowBar *self);
void pipsum_throw_bar_pause (PipsumThrowBar *self);
void pipsum_throw_bar_set_presenting (PipsumThrowBar *self, gboolean presenting);
