/* How often one sum came up. Where real rolls are on show it takes a count, or several joined by +,
 * or +5 to add to the count that is there. A table pasted into it goes to experiment.add-text, and
 * Enter and the arrows move on through tally.edit-row. */

#pragma once

#include "model/experiment/experiment.h"
#include "ui/notice.h"

#define PIPSUM_TYPE_COUNT_ENTRY (pipsum_count_entry_get_type ())
G_DECLARE_FINAL_TYPE (PipsumCountEntry, pipsum_count_entry, PIPSUM, COUNT_ENTRY, GtkEntry)

GtkWidget *pipsum_count_entry_new (PipsumExperiment *experiment, PipsumNotice *notice);

/* Shows the count for @sums, unless one is being typed for them. */
void pipsum_count_entry_show (PipsumCountEntry *self, guint row, PipsumRange sums,
                              gboolean editable);

/* Takes in what has been typed. FALSE if that is no count, and then the notice says why. */
gboolean pipsum_count_entry_commit (PipsumCountEntry *self);
/* Drops what has been typed. FALSE if nothing has. */
gboolean pipsum_count_entry_revert (PipsumCountEntry *self);
