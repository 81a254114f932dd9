/* What the files of PipsumExperiment share. */

#pragma once

#include "model/experiment/experiment-groups.h"
#include "model/experiment/store.h"

struct _PipsumExperiment
{
  GObject parent_instance;

  PipsumRolls *rolls;
  PipsumRoll *asked; /* the first roll, which may not have been counted yet */
  gboolean awake;
  gboolean recording; /* whether a change of roll is a step for Undo */
  char *problem;

  PipsumStore *store;
  GHashTable *logbooks; /* by the name of the roll */
  PipsumHistory history;
  /* During a lesson, the two as they were before it. */
  GHashTable *earlier_logbooks;
  PipsumHistory earlier_history;

  PipsumLineup *lineup;     /* of the roll on show, alone */
  PipsumResults *published; /* on show in place of its logbook, or NULL */
  gboolean pooled_cells;
  PipsumResults *results;
  PipsumFit *fit;
  PipsumRunner *fitter;

  guint32 group_id; /* of the current group, if the open class has it */
  char *typed;      /* a count or a name that has not been entered, or NULL */
  gint64 typed_sum;

  PipsumRunner *roller;
  PipsumPlayTimer *timer;
  GQueue batches; /* the sizes of those that wait */
};

/* Emits "changed". */
void pipsum_experiment_announce (PipsumExperiment *self);
/* Makes the results anew, and announces them. */
void pipsum_experiment_show (PipsumExperiment *self);
/* Takes @logbook in place of the one on show, as a step that can be undone. */
void pipsum_experiment_commit (PipsumExperiment *self, PipsumChange change, PipsumLogbook *logbook);

/* The current group. */
const PipsumGroupTally *pipsum_experiment_peek_group (PipsumExperiment *self);
/* Fails unless the table has room for @more groups. */
gboolean pipsum_experiment_check_columns (PipsumExperiment *self, guint more, GError **error);

/* Stops, and drops the rolls of the batch under way. */
void pipsum_experiment_abandon_rolling (PipsumExperiment *self);
/* The PipsumBeatFunc of Keep Rolling. */
guint pipsum_experiment_beat (gpointer experiment, gboolean first);
