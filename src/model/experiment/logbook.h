/* All that has been rolled for one roll. Real and simulated rolls are held apart, and are added
 * together only for showing. */

#pragma once

#include "experiment/simulation.h"
#include "model/experiment/entries.h"

typedef enum
{
  PIPSUM_SOURCE_SIMULATED,
  PIPSUM_SOURCE_REAL,
  PIPSUM_SOURCE_BOTH,
  PIPSUM_SOURCE_PUBLISHED, /* published rolls, which belong to no logbook */
} PipsumSource;

/* What the program rolled. It is immutable, and may be shared between threads. */
typedef struct
{
  PipsumSimulation *simulation;
  PipsumThrow *last; /* NULL after a class, or a batch that was cancelled */
} PipsumSimulatedRolls;

PipsumSimulatedRolls *pipsum_simulated_rolls_ref (const PipsumSimulatedRolls *self);
void pipsum_simulated_rolls_unref (PipsumSimulatedRolls *self);

typedef struct
{
  PipsumEntries *entries;
  PipsumSimulatedRolls *run; /* NULL until the first simulated roll */
  guint32 seed;
  PipsumSource source; /* the part on show */
  gboolean run_alone;  /* in a lesson, imported rolls are not among the simulated ones */
} PipsumLogbook;

/* Takes @entries, and shows the real rolls if any have been begun. The seed is random. */
PipsumLogbook *pipsum_logbook_new_take (PipsumEntries *entries);
/* The copy shares the entries and the run. */
PipsumLogbook *pipsum_logbook_copy (const PipsumLogbook *self);
void pipsum_logbook_free (PipsumLogbook *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumLogbook, pipsum_logbook_free)

guint64 pipsum_logbook_count (const PipsumLogbook *self, PipsumSource source);
/* The part on show, as one tally. */
PipsumTally *pipsum_logbook_dup_tally (const PipsumLogbook *self);

/* Each of these puts what it changed on show. On failure it changes nothing. */
gboolean pipsum_logbook_set_groups (PipsumLogbook *self, const PipsumGroups *groups,
                                    GError **error);
/* @group is one of the open class. */
gboolean pipsum_logbook_set_tally (PipsumLogbook *self, guint group, const PipsumTally *tally,
                                   GError **error);
gboolean pipsum_logbook_add_simulated (PipsumLogbook *self, const PipsumTally *tally,
                                       GError **error);
/* Settles @entries, which nobody else holds, and which have no more rolls than the present ones. */
void pipsum_logbook_set_entries (PipsumLogbook *self, PipsumEntries *entries);
/* Forgets the run, so that the next one starts from @seed. */
void pipsum_logbook_restart (PipsumLogbook *self, guint32 seed);
/* Empties the part on show, and sets pooled classes aside again. Groups that are all empty already
 * give way to a single one. */
void pipsum_logbook_clear (PipsumLogbook *self);

/* A run from the logbook's seed, of @n_each rolls for each of @n_groups. It has no run yet. */
PipsumSimulatedRolls *pipsum_logbook_roll_class (const PipsumLogbook *self, guint n_groups,
                                                 guint64 n_each, PipsumProgress *progress,
                                                 GError **error);
/* The logbook's run after @n_rolls more, or after as many as were made before it was cancelled. */
PipsumSimulatedRolls *pipsum_logbook_roll (const PipsumLogbook *self, guint64 n_rolls,
                                           PipsumProgress *progress, GError **error);
