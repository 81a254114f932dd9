/* Keeps entered rolls on the disk, a file for each roll. A file that cannot be read is never
 * written over. The signal "failed" (message) says that rolls could not be read or kept. */

#pragma once

#include <glib-object.h>

#include "core/distribution.h"
#include "model/experiment/pool.h"

#define PIPSUM_TYPE_STORE (pipsum_store_get_type ())
G_DECLARE_FINAL_TYPE (PipsumStore, pipsum_store, PIPSUM, STORE, GObject)

/* In the user's data folder. Disposing of it waits until every write is on the disk. */
PipsumStore *pipsum_store_new (void);

char *pipsum_store_dup_path (const PipsumRoll *roll);

/* Empty when nothing is kept for the roll, or when its file had to be set aside. */
PipsumEntries *pipsum_store_load (PipsumStore *self, const PipsumDistribution *distribution);
/* For a roll that has been loaded. Writes are made at once and in order, by another thread. */
void pipsum_store_save (PipsumStore *self, const PipsumEntries *entries);
