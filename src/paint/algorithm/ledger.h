/* A small table with a row for each of a few numbers of dice: the rolls that backtracking tries
 * against the cells of the table, or, with a mistake, the total it gives against the right one. */

#pragma once

#include "algorithm/exercise.h"
#include "paint/canvas.h"

typedef struct _PipsumLedger PipsumLedger;

/* The row of @exercise is lit. With a mistake, it has one only if it can be traced. */
PipsumLedger *pipsum_ledger_new (const PipsumExercise *exercise);
void pipsum_ledger_free (PipsumLedger *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumLedger, pipsum_ledger_free)

const char *pipsum_ledger_get_title (const PipsumLedger *self);
/* All of it, for a screen reader. */
char *pipsum_ledger_dup_text (const PipsumLedger *self);
/* As many rows as fit, the exercise's own among them. */
void pipsum_ledger_paint (const PipsumLedger *self, const PipsumCanvas *canvas);
