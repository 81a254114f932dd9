/* One condition of an event, as menus and numbers; or in words, if they cannot say it. */

#pragma once

#include "model/distribution/conditions.h"
#include "model/distribution/distribution-model.h"
#include "ui/widgets/notice.h"

#define PIPSUM_TYPE_CONDITION_VIEW (pipsum_condition_view_get_type ())
G_DECLARE_FINAL_TYPE (PipsumConditionView, pipsum_condition_view, PIPSUM, CONDITION_VIEW, GtkBox)

/* It changes the event @letter of @model. @notice tells of a number that is refused. */
PipsumConditionView *pipsum_condition_view_new (PipsumDistributionModel *model, PipsumLetter letter,
                                                PipsumNotice *notice);
/* @clause is of that event as it now stands. */
void pipsum_condition_view_show (PipsumConditionView *self, const PipsumClause *clause);
