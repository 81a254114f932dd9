/* All that has been rolled for one roll. Real and simulated rolls are held apart, and are added
 * together only for showing. */

#pragma once

#include "experiment/simulation.h"

typedef enum
{
  PIPSUM_SOURCE_SIMULATED,
  PIPSUM_SOURCE_REAL,
  PIPSUM_SOURCE_BOTH,
  PIPSUM_SOURCE_FAMOUS, /* published rolls, which belong to no pool */
} PipsumSource;

/* What was typed, pasted or imported. It is not changed once it is shared. */
typedef struct
{
  PipsumRoll *roll;
  PipsumTally *real;
  PipsumTally *simulated; /* imported, and marked so */
} PipsumEntries;

PipsumEntries *pipsum_entries_new (const PipsumRoll *roll);
PipsumEntries *pipsum_entries_copy (const PipsumEntries *self);
PipsumEntries *pipsum_entries_ref (const PipsumEntries *self);
void pipsum_entries_unref (PipsumEntries *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumEntries, pipsum_entries_unref)

guint64 pipsum_entries_get_n_rolls (const PipsumEntries *self);

/* What the program rolled. It is immutable, and may be shared between threads. */
typedef struct
{
  PipsumSimulation *simulation;
  PipsumThrow *last; /* NULL after a batch that was cancelled */
} PipsumRun;

PipsumRun *pipsum_run_ref (const PipsumRun *self);
void pipsum_run_unref (PipsumRun *self);

typedef struct
{
  PipsumEntries *entries;
  PipsumRun *run; /* NULL until the first simulated roll */
  guint32 seed;
  PipsumSource source; /* the part on show */
} PipsumPool;

/* Takes @entries, and shows the real rolls if there are any. The seed is random. */
PipsumPool *pipsum_pool_new_take (PipsumEntries *entries);
/* The copy shares the entries and the run. */
PipsumPool *pipsum_pool_copy (const PipsumPool *self);
void pipsum_pool_free (PipsumPool *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumPool, pipsum_pool_free)

guint64 pipsum_pool_count (const PipsumPool *self, PipsumSource source);
/* The part on show, as one tally. */
PipsumTally *pipsum_pool_dup_tally (const PipsumPool *self);

/* Each of these puts what it changed on show. On failure it changes nothing. */
gboolean pipsum_pool_set_count (PipsumPool *self, gint64 sum, guint64 count, GError **error);
gboolean pipsum_pool_add (PipsumPool *self, const PipsumTally *tally, gboolean simulated,
                          GError **error);
/* Forgets the run, so that the next one starts from @seed. */
void pipsum_pool_restart (PipsumPool *self, guint32 seed);
/* Empties the part on show. */
void pipsum_pool_clear (PipsumPool *self);
/* Puts @source on show, unless it is part of what is. */
void pipsum_pool_reveal (PipsumPool *self, PipsumSource source);

/* The pool's run after @n_rolls more, or after as many as were made before it was cancelled. */
PipsumRun *pipsum_pool_roll (const PipsumPool *self, guint64 n_rolls, PipsumProgress *progress,
                             GError **error);
