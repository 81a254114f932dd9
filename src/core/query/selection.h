/* A question about a lineup, with its answer: an event A, perhaps a second event B, and how they
 * are related. It is immutable, and may be shared between threads. */

#pragma once

#include "core/base/limits.h"
#include "core/query/lineup.h"
#include "core/query/subset.h"

typedef enum
{
  PIPSUM_RELATION_EACH, /* which it always is without B */
  PIPSUM_RELATION_AND,
  PIPSUM_RELATION_OR,
  PIPSUM_RELATION_GIVEN,
} PipsumRelation;

/* For one roll. */
typedef struct
{
  PipsumSubset *a;
  PipsumSubset *b;    /* NULL without B */
  PipsumSubset *both; /* likewise */
  /* What is filled in: A for Each, either for Or, and both for And and Given. */
  PipsumSubset *lit;
  /* The chance of that, or for Given its share of B; NULL if B is then impossible. */
  PipsumChance *chance;
} PipsumFinding;

typedef struct
{
  PipsumLineup *lineup;
  PipsumEvent *a;
  PipsumEvent *b; /* may be NULL */
  PipsumRelation relation;
  /* Whether what is lit is the same range of scores for every roll. @range is that, or else the
   * least that holds all that is lit. Only the first kind has open ends. */
  gboolean is_range;
  PipsumRange range;
  PipsumFinding rolls[PIPSUM_MAX_ROLLS];
} PipsumSelection;

/* Whether making it, or refusing to, takes much less than a frame. */
gboolean pipsum_selection_is_quick (const PipsumLineup *lineup, const PipsumEvent *a,
                                    const PipsumEvent *b, PipsumRelation relation);
PipsumSelection *pipsum_selection_new (const PipsumLineup *lineup, const PipsumEvent *a,
                                       const PipsumEvent *b, PipsumRelation relation,
                                       PipsumProgress *progress, GError **error);
PipsumSelection *pipsum_selection_new_range (const PipsumLineup *lineup, PipsumRange range);
PipsumSelection *pipsum_selection_ref (const PipsumSelection *self);
void pipsum_selection_unref (PipsumSelection *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumSelection, pipsum_selection_unref)

/* The range whose chance is asked for; NULL if that is empty, or the question is any other. */
const PipsumRange *pipsum_selection_get_range (const PipsumSelection *self);
/* Whether anything that is lit, for any roll, has a score in @range. */
gboolean pipsum_selection_meets (const PipsumSelection *self, PipsumRange range);
/* Whether @score is lit, or under Each is in B. */
gboolean pipsum_selection_shows (const PipsumSelection *self, gint64 score);
/* A range that holds all such scores. */
PipsumRange pipsum_selection_get_shown (const PipsumSelection *self);

/* The outcomes in A or not, and in B or not. The third row and column are totals. */
typedef struct
{
  PipsumInteger ways[3][3];
} PipsumTwoWay;

/* For a finding with B. It takes no time with exact counts, and is otherwise as
 * pipsum_distribution_count_exactly(). */
PipsumTwoWay *pipsum_two_way_new (const PipsumFinding *finding, PipsumProgress *progress,
                                  GError **error);
void pipsum_two_way_free (PipsumTwoWay *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumTwoWay, pipsum_two_way_free)

gboolean pipsum_two_way_is_independent (const PipsumTwoWay *self);
