/* The chart of the rolls, under the controls that simulate them or tap them in. */

#pragma once

#include "ui/keys.h"
#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_CHART_PANE (pipsum_chart_pane_get_type ())
G_DECLARE_FINAL_TYPE (PipsumChartPane, pipsum_chart_pane, PIPSUM, CHART_PANE, PipsumPane)

extern const PipsumKey pipsum_tap_keys[];
