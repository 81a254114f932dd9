/* Where a prediction is made, by dragging bars or by counting hands. */

#pragma once

#include "ui/keys.h"
#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_PREDICT_PANE (pipsum_predict_pane_get_type ())
G_DECLARE_FINAL_TYPE (PipsumPredictPane, pipsum_predict_pane, PIPSUM, PREDICT_PANE, PipsumPane)

extern const PipsumKey pipsum_predict_keys[];
