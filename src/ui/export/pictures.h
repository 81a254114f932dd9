/* Pictures and handouts as exports. */

#pragma once

#include <gtk/gtk.h>

#include "model/export.h"
#include "paint/picture.h"

/* Takes @picture. */
PipsumExport *pipsum_export_new_picture (PipsumPicture *picture);
PipsumExport *pipsum_export_new_handout (const PipsumDistribution *distribution,
                                         PipsumRange selection);

/* Takes @export, which is a handout. A failure is told in a toast over @widget. */
void pipsum_print_handout (GtkWidget *widget, PipsumExport *export);
