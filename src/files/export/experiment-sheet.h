/* An experiment as CSV, which the reader of recorded rolls takes back. The format is described in
 * docs/files.md. */

#pragma once

#include "core/query/distribution.h"
#include "experiment/groups.h"
#include "files/export/sheet.h"

/* Starts the heading of a group, so that no name is taken for a number, a formula or a total. */
#define PIPSUM_GROUP_MARK "group: "

typedef struct
{
  const PipsumDistribution *distribution;
  const PipsumTally *tally;
  gboolean decimal_comma;     /* and semicolons between the fields */
  PipsumProgress *progress;   /* may be NULL */
  gboolean tabs;              /* between the fields instead, for the clipboard */
  const PipsumGroups *groups; /* that make up the tally, each for a column; may be NULL */
} PipsumExperimentSheet;

/* A PipsumWriteFunc whose data is a PipsumExperimentSheet. */
gboolean pipsum_experiment_sheet_write (GOutputStream *output, gpointer sheet, GError **error);

/* The sums that it lists, in rising order. */
gsize pipsum_experiment_sheet_get_n_rows (const PipsumExperimentSheet *self);
gint64 pipsum_experiment_sheet_get_sum (const PipsumExperimentSheet *self, gsize row);
