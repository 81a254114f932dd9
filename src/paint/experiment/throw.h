#pragma once

#include "core/query/scale.h"
#include "experiment/thrower.h"
#include "paint/canvas.h"

/* One line: as many dice as fit, with those dropped or rerolled struck out, in the working of the
 * score, and then the mean if @scale is one of means. */
void pipsum_paint_throw (const PipsumCanvas *canvas, const PipsumRoll *roll,
                         const PipsumThrow *throw, PipsumScale scale);

/* The same in words, for someone who cannot see it. */
char *pipsum_throw_describe (const PipsumThrow *throw, const PipsumRoll *roll);
