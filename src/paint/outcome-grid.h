#pragma once

#include "core/query/why.h"
#include "paint/canvas.h"

/* Every outcome of the two dice of @why, in the largest square that fits @area, centred. The cells
 * in its event are lit. A @blank grid has empty cells to be filled in by hand. */
void pipsum_paint_outcome_grid (const PipsumCanvas *canvas, PipsumBox area, const PipsumWhy *why,
                                gboolean blank);
