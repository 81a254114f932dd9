#include "model/experiment/experiment-groups.h"

#include <glib/gi18n.h>

#include "model/experiment/experiment-private.h"

static PipsumEntries *
copy_entries (PipsumExperiment *self)
{
  pipsum_experiment_finish_typing (self);
  return pipsum_entries_copy (pipsum_experiment_get_logbook (self)->entries);
}

static void
commit (PipsumExperiment *self, PipsumChange change, PipsumEntries *entries)
{
  PipsumLogbook *logbook = pipsum_logbook_copy (pipsum_experiment_get_logbook (self));

  pipsum_logbook_set_entries (logbook, entries);
  pipsum_experiment_commit (self, change, logbook);
}

static gboolean
is_taken (const PipsumEntries *entries, const char *name)
{
  for (guint i = 0; i < entries->classes->len; i++)
    if (g_str_equal (pipsum_entries_get_class (entries, i)->name, name))
      return TRUE;
  return FALSE;
}

/* Gives the open class @name, or else a name if it has none, and a date if it has none. */
static void
label (PipsumEntries *entries, const char *wanted)
{
  PipsumSchoolClass open = *pipsum_entries_get_open (entries);
  g_autofree char *name = pipsum_name_tidy (wanted);

  for (guint number = 1; name[0] == '\0' && open.name[0] == '\0'; number++)
    {
      /* Translators: a school class that has been given no name. */
      g_autofree char *numbered = g_strdup_printf (_ ("Class %u"), number);

      if (is_taken (entries, numbered))
        continue;
      g_free (name);
      name = g_steal_pointer (&numbered);
    }
  open.name = name[0] != '\0' ? name : open.name;
  open.date = open.date != 0 ? open.date : g_get_real_time () / G_USEC_PER_SEC;
  pipsum_entries_put_class (entries, &open);
}

void
pipsum_experiment_name_class (PipsumExperiment *self, const char *name)
{
  g_autoptr (PipsumEntries) entries = copy_entries (self);
  g_autofree char *tidy = pipsum_name_tidy (name);

  if (tidy[0] == '\0' || g_str_equal (tidy, pipsum_entries_get_open (entries)->name))
    return;
  label (entries, tidy);
  commit (self, PIPSUM_CHANGE_NAME, entries);
}

static void
set_standing (PipsumEntries *entries, guint32 id, PipsumStanding standing)
{
  PipsumSchoolClass class = *pipsum_entries_find_class (entries, id);

  class.standing = standing;
  pipsum_entries_put_class (entries, &class);
}

/* Whether nothing has been typed for it, not even a name. */
static gboolean
is_blank (const PipsumSchoolClass *class)
{
  for (guint i = 0; i < pipsum_groups_get_length (class->groups); i++)
    if (!pipsum_group_is_numbered (pipsum_groups_get (class->groups, i)))
      return FALSE;
  return class->name[0] == '\0' && pipsum_school_class_get_n_rolls (class) == 0;
}

/* Leaves no class open. */
static void
set_all_aside (PipsumEntries *entries)
{
  if (is_blank (pipsum_entries_get_open (entries)))
    pipsum_entries_remove_class (entries, pipsum_entries_get_open (entries)->id);
  else
    label (entries, "");
  for (guint i = 0; i < entries->classes->len; i++)
    set_standing (entries, pipsum_entries_get_class (entries, i)->id, PIPSUM_STANDING_ASIDE);
}

void
pipsum_experiment_new_class (PipsumExperiment *self, const char *name)
{
  g_autoptr (PipsumEntries) entries = copy_entries (self);
  g_autoptr (PipsumGroups) groups =
      pipsum_groups_new_blank (pipsum_experiment_get_n_own_groups (self));
  PipsumSchoolClass class = { .name = "", .groups = groups };

  while (class.id == 0 || pipsum_entries_find_class (entries, class.id) != NULL)
    class.id = g_random_int ();
  label (entries, name);
  set_all_aside (entries);
  pipsum_entries_put_class (entries, &class);
  self->group_id = 0;
  commit (self, PIPSUM_CHANGE_CLASS, entries);
}

static gboolean
is_earlier (const PipsumEntries *entries, guint32 id)
{
  const PipsumSchoolClass *class = pipsum_entries_find_class (entries, id);

  return class != NULL && class->standing != PIPSUM_STANDING_OPEN;
}

void
pipsum_experiment_open_class (PipsumExperiment *self, guint32 id)
{
  g_autoptr (PipsumEntries) entries = copy_entries (self);

  g_return_if_fail (is_earlier (entries, id));

  set_all_aside (entries);
  set_standing (entries, id, PIPSUM_STANDING_OPEN);
  commit (self, PIPSUM_CHANGE_CLASS, entries);
}

gboolean
pipsum_experiment_pool_class (PipsumExperiment *self, guint32 id, gboolean pooled, GError **error)
{
  g_autoptr (PipsumEntries) entries = copy_entries (self);
  const PipsumStanding standing = pooled ? PIPSUM_STANDING_POOLED : PIPSUM_STANDING_ASIDE;

  g_return_val_if_fail (is_earlier (entries, id), FALSE);

  if (pipsum_entries_find_class (entries, id)->standing == standing)
    return TRUE;
  if (!pipsum_experiment_check_columns (self, pooled, error))
    return FALSE;
  set_standing (entries, id, standing);
  commit (self, PIPSUM_CHANGE_POOLING, entries);
  return TRUE;
}

void
pipsum_experiment_delete_class (PipsumExperiment *self, guint32 id)
{
  g_autoptr (PipsumEntries) entries = copy_entries (self);

  g_return_if_fail (is_earlier (entries, id));

  pipsum_entries_remove_class (entries, id);
  commit (self, PIPSUM_CHANGE_REMOVAL, entries);
}
