/* The keys of the Experiment page. They are bound on the window for as long as the page is on show,
 * because the focus is often in the roll bar, and Undo must reach a change made there. */

#pragma once

#include "ui/experiment/throw-bar.h"

/* @page has the experiment.* actions, and holds the other two. */
void pipsum_experiment_keys_install (GtkWidget *page, PipsumThrowBar *throw_bar,
                                     PipsumExperiment *experiment);
