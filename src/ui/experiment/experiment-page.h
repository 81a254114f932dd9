/* Simulated or real rolls of the first roll, held against theory. */

#pragma once

#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_EXPERIMENT_PAGE (pipsum_experiment_page_get_type ())
G_DECLARE_FINAL_TYPE (PipsumExperimentPage, pipsum_experiment_page, PIPSUM, EXPERIMENT_PAGE,
                      PipsumPane)

/* Asks for a file of recorded rolls. */
void pipsum_experiment_page_import (PipsumExperimentPage *self);
