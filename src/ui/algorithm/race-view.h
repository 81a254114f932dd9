/* The race: each racer's steps and time, beside a chart of how the steps grow. */

#pragma once

#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_RACE_VIEW (pipsum_race_view_get_type ())
G_DECLARE_FINAL_TYPE (PipsumRaceView, pipsum_race_view, PIPSUM, RACE_VIEW, PipsumPane)
