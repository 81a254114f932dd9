/* A widget that a painter fills, in the palette and the font of the moment.
 *
 * The "paint" signal hands over a const PipsumCanvas, and the handler returns a double: the height
 * that it needs at that width, or 0. With the "fit-height" property set, the widget asks for that
 * height, which it finds by painting on a canvas of no height. */

#pragma once

#include <gtk/gtk.h>

#include "paint/canvas.h"

#define PIPSUM_TYPE_FIGURE (pipsum_figure_get_type ())
G_DECLARE_DERIVABLE_TYPE (PipsumFigure, pipsum_figure, PIPSUM, FIGURE, GtkWidget)

struct _PipsumFigureClass
{
  GtkWidgetClass parent_class;

  double (*paint) (PipsumFigure *self, const PipsumCanvas *canvas);
};

/* What a screen reader says of it, after its name. */
void pipsum_figure_describe (PipsumFigure *self, const char *description);

/* The size of any widget's font, in pixels. */
double pipsum_widget_get_em (GtkWidget *widget);
