/* How often the events happened, each beside its chance. */

#pragma once

#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_EVENTS_PANEL (pipsum_events_panel_get_type ())
G_DECLARE_FINAL_TYPE (PipsumEventsPanel, pipsum_events_panel, PIPSUM, EVENTS_PANEL, PipsumPane)
