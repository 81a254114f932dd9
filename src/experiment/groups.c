#include "experiment/groups.h"

#include <glib/gi18n.h>
#include <string.h>

struct _PipsumGroups
{
  GPtrArray *groups;  /* each counts its references */
  PipsumTally *total; /* NULL when it is the tally of the only group */
};

char *
pipsum_name_tidy (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *name = g_string_new (NULL);
  gsize end = 0;
  guint length = 0;

  for (const char *c = valid; *c != '\0' && length < PIPSUM_MAX_NAME; c = g_utf8_next_char (c))
    {
      const gunichar character = g_utf8_get_char (c);
      const gboolean blank = g_unichar_isspace (character) || g_unichar_iscntrl (character);

      if (blank && name->len == 0)
        continue;
      g_string_append_unichar (
          name, blank && g_unichar_type (character) != G_UNICODE_SPACE_SEPARATOR ? ' ' : character);
      end = blank ? end : name->len;
      length++;
    }
  return g_string_free (g_string_truncate (name, end), FALSE);
}

gboolean
pipsum_group_is_numbered (const PipsumGroupTally *self)
{
  return self->name[strspn (self->name, G_CSET_DIGITS)] == '\0';
}

char *
pipsum_group_dup_title (const PipsumGroupTally *self)
{
  if (!pipsum_group_is_numbered (self))
    return g_strdup (self->name);
  /* Translators: %s is the number of a group of pupils. */
  return g_strdup_printf (_ ("Group %s"), self->name);
}

static PipsumGroupTally *
group_new (guint32 id, const char *name, const PipsumTally *tally)
{
  PipsumGroupTally *self = g_atomic_rc_box_new (PipsumGroupTally);

  *self = (PipsumGroupTally){ id, g_strdup (name), pipsum_tally_copy (tally) };
  return self;
}

static void
group_clear (gpointer data)
{
  PipsumGroupTally *self = data;

  g_free ((char *) self->name);
  pipsum_tally_free (self->tally);
}

static void
group_unref (gpointer self)
{
  g_atomic_rc_box_release_full (self, group_clear);
}

PipsumGroups *
pipsum_groups_new (void)
{
  PipsumGroups *self = g_atomic_rc_box_new (PipsumGroups);

  *self = (PipsumGroups){ g_ptr_array_new_with_free_func (group_unref), pipsum_tally_new () };
  return self;
}

PipsumGroups *
pipsum_groups_new_blank (guint n_groups)
{
  PipsumGroups *self = pipsum_groups_new ();
  g_autoptr (PipsumTally) none = pipsum_tally_new ();

  for (guint i = 0; i < n_groups; i++)
    pipsum_groups_append (self, NULL, none, NULL);
  return self;
}

PipsumGroups *
pipsum_groups_copy (const PipsumGroups *self)
{
  PipsumGroups *copy = g_atomic_rc_box_new (PipsumGroups);

  copy->groups = g_ptr_array_new_with_free_func (group_unref);
  copy->total = self->total != NULL ? pipsum_tally_copy (self->total) : NULL;
  for (guint i = 0; i < self->groups->len; i++)
    g_ptr_array_add (copy->groups, g_atomic_rc_box_acquire (self->groups->pdata[i]));
  return copy;
}

PipsumGroups *
pipsum_groups_ref (const PipsumGroups *self)
{
  return g_atomic_rc_box_acquire ((PipsumGroups *) self);
}

static void
groups_clear (gpointer data)
{
  PipsumGroups *self = data;

  g_ptr_array_unref (self->groups);
  g_clear_pointer (&self->total, pipsum_tally_free);
}

void
pipsum_groups_unref (PipsumGroups *self)
{
  g_atomic_rc_box_release_full (self, groups_clear);
}

gboolean
pipsum_groups_equal (const PipsumGroups *a, const PipsumGroups *b)
{
  if (a->groups->len != b->groups->len)
    return FALSE;
  for (guint i = 0; i < a->groups->len; i++)
    {
      const PipsumGroupTally *x = pipsum_groups_get (a, i);
      const PipsumGroupTally *y = pipsum_groups_get (b, i);

      if (x != y
          && (x->id != y->id || !g_str_equal (x->name, y->name)
              || !pipsum_tally_equal (x->tally, y->tally)))
        return FALSE;
    }
  return TRUE;
}

guint
pipsum_groups_get_length (const PipsumGroups *self)
{
  return self->groups->len;
}

const PipsumGroupTally *
pipsum_groups_get (const PipsumGroups *self, guint index)
{
  return self->groups->pdata[index];
}

const PipsumGroupTally *
pipsum_groups_find (const PipsumGroups *self, guint32 id)
{
  for (guint i = 0; i < self->groups->len; i++)
    if (pipsum_groups_get (self, i)->id == id)
      return pipsum_groups_get (self, i);
  return NULL;
}

const PipsumTally *
pipsum_groups_get_total (const PipsumGroups *self)
{
  return self->total != NULL ? self->total : pipsum_groups_get (self, 0)->tally;
}

static void
add_up (PipsumGroups *self)
{
  g_clear_pointer (&self->total, pipsum_tally_free);
  if (self->groups->len == 1)
    return;
  self->total = pipsum_tally_new ();
  for (guint i = 0; i < self->groups->len; i++)
    pipsum_tally_merge (self->total, pipsum_groups_get (self, i)->tally, NULL);
}

static gboolean
is_taken (const PipsumGroups *self, guint index, const char *name)
{
  for (guint i = 0; i < self->groups->len; i++)
    if (i != index && g_str_equal (pipsum_groups_get (self, i)->name, name))
      return TRUE;
  return FALSE;
}

static char *
dup_name (const PipsumGroups *self, guint index, const char *wanted)
{
  char *name = pipsum_name_tidy (wanted != NULL ? wanted : "");
  guint number = index;

  if (name[0] != '\0')
    return name;
  do
    {
      g_free (name);
      name = g_strdup_printf ("%u", ++number);
    }
  while (is_taken (self, index, name));
  return name;
}

gboolean
pipsum_groups_append_group (PipsumGroups *self, const PipsumGroupTally *group, GError **error)
{
  const guint index = self->groups->len;
  g_autofree char *name = dup_name (self, index, group->name);

  if (!pipsum_tally_check_room (pipsum_tally_get_n_rolls (pipsum_groups_get_total (self)),
                                pipsum_tally_get_n_rolls (group->tally), error))
    return FALSE;
  g_ptr_array_add (self->groups, group_new (group->id, name, group->tally));
  if (index < 2)
    add_up (self);
  else
    pipsum_tally_merge (self->total, group->tally, NULL);
  return TRUE;
}

gboolean
pipsum_groups_append (PipsumGroups *self, const char *name, const PipsumTally *tally,
                      GError **error)
{
  PipsumGroupTally group = { 0, name, (PipsumTally *) tally };

  /* Groups that are made apart are different ones, all but the first. */
  while (self->groups->len > 0 && (group.id == 0 || pipsum_groups_find (self, group.id) != NULL))
    group.id = g_random_int ();
  return pipsum_groups_append_group (self, &group, error);
}

static void
replace (PipsumGroups *self, guint index, PipsumGroupTally *group)
{
  group_unref (self->groups->pdata[index]);
  self->groups->pdata[index] = group;
}

gboolean
pipsum_groups_set_tally (PipsumGroups *self, guint index, const PipsumTally *tally, GError **error)
{
  const PipsumGroupTally *old = pipsum_groups_get (self, index);

  if (!pipsum_tally_check_room (pipsum_tally_get_n_rolls (pipsum_groups_get_total (self))
                                    - pipsum_tally_get_n_rolls (old->tally),
                                pipsum_tally_get_n_rolls (tally), error))
    return FALSE;
  replace (self, index, group_new (old->id, old->name, tally));
  add_up (self);
  return TRUE;
}

void
pipsum_groups_rename (PipsumGroups *self, guint index, const char *name)
{
  const PipsumGroupTally *old = pipsum_groups_get (self, index);
  g_autofree char *tidy = dup_name (self, index, name);

  replace (self, index, group_new (old->id, tidy, old->tally));
}

void
pipsum_groups_remove (PipsumGroups *self, guint index)
{
  g_ptr_array_remove_index (self->groups, index);
  add_up (self);
}
