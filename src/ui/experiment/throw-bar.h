/* The controls of a simulation, and the dice of its last roll. */

#pragma once

#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_THROW_BAR (pipsum_throw_bar_get_type ())
G_DECLARE_FINAL_TYPE (PipsumThrowBar, pipsum_throw_bar, PIPSUM, THROW_BAR, PipsumPane)
