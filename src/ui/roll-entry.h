/* An entry for one of the model's rolls. Every edit that makes a good roll goes to the model; any
 * other marks the place, names the cause in the notice, and leaves the last good roll in force. */

#pragma once

#include "model/model.h"
#include "ui/widgets/notice.h"

#define PIPSUM_TYPE_ROLL_ENTRY (pipsum_roll_entry_get_type ())
G_DECLARE_FINAL_TYPE (PipsumRollEntry, pipsum_roll_entry, PIPSUM, ROLL_ENTRY, GtkEntry)

void pipsum_roll_entry_bind (PipsumRollEntry *self, PipsumModel *model, guint index,
                             PipsumNotice *notice);
/* Whether its text is not the model's roll. */
gboolean pipsum_roll_entry_is_wrong (PipsumRollEntry *self);
