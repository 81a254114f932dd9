/* How often two events happened in some rolls. It is immutable, and may be shared between threads.
 */

#pragma once

#include "core/event/event.h"
#include "core/query/distribution.h"
#include "experiment/simulation.h"

typedef enum
{
  PIPSUM_HIT_A,
  PIPSUM_HIT_B,
  PIPSUM_HIT_BOTH,
  PIPSUM_N_HITS
} PipsumHit;

typedef struct
{
  PipsumTally *rolls;
  /* The rolls in which it happened. NULL if there is no such event, or they cannot tell. */
  PipsumTally *hits[PIPSUM_N_HITS];
  /* These are NULL unless a simulation was gone through. */
  GArray *trace;          /* A's share of the rolls, at each point of the simulation's own trace */
  PipsumThrower *thrower; /* where it ended */
} PipsumFrequencies;

/* Either of @events may be NULL, and each suits the roll. A tally cannot tell of faces. */
PipsumFrequencies *pipsum_frequencies_new (const PipsumDistribution *distribution,
                                           PipsumEvent *const events[2], const PipsumTally *tally);
/* Throws the dice of @simulation again from its seed, to see their faces and order. It goes on from
 * @earlier, unless that is NULL, which must be of the same events and seed. Fails at once if it
 * would pass the limit on work, or when cancelled. */
PipsumFrequencies *pipsum_frequencies_new_replay (const PipsumDistribution *distribution,
                                                  PipsumEvent *const events[2],
                                                  const PipsumSimulation *simulation,
                                                  const PipsumFrequencies *earlier,
                                                  PipsumProgress *progress, GError **error);
PipsumFrequencies *pipsum_frequencies_ref (const PipsumFrequencies *self);
void pipsum_frequencies_unref (PipsumFrequencies *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumFrequencies, pipsum_frequencies_unref)

/* Of the rolls with a score in @range; 0 if there are none, or they cannot tell. */
double pipsum_frequencies_get_share (const PipsumFrequencies *self, PipsumHit hit,
                                     PipsumRange range);
