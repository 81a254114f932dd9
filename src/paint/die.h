#pragma once

#include "core/dice/roll.h"
#include "paint/canvas.h"

/* A square die with its top left corner at the point. It shows pips for 1 to 6 if @pips is set, and
 * otherwise its number. */
void pipsum_paint_die (const PipsumCanvas *canvas, double x, double y, double size, gint64 value,
                       gboolean pips, PipsumColour colour);

/* The same in a @box that may be wider than it is tall, to hold a long number. */
void pipsum_paint_wide_die (const PipsumCanvas *canvas, PipsumBox box, gint64 value, gboolean pips,
                            PipsumColour colour);
/* How wide a die @size tall must be for its number to be read. */
double pipsum_measure_die (const PipsumCanvas *canvas, double size, gint64 value);

/* Whether every single throw can be shown as pips, and whether every final face can too, so that
 * equal dice never mix the styles. */
gboolean pipsum_dice_throw_pips (const PipsumDice *dice);
gboolean pipsum_dice_have_pips (const PipsumDice *dice);
