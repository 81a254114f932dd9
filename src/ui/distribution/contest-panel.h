/* The chance that one of the rolls beats, ties with or loses to another. */

#pragma once

#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_CONTEST_PANEL (pipsum_contest_panel_get_type ())
G_DECLARE_FINAL_TYPE (PipsumContestPanel, pipsum_contest_panel, PIPSUM, CONTEST_PANEL, PipsumPane)
