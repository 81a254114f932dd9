#pragma once

#include "experiment/thrower.h"
#include "paint/canvas.h"

/* One line: as many dice as fit, with those dropped or rerolled struck out, in the working of the
 * score. */
void pipsum_paint_throw (const PipsumCanvas *canvas, const PipsumRoll *roll,
                         const PipsumThrow *throw);

/* The same in words, for someone who cannot see it. */
char *pipsum_throw_describe (const PipsumThrow *throw, const PipsumRoll *roll);
