/* Step 2 of an import: what the parts of a table mean. */

#pragma once

#include <glib.h>

#define PIPSUM_NOWHERE G_MAXUINT

typedef enum
{
  PIPSUM_ROLE_NONE,
  /* Each is one roll, unless there are counts. */
  PIPSUM_ROLE_SCORES,
  /* They belong to the nearest field of scores before them, or else to the first after. With no
   * such field there is one for each possible score, in rising order. */
  PIPSUM_ROLE_COUNTS,
  /* The faces of one die, in the order of the roll. Further sets of dice are further rolls. */
  PIPSUM_ROLE_DIE,
  /* The group that each record belongs to. An empty cell is that of the record before. */
  PIPSUM_ROLE_GROUPS,
} PipsumRole;

typedef struct
{
  gboolean across;
  guint n_fields;
  PipsumRole *fields;
  GArray *unticked; /* a bit for each record, as far as the last that is left out */
} PipsumRoles;

/* No field has a role, and every record is ticked. */
PipsumRoles *pipsum_roles_new (gboolean across, guint n_fields);
PipsumRoles *pipsum_roles_copy (const PipsumRoles *self);
void pipsum_roles_free (PipsumRoles *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumRoles, pipsum_roles_free)

guint pipsum_roles_count (const PipsumRoles *self, PipsumRole role);
/* The first field from @field on that has @role, or PIPSUM_NOWHERE. */
guint pipsum_roles_find (const PipsumRoles *self, PipsumRole role, guint field);
#define PIPSUM_FOR_ROLE(i, roles, role)                                                            \
  for (guint i = 0; ((i) = pipsum_roles_find (roles, role, i)) != PIPSUM_NOWHERE; (i)++)

gboolean pipsum_roles_is_ticked (const PipsumRoles *self, guint record);
void pipsum_roles_tick (PipsumRoles *self, guint record, gboolean ticked);
