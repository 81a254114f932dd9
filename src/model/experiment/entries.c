#include "model/experiment/entries.h"

#include <glib/gi18n.h>

#define CLASS(self, index) (&g_array_index ((self)->classes, PipsumSchoolClass, index))

/* Only another copy of Pipsum can leave a class without a name. */
static const char *
get_name (const PipsumSchoolClass *self)
{
  return self->name[0] != '\0' ? self->name : _ ("Unnamed class");
}

char *
pipsum_school_class_dup_title (const PipsumSchoolClass *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) then = g_date_time_new_from_unix_local (self->date);
  g_autofree char *date = NULL;

  if (self->date == 0 || then == NULL)
    return g_strdup (get_name (self));
  if (g_date_time_get_year (then) == g_date_time_get_year (now))
    /* Translators: a day and a month, for g_date_time_format(). xgettext:no-c-format */
    date = g_date_time_format (then, _ ("%-d %b"));
  else
    /* Translators: a day, a month and a year, for g_date_time_format(). xgettext:no-c-format */
    date = g_date_time_format (then, _ ("%-d %b %Y"));
  /* Translators: the name of a school class, and a date. */
  return g_strdup_printf (C_ ("class", "%1$s, %2$s"), get_name (self), date);
}

guint64
pipsum_school_class_get_n_rolls (const PipsumSchoolClass *self)
{
  return pipsum_tally_get_n_rolls (pipsum_groups_get_total (self->groups));
}

static PipsumSchoolClass
class_copy (const PipsumSchoolClass *self)
{
  return (PipsumSchoolClass){ self->id, self->standing, self->date, g_strdup (self->name),
                              pipsum_groups_ref (self->groups) };
}

static void
class_clear (gpointer data)
{
  PipsumSchoolClass *self = data;

  g_free ((char *) self->name);
  pipsum_groups_unref (self->groups);
}

static PipsumEntries *
entries_new_take (const PipsumRoll *roll, PipsumTally *simulated, PipsumGroups *groups)
{
  PipsumEntries *self = g_atomic_rc_box_new (PipsumEntries);

  *self = (PipsumEntries){ pipsum_roll_ref (roll),
                           g_array_new (FALSE, FALSE, sizeof (PipsumSchoolClass)), simulated,
                           groups, pipsum_groups_get_total (groups) };
  g_array_set_clear_func (self->classes, class_clear);
  return self;
}

PipsumEntries *
pipsum_entries_new (const PipsumRoll *roll)
{
  PipsumEntries *self = entries_new_take (roll, pipsum_tally_new (), pipsum_groups_new_blank (1));

  pipsum_entries_put_class (self, &(PipsumSchoolClass){ .name = "", .groups = self->groups });
  return self;
}

PipsumEntries *
pipsum_entries_copy (const PipsumEntries *self)
{
  PipsumEntries *copy = entries_new_take (self->roll, pipsum_tally_copy (self->simulated),
                                          pipsum_groups_ref (self->groups));

  g_array_set_size (copy->classes, self->classes->len);
  for (guint i = 0; i < self->classes->len; i++)
    *CLASS (copy, i) = class_copy (CLASS (self, i));
  return copy;
}

PipsumEntries *
pipsum_entries_ref (const PipsumEntries *self)
{
  return g_atomic_rc_box_acquire ((PipsumEntries *) self);
}

static void
entries_clear (gpointer data)
{
  PipsumEntries *self = data;

  pipsum_roll_unref (self->roll);
  g_array_unref (self->classes);
  pipsum_tally_free (self->simulated);
  pipsum_groups_unref (self->groups);
}

void
pipsum_entries_unref (PipsumEntries *self)
{
  g_atomic_rc_box_release_full (self, entries_clear);
}

guint64
pipsum_entries_get_n_rolls (const PipsumEntries *self)
{
  guint64 n_rolls = pipsum_tally_get_n_rolls (self->simulated);

  for (guint i = 0; i < self->classes->len; i++)
    n_rolls += pipsum_school_class_get_n_rolls (CLASS (self, i));
  return n_rolls;
}

const PipsumSchoolClass *
pipsum_entries_get_class (const PipsumEntries *self, guint index)
{
  return CLASS (self, index);
}

/* The number of classes if there is none. */
static guint
find_index (const PipsumEntries *self, guint32 id)
{
  guint index = 0;

  while (index < self->classes->len && CLASS (self, index)->id != id)
    index++;
  return index;
}

const PipsumSchoolClass *
pipsum_entries_find_class (const PipsumEntries *self, guint32 id)
{
  const guint index = find_index (self, id);

  return index < self->classes->len ? CLASS (self, index) : NULL;
}

const PipsumSchoolClass *
pipsum_entries_get_open (const PipsumEntries *self)
{
  guint index = self->classes->len - 1;

  while (CLASS (self, index)->standing != PIPSUM_STANDING_OPEN)
    index--;
  return CLASS (self, index);
}

void
pipsum_entries_put_class (PipsumEntries *self, const PipsumSchoolClass *class)
{
  const guint index = find_index (self, class->id);
  const PipsumSchoolClass copy = class_copy (class);

  if (index < self->classes->len)
    g_array_remove_index (self->classes, index);
  g_array_insert_val (self->classes, index, copy);
}

void
pipsum_entries_remove_class (PipsumEntries *self, guint32 id)
{
  g_array_remove_index (self->classes, find_index (self, id));
}

gboolean
pipsum_entries_settle (PipsumEntries *self)
{
  guint counts[PIPSUM_STANDING_ASIDE + 1] = { 0 };
  const PipsumGroups *own;

  for (guint i = 0; i < self->classes->len; i++)
    {
      if (pipsum_groups_get_length (CLASS (self, i)->groups) == 0)
        return FALSE;
      counts[CLASS (self, i)->standing]++;
    }
  if (counts[PIPSUM_STANDING_OPEN] != 1 || pipsum_entries_get_n_rolls (self) > PIPSUM_MAX_TALLY)
    return FALSE;

  own = pipsum_entries_get_open (self)->groups;
  pipsum_groups_unref (self->groups);
  self->groups =
      counts[PIPSUM_STANDING_POOLED] > 0 ? pipsum_groups_copy (own) : pipsum_groups_ref (own);
  for (guint i = 0; i < self->classes->len; i++)
    if (CLASS (self, i)->standing == PIPSUM_STANDING_POOLED)
      pipsum_groups_append (self->groups, get_name (CLASS (self, i)),
                            pipsum_groups_get_total (CLASS (self, i)->groups), NULL);
  self->real = pipsum_groups_get_total (self->groups);
  return TRUE;
}
