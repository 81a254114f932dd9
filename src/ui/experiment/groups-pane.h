/* Each group's chart over the class's, and the controls that simulate a class. */

#pragma once

#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_GROUPS_PANE (pipsum_groups_pane_get_type ())
G_DECLARE_FINAL_TYPE (PipsumGroupsPane, pipsum_groups_pane, PIPSUM, GROUPS_PANE, PipsumPane)
