/* What the Distribution page shows of the lineup, and the one selection.
 *
 * Properties: "view", "form", "log-scale", "normal-curve", "whole-span" and "edit-die", as the
 * controls have them; "details", the tab beside the selection; "event-a", the selection in words
 * such as "score >= 9", or empty until one is chosen; and "story", which an example tells for as
 * long as its rolls stay, or NULL.
 * Signals: "recounted", for a new lineup; "selection-changed", which also follows that; and
 * "reframed". */

#pragma once

#include "model/distribution/examples.h"
#include "model/play-timer.h"

#define PIPSUM_TYPE_DISTRIBUTION_MODEL (pipsum_distribution_model_get_type ())
G_DECLARE_FINAL_TYPE (PipsumDistributionModel, pipsum_distribution_model, PIPSUM,
                      DISTRIBUTION_MODEL, GObject)

/* The state as plain values. */
typedef struct
{
  const PipsumLineup *lineup;
  /* Each end is open or within the lineup's span. Until one is @chosen, or while the choice lies
   * outside the span, it is what the view asks about the most likely sum. */
  PipsumRange selection;
  gboolean chosen;
  PipsumRange frame; /* the sums that the chart shows */
  PipsumView view;
  PipsumForm form;
  gboolean log_scale;
  gboolean normal_curve;
  PipsumDetail details;
} PipsumDistributionState;

PipsumDistributionModel *pipsum_distribution_model_new (PipsumRolls *rolls);

const PipsumDistributionState *pipsum_distribution_model_get_state (PipsumDistributionModel *self);
PipsumPlayTimer *pipsum_distribution_model_get_sweep (PipsumDistributionModel *self);

/* Moves the frame if none of @range is in it. PIPSUM_RANGE_NONE takes the choice back. */
void pipsum_distribution_model_select (PipsumDistributionModel *self, PipsumRange range);
/* @frame comes from core/query/frame.h. New rolls get a frame of their own. */
void pipsum_distribution_model_set_frame (PipsumDistributionModel *self, PipsumRange frame);
/* NULL closes the story. */
void pipsum_distribution_model_show_example (PipsumDistributionModel *self,
                                             const PipsumExample *example);
