/* An experiment as CSV, which the reader of recorded rolls takes back. The format is described in
 * docs/recorded-rolls.md. */

#pragma once

#include "core/distribution.h"
#include "experiment/tally.h"
#include "files/save.h"

typedef struct
{
  const PipsumDistribution *distribution;
  const PipsumTally *tally;
  gboolean decimal_comma;   /* and semicolons between the fields */
  PipsumProgress *progress; /* may be NULL */
} PipsumExperimentSheet;

/* A PipsumWriteFunc whose data is a PipsumExperimentSheet. */
gboolean pipsum_experiment_sheet_write (PipsumOutput *output, gpointer sheet, GError **error);
