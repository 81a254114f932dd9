/* Tells the user what becomes of entered rolls: set aside, merged, or kept at last. */

#pragma once

#include <gtk/gtk.h>

#include "model/experiment/experiment.h"

/* For as long as @page lasts. It has the actions "experiment.undo" and "experiment.redo". */
void pipsum_keeping_tell (GtkWidget *page, PipsumExperiment *experiment);
