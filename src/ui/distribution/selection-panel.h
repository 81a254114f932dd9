/* From and To, and the chance of that range. */

#pragma once

#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_SELECTION_PANEL (pipsum_selection_panel_get_type ())
G_DECLARE_FINAL_TYPE (PipsumSelectionPanel, pipsum_selection_panel, PIPSUM, SELECTION_PANEL,
                      PipsumPane)
