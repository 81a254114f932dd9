/* What the Distribution page shows of the lineup, and the one selection.
 *
 * Properties: "view", "form", "log-scale", "normal-curve", "whole-span", "edit-die", "edit-events"
 * and "relation", as the controls have them; "details", the tab beside the selection; and "event-a"
 * and "event-b", texts such as "score >= 9", each empty until it is chosen. "outcomes" is a switch
 * that choosing a view turns off, and "picture" is the two as one choice. Signals: "recounted", for
 * a new lineup; "selection-changed", which also follows that; "revealed", for any change of the
 * secrets; and "reframed". */

#pragma once

#include "core/query/readable-chance.h"
#include "core/query/selection.h"
#include "model/play-timer.h"
#include "model/rolls.h"

#define PIPSUM_TYPE_DISTRIBUTION_MODEL (pipsum_distribution_model_get_type ())
G_DECLARE_FINAL_TYPE (PipsumDistributionModel, pipsum_distribution_model, PIPSUM,
                      DISTRIBUTION_MODEL, GObject)

typedef enum
{
  PIPSUM_A,
  PIPSUM_B,
  PIPSUM_N_LETTERS
} PipsumLetter;

/* What stands beside the selection. */
typedef enum
{
  PIPSUM_DETAIL_WHY,
  PIPSUM_DETAIL_NORMAL,
  PIPSUM_DETAIL_CONTEST,
  PIPSUM_DETAIL_TABLE,
} PipsumDetail;

/* The state as plain values. */
typedef struct
{
  const PipsumLineup *lineup;
  const PipsumSecrets *secrets;
  /* The question. B may be NULL. Until A is @chosen, or while a range that was pointed at lies
   * outside the span, it is what the view asks about the most likely sum, or about the lowest while
   * answers are hidden. */
  PipsumEvent *events[PIPSUM_N_LETTERS];
  PipsumRelation relation;
  gboolean chosen;
  /* Its answer, always for @lineup. While it is being counted, or if it cannot be, it is not
   * @answered, and nothing is selected. */
  PipsumSelection *selection;
  gboolean answered;
  char *problem; /* why it cannot be, or why a change was refused; or NULL */
  gboolean edit_events;
  PipsumRange frame; /* the sums that the chart shows */
  PipsumView view;
  gboolean outcomes; /* in place of the chart */
  PipsumForm form;
  gboolean log_scale;
  gboolean normal_curve;
  PipsumDetail details;
} PipsumDistributionState;

PipsumDistributionModel *pipsum_distribution_model_new (PipsumRolls *rolls);

const PipsumDistributionState *pipsum_distribution_model_get_state (PipsumDistributionModel *self);
PipsumPlayTimer *pipsum_distribution_model_get_sweep (PipsumDistributionModel *self);

/* It counts the events that take long. */
PipsumRunner *pipsum_distribution_model_get_runner (PipsumDistributionModel *self);

/* These three move the frame if none of the selection is in it. NULL takes an event back. */
void pipsum_distribution_model_set_event (PipsumDistributionModel *self, PipsumLetter letter,
                                          const PipsumEvent *event);
/* Makes A a range, each end of which is then open or within the span. PIPSUM_RANGE_NONE takes A
 * back. */
void pipsum_distribution_model_select (PipsumDistributionModel *self, PipsumRange range);
/* Takes @score out of A if any of it is in, and otherwise puts it in. */
void pipsum_distribution_model_toggle_score (PipsumDistributionModel *self, gint64 score);
/* As in core/query/pointing.h, for the first roll. An A that is not chosen counts as empty. */
void pipsum_distribution_model_toggle_outcome (PipsumDistributionModel *self, PipsumLetter letter,
                                               const gint64 *faces);
void pipsum_distribution_model_toggle_face (PipsumDistributionModel *self, PipsumLetter letter,
                                            guint die, gint64 face);
/* @frame comes from core/query/frame.h. New rolls get a frame of their own. */
void pipsum_distribution_model_set_frame (PipsumDistributionModel *self, PipsumRange frame);
