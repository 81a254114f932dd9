/* The axes of a chart of probabilities against sums. Heights are given as base-10 logarithms even
 * on a linear scale, because a far tail lies below what a double can hold. */

#pragma once

#include "core/query/lineup.h"
#include "paint/canvas.h"

#define PIPSUM_MAX_SLOTS 130

typedef struct
{
  PipsumRange frame; /* the sums in view */
  gint64 step;       /* between neighbouring bars */
  gboolean log_scale;
  double lowest; /* of the heights; only a log scale needs it */
  double highest;
  double sunk;          /* from 0 to 1: the share of each height that is left out */
  gboolean bare;        /* of the scale of heights, all but the baseline */
  gboolean decimals;    /* label heights as 0.15, not 15% */
  const char *caption;  /* under the sums, or NULL */
  PipsumRange emphasis; /* sums whose labels are bold */
  PipsumScale scale;    /* whole numbers if it is left as 0 */
  /* If there are any, these sums stand evenly spaced, and those between them take no room. */
  guint n_slots;
  gint64 slots[PIPSUM_MAX_SLOTS];
} PipsumAxes;

/* Gives each possible sum in the frame a slot, if they are few and lie far apart. Means keep
 * their axis. */
void pipsum_axes_close_gaps (PipsumAxes *self, const PipsumLineup *lineup);
/* @subject for a caption, with a warning if the gaps are closed. */
char *pipsum_axes_dup_caption (const PipsumAxes *self, const char *subject);

/* Where things go, once the axes have been fitted into an area. */
typedef struct
{
  PipsumAxes axes;
  PipsumBox box;
  guint n_lines; /* of labels under the bars */
  /* The sums at the left and right edges, less @axes.frame.from so that a double holds them; or
   * else the numbers of the slots there. */
  double left;
  double right;
  /* Heights are ticked at @first, @first + @stride … @last. On a log scale those are exponents; on
   * a linear one they are multiples of 10^@exponent. */
  gint64 first;
  gint64 last;
  gint64 stride;
  gint64 exponent;
} PipsumPlot;

PipsumPlot pipsum_plot_fit (const PipsumCanvas *canvas, PipsumBox area, const PipsumAxes *axes);
/* The grid, and the labels of both axes. */
void pipsum_plot_paint_axes (const PipsumPlot *self, const PipsumCanvas *canvas);

/* The grid and its labels alone, for a chart that labels its bars itself. Returns the
 * width of the widest label. */
double pipsum_plot_paint_heights (const PipsumPlot *self, const PipsumCanvas *canvas);
/* The labels under the bars and their caption alone. */
void pipsum_plot_paint_scores (const PipsumPlot *self, const PipsumCanvas *canvas);

double pipsum_plot_get_x (const PipsumPlot *self, gint64 sum);
/* The inverse, between the sums too. */
double pipsum_plot_get_sum (const PipsumPlot *self, double x);
/* Never below the baseline, nor far above the top. */
double pipsum_plot_get_y (const PipsumPlot *self, double log_height);
/* The width that one step between sums, or one slot, takes. */
double pipsum_plot_get_pitch (const PipsumPlot *self);

/* For any chart in @box. A line across it at @y, with @label to the left, whose width is returned.
 * Until @box has a width, it only measures. */
double pipsum_axis_paint_level (const PipsumCanvas *canvas, PipsumBox box, double y,
                                const char *label, gboolean base);
/* A mark under it at @x, over @label. */
void pipsum_axis_paint_tick (const PipsumCanvas *canvas, PipsumBox box, double x,
                             const char *label);

/* The least of 1, 2, 5, 10, 20, 50 … that is at least @least. */
gint64 pipsum_round_stride (double least);
