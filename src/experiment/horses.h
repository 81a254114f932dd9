/* The horse race: a lane for each score, and each throw moves the horse of its score one square. */

#pragma once

#include "core/query/distribution.h"
#include "experiment/thrower.h"

#define PIPSUM_MAX_LANES 24
/* In squares. */
#define PIPSUM_MAX_RACE_LENGTH 30
#define PIPSUM_N_RACES 1000

typedef struct
{
  guint count;
  gint64 scores[PIPSUM_MAX_LANES]; /* rising */
} PipsumLanes;

/* Horses are numbered from 1 with no gaps, as a class would number them, unless the lanes would not
 * fit or over a quarter would never move. Then, and for means, only possible scores have lanes.
 * Fails with PIPSUM_ERROR_LIMIT if those are too many. */
gboolean pipsum_lanes_init (PipsumLanes *self, const PipsumDistribution *distribution,
                            GError **error);
/* @score must have a lane. */
guint pipsum_lanes_find (const PipsumLanes *self, gint64 score);

/* Where the horses stand after a throw. It is immutable, and may be shared between threads. */
typedef struct PipsumStandings PipsumStandings;

struct PipsumStandings
{
  PipsumStandings *before; /* NULL at the start */
  PipsumThrow *throw;      /* NULL at the start, and for real dice */
  guint mover;             /* the lane of the last throw */
  guint n_throws;
  guint lead; /* the most steps */
  guint steps[PIPSUM_MAX_LANES];
};

PipsumStandings *pipsum_standings_new (void);
/* Takes @throw. */
PipsumStandings *pipsum_standings_new_after (const PipsumStandings *before, guint lane,
                                             PipsumThrow *throw);
PipsumStandings *pipsum_standings_ref (const PipsumStandings *self);
void pipsum_standings_unref (PipsumStandings *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumStandings, pipsum_standings_unref)

/* Those at which a race of @length was won, or else @self. */
const PipsumStandings *pipsum_standings_stop_at (const PipsumStandings *self, guint length);

/* How PIPSUM_N_RACES races ended, by lane. It is immutable, and may be shared between threads. */
typedef struct
{
  guint counts[PIPSUM_MAX_LANES];
  double chances[PIPSUM_MAX_LANES];    /* for drawing */
  char *percentages[PIPSUM_MAX_LANES]; /* the exact chances, for reading */
} PipsumWins;

PipsumWins *pipsum_wins_ref (const PipsumWins *self);
void pipsum_wins_unref (PipsumWins *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumWins, pipsum_wins_unref)

/* All that there is to show of a race. */
typedef struct
{
  PipsumDistribution *distribution;
  PipsumLanes lanes;
  guint length;
  PipsumStandings *standings;
  PipsumWins *wins; /* or NULL */
} PipsumHorses;

PipsumHorses *pipsum_horses_copy (const PipsumHorses *self);
void pipsum_horses_clear (PipsumHorses *self);
void pipsum_horses_free (PipsumHorses *self);

/* If so, the last to move is the winner. */
gboolean pipsum_horses_have_finished (const PipsumHorses *self);
/* "7" or "3.5". */
char *pipsum_horses_dup_name (const PipsumHorses *self, guint lane);

/* Fails at once, with PIPSUM_ERROR_LIMIT, if pipsum_horses_run_many() would take too long. */
gboolean pipsum_horses_check_many (const PipsumHorses *self, GError **error);
/* Throws the dice for every race. It fails only when cancelled. */
PipsumWins *pipsum_horses_run_many (const PipsumHorses *self, guint32 seed,
                                    PipsumProgress *progress, GError **error);
