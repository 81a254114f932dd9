/* The player: the choice of method, its diagram, its code and the controls. */

#pragma once

#include "ui/keys.h"
#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_PLAYER_VIEW (pipsum_player_view_get_type ())
G_DECLARE_FINAL_TYPE (PipsumPlayerView, pipsum_player_view, PIPSUM, PLAYER_VIEW, PipsumPane)

extern const PipsumKey pipsum_player_keys[];
/* Filled from the table of methods when the page is set up. */
extern PipsumKey pipsum_method_keys[];
