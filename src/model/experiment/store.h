/* Keeps entered rolls on the disk, a file for each roll. It writes changes, not states, so copies
 * of Pipsum that share the files lose none of each other's rolls. A change that could not be
 * written waits, and is tried again every few seconds.
 *
 * Signals: "failed" (message), when rolls could not be read or kept; "recovered", when all that
 * waited has been written after all; and "merged" (from, to), with two PipsumEntries, when a write
 * found that another copy had changed the one to the other. */

#pragma once

#include <glib-object.h>

#include "core/query/distribution.h"
#include "model/experiment/logbook.h"

#define PIPSUM_TYPE_STORE (pipsum_store_get_type ())
G_DECLARE_FINAL_TYPE (PipsumStore, pipsum_store, PIPSUM, STORE, GObject)

/* In the user's data folder. Disposing of it waits until every write has been tried. */
PipsumStore *pipsum_store_new (void);

/* Once for each roll. Empty when nothing is kept for it, or when its file had to be set aside. */
PipsumEntries *pipsum_store_load (PipsumStore *self, const PipsumDistribution *distribution);
/* For a roll that has been loaded. Writes are made at once and in order, by another thread. With
 * @set_aside, the file is first copied to a dated name. */
void pipsum_store_save (PipsumStore *self, const PipsumEntries *before, const PipsumEntries *after,
                        gboolean set_aside);

/* Tries again whatever waits, and returns when that is done. The error names the rolls. */
gboolean pipsum_store_flush (PipsumStore *self, GError **error);
