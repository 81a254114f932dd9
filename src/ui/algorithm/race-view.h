/* The race: each racer's steps and time, beside a chart of how the steps grow. */

#pragma once

#include <adwaita.h>

#include "paint/picture.h"

#define PIPSUM_TYPE_RACE_VIEW (pipsum_race_view_get_type ())
G_DECLARE_FINAL_TYPE (PipsumRaceView, pipsum_race_view, PIPSUM, RACE_VIEW, AdwBin)

/* Starts a race unless the last was on the same dice. It is cancelled when the view is hidden. */
void pipsum_race_view_set_dice (PipsumRaceView *self, int dice, int sides);
PipsumPicture *pipsum_race_view_dup_picture (PipsumRaceView *self);
void pipsum_race_view_set_presenting (PipsumRaceView *self, gboolean presenting);
