#pragma once

#include "core/query/why.h"
#include "paint/canvas.h"

/* It is drawn as large as fits. On a canvas of no height, it returns the least that would do. */
double pipsum_paint_why (const PipsumCanvas *canvas, const PipsumWhy *why);

/* The same in words, for someone who cannot see it. */
char *pipsum_why_describe (const PipsumWhy *why);
