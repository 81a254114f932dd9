/* The bars or the line of one roll in a chart. Private to paint. */

#pragma once

#include "paint/chart.h"

typedef enum
{
  PIPSUM_LOOK_BARS,    /* one for each sum, side by side when there are several rolls */
  PIPSUM_LOOK_COLUMNS, /* one roll with more sums than room: each pixel keeps its tallest bar */
  PIPSUM_LOOK_LINES,   /* several rolls with more sums than room */
} PipsumLook;

typedef struct
{
  PipsumRange sums;
  double height; /* log₁₀, finite */
} PipsumSample;

PipsumLook pipsum_series_choose_look (const PipsumChart *chart, const PipsumAxes *axes,
                                      const PipsumCanvas *canvas);
/* At most about @most PipsumSample of roll number @series, by rising sum. */
GArray *pipsum_series_sample (const PipsumChart *chart, guint series, gsize most);
void pipsum_series_paint (const PipsumChart *chart, guint series, const GArray *samples,
                          PipsumLook look, const PipsumCanvas *canvas, const PipsumPlot *plot);
