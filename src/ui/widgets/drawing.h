/* A widget that a painter fills, in the palette and the font of the moment.
 *
 * The "paint" signal hands over a const PipsumCanvas, and the handler returns a double: the height
 * that it needs at that width, or 0. With the "fit-height" property set, the widget asks for that
 * height, which it finds by painting on a canvas of no height. */

#pragma once

#include <gtk/gtk.h>

#include "paint/canvas.h"

#define PIPSUM_TYPE_DRAWING (pipsum_drawing_get_type ())
G_DECLARE_DERIVABLE_TYPE (PipsumDrawing, pipsum_drawing, PIPSUM, DRAWING, GtkWidget)

struct _PipsumDrawingClass
{
  GtkWidgetClass parent_class;

  double (*paint) (PipsumDrawing *self, const PipsumCanvas *canvas);
};

/* What a screen reader says of it, after its name. */
void pipsum_drawing_describe (PipsumDrawing *self, const char *description);

/* For answers that are revealed all at once. From now on the progress runs from 0 to 1 in a
 * moment, unless motion is reduced or the drawing is out of sight. It is 1 at rest. */
void pipsum_drawing_animate (PipsumDrawing *self);
double pipsum_drawing_get_progress (PipsumDrawing *self);

/* The size of any widget's font, in pixels. */
double pipsum_widget_get_em (GtkWidget *widget);
