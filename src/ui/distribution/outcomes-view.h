/* Outcomes in the window: a click or a key puts a cell, or all that a die heads, in an event or
 * takes it out. */

#pragma once

#include "model/distribution/distribution-model.h"
#include "paint/outcomes.h"
#include "ui/keys.h"
#include "ui/widgets/drawing.h"

#define PIPSUM_TYPE_OUTCOMES_VIEW (pipsum_outcomes_view_get_type ())
G_DECLARE_FINAL_TYPE (PipsumOutcomesView, pipsum_outcomes_view, PIPSUM, OUTCOMES_VIEW,
                      PipsumDrawing)

void pipsum_outcomes_view_bind (PipsumOutcomesView *self, PipsumDistributionModel *model);

/* Where the cells went when it was last drawn; NULL if it had none. */
const PipsumBoard *pipsum_outcomes_view_get_board (PipsumOutcomesView *self);

extern const PipsumKey pipsum_outcomes_keys[];

/* It borrows the selection. */
PipsumOutcomes pipsum_outcomes_of_state (const PipsumDistributionState *state);
