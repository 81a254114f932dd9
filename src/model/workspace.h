/* All that the window shows: the rolls, and a model for each page. Widgets keep nothing that a
 * restart would miss.
 *
 * Properties: "page", "presenting", "hide-answers", and "show-average", which asks for the running
 * average while presenting. The signal "settled" says that every model
 * has caught up with the rolls, after a count or a setup. */

#pragma once

#include "model/algorithm/algorithm-model.h"
#include "model/distribution/distribution-model.h"
#include "model/experiment/models.h"

typedef enum
{
  PIPSUM_PAGE_DISTRIBUTION,
  PIPSUM_PAGE_EXPERIMENT,
  PIPSUM_PAGE_ALGORITHM,
  PIPSUM_N_PAGES
} PipsumPage;

#define PIPSUM_TYPE_WORKSPACE (pipsum_workspace_get_type ())
G_DECLARE_FINAL_TYPE (PipsumWorkspace, pipsum_workspace, PIPSUM, WORKSPACE, GObject)

PipsumWorkspace *pipsum_workspace_new (void);

PipsumRolls *pipsum_workspace_get_rolls (PipsumWorkspace *self);
PipsumDistributionModel *pipsum_workspace_get_distribution (PipsumWorkspace *self);
PipsumExperiment *pipsum_workspace_get_experiment (PipsumWorkspace *self);
const PipsumExperimentModels *pipsum_workspace_get_experiment_models (PipsumWorkspace *self);
PipsumAlgorithmModel *pipsum_workspace_get_algorithm (PipsumWorkspace *self);
/* See model/lesson/teacher.h. */
struct _PipsumTeacher *pipsum_workspace_get_teacher (PipsumWorkspace *self);

PipsumPage pipsum_workspace_get_page (PipsumWorkspace *self);
/* Whatever plays on the page that is left stops. */
void pipsum_workspace_set_page (PipsumWorkspace *self, PipsumPage page);

/* Fails if entered rolls are not on the disk after one more try. */
gboolean pipsum_workspace_flush (PipsumWorkspace *self, GError **error);

/* Whether the rolls and the events have been counted. */
gboolean pipsum_workspace_is_settled (PipsumWorkspace *self);
