/* Real rolls with a column for each group, typed into like a spreadsheet. It is visible while there
 * are several groups to show. */

#pragma once

#include "ui/keys.h"
#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_GROUP_TABLE (pipsum_group_table_get_type ())
G_DECLARE_FINAL_TYPE (PipsumGroupTable, pipsum_group_table, PIPSUM, GROUP_TABLE, PipsumPane)

/* Adds "add-group" and "remove-group", once it is attached. */
void pipsum_group_table_add_actions (PipsumGroupTable *self, GActionMap *map);

extern const PipsumKey pipsum_group_table_keys[];
