#pragma once

#include "paint/picture.h"

/* The steps of every racer of a race against the number of dice, on a log scale, marked at @dice.
 */
void pipsum_paint_growth (const PipsumCanvas *canvas, int dice, int sides);
PipsumPicture *pipsum_growth_dup_picture (int dice, int sides);
