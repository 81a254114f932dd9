/* Tells the user what becomes of entered rolls: set aside, merged, or not kept. */

#pragma once

#include "model/experiment/experiment.h"
#include "ui/widgets/notice.h"

/* For as long as @page lasts. It has the actions "experiment.undo" and "experiment.redo". */
void pipsum_keeping_tell (GtkWidget *page, PipsumNotice *notice, PipsumExperiment *experiment);
