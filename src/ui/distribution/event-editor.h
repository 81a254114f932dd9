/* The menus that build the events A and B, and relate them. */

#pragma once

#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_EVENT_EDITOR (pipsum_event_editor_get_type ())
G_DECLARE_FINAL_TYPE (PipsumEventEditor, pipsum_event_editor, PIPSUM, EVENT_EDITOR, PipsumPane)
