#pragma once

#include "algorithm/pseudocode.h"
#include "paint/canvas.h"

/* The pseudocode, as large as the width allows, with the lines of @step lit and any mistake
 * underlined. @step may be NULL. Returns the height taken. */
double pipsum_paint_listing (const PipsumCanvas *canvas, const PipsumExercise *exercise,
                             const PipsumStep *step);
/* The same for a screen reader. */
char *pipsum_listing_dup_text (const PipsumExercise *exercise);
