/* The track of the horse race. A click on a lane, or its number and Enter, is a real throw. */

#pragma once

#include "model/experiment/horse-race.h"
#include "ui/keys.h"
#include "ui/widgets/drawing.h"

#define PIPSUM_TYPE_TRACK_VIEW (pipsum_track_view_get_type ())
G_DECLARE_FINAL_TYPE (PipsumTrackView, pipsum_track_view, PIPSUM, TRACK_VIEW, PipsumDrawing)

/* Once. Both outlive the view. */
void pipsum_track_view_follow (PipsumTrackView *self, PipsumHorseRace *race,
                               PipsumAnswers *answers);

extern const PipsumKey pipsum_track_keys[];
