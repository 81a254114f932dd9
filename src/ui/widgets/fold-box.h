/* A column of children, of which those with the style class "optional" are shown only while there
 * is room for the whole of them. The last goes first. */

#pragma once

#include <gtk/gtk.h>

#define PIPSUM_TYPE_FOLD_BOX (pipsum_fold_box_get_type ())
G_DECLARE_FINAL_TYPE (PipsumFoldBox, pipsum_fold_box, PIPSUM, FOLD_BOX, GtkWidget)
