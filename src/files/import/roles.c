#include "files/import/roles.h"

#include <string.h>

PipsumRoles *
pipsum_roles_new (gboolean across, guint n_fields)
{
  const PipsumRoles self = { across, n_fields, g_new0 (PipsumRole, n_fields + 1),
                             g_array_new (FALSE, TRUE, 1) };

  return g_memdup2 (&self, sizeof self);
}

PipsumRoles *
pipsum_roles_copy (const PipsumRoles *self)
{
  PipsumRoles *copy = pipsum_roles_new (self->across, self->n_fields);

  memcpy (copy->fields, self->fields, self->n_fields * sizeof (PipsumRole));
  g_array_append_vals (copy->unticked, self->unticked->data, self->unticked->len);
  return copy;
}

void
pipsum_roles_free (PipsumRoles *self)
{
  g_array_unref (self->unticked);
  g_free (self->fields);
  g_free (self);
}

guint
pipsum_roles_count (const PipsumRoles *self, PipsumRole role)
{
  guint count = 0;

  for (guint i = 0; i < self->n_fields; i++)
    count += self->fields[i] == role;
  return count;
}

gboolean
pipsum_roles_is_ticked (const PipsumRoles *self, guint record)
{
  return record / 8 >= self->unticked->len
         || (g_array_index (self->unticked, guint8, record / 8) & 1 << record % 8) == 0;
}

void
pipsum_roles_tick (PipsumRoles *self, guint record, gboolean ticked)
{
  if (ticked == pipsum_roles_is_ticked (self, record))
    return;
  g_array_set_size (self->unticked, MAX (self->unticked->len, record / 8 + 1));
  g_array_index (self->unticked, guint8, record / 8) ^= 1 << record % 8;
}

guint
pipsum_roles_find (const PipsumRoles *self, PipsumRole role, guint field)
{
  while (field < self->n_fields && self->fields[field] != role)
    field++;
  return field < self->n_fields ? field : PIPSUM_NOWHERE;
}
