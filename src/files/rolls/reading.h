/* What the numbers in a record mean for a roll. */

#pragma once

#include "core/query/distribution.h"
#include "experiment/tally.h"
#include "files/rolls/record.h"

typedef enum
{
  PIPSUM_LAYOUT_ANY,    /* only ever asked for: whichever fits */
  PIPSUM_LAYOUT_COUNTS, /* sums, each with how often it came up, perhaps for several groups */
  PIPSUM_LAYOUT_ROLLS,  /* each number is the sum of one roll */
  PIPSUM_LAYOUT_DICE,   /* each row is one roll, with a column for each die */
} PipsumLayout;

#define PIPSUM_ANY_COLUMN (-1)

typedef enum
{
  PIPSUM_ROLE_IGNORED,
  PIPSUM_ROLE_SUMS, /* the sums that the counts belong to */
  PIPSUM_ROLE_COUNTS,
  PIPSUM_ROLE_ROLLS,
  PIPSUM_ROLE_DIE,
  PIPSUM_ROLE_TOTAL, /* of the other columns, and not counted again */
} PipsumRole;

typedef struct
{
  PipsumLayout layout;
  gboolean across;   /* whether the sums of PIPSUM_LAYOUT_COUNTS run along a row */
  PipsumRole *roles; /* one for each column of the record */
  guint n_columns;
  PipsumTally *tally; /* at least one roll, and only sums that can occur */
  char *description;  /* a translated sentence on the shape, without the number of rolls */
} PipsumReading;

void pipsum_reading_free (PipsumReading *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumReading, pipsum_reading_free)

/* Returns every PipsumReading that fits, in an array that owns them. There is at least one; more
 * than one means that the record is ambiguous, and that the user must choose.
 *
 * @layout and @column narrow the search. @column, counted from 0, is the one column of rolls or of
 * counts to be read. When nothing fits it fails with PIPSUM_ERROR_INVALID, and the message names
 * the line and the value at fault. A large record takes seconds. */
GPtrArray *pipsum_record_read (const PipsumRecord *record, const PipsumDistribution *distribution,
                               PipsumLayout layout, int column, PipsumProgress *progress,
                               GError **error);

/* "counts", "rolls" or "dice", as on the command line. */
const char *pipsum_layout_get_key (PipsumLayout layout);
/* A word or two, translated. */
const char *pipsum_role_get_label (PipsumRole role);
