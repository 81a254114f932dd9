#pragma once

#include "core/why.h"
#include "paint/canvas.h"

/* Returns the height that it needs at the canvas's width. The grid of two dice fills what it gets.
 */
double pipsum_paint_why (const PipsumCanvas *canvas, const PipsumWhy *why);

/* The same in words, for someone who cannot see it. */
char *pipsum_why_describe (const PipsumWhy *why);
