/* The chart in the window: it selects by pointer and by key, zooms, and reads out the sum under the
 * pointer. */

#pragma once

#include "model/distribution/distribution-model.h"
#include "paint/chart.h"
#include "ui/keys.h"
#include "ui/widgets/drawing.h"

#define PIPSUM_TYPE_CHART_VIEW (pipsum_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (PipsumChartView, pipsum_chart_view, PIPSUM, CHART_VIEW, PipsumDrawing)

/* The legend keeps clear of @buttons, which lie over the top right corner. */
void pipsum_chart_view_bind (PipsumChartView *self, PipsumDistributionModel *model,
                             GtkWidget *buttons);

/* Where the sums went when it was last drawn. */
const PipsumPlot *pipsum_chart_view_get_plot (PipsumChartView *self);

/* In for 1 and out for −1, about the selection if that is in view. Returns TRUE, as keys do. */
gboolean pipsum_chart_view_zoom (GtkWidget *widget, int direction);

extern const PipsumKey pipsum_chart_keys[];

/* It borrows the lineup. */
PipsumChart pipsum_chart_of_state (const PipsumDistributionState *state);
