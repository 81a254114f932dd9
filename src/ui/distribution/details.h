/* What stands beside the selection: why it has its ways and, when they apply, its normal estimates
 * and the contest between two rolls. The tabs appear only when there is a choice. */

#pragma once

#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_DETAILS (pipsum_details_get_type ())
G_DECLARE_FINAL_TYPE (PipsumDetails, pipsum_details, PIPSUM, DETAILS, PipsumPane)
