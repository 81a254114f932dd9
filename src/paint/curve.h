/* The normal curve of a roll, and the area under it that estimates a range. Private to paint. */

#pragma once

#include "paint/axes.h"

void pipsum_paint_curve (const PipsumCanvas *canvas, const PipsumPlot *plot,
                         const PipsumDistribution *distribution, PipsumView view);
/* Over bars of the Exactly view, for roll number @series: hatches the corrected area of @range, and
 * fills the half bars that the correction adds. */
void pipsum_paint_curve_area (const PipsumCanvas *canvas, const PipsumPlot *plot,
                              const PipsumDistribution *distribution, guint series,
                              PipsumRange range);
/* A column of small charts in @area: the @whole curve if asked for, and each end of @range
 * enlarged, so that a half bar can be seen however thin the bars are. */
void pipsum_paint_close_ups (const PipsumCanvas *canvas, PipsumBox area,
                             const PipsumDistribution *distribution, PipsumRange range,
                             gboolean whole);

/* For a legend. */
void pipsum_paint_curve_key (const PipsumCanvas *canvas, PipsumBox box, gboolean hatched);
void pipsum_paint_half_bar_key (const PipsumCanvas *canvas, PipsumBox box);
