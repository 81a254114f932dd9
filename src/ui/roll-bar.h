/* Dice, Sides, the Roll entry, and an entry for each roll that it is compared with. It adds
 * the actions "focus-roll" and "compare" to its window. */

#pragma once

#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_ROLL_BAR (pipsum_roll_bar_get_type ())
G_DECLARE_FINAL_TYPE (PipsumRollBar, pipsum_roll_bar, PIPSUM, ROLL_BAR, PipsumPane)
