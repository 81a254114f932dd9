/* The chance that a score is the first to be thrown so many times: that its horse wins the race. */

#pragma once

#include "core/query/distribution.h"

/* About how many seconds it takes, on the machine in docs/performance.md. */
double pipsum_first_home_estimate (const PipsumDistribution *distribution, guint length);

/* An exact PipsumChance for each of @scores, which include every possible one. @distribution has
 * exact counts, and @length is at least 1. It fails only when cancelled. */
GPtrArray *pipsum_first_home_compute (const PipsumDistribution *distribution, const gint64 *scores,
                                      guint n_scores, guint length, PipsumProgress *progress,
                                      GError **error);
