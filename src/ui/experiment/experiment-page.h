/* Simulated or real rolls of the model's first roll, held against theory. */

#pragma once

#include <adwaita.h>

#include "model/experiment/experiment.h"
#include "ui/page.h"

#define PIPSUM_TYPE_EXPERIMENT_PAGE (pipsum_experiment_page_get_type ())
G_DECLARE_FINAL_TYPE (PipsumExperimentPage, pipsum_experiment_page, PIPSUM, EXPERIMENT_PAGE, AdwBin)

PipsumExperiment *pipsum_experiment_page_get_experiment (PipsumExperimentPage *self);

/* Enters a count that is being typed, and then does as pipsum_experiment_flush(). */
gboolean pipsum_experiment_page_flush (PipsumExperimentPage *self, GError **error);

/* Asks for a file of recorded rolls. */
void pipsum_experiment_page_import (PipsumExperimentPage *self);
/* @id is "weldon" or "wolf". Any other does nothing. */
void pipsum_experiment_page_open_example (PipsumExperimentPage *self, const char *id);
