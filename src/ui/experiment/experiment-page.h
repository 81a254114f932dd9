#pragma once

#include <adwaita.h>

#include "ui/page.h"

#define PIPSUM_TYPE_EXPERIMENT_PAGE (pipsum_experiment_page_get_type ())
G_DECLARE_FINAL_TYPE (PipsumExperimentPage, pipsum_experiment_page, PIPSUM, EXPERIMENT_PAGE, AdwBin)

void pipsum_experiment_page_import (PipsumExperimentPage *self);
/* @id is "weldon" or "wolf". */
void pipsum_experiment_page_open_example (PipsumExperimentPage *self, const char *id);
