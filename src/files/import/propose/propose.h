/* The only part of an import that guesses. A reading is free of doubt only if it accounts for every
 * number in the file: each is used, or left out for a reason that can be stated. */

#pragma once

#include "files/import/propose/reading.h"

typedef enum
{
  PIPSUM_WAY_DOWN,
  PIPSUM_WAY_ACROSS,
  PIPSUM_WAY_ANY,
} PipsumWay;

/* What the user has settled already. */
typedef struct
{
  PipsumLayout layout;
  PipsumWay direction;
  const char *const *columns; /* headings, or numbers from 1; NULL for any */
  const GArray *lines;        /* a PipsumRange of lines, from 1, for each run; NULL for any */
} PipsumHints;

#define PIPSUM_HINTS_NONE ((PipsumHints){ PIPSUM_LAYOUT_ANY, PIPSUM_WAY_ANY })

/* Gives PIPSUM_ROLE_GROUPS to a field of @reading that names the group of each record, if any does.
 */
void pipsum_propose_labels (PipsumReading *reading, const PipsumGrid *table);
/* One that is ready for the rolls of @reading, or NULL if nothing in it stands for groups. */
PipsumGrouping *pipsum_propose_grouping (const PipsumReading *reading);

/* At least one PipsumReading, the best first, in an array that owns them. That one may be taken
 * without asking if it has a tally and no doubt. Fails when cancelled, when the hints name a column
 * that is not there, and when the table is too large to be read in their direction. */
GPtrArray *pipsum_propose (const PipsumGrid *table, const PipsumDistribution *distribution,
                           const PipsumHints *hints, PipsumProgress *progress, GError **error);
