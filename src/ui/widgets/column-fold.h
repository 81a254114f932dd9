/* Holds a column view in a scroller. It asks for the width of all the columns, and hides the last
 * of them for as long as they would be cut. */

#pragma once

#include <gtk/gtk.h>

#define PIPSUM_TYPE_COLUMN_FOLD (pipsum_column_fold_get_type ())
G_DECLARE_FINAL_TYPE (PipsumColumnFold, pipsum_column_fold, PIPSUM, COLUMN_FOLD, GtkWidget)

GtkWidget *pipsum_column_fold_new (GtkColumnView *view);

/* For each column of such a view, in place of a fixed width. */
void pipsum_column_set_width (GtkColumnViewColumn *column, int width);
