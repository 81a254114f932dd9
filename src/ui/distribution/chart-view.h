/* The chart in the window: it selects by pointer and by key, zooms, and reads out the sum under the
 * pointer. The "whole-span" property says whether it shows every sum. */

#pragma once

#include "model/model.h"
#include "paint/chart.h"
#include "ui/widgets/drawing.h"

#define PIPSUM_TYPE_CHART_VIEW (pipsum_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (PipsumChartView, pipsum_chart_view, PIPSUM, CHART_VIEW, PipsumDrawing)

/* The legend keeps clear of @buttons, which lie over the top right corner. */
void pipsum_chart_view_bind (PipsumChartView *self, PipsumModel *model, GtkWidget *buttons);

/* What is drawn now. The lineup in it is borrowed from the model. */
PipsumChart pipsum_chart_view_get_chart (PipsumChartView *self);
/* Where the sums went when it was last drawn. */
const PipsumPlot *pipsum_chart_view_get_plot (PipsumChartView *self);

/* By one notch, about the selection if that is in view. */
void pipsum_chart_view_zoom_in (PipsumChartView *self);
void pipsum_chart_view_zoom_out (PipsumChartView *self);
