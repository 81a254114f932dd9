/* How a whole roll will be counted, costed before anything runs. The dice that each of its sums
 * simply adds have a plan, and its other terms are counted from their parts. Private to core. */

#pragma once

#include "core/count/plan.h"

typedef struct _PipsumTree PipsumTree;

/* Fails with PIPSUM_ERROR_LIMIT if the roll, or any part of it, is past a limit. It borrows @roll.
 */
PipsumTree *pipsum_tree_new (const PipsumRoll *roll, GError **error);
void pipsum_tree_free (PipsumTree *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumTree, pipsum_tree_free)

/* The plan, if that is all there is to it, and otherwise NULL. */
const PipsumPlan *pipsum_tree_get_only_plan (const PipsumTree *self);
/* The size of its table, as PIPSUM_MAX_TABLE_MIB reckons it. */
double pipsum_tree_get_mib (const PipsumTree *self);

/* Counts the roll. Sets @lowest to its lowest score, and adds the rest of each to @moments. */
PipsumTable *pipsum_tree_run (const PipsumTree *self, gint64 *lowest, PipsumMoments *moments,
                              PipsumProgress *progress, GError **error);
