/* Step 3 of an import: a table and its roles to a tally. Nothing is guessed here. */

#pragma once

#include "core/query/distribution.h"
#include "experiment/tally.h"
#include "files/import/grouping.h"

/* A cell, a whole field or a whole record. */
typedef struct
{
  guint field;
  guint record;
} PipsumSpot;

#define PIPSUM_FIELD(field) ((PipsumSpot){ (field), PIPSUM_NOWHERE })
#define PIPSUM_RECORD(record) ((PipsumSpot){ PIPSUM_NOWHERE, (record) })

/* At least one roll, and only scores that can occur. Otherwise it fails with a message that names
 * the line and the value, and sets @fault. The rolls also go to @grouping, unless it is NULL. */
PipsumTally *pipsum_tally_grid (const PipsumGrid *table, const PipsumRoles *roles,
                                const PipsumDistribution *distribution, PipsumGrouping *grouping,
                                PipsumSpot *fault, PipsumProgress *progress, GError **error);

gboolean pipsum_is_score (const PipsumDistribution *distribution, double value);
gboolean pipsum_is_face (const PipsumDice *dice, double value);
