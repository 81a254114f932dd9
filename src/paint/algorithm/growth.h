#pragma once

#include "core/query/secrets.h"
#include "paint/picture.h"

/* The racers have the numbers from 0. */
#define PIPSUM_GROWTH_SECRET PIPSUM_SECRET (PIPSUM_TOPIC_RACE, -1)

/* The steps of every racer of a race against the number of dice, on a log scale, marked at @dice.
 * While they are @hidden, there is only the question. */
void pipsum_paint_growth (const PipsumCanvas *canvas, int dice, int sides, gboolean hidden);
PipsumPicture *pipsum_growth_dup_picture (int dice, int sides, gboolean hidden);
