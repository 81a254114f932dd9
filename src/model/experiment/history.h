/* The steps that Undo and Redo walk through. A step is the state to go back to, so the two are one
 * operation in opposite directions. */

#pragma once

#include "model/experiment/logbook.h"

typedef enum
{
  PIPSUM_CHANGE_NONE,
  PIPSUM_CHANGE_ROLL, /* of the notation */
  PIPSUM_CHANGE_ROLLING,
  PIPSUM_CHANGE_SEED,
  PIPSUM_CHANGE_COUNT,
  PIPSUM_CHANGE_IMPORT,
  PIPSUM_CHANGE_CLEAR,
  PIPSUM_CHANGE_PASTE,
  PIPSUM_CHANGE_GROUP,   /* a new one */
  PIPSUM_CHANGE_NAME,    /* of a group or a class */
  PIPSUM_CHANGE_REMOVAL, /* likewise */
  PIPSUM_CHANGE_CLASS,   /* another is open */
  PIPSUM_CHANGE_POOLING,
} PipsumChange;

typedef enum
{
  PIPSUM_UNDO,
  PIPSUM_REDO,
} PipsumDirection;

typedef struct
{
  PipsumChange change;
  PipsumRoll *roll;
  PipsumLogbook *logbook; /* NULL when only the roll changed */
} PipsumUndoStep;

/* @logbook may be NULL. */
PipsumUndoStep *pipsum_undo_step_new (PipsumChange change, const PipsumRoll *roll,
                                      const PipsumLogbook *logbook);
void pipsum_undo_step_free (PipsumUndoStep *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumUndoStep, pipsum_undo_step_free)

/* All zero is an empty history. */
typedef struct
{
  GQueue steps[2]; /* for each direction, nearest first */
} PipsumHistory;

void pipsum_history_clear (PipsumHistory *self);

/* Notes a change to a logbook. Rolling that follows rolling is one step. */
void pipsum_history_record (PipsumHistory *self, PipsumChange change, const PipsumLogbook *before);
/* Notes a change of roll. One that was only passed through, and not @used, is no step by itself. */
void pipsum_history_record_roll (PipsumHistory *self, const PipsumRoll *before, gboolean used,
                                 const PipsumRoll *after);

/* Moves the steps of @later, which began where this one stands, to its end. */
void pipsum_history_continue (PipsumHistory *self, PipsumHistory *later);

/* Brings another copy's change into every step, so that Undo takes back only this copy's own. */
void pipsum_history_rebase (PipsumHistory *self, const PipsumEntries *from,
                            const PipsumEntries *to);

/* NULL when there is none. */
const PipsumUndoStep *pipsum_history_peek (const PipsumHistory *self, PipsumDirection direction);
/* Gives up the nearest step, and takes @present as the way back. */
PipsumUndoStep *pipsum_history_travel (PipsumHistory *self, PipsumDirection direction,
                                       PipsumUndoStep *present);
