/* The tallies of several groups, each with a name, and their total. It is not changed once it is
 * shared, and may then be shared between threads. */

#pragma once

#include "experiment/tally.h"

/* That a class can be given, or a file bring. */
#define PIPSUM_MAX_GROUPS 40
/* In characters. */
#define PIPSUM_MAX_NAME 60

typedef struct
{
  guint32 id;       /* tells it from the others through every change of name and place */
  const char *name; /* plain text of one line, never empty; two groups may have the same */
  PipsumTally *tally;
} PipsumGroupTally;

typedef struct _PipsumGroups PipsumGroups;

/* It has no groups yet. */
PipsumGroups *pipsum_groups_new (void);
PipsumGroups *pipsum_groups_new_blank (guint n_groups);
/* One that can be changed. The groups themselves are shared until they are. */
PipsumGroups *pipsum_groups_copy (const PipsumGroups *self);
PipsumGroups *pipsum_groups_ref (const PipsumGroups *self);
void pipsum_groups_unref (PipsumGroups *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumGroups, pipsum_groups_unref)

gboolean pipsum_groups_equal (const PipsumGroups *a, const PipsumGroups *b);
guint pipsum_groups_get_length (const PipsumGroups *self);
const PipsumGroupTally *pipsum_groups_get (const PipsumGroups *self, guint index);
/* NULL if no group has @id. */
const PipsumGroupTally *pipsum_groups_find (const PipsumGroups *self, guint32 id);
const PipsumTally *pipsum_groups_get_total (const PipsumGroups *self);

/* Each fails, and changes nothing, if the total would pass PIPSUM_MAX_TALLY. Tallies are copied.
 * A @name is tidied, and one that is NULL or blank becomes a number that no other group has. */
gboolean pipsum_groups_append (PipsumGroups *self, const char *name, const PipsumTally *tally,
                               GError **error);
/* The same, with the id of @group too. */
gboolean pipsum_groups_append_group (PipsumGroups *self, const PipsumGroupTally *group,
                                     GError **error);
gboolean pipsum_groups_set_tally (PipsumGroups *self, guint index, const PipsumTally *tally,
                                  GError **error);
void pipsum_groups_rename (PipsumGroups *self, guint index, const char *name);
void pipsum_groups_remove (PipsumGroups *self, guint index);

gboolean pipsum_group_is_numbered (const PipsumGroupTally *self);
/* "Group 3" for the name 3, and any name that is not a number as it is. */
char *pipsum_group_dup_title (const PipsumGroupTally *self);
/* @text as one line of at most PIPSUM_MAX_NAME characters, without space at its ends. */
char *pipsum_name_tidy (const char *text);
