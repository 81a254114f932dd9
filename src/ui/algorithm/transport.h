/* The player's words and controls: what the step did, the buttons, the scrubber and the speed. */

#pragma once

#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_TRANSPORT (pipsum_transport_get_type ())
G_DECLARE_FINAL_TYPE (PipsumTransport, pipsum_transport, PIPSUM, TRANSPORT, PipsumPane)
