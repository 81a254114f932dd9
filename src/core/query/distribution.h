/* The chance of every sum of a roll. It is immutable, and may be shared between threads. Callers
 * ask it questions and never see how it is stored. */

#pragma once

#include "core/base/progress.h"
#include "core/dice/roll.h"
#include "core/query/chance.h"
#include "core/query/scale.h"

typedef struct _PipsumDistribution PipsumDistribution;

/* Fails with PIPSUM_ERROR_LIMIT exactly when pipsum_distribution_new() would. It takes no time to
 * speak of and allocates nothing large. */
gboolean pipsum_distribution_check (const PipsumRoll *roll, GError **error);

PipsumDistribution *pipsum_distribution_new (const PipsumRoll *roll, PipsumProgress *progress,
                                             GError **error);
/* For tests: one group of fair dice gets rounded counts even if its exact table would fit. */
PipsumDistribution *pipsum_distribution_new_rounded (const PipsumRoll *roll,
                                                     PipsumProgress *progress, GError **error);
/* The same chances for the mean of the dice that count, whose number divides @divisor. It shares
 * the counts of @self. Every sum that it takes or gives is a mean on its scale. */
PipsumDistribution *pipsum_distribution_new_mean (const PipsumDistribution *self, gint64 divisor);
/* @self on the scale that it has outside any comparison, where its scores are the roll's own. */
PipsumDistribution *pipsum_distribution_dup_alone (const PipsumDistribution *self);
PipsumDistribution *pipsum_distribution_ref (const PipsumDistribution *self);
void pipsum_distribution_unref (PipsumDistribution *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumDistribution, pipsum_distribution_unref)

const PipsumRoll *pipsum_distribution_get_roll (const PipsumDistribution *self);
PipsumScale pipsum_distribution_get_scale (const PipsumDistribution *self);
/* @self, or for a mean the distribution that it was made from. */
const PipsumDistribution *pipsum_distribution_get_undivided (const PipsumDistribution *self);
/* The lowest and the highest sum. */
PipsumRange pipsum_distribution_get_span (const PipsumDistribution *self);
/* The greatest common step between sums; 1 when there is only one sum. */
gint64 pipsum_distribution_get_step (const PipsumDistribution *self);

/* The possible sums, in rising order, are its rows. */
gsize pipsum_distribution_get_n_rows (const PipsumDistribution *self);
gint64 pipsum_distribution_get_sum (const PipsumDistribution *self, gsize row);
/* How many possible sums lie in @range. @first, unless NULL, is set to how many lie below it. */
gsize pipsum_distribution_find_rows (const PipsumDistribution *self, PipsumRange range,
                                     gsize *first);

/* Whether it holds exact counts. If not, its chances know only the counts under 10¹⁵ in full. */
gboolean pipsum_distribution_is_exact (const PipsumDistribution *self);
/* These two need exact counts. */
mpz_srcptr pipsum_distribution_get_outcomes (const PipsumDistribution *self);
void pipsum_distribution_count_ways (const PipsumDistribution *self, PipsumRange range,
                                     mpz_ptr ways);
/* For any distribution. With rounded counts it can take seconds, and fails with PIPSUM_ERROR_LIMIT
 * if it would pass the limit on work. */
gboolean pipsum_distribution_count_exactly (const PipsumDistribution *self, PipsumRange range,
                                            mpz_ptr ways, mpz_ptr outcomes,
                                            PipsumProgress *progress, GError **error);

PipsumChance *pipsum_distribution_dup_chance (const PipsumDistribution *self, PipsumRange range);

/* For drawing: the base-10 logarithm of a probability, −∞ for none. It neither underflows nor is
 * exact. The peak is the greatest value that @view takes at any possible sum in @range. */
double pipsum_distribution_get_log (const PipsumDistribution *self, PipsumRange range);
double pipsum_distribution_get_log_peak (const PipsumDistribution *self, PipsumView view,
                                         PipsumRange range);

/* These two are of the scores as they are read, whatever the scale. */
mpq_srcptr pipsum_distribution_get_mean (const PipsumDistribution *self);
mpq_srcptr pipsum_distribution_get_variance (const PipsumDistribution *self);
/* The lowest sum with at least half of the outcomes at or below it. */
gint64 pipsum_distribution_get_median (const PipsumDistribution *self);
/* The lowest most likely sum. @n_modes, unless NULL, is set to how many are as likely. */
gint64 pipsum_distribution_get_mode (const PipsumDistribution *self, gsize *n_modes);
/* The highest most likely sum. */
gint64 pipsum_distribution_get_last_mode (const PipsumDistribution *self);
