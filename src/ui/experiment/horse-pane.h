/* The Race view: the track of the horse race, and its controls. */

#pragma once

#include "ui/keys.h"
#include "ui/widgets/pane.h"
#include "ui/window.h"

#define PIPSUM_TYPE_HORSE_PANE (pipsum_horse_pane_get_type ())
G_DECLARE_FINAL_TYPE (PipsumHorsePane, pipsum_horse_pane, PIPSUM, HORSE_PANE, PipsumPane)

/* "race-length", "race-step", "race-play", "race-take-back", "new-race" and "thousand-races". */
void pipsum_horse_pane_add_actions (PipsumWindow *window);

extern const PipsumKey pipsum_horse_pane_keys[];
