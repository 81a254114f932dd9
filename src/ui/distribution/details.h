/* What stands beside the selection: why it has its ways and, when they apply, its normal estimates
 * and the contest between two rolls. The switcher appears only when there is a choice. */

#pragma once

#include <gtk/gtk.h>

#include "model/model.h"

#define PIPSUM_TYPE_DETAILS (pipsum_details_get_type ())
G_DECLARE_FINAL_TYPE (PipsumDetails, pipsum_details, PIPSUM, DETAILS, GtkBox)

void pipsum_details_bind (PipsumDetails *self, PipsumModel *model);
/* @name is "why", "normal" or "contest". It comes to the top once the model's rolls are counted,
 * and must apply to them. */
void pipsum_details_prefer (PipsumDetails *self, const char *name);
