/* What a chart has in the place of its hidden bars. Private to paint. */

#pragma once

#include "paint/chart.h"

/* @chart without what would give a hidden answer away. */
PipsumChart pipsum_hidden_bars_censor (const PipsumChart *chart);
/* The height, as a log₁₀, of a scale that most rolls with such scores fit. It lets bars be revealed
 * one by one without saying how tall the others are. */
double pipsum_hidden_bars_guess_height (const PipsumChart *chart);
/* As many "?" as fit, and an empty frame for each bar that is asked about. */
void pipsum_hidden_bars_paint (const PipsumChart *chart, const PipsumCanvas *canvas,
                               const PipsumPlot *plot);
