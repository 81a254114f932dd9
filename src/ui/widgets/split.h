/* The layout of a page. Its three children are, in order, the picture, a strip under it, and a side
 * panel. In a narrow window the strip runs under both of the others. A hidden child leaves its room
 * to the picture. */

#pragma once

#include <gtk/gtk.h>

#define PIPSUM_TYPE_SPLIT (pipsum_split_get_type ())
G_DECLARE_FINAL_TYPE (PipsumSplit, pipsum_split, PIPSUM, SPLIT, GtkWidget)

/* For the dispose of a widget that is a plain parent of its children. */
void pipsum_widget_unparent_children (GtkWidget *widget);
