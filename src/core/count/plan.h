/* Which kernels will count the dice that a roll adds and subtracts, chosen and costed before any of
 * them runs. Its other terms are left to tree.h. Private to core. */

#pragma once

#include "core/base/progress.h"
#include "core/count/moments.h"

typedef struct _PipsumPlan PipsumPlan;

/* Fails with PIPSUM_ERROR_LIMIT if the roll is past a limit. */
PipsumPlan *pipsum_plan_new (const PipsumRoll *roll, GError **error);
void pipsum_plan_free (PipsumPlan *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumPlan, pipsum_plan_free)

/* The roll's dice if they are one group of fair ones, and otherwise NULL. */
const PipsumGroup *pipsum_plan_get_fair_group (const PipsumPlan *self);
/* Whether they are, and too many for an exact table. Such a plan is not run. */
gboolean pipsum_plan_is_rounded (const PipsumPlan *self);

/* The size of its table, exact or rounded, as PIPSUM_MAX_TABLE_MIB reckons it. */
double pipsum_plan_get_mib (const PipsumPlan *self);

/* In nanoseconds. */
double pipsum_plan_get_cost (const PipsumPlan *self);

/* Each fails with PIPSUM_ERROR_LIMIT if its figure is past the limit. */
gboolean pipsum_plan_check_span (gint64 span, GError **error);
gboolean pipsum_plan_check_table (double mib, GError **error);
gboolean pipsum_plan_check_work (double nanoseconds, GError **error);

/* Counts the roll, and adds its dice to @moments. */
PipsumTable *pipsum_plan_run (const PipsumPlan *self, PipsumMoments *moments,
                              PipsumProgress *progress, GError **error);
