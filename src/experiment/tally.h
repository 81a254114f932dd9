/* How often each sum came up. Only the sums that did are stored, as rows in rising order. A tally
 * belongs to one thread at a time; hand a copy to another. */

#pragma once

#include "core/base/integer.h"
#include "core/base/range.h"

/* In one tally. It keeps the total of the sums, and the exponent of any p-value, within 64 bits. */
#define PIPSUM_MAX_TALLY G_GUINT64_CONSTANT (10000000000)

typedef struct
{
  gint64 sum;
  guint64 count; /* above 0 */
} PipsumTallyRow;

typedef struct _PipsumTally PipsumTally;

PipsumTally *pipsum_tally_new (void);
PipsumTally *pipsum_tally_copy (const PipsumTally *self);
void pipsum_tally_free (PipsumTally *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumTally, pipsum_tally_free)

gboolean pipsum_tally_equal (const PipsumTally *a, const PipsumTally *b);

/* Fails with PIPSUM_ERROR_LIMIT when @more rolls on top of @n_rolls would pass PIPSUM_MAX_TALLY. */
gboolean pipsum_tally_check_room (guint64 n_rolls, guint64 more, GError **error);

/* Each fails in that way, and then changes nothing. Setting a count of 0 removes the row. */
gboolean pipsum_tally_set (PipsumTally *self, gint64 sum, guint64 count, GError **error);
gboolean pipsum_tally_add (PipsumTally *self, gint64 sum, guint64 count, GError **error);
gboolean pipsum_tally_merge (PipsumTally *self, const PipsumTally *other, GError **error);

guint64 pipsum_tally_get_n_rolls (const PipsumTally *self);
guint64 pipsum_tally_get_count (const PipsumTally *self, gint64 sum);
/* The rolls whose sums lie in @range. */
guint64 pipsum_tally_count_range (const PipsumTally *self, PipsumRange range);
/* From the lowest sum seen to the highest; PIPSUM_RANGE_NONE when there are no rolls. */
PipsumRange pipsum_tally_get_span (const PipsumTally *self);
/* The rows whose sums lie in @range, borrowed until the next change. */
const PipsumTallyRow *pipsum_tally_get_rows (const PipsumTally *self, PipsumRange range,
                                             gsize *n_rows);

/* Sets @mean, which is initialised already. There must be at least one roll. */
void pipsum_tally_compute_mean (const PipsumTally *self, mpq_ptr mean);
