#include "model/experiment/experiment-groups.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "model/experiment/experiment-private.h"

static const PipsumGroups *
get_own (PipsumExperiment *self)
{
  return pipsum_entries_get_open (pipsum_experiment_get_logbook (self)->entries)->groups;
}

const PipsumGroups *
pipsum_experiment_get_groups (PipsumExperiment *self)
{
  return self->results->groups;
}

guint
pipsum_experiment_get_n_own_groups (PipsumExperiment *self)
{
  return pipsum_groups_get_length (get_own (self));
}

guint
pipsum_experiment_get_current_group (PipsumExperiment *self)
{
  guint index = pipsum_experiment_get_n_own_groups (self) - 1;

  while (index > 0 && pipsum_groups_get (get_own (self), index)->id != self->group_id)
    index--;
  return index;
}

const PipsumGroupTally *
pipsum_experiment_peek_group (PipsumExperiment *self)
{
  return pipsum_groups_get (get_own (self), pipsum_experiment_get_current_group (self));
}

void
pipsum_experiment_set_current_group (PipsumExperiment *self, guint index)
{
  g_return_if_fail (index < pipsum_experiment_get_n_own_groups (self));

  if (index == pipsum_experiment_get_current_group (self))
    return;
  pipsum_experiment_finish_typing (self);
  self->group_id = pipsum_groups_get (get_own (self), index)->id;
  pipsum_experiment_announce (self);
}

gboolean
pipsum_experiment_check_columns (PipsumExperiment *self, guint more, GError **error)
{
  const PipsumGroups *groups = pipsum_experiment_get_logbook (self)->entries->groups;

  if (more == 0 || pipsum_groups_get_length (groups) + more <= PIPSUM_MAX_GROUPS)
    return TRUE;
  g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
               _ ("That is too many groups. The limit for one table is %d."), PIPSUM_MAX_GROUPS);
  return FALSE;
}

/* Puts @groups in place of those of the open class, with the one at @current as the current one. */
static gboolean
commit (PipsumExperiment *self, PipsumChange change, const PipsumGroups *groups, guint current,
        GError **error)
{
  g_autoptr (PipsumLogbook) logbook = pipsum_logbook_copy (pipsum_experiment_get_logbook (self));
  const guint length = pipsum_groups_get_length (groups);

  if (!pipsum_experiment_check_columns (
          self, length - MIN (length, pipsum_experiment_get_n_own_groups (self)), error)
      || !pipsum_logbook_set_groups (logbook, groups, error))
    return FALSE;
  self->group_id = pipsum_groups_get (groups, MIN (current, length - 1))->id;
  pipsum_experiment_commit (self, change, g_steal_pointer (&logbook));
  return TRUE;
}

/* What was being typed is in them. */
static PipsumGroups *
copy_own (PipsumExperiment *self)
{
  pipsum_experiment_finish_typing (self);
  return pipsum_groups_copy (get_own (self));
}

gboolean
pipsum_experiment_add_group (PipsumExperiment *self, GError **error)
{
  g_autoptr (PipsumGroups) groups = copy_own (self);
  g_autoptr (PipsumTally) none = pipsum_tally_new ();

  pipsum_groups_append (groups, NULL, none, NULL);
  return commit (self, PIPSUM_CHANGE_GROUP, groups, G_MAXUINT, error);
}

static gboolean
has_number (const PipsumGroups *groups, const char *name)
{
  for (guint i = 0; i < pipsum_groups_get_length (groups); i++)
    if (g_str_equal (pipsum_groups_get (groups, i)->name, name))
      return pipsum_group_is_numbered (pipsum_groups_get (groups, i));
  return FALSE;
}

gboolean
pipsum_experiment_import_groups (PipsumExperiment *self, const PipsumGroups *groups, GError **error)
{
  g_autoptr (PipsumGroups) all = copy_own (self);
  const guint n_old = pipsum_groups_get_length (all);
  const gboolean blank = pipsum_tally_get_n_rolls (pipsum_groups_get_total (all)) == 0;

  /* They come after even then, so that none takes an id that another copy may be typing into. */
  for (guint i = 0; i < pipsum_groups_get_length (groups); i++)
    {
      const PipsumGroupTally *group = pipsum_groups_get (groups, i);
      const gboolean taken = !blank && has_number (all, group->name);

      if (!pipsum_groups_append (all, taken ? NULL : group->name, group->tally, error))
        return FALSE;
    }
  for (guint i = 0; blank && i < n_old; i++)
    pipsum_groups_remove (all, 0);
  return commit (self, PIPSUM_CHANGE_IMPORT, all, blank ? 0 : n_old, error);
}

void
pipsum_experiment_rename_group (PipsumExperiment *self, const char *name)
{
  g_autoptr (PipsumGroups) groups = pipsum_groups_copy (get_own (self));
  const guint current = pipsum_experiment_get_current_group (self);

  pipsum_groups_rename (groups, current, name);
  if (!pipsum_groups_equal (groups, get_own (self)))
    commit (self, PIPSUM_CHANGE_NAME, groups, current, NULL);
}

void
pipsum_experiment_remove_group (PipsumExperiment *self)
{
  g_autoptr (PipsumGroups) groups = copy_own (self);
  const guint current = pipsum_experiment_get_current_group (self);

  if (pipsum_groups_get_length (groups) == 1)
    return;
  pipsum_groups_remove (groups, current);
  commit (self, PIPSUM_CHANGE_REMOVAL, groups, current, NULL);
}

/* @tally with the counts of @patch in place of its own for @sums. */
static PipsumTally *
dup_patched (const PipsumTally *tally, PipsumRange sums, const PipsumTally *patch, GError **error)
{
  g_autoptr (PipsumTally) patched = pipsum_tally_new ();
  gsize n_rows = 0;
  const PipsumTallyRow *rows = pipsum_tally_get_rows (tally, PIPSUM_RANGE_ALL, &n_rows);

  for (gsize i = 0; i < n_rows; i++)
    if (!pipsum_range_contains (sums, rows[i].sum))
      pipsum_tally_set (patched, rows[i].sum, rows[i].count, NULL);
  return pipsum_tally_merge (patched, patch, error) ? g_steal_pointer (&patched) : NULL;
}

gboolean
pipsum_experiment_fill (PipsumExperiment *self, const PipsumGroups *block, PipsumRange sums,
                        gboolean named, GError **error)
{
  g_autoptr (PipsumGroups) groups = copy_own (self);
  g_autoptr (PipsumTally) none = pipsum_tally_new ();
  const guint first = pipsum_experiment_get_current_group (self);

  for (guint i = 0; i < pipsum_groups_get_length (block); i++)
    {
      const PipsumGroupTally *patch = pipsum_groups_get (block, i);
      g_autoptr (PipsumTally) tally = NULL;

      if (first + i == pipsum_groups_get_length (groups))
        pipsum_groups_append (groups, NULL, none, NULL);
      tally = dup_patched (pipsum_groups_get (groups, first + i)->tally, sums, patch->tally, error);
      if (tally == NULL || !pipsum_groups_set_tally (groups, first + i, tally, error))
        return FALSE;
      if (named)
        pipsum_groups_rename (groups, first + i, patch->name);
    }
  return commit (self, PIPSUM_CHANGE_PASTE, groups, first, error);
}
