/* Puts exports on the clipboard, in the background. Toasts tell of the outcome, and offer to cancel
 * a slow one. */

#pragma once

#include <gtk/gtk.h>

#include "model/export.h"
#include "model/runner.h"

/* The toasts appear over @widget. */
PipsumRunner *pipsum_copier_new (GtkWidget *widget);
/* Takes @export, in place of any that is still being copied. */
void pipsum_copier_copy (PipsumRunner *copier, PipsumExport *export);
