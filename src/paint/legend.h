/* The marks that tell rolls apart without colour, and the legend that names them. */

#pragma once

#include "paint/canvas.h"

/* The shape for roll number @series, centred on the point. */
void pipsum_paint_marker (const PipsumCanvas *canvas, guint series, double x, double y,
                          double size);
/* Sets the colour, width and dashes of that roll's line. */
void pipsum_set_series_line (const PipsumCanvas *canvas, guint series);

/* Draws the key of legend entry @index into @box. */
typedef void (*PipsumKeyFunc) (const PipsumCanvas *canvas, guint index, PipsumBox box,
                               gconstpointer data);

/* Flows @labels from the top left of @area, each after its key. Returns the height taken. */
double pipsum_paint_legend (const PipsumCanvas *canvas, PipsumBox area, const char *const *labels,
                            PipsumKeyFunc paint_key, gconstpointer data);

/* A large "?" about a point, for a whole picture that is hidden. */
void pipsum_paint_cover (const PipsumCanvas *canvas, double x, double y);
