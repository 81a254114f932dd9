/* The rolls made and entered for the first roll. Each roll has a logbook of its own, which comes
 * back with it. Every change can be undone, and entered rolls go to the store at once.
 *
 * Properties: "source"; "pooled-cells", whether the list has the cells of the test in place of the
 * sums; and "problem", a message that waits to be read, or NULL.
 * Signals: "changed", for anything that the getters return; "recovered", as for the store;
 * "merged", when another copy's rolls have come in; and "stepped" (way back, set aside), whenever
 * Undo or Redo comes to mean something else. That gives the PipsumDirection which takes the step
 * back, and whether the step put entered rolls into a dated copy. */

#pragma once

#include "model/experiment/history.h"
#include "model/experiment/tally-rows.h"
#include "model/play-timer.h"
#include "model/rolls.h"

#define PIPSUM_TYPE_EXPERIMENT (pipsum_experiment_get_type ())
G_DECLARE_FINAL_TYPE (PipsumExperiment, pipsum_experiment, PIPSUM, EXPERIMENT, GObject)

/* It shows nothing until it has been woken. */
PipsumExperiment *pipsum_experiment_new (PipsumRolls *rolls);
/* Asleep, it stays with the roll that it has, and catches up when it wakes. */
void pipsum_experiment_set_awake (PipsumExperiment *self, gboolean awake);
gboolean pipsum_experiment_is_awake (PipsumExperiment *self);
/* While it is off, a change of roll is no step for Undo. */
void pipsum_experiment_set_recording (PipsumExperiment *self, gboolean recording);
/* Takes up the roll that has been counted, even while asleep. */
void pipsum_experiment_catch_up (PipsumExperiment *self);
/* Fails if entered rolls are not on the disk after one more try. */
gboolean pipsum_experiment_flush (PipsumExperiment *self, GError **error);

const PipsumResults *pipsum_experiment_get_results (PipsumExperiment *self);
const PipsumLogbook *pipsum_experiment_get_logbook (PipsumExperiment *self);
/* NULL while the first fit is awaited. It lags while the fitter is busy. */
const PipsumFit *pipsum_experiment_get_fit (PipsumExperiment *self);
/* They have no test while answers are hidden: its cells tell which scores are rare. */
PipsumTallyRows pipsum_experiment_get_rows (PipsumExperiment *self);
/* That of Keep Rolling. */
PipsumPlayTimer *pipsum_experiment_get_timer (PipsumExperiment *self);
PipsumRunner *pipsum_experiment_get_fitter (PipsumExperiment *self);
/* Busy during a batch. */
PipsumRunner *pipsum_experiment_get_roller (PipsumExperiment *self);

/* Whether it is on show, which is unless answers are hidden. */
gboolean pipsum_experiment_get_theory (PipsumExperiment *self);
void pipsum_experiment_set_problem (PipsumExperiment *self, const char *message);
/* Any @source ends the showing of published rolls, and PIPSUM_SOURCE_PUBLISHED does no more. */
void pipsum_experiment_set_source (PipsumExperiment *self, PipsumSource source);

/* In the background, after any batches that were asked for already. */
void pipsum_experiment_roll (PipsumExperiment *self, guint64 n_rolls);
/* Likewise, in place of the simulated rolls that were made before. */
void pipsum_experiment_simulate_class (PipsumExperiment *self, guint n_groups, guint n_each);
/* Keeps the rolls made so far, unless they are part of a class. */
void pipsum_experiment_stop_rolling (PipsumExperiment *self);

/* In place of a sum, when the name of the current group is typed. */
#define PIPSUM_GROUP_NAME G_MININT64

/* A count of the current group can be half typed: 12, several joined by +, or +5 to add to the
 * count that is there. Whatever takes it off show enters it first, for the roll that it was typed
 * for. */
void pipsum_experiment_type (PipsumExperiment *self, gint64 sum, const char *text);
/* NULL unless a count is being typed for @sum. */
const char *pipsum_experiment_get_typed (PipsumExperiment *self, gint64 sum);
/* Text that is no count stays, to be put right. */
gboolean pipsum_experiment_enter_typed (PipsumExperiment *self, GError **error);
/* FALSE if there was nothing to drop. */
gboolean pipsum_experiment_drop_typed (PipsumExperiment *self);
/* Enters it, or else drops it and makes that the problem. */
void pipsum_experiment_finish_typing (PipsumExperiment *self);

/* The real rolls: at least one group, borrowed until "changed". */
const PipsumGroups *pipsum_experiment_get_groups (PipsumExperiment *self);
/* Adds one real throw of @sum to the current group, the one whose column was last used, as a step
 * for Undo. It refuses a sum that the dice cannot make. */
gboolean pipsum_experiment_add_throw (PipsumExperiment *self, gint64 sum, GError **error);

/* As for a logbook, with real rolls in the current group. The sums are possible ones. */
gboolean pipsum_experiment_set_count (PipsumExperiment *self, gint64 sum, guint64 count,
                                      GError **error);
gboolean pipsum_experiment_add (PipsumExperiment *self, const PipsumTally *tally,
                                gboolean simulated, GError **error);
void pipsum_experiment_restart (PipsumExperiment *self, guint32 seed);
gboolean pipsum_experiment_can_clear (PipsumExperiment *self);
void pipsum_experiment_clear (PipsumExperiment *self);

/* What Undo or Redo would take back or make again. */
PipsumChange pipsum_experiment_peek (PipsumExperiment *self, PipsumDirection direction);
void pipsum_experiment_travel (PipsumExperiment *self, PipsumDirection direction);
