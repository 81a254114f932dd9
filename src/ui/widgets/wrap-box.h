/* A row of children that goes on to another line when it runs out of width. A child that expands
 * takes what its line has to spare. (AdwWrapBox is newer than the oldest libadwaita supported.) */

#pragma once

#include <gtk/gtk.h>

#define PIPSUM_TYPE_WRAP_BOX (pipsum_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (PipsumWrapBox, pipsum_wrap_box, PIPSUM, WRAP_BOX, GtkWidget)
