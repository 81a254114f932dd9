/* An entry for one of the rolls. Every edit that makes a good roll is taken at once; any
 * other marks the place, names the cause in the notice, and leaves the last good roll in force. */

#pragma once

#include "model/rolls.h"
#include "ui/widgets/notice.h"

#define PIPSUM_TYPE_ROLL_ENTRY (pipsum_roll_entry_get_type ())
G_DECLARE_FINAL_TYPE (PipsumRollEntry, pipsum_roll_entry, PIPSUM, ROLL_ENTRY, GtkEntry)

void pipsum_roll_entry_bind (PipsumRollEntry *self, PipsumRolls *rolls, guint index,
                             PipsumNotice *notice);
/* Whether its text was refused. */
gboolean pipsum_roll_entry_is_wrong (PipsumRollEntry *self);
