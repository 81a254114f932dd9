#include "files/import/grouping.h"

#include <string.h>

#include "files/export/experiment-sheet.h"

typedef struct
{
  char *name;
  GHashTable *counts; /* by score; an array for each group could be far larger than the file */
} Group;

struct _PipsumGrouping
{
  const PipsumRoles *roles;
  guint headings;
  guint labels;  /* the field, or PIPSUM_NOWHERE */
  GStrv names;   /* for each field */
  guint *owners; /* the group of each field; NULL before the first ticked record */
  const PipsumRecord *record;

  Group groups[PIPSUM_MAX_GROUPS];
  guint n_groups;
  guint latest; /* the group of the last label */
  gboolean crowded;
  gboolean repeated; /* whether any group has a second roll */
};

PipsumGrouping *
pipsum_grouping_new (const PipsumRoles *roles, guint headings)
{
  PipsumGrouping *self = g_new0 (PipsumGrouping, 1);

  self->roles = roles;
  self->headings = headings;
  self->labels = pipsum_roles_find (roles, PIPSUM_ROLE_GROUPS, 0);
  self->names = g_new0 (char *, roles->n_fields + 1);
  return self;
}

void
pipsum_grouping_free (PipsumGrouping *self)
{
  for (guint i = 0; i < self->n_groups; i++)
    {
      g_free (self->groups[i].name);
      g_hash_table_unref (self->groups[i].counts);
    }
  g_strfreev (self->names);
  g_free (self->owners);
  g_free (self);
}

/* Returns its index, which is of no use once there are too many. */
static guint
open_group (PipsumGrouping *self, const char *name, gsize length)
{
  self->crowded |= self->n_groups == PIPSUM_MAX_GROUPS;
  if (!self->crowded)
    self->groups[self->n_groups++] =
        (Group){ g_strndup (name, length), g_hash_table_new (NULL, NULL) };
  return self->n_groups - 1;
}

/* A further field of scores goes on with the same groups, as in a table in two halves, unless it
 * starts again at the first score. */
static void
assign_fields (PipsumGrouping *self, const PipsumRecord *first)
{
  const PipsumRoles *roles = self->roles;
  const guint scores = pipsum_roles_find (roles, PIPSUM_ROLE_SCORES, 0);
  const PipsumRole role =
      pipsum_roles_count (roles, PIPSUM_ROLE_COUNTS) > 0 ? PIPSUM_ROLE_COUNTS : PIPSUM_ROLE_SCORES;

  self->owners = g_new0 (guint, roles->n_fields);
  for (guint i = 0, start = 0, next = 0; i < roles->n_fields; i++)
    if (roles->fields[i] == role)
      {
        const char *name = self->names[i] != NULL ? self->names[i] : "";

        name += g_str_has_prefix (name, PIPSUM_GROUP_MARK) ? strlen (PIPSUM_GROUP_MARK) : 0;
        self->owners[i] = next < self->n_groups ? next : open_group (self, name, strlen (name));
        next++;
      }
    else if (roles->fields[i] == PIPSUM_ROLE_SCORES && i > scores)
      {
        if (pipsum_record_get (first, i)->value == pipsum_record_get (first, scores)->value)
          start = self->n_groups;
        next = start;
      }
}

void
pipsum_grouping_begin_record (PipsumGrouping *self, const PipsumRecord *record)
{
  self->record = record;
  if (self->labels != PIPSUM_NOWHERE)
    return;
  for (guint i = 0; record->index == self->headings && i < self->roles->n_fields; i++)
    self->names[i] =
        g_strndup (pipsum_record_get (record, i)->text, pipsum_record_get (record, i)->length);
  if (self->owners == NULL && pipsum_roles_is_ticked (self->roles, record->index))
    assign_fields (self, record);
}

static gboolean
is_named (const Group *group, const PipsumCell *label)
{
  return strncmp (group->name, label->text, label->length) == 0
         && group->name[label->length] == '\0';
}

static guint
find_labelled (PipsumGrouping *self)
{
  const PipsumCell *label = pipsum_record_get (self->record, self->labels);

  if (self->n_groups > 0 && (label->length == 0 || is_named (&self->groups[self->latest], label)))
    return self->latest;
  for (self->latest = 0; self->latest < self->n_groups; self->latest++)
    if (is_named (&self->groups[self->latest], label))
      return self->latest;
  return self->latest = open_group (self, label->length > 0 ? label->text : "", label->length);
}

void
pipsum_grouping_add (PipsumGrouping *self, guint field, gint64 score, guint64 count)
{
  gpointer key = GSIZE_TO_POINTER (score);
  GHashTable *counts;
  guint group;

  if (self->crowded)
    return;
  group = self->labels != PIPSUM_NOWHERE ? find_labelled (self) : self->owners[field];
  if (self->crowded || count == 0)
    return;
  counts = self->groups[group].counts;
  self->repeated |= count > 1 || g_hash_table_size (counts) > 0;
  count += GPOINTER_TO_SIZE (g_hash_table_lookup (counts, key));
  g_hash_table_insert (counts, key, GSIZE_TO_POINTER (count));
}

static int
compare_scores (gconstpointer a, gconstpointer b)
{
  return ((gintptr) a > (gintptr) b) - ((gintptr) a < (gintptr) b);
}

static PipsumTally *
dup_tally (GHashTable *counts)
{
  g_autoptr (GList) scores = g_list_sort (g_hash_table_get_keys (counts), compare_scores);
  PipsumTally *tally = pipsum_tally_new ();

  for (const GList *link = scores; link != NULL; link = link->next)
    pipsum_tally_set (tally, (gintptr) link->data,
                      GPOINTER_TO_SIZE (g_hash_table_lookup (counts, link->data)), NULL);
  return tally;
}

PipsumGroups *
pipsum_grouping_dup_groups (const PipsumGrouping *self, gboolean *crowded)
{
  PipsumGroups *groups;

  *crowded = self->crowded;
  if (self->crowded || self->n_groups < 2
      || (!self->repeated && pipsum_roles_count (self->roles, PIPSUM_ROLE_COUNTS) == 0))
    return NULL;
  groups = pipsum_groups_new ();
  for (guint i = 0; i < self->n_groups; i++)
    {
      g_autoptr (PipsumTally) tally = dup_tally (self->groups[i].counts);

      pipsum_groups_append (groups, self->groups[i].name, tally, NULL);
    }
  return groups;
}
