/* The file that keeps one roll's entries, which other copies of Pipsum may be changing too. */

#pragma once

#include "core/query/distribution.h"
#include "model/experiment/logbook.h"

typedef struct
{
  PipsumEntries *before;
  PipsumEntries *after;
  gboolean set_aside; /* keep the file as it was, under a dated name */
} PipsumEdit;

/* What turned up while a file was being changed. All zero is nothing. */
typedef struct
{
  /* Another copy of Pipsum had changed the file from the one to the other. */
  PipsumEntries *from;
  PipsumEntries *to;
  char *remark; /* that a file had to be moved out of the way */
} PipsumFindings;

void pipsum_findings_clear (PipsumFindings *self);

/* Empty when nothing is kept, or when the file is of no use; @remark then says where it went. */
PipsumEntries *pipsum_store_file_read (const PipsumDistribution *distribution, char **remark);

/* Makes @edit to whatever the file now holds, under a lock. @known is what it held when it was last
 * read or written. Returns what it holds afterwards. */
PipsumEntries *pipsum_store_file_edit (const PipsumEntries *known, const PipsumEdit *edit,
                                       PipsumFindings *findings, GError **error);
