/* The sets of faces with which a few dice give some sums. */

#pragma once

#include "core/query/subset.h"

#define PIPSUM_WHY_MAX_DICE 10

/* A set of faces, whatever their order among equal dice. */
typedef struct
{
  gint64 sum;
  gint64 faces[PIPSUM_WHY_MAX_DICE]; /* falling among equal dice */
  gboolean kept[PIPSUM_WHY_MAX_DICE];
  guint64 orderings; /* those that are in the event */
  /* How many of the outcomes each ordering stands for: 1 unless faces repeat or have weights. */
  PipsumInteger weight;
} PipsumCombination;

/* All the combinations that make one sum, shown or not. */
typedef struct
{
  gint64 sum;
  guint n_combinations;
  guint64 n_orderings;
} PipsumSumTally;

/* Whether @roll has few enough to go through them all in a moment. */
gboolean pipsum_combinations_are_few (const PipsumRoll *roll);
/* Lists the first of those in @subset, and a tally for each sum that it lists, both by rising
 * sum. Returns how many more there are. */
guint pipsum_combinations_find (const PipsumSubset *subset, GArray **combinations,
                                GArray **tallies);
