/* The number of rolls and their average and, beside the theory, the χ² test and what it means. */

#pragma once

#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_FIT_PANEL (pipsum_fit_panel_get_type ())
G_DECLARE_FINAL_TYPE (PipsumFitPanel, pipsum_fit_panel, PIPSUM, FIT_PANEL, PipsumPane)
