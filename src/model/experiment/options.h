/* How the Experiment page shows the rolls. Each choice is a property, named as in a setup:
 * "experiment-view"; "show-working" and "significance", for the test; "running-chart", which says
 * what that follows; "experiment-summary", the tab above the list while there are events; and
 * "class-groups" and "group-rolls", the size of a simulated class.
 * Signal: "view-chosen", which is not held back while a setup is applied, as a notice is. */

#pragma once

#include <glib-object.h>

#define PIPSUM_MIN_CLASS_GROUPS 2
#define PIPSUM_MAX_GROUP_ROLLS 10000

typedef enum
{
  PIPSUM_EXPERIMENT_CHART,
  PIPSUM_EXPERIMENT_GROUPS,
  PIPSUM_EXPERIMENT_RACE,
} PipsumExperimentView;

typedef enum
{
  PIPSUM_RUNNING_AVERAGE,
  PIPSUM_RUNNING_EVENT,
} PipsumRunning;

typedef enum
{
  PIPSUM_SUMMARY_EVENTS,
  PIPSUM_SUMMARY_TEST,
} PipsumExperimentSummary;

/* The state as plain values. */
typedef struct
{
  PipsumExperimentView view;
  gboolean show_working;
  double significance; /* 0.05 for 5% */
  PipsumRunning running;
  PipsumExperimentSummary summary;
  guint n_groups;
  guint group_rolls;
} PipsumExperimentChoices;

#define PIPSUM_TYPE_EXPERIMENT_OPTIONS (pipsum_experiment_options_get_type ())
G_DECLARE_FINAL_TYPE (PipsumExperimentOptions, pipsum_experiment_options, PIPSUM,
                      EXPERIMENT_OPTIONS, GObject)

PipsumExperimentChoices pipsum_experiment_options_get (PipsumExperimentOptions *self);
