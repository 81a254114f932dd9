/* One to PIPSUM_MAX_ROLLS distributions side by side, sharing a column of sums: those that any of
 * them can make. It is immutable, and may be shared between threads. */

#pragma once

#include "core/query/distribution.h"

typedef struct _PipsumLineup PipsumLineup;

/* Fails with PIPSUM_ERROR_LIMIT exactly when pipsum_lineup_new() would, and at once. */
gboolean pipsum_lineup_check (const PipsumRoll *const *rolls, guint n_rolls, GError **error);

/* Distributions that @previous (which may be NULL) already has are not computed again. */
PipsumLineup *pipsum_lineup_new (const PipsumRoll *const *rolls, guint n_rolls,
                                 const PipsumLineup *previous, PipsumProgress *progress,
                                 GError **error);
/* The same for their means. It also fails as pipsum_mean_find_divisor() does. */
PipsumLineup *pipsum_lineup_new_means (const PipsumRoll *const *rolls, guint n_rolls,
                                       const PipsumLineup *previous, PipsumProgress *progress,
                                       GError **error);
/* Its scores are the roll's own, as with pipsum_distribution_dup_alone(). */
PipsumLineup *pipsum_lineup_new_single (const PipsumDistribution *distribution);
PipsumLineup *pipsum_lineup_ref (const PipsumLineup *self);
void pipsum_lineup_unref (PipsumLineup *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumLineup, pipsum_lineup_unref)

guint pipsum_lineup_get_size (const PipsumLineup *self);
const PipsumDistribution *pipsum_lineup_get (const PipsumLineup *self, guint index);
/* That of the roll at @index. */
const char *pipsum_lineup_get_name (const PipsumLineup *self, guint index);
char *pipsum_lineup_join_names (const PipsumLineup *self, const char *separator);

/* As for a distribution. */
PipsumScale pipsum_lineup_get_scale (const PipsumLineup *self);
PipsumRange pipsum_lineup_get_span (const PipsumLineup *self);
gint64 pipsum_lineup_get_step (const PipsumLineup *self);
gsize pipsum_lineup_get_n_rows (const PipsumLineup *self);
gint64 pipsum_lineup_get_sum (const PipsumLineup *self, gsize row);
gsize pipsum_lineup_find_rows (const PipsumLineup *self, PipsumRange range, gsize *first);
