/* Looks for what is cut off or written over in a window that has been laid out. */

#pragma once

#include <gtk/gtk.h>

/* A sentence for each fault. Unless it may be @abridged, a list that ends in "…and 3 more" is one.
 */
GPtrArray *faults_find (GtkWindow *window, gboolean abridged);
