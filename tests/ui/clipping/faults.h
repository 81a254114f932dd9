/* Looks for what is cut off or written over in a window that has been laid out. */

#pragma once

#include <gtk/gtk.h>

/* A sentence for each fault. */
GPtrArray *faults_find (GtkWindow *window);
