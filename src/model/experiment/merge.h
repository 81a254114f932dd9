/* Joins two changes that were made apart, by two copies of Pipsum, to the same entries. */

#pragma once

#include "model/experiment/logbook.h"

/* @base with both changes. Rolls that each added are all kept. Where both lowered a count they may
 * have taken away the same rolls, so the lower count stands. Which classes are open and pooled is
 * as in @ours, and so is a name that both changed. NULL past PIPSUM_MAX_TALLY. */
PipsumEntries *pipsum_entries_merge (const PipsumEntries *base, const PipsumEntries *ours,
                                     const PipsumEntries *theirs);

/* Whether no count of @other is higher than that of @self. */
gboolean pipsum_entries_contain (const PipsumEntries *self, const PipsumEntries *other);
gboolean pipsum_entries_equal (const PipsumEntries *a, const PipsumEntries *b);

/* Brings into @logbook what another copy did, which was to change @from to @to. */
void pipsum_logbook_rebase (PipsumLogbook *logbook, const PipsumEntries *from,
                            const PipsumEntries *to);
