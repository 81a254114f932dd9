#pragma once

#include "paint/canvas.h"

/* Its width over its height. */
#define PIPSUM_HORSE_ASPECT 1.5

/* A horse that faces right, with its nose at @x and its hooves at @y. @stride runs from 0, which is
 * standing, to 1, a full gallop. */
void pipsum_paint_horse (const PipsumCanvas *canvas, double x, double y, double height,
                         double stride, PipsumColour colour);
