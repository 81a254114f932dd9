/* Sorts the rolls of a table into groups while it is tallied: by the first field of
 * PIPSUM_ROLE_GROUPS, or else by the field that they come from. */

#pragma once

#include "experiment/groups.h"
#include "files/import/grid.h"
#include "files/import/roles.h"

typedef struct _PipsumGrouping PipsumGrouping;

/* It borrows @roles. @headings is the record that names the fields, or PIPSUM_NOWHERE. */
PipsumGrouping *pipsum_grouping_new (const PipsumRoles *roles, guint headings);
void pipsum_grouping_free (PipsumGrouping *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumGrouping, pipsum_grouping_free)

/* For each record, ticked or not, before its rolls. It is borrowed until the next. */
void pipsum_grouping_begin_record (PipsumGrouping *self, const PipsumRecord *record);
void pipsum_grouping_add (PipsumGrouping *self, guint field, gint64 score, guint64 count);

/* NULL if there is one group, or one for each roll, or if it is @crowded, with more than
 * PIPSUM_MAX_GROUPS. */
PipsumGroups *pipsum_grouping_dup_groups (const PipsumGrouping *self, gboolean *crowded);
