/* Where a count is too long to show in full: works out all of its digits in the background, and
 * copies them. It is hidden for rolls whose counts are short. */

#pragma once

#include <gtk/gtk.h>

#include "model/model.h"

#define PIPSUM_TYPE_EXACT_COUNT (pipsum_exact_count_get_type ())
G_DECLARE_FINAL_TYPE (PipsumExactCount, pipsum_exact_count, PIPSUM, EXACT_COUNT, GtkBox)

/* The most digits that the selection's counts are shown with. */
#define PIPSUM_SHOWN_DIGITS 18

void pipsum_exact_count_bind (PipsumExactCount *self, PipsumModel *model);
/* The ways for the selection on the first roll; with @fraction, over its outcomes. */
void pipsum_exact_count_copy (PipsumExactCount *self, gboolean fraction);
