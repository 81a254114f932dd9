/* Numbered columns across a diagram. When they do not all fit, those far from the lit ones are
 * folded away, and three dots stand for them. */

#pragma once

#include "core/base/range.h"
#include "paint/canvas.h"

/* Lengths are in ems. */
typedef struct
{
  PipsumRange all;
  PipsumRange lit; /* kept in view if it fits */
  gint64 focus;    /* always kept in view */
  double pitch;
  double margin; /* at the left, for the names of rows */
} PipsumStripPlan;

typedef struct
{
  PipsumRange all;
  PipsumRange shown;
  double x;
  double pitch;
  double gap;
  double margin;
} PipsumStrip;

/* The margin for a name such as "11 dice". */
#define PIPSUM_STRIP_MARGIN 3.7

/* @canvas with its font made to suit a diagram of these columns that is @height ems tall. The
 * result borrows from @canvas. */
PipsumCanvas pipsum_strip_zoom (const PipsumCanvas *canvas, const PipsumStripPlan *plan,
                                double height);
/* Centred on @centre as nearly as the canvas allows. */
PipsumStrip pipsum_strip_fit (const PipsumCanvas *canvas, const PipsumStripPlan *plan,
                              double centre);

/* A column that is folded away has the box just beyond that end. */
PipsumBox pipsum_strip_get_box (const PipsumStrip *self, gint64 column, double y, double height);

/* Each is drawn about the line at @y. The dots mark where any of @columns are folded. */
void pipsum_strip_paint_name (const PipsumStrip *self, const PipsumCanvas *canvas, double y,
                              const char *name, gboolean bold);
void pipsum_strip_paint_dots (const PipsumStrip *self, const PipsumCanvas *canvas, double y,
                              PipsumRange columns);
/* The number of each column, after the name "Sum". */
void pipsum_strip_paint_sums (const PipsumStrip *self, const PipsumCanvas *canvas, double y,
                              gint64 bold);
