/* The text in which entered rolls are kept, as described in docs/files.md. Every later release
 * must go on reading versions 1 and 2. */

#pragma once

#include "files/save.h"
#include "model/experiment/logbook.h"

/* A PipsumWriteFunc whose data is a PipsumEntries. */
gboolean pipsum_store_format_write (GOutputStream *output, gpointer entries, GError **error);

/* NULL unless all of @text is a known version of the format, for @roll. @newer is set to whether it
 * is of a later version. The sums may be impossible ones. */
PipsumEntries *pipsum_store_format_read (GBytes *text, const PipsumRoll *roll, gboolean *newer);
