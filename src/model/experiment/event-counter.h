/* Counts the events of the Distribution page in the rolls on show, in the background.
 *
 * Signal: "changed", for the report. */

#pragma once

#include "experiment/frequencies.h"
#include "model/distribution/distribution-model.h"
#include "model/experiment/experiment.h"
#include "model/experiment/options.h"

#define PIPSUM_TYPE_EVENT_COUNTER (pipsum_event_counter_get_type ())
G_DECLARE_FINAL_TYPE (PipsumEventCounter, pipsum_event_counter, PIPSUM, EVENT_COUNTER, GObject)

/* One event in words. All three are NULL if there is no such event. */
typedef struct
{
  char *title;     /* "A: the sum is 5 to 9" */
  char *frequency; /* "127 of 180 ≈ 70.56%" */
  char *chance;    /* "66.67%", which is an answer */
} PipsumEventFigures;

/* The Distribution page numbers its own from 0. */
#define PIPSUM_EVENT_CHANCE_SECRET(hit) PIPSUM_SECRET (PIPSUM_TOPIC_EVENT, -1 - (gint64) (hit))

typedef struct
{
  gboolean chosen; /* whether there is any event */
  /* For A, B, and what is asked of the two together. */
  PipsumEventFigures figures[PIPSUM_N_HITS];
  char *problem;                  /* why something is not counted, or NULL */
  PipsumFrequencies *frequencies; /* NULL while the first count is awaited; it lags */
  gboolean can_follow;            /* whether the running chart can follow A */
  double chance;                  /* of A; NAN if it is not known */
} PipsumEventReport;

PipsumEventCounter *pipsum_event_counter_new (PipsumExperiment *experiment,
                                              PipsumDistributionModel *distribution,
                                              PipsumExperimentOptions *options);

const PipsumEventReport *pipsum_event_counter_get_report (PipsumEventCounter *self);
