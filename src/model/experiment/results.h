/* The rolls on show. It is immutable, and may be shared between threads. */

#pragma once

#include "core/query/lineup.h"
#include "experiment/fit.h"
#include "experiment/groups.h"
#include "model/experiment/logbook.h"
#include "model/export.h"

typedef struct
{
  PipsumLineup *lineup;                   /* of the one roll */
  const PipsumDistribution *distribution; /* that of the lineup */
  PipsumSource source;
  PipsumTally *tally;
  PipsumGroups *groups;      /* of the real rolls, whatever is on show; published rolls are one */
  PipsumSimulatedRolls *run; /* NULL unless its rolls are among those on show */
  char *label;               /* such as "360 real rolls" */
} PipsumResults;

PipsumResults *pipsum_results_new (const PipsumLineup *lineup, const PipsumLogbook *logbook);
PipsumResults *pipsum_results_new_published (const PipsumLineup *lineup, const PipsumTally *counts,
                                             const char *caption);
PipsumResults *pipsum_results_ref (const PipsumResults *self);
void pipsum_results_unref (PipsumResults *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumResults, pipsum_results_unref)

/* NULL unless it made all of the rolls, so that their order and faces are known. */
const PipsumSimulation *pipsum_results_get_simulation (const PipsumResults *self);
/* The groups among the rolls on show: several real ones, or else a simulated class, or NULL. */
const PipsumGroups *pipsum_results_get_groups (const PipsumResults *self);

/* Whether real rolls alone are on show, in more than one group. */
gboolean pipsum_results_are_grouped (const PipsumResults *self);
/* The experiment CSV. */
PipsumExport *pipsum_results_dup_export (const PipsumResults *self);
