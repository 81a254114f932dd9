/* The player: the choice of method, its diagram, its pseudocode and the controls. */

#pragma once

#include <adwaita.h>

#include "model/algorithm/player.h"
#include "model/model.h"

#define PIPSUM_TYPE_PLAYER_VIEW (pipsum_player_view_get_type ())
G_DECLARE_FINAL_TYPE (PipsumPlayerView, pipsum_player_view, PIPSUM, PLAYER_VIEW, AdwBin)

/* @model is where a roll that the view offers is set. */
void pipsum_player_view_bind (PipsumPlayerView *self, PipsumModel *model);
PipsumPlayer *pipsum_player_view_get_player (PipsumPlayerView *self);
void pipsum_player_view_set_presenting (PipsumPlayerView *self, gboolean presenting);
