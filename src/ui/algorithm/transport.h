/* The player's words and controls: what the step did or asks, the buttons, the scrubber and the
 * speed. The focus goes to the entry for an answer. */

#pragma once

#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_TRANSPORT (pipsum_transport_get_type ())
G_DECLARE_FINAL_TYPE (PipsumTransport, pipsum_transport, PIPSUM, TRANSPORT, PipsumPane)
