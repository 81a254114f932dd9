/* Pictures and handouts on their way to a file, the clipboard or a printer. */

#pragma once

#include <gtk/gtk.h>

#include "model/export.h"
#include "paint/handout.h"
#include "paint/picture.h"

/* Each takes the picture or the handout. */
PipsumExport *pipsum_export_new_picture (PipsumPicture *picture);
PipsumExport *pipsum_export_new_handout (PipsumHandout *handout, const char *subject);

/* These two tell of their outcome in a toast, over @widget. */
void pipsum_copy_picture (GtkWidget *widget, PipsumPicture *picture);
void pipsum_print_handout (GtkWidget *widget, PipsumHandout *handout);
