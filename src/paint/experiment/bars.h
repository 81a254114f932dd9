/* What the bar charts of an experiment share. */

#pragma once

#include "paint/axes.h"

/* The colour of a prediction. */
#define PIPSUM_SERIES_PREDICTION 3

/* The foot of the bar is striped for the share @in_a of its rolls, and framed for @in_b. */
void pipsum_paint_rolls_bar (const PipsumCanvas *canvas, PipsumBox box, double in_a, double in_b);

/* The whole height of the plot, as wide as a bar for @sums with its gaps. */
PipsumBox pipsum_plot_get_column (const PipsumPlot *plot, PipsumRange sums);
/* The bar in @column that reaches up to @top, and is never too short to see. */
PipsumBox pipsum_column_get_bar (const PipsumCanvas *canvas, PipsumBox column, double top);
/* The row of the possible score nearest to @x. It looks at every row. */
guint pipsum_plot_find_row (const PipsumPlot *plot, const PipsumLineup *lineup, double x);
