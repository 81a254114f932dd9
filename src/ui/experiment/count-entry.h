/* How often one sum came up. Where real rolls are on show, it is typed into like a spreadsheet's
 * cell. A table pasted into it goes to tally.paste, or else to experiment.add-text, and Enter, Tab
 * and the arrows move on through tally.edit-row. */

#pragma once

#include "model/experiment/experiment.h"
#include "ui/keys.h"
#include "ui/widgets/notice.h"

#define PIPSUM_TYPE_COUNT_ENTRY (pipsum_count_entry_get_type ())
G_DECLARE_FINAL_TYPE (PipsumCountEntry, pipsum_count_entry, PIPSUM, COUNT_ENTRY, GtkEntry)

GtkWidget *pipsum_count_entry_new (PipsumExperiment *experiment, PipsumNotice *notice);

/* Shows the count of @row, or what is being typed for it. */
void pipsum_count_entry_show (PipsumCountEntry *self, const PipsumTallyRows *rows, guint row);
/* The same for a cell of the current group, in the table of groups. It may be the name. */
void pipsum_count_entry_show_cell (PipsumCountEntry *self, int row, int column);

gboolean pipsum_count_entry_is_edited (PipsumCountEntry *self);
/* FALSE if what has been typed is no count, and then the notice says why. */
gboolean pipsum_count_entry_enter (PipsumCountEntry *self);

extern const PipsumKey pipsum_count_entry_keys[];
