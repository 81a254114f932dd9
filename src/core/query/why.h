/* Why an event has the ways that it has, in the most concrete terms that fit the roll. */

#pragma once

#include "core/query/combinations.h"
#include "core/query/selection.h"

typedef enum
{
  PIPSUM_WHY_GRID,         /* two dice: every outcome */
  PIPSUM_WHY_COMBINATIONS, /* a few dice: the faces, each set with its orderings */
  PIPSUM_WHY_LAST_DIE,     /* many dice: the counts for one die fewer */
  PIPSUM_WHY_NONE,         /* many dice, where one die more does not simply add */
  PIPSUM_WHY_BARRED,       /* the combinations would be it, but were not to be used */
} PipsumWhyKind;

/* With the last die showing @face, the other dice must make @rest. */
typedef struct
{
  PipsumFace face;
  PipsumRange rest;
  PipsumChance *chance; /* of @rest, for the other dice */
} PipsumPart;

typedef struct
{
  PipsumWhyKind kind;
  gboolean hidden; /* its owner sets this, to have it shown without its counts */
  PipsumDistribution *asked;
  /* The same and the range on the roll's own scale, where a mean is held as its sum. */
  PipsumDistribution *distribution;
  PipsumRange range; /* the least that holds the event */
  gboolean is_range;
  PipsumSubset *lit;      /* of @asked */
  PipsumSubset *outlined; /* B, or NULL */
  /* Combinations or parts past those listed. */
  guint n_left_out;

  /* PIPSUM_WHY_COMBINATIONS: both by rising sum. Each combination listed has its tally. */
  GArray *combinations;
  GArray *tallies;

  /* PIPSUM_WHY_LAST_DIE */
  const PipsumDice *last;
  PipsumDistribution *fewer;
  GArray *parts;
} PipsumWhy;

/* @known, which may be NULL, is the @fewer of an earlier answer; it saves counting that again. */
PipsumWhy *pipsum_why_new (const PipsumDistribution *distribution, PipsumRange range,
                           const PipsumDistribution *known, PipsumProgress *progress,
                           GError **error);
/* The same for the first roll of @selection. Under Each, the combinations are those of A and of B.
 * @barred has the bit 1 << kind of each kind that is not to be used. */
PipsumWhy *pipsum_why_new_for_selection (const PipsumSelection *selection, guint barred,
                                         const PipsumDistribution *known, PipsumProgress *progress,
                                         GError **error);
void pipsum_why_free (PipsumWhy *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumWhy, pipsum_why_free)
