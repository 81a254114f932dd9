/* The χ² test as a course sets it out, with the choice of its level. */

#pragma once

#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_WORKING_PANEL (pipsum_working_panel_get_type ())
G_DECLARE_FINAL_TYPE (PipsumWorkingPanel, pipsum_working_panel, PIPSUM, WORKING_PANEL, PipsumPane)
