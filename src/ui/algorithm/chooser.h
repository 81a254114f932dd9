/* A row of buttons for the targets of an action. Where the row does not fit, a menu stands in. */

#pragma once

#include <gtk/gtk.h>

#define PIPSUM_TYPE_CHOOSER (pipsum_chooser_get_type ())
G_DECLARE_FINAL_TYPE (PipsumChooser, pipsum_chooser, PIPSUM, CHOOSER, GtkWidget)

void pipsum_chooser_add (PipsumChooser *self, const char *action, const char *target,
                         const char *title);
