/* The outcomes of one distribution that lie in an event: the ways inside it for each score. It is
 * immutable, and may be shared between threads. A range of scores takes no time and no room. */

#pragma once

#include "core/event/event.h"
#include "core/query/distribution.h"

typedef struct _PipsumSubset PipsumSubset;

/* Fails exactly when pipsum_subset_new() would, and at once. @mean is whether the scores are means.
 */
gboolean pipsum_subset_check (const PipsumEvent *event, const PipsumRoll *roll, gboolean mean,
                              GError **error);
/* Whether counting it, or refusing to, takes much less than a frame. */
gboolean pipsum_subset_is_quick (const PipsumEvent *event, const PipsumDistribution *distribution);

PipsumSubset *pipsum_subset_new (const PipsumEvent *event, const PipsumDistribution *distribution,
                                 PipsumProgress *progress, GError **error);
PipsumSubset *pipsum_subset_new_range (const PipsumDistribution *distribution, PipsumRange range);
PipsumSubset *pipsum_subset_ref (const PipsumSubset *self);
void pipsum_subset_unref (PipsumSubset *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumSubset, pipsum_subset_unref)

const PipsumEvent *pipsum_subset_get_event (const PipsumSubset *self);
const PipsumDistribution *pipsum_subset_get_distribution (const PipsumSubset *self);

/* Whether it is all the outcomes of one range of scores. @range is set to that, with any open end
 * that the event has, or else to the least range that holds it. */
gboolean pipsum_subset_get_range (const PipsumSubset *self, PipsumRange *range);
/* Whether any outcome in it has a score in @range. */
gboolean pipsum_subset_meets (const PipsumSubset *self, PipsumRange range);
/* Whether it holds the outcome in which the dice show @faces. */
gboolean pipsum_subset_holds (const PipsumSubset *self, const gint64 *faces);
/* For drawing: how much of the ways for @score it holds. Only none is 0, and only all is 1. */
double pipsum_subset_get_share (const PipsumSubset *self, gint64 score);

PipsumChance *pipsum_subset_dup_chance (const PipsumSubset *self);
/* Its ways that make @score. This needs exact counts. */
void pipsum_subset_count_score (const PipsumSubset *self, gint64 score, mpz_ptr ways);
/* As pipsum_distribution_count_exactly(). */
gboolean pipsum_subset_count_exactly (const PipsumSubset *self, mpz_ptr ways, mpz_ptr outcomes,
                                      PipsumProgress *progress, GError **error);

/* The outcome in which the dice of @distribution show @faces, which it borrows. With NULL it has
 * only its units. */
PipsumOutcome pipsum_outcome_of_faces (const PipsumDistribution *distribution, const gint64 *faces);
