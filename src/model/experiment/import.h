/* A file or some text on its way into an experiment. It is read in the background, and its reading
 * can be put right. It emits "changed" whenever a result comes or is awaited. */

#pragma once

#include "files/import/propose/propose.h"
#include "model/runner.h"

#define PIPSUM_TYPE_IMPORT (pipsum_import_get_type ())
G_DECLARE_FINAL_TYPE (PipsumImport, pipsum_import, PIPSUM, IMPORT, GObject)

/* @origin is a GFile or a GInputStream. Disposing of the import stops its work. */
PipsumImport *pipsum_import_new (GObject *origin, const PipsumDistribution *distribution);

PipsumRunner *pipsum_import_get_runner (PipsumImport *self);
const PipsumDistribution *pipsum_import_get_distribution (PipsumImport *self);
/* Whether the bytes have come, so that another separator can be tried. */
gboolean pipsum_import_is_loaded (PipsumImport *self);
/* Both are NULL until the table is read, and if it cannot be. */
const PipsumGrid *pipsum_import_get_table (PipsumImport *self);
const PipsumReading *pipsum_import_get_reading (PipsumImport *self);
/* NULL while it is being worked out, and when there is an error. */
const PipsumTally *pipsum_import_get_tally (PipsumImport *self);
/* That tally in its groups; NULL unless it has several, and no more than PIPSUM_MAX_GROUPS. */
const PipsumGroups *pipsum_import_get_groups (PipsumImport *self);
/* Whether it has more. */
gboolean pipsum_import_is_crowded (PipsumImport *self);
/* The error, or else the doubt; NULL for neither. */
const char *pipsum_import_get_trouble (PipsumImport *self);

/* Each of these starts from a new proposal. */
void pipsum_import_set_distribution (PipsumImport *self, const PipsumDistribution *distribution);
void pipsum_import_set_separator (PipsumImport *self, PipsumSeparator separator);
void pipsum_import_set_direction (PipsumImport *self, PipsumWay direction);

/* Each of these needs a reading, and settles its doubt. */
void pipsum_import_set_role (PipsumImport *self, guint field, PipsumRole role);
void pipsum_import_tick (PipsumImport *self, guint record, gboolean ticked);
