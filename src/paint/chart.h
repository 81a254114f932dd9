/* The chart of a lineup. Its cost goes with its size in pixels, not with the number of sums. */

#pragma once

#include "core/number/readable.h"
#include "core/query/secrets.h"
#include "core/query/selection.h"
#include "paint/axes.h"
#include "paint/picture.h"

typedef struct
{
  const PipsumLineup *lineup;
  PipsumView view;
  PipsumForm form;
  gboolean log_scale;
  gboolean normal_curve;
  PipsumRange frame;                /* from paint/frame.h */
  const PipsumSelection *selection; /* for the lineup, or NULL */
  double corner; /* how much of the top right, beside the legend, to leave for buttons */
  /* Nothing that is drawn or said depends on the bars that these hide. */
  const PipsumSecrets *secrets;
  double sunk; /* from 0 to 1: how far the bars have yet to rise */
} PipsumChart;

/* Fills the canvas, legend included, and says where the sums went. */
PipsumPlot pipsum_chart_paint (const PipsumChart *self, const PipsumCanvas *canvas);

gboolean pipsum_chart_hides (const PipsumChart *self, gint64 sum);
/* Whether a point at the height @y over @sum is on a "?" or in its frame. */
gboolean pipsum_chart_has_cover_at (const PipsumChart *self, const PipsumPlot *plot, gint64 sum,
                                    double y, double em);

PipsumPicture *pipsum_chart_dup_picture (const PipsumChart *self);

/* A line at @sum and a label with its chances, over a chart already painted. */
void pipsum_chart_paint_readout (const PipsumChart *self, const PipsumCanvas *canvas,
                                 const PipsumPlot *plot, gint64 sum);

/* The chart in words, for someone who cannot see it. */
char *pipsum_chart_describe (const PipsumChart *self);
/* @sum, and a line for its chance under each roll. */
char *pipsum_chart_describe_bar (const PipsumChart *self, gint64 sum);
