#include "model/experiment/merge.h"

enum
{
  BASE,
  OURS,
  THEIRS,
  N_SIDES
};

static gboolean
merge_tallies (const PipsumTally *base, const PipsumTally *ours, const PipsumTally *theirs,
               PipsumTally *merged)
{
  gsize n_ours = 0;
  gsize n_theirs = 0;
  const PipsumTallyRow *our_row = pipsum_tally_get_rows (ours, PIPSUM_RANGE_ALL, &n_ours);
  const PipsumTallyRow *their_row = pipsum_tally_get_rows (theirs, PIPSUM_RANGE_ALL, &n_theirs);

  for (gsize i = 0, j = 0; i < n_ours || j < n_theirs;)
    {
      const gint64 sum = MIN (i < n_ours ? our_row[i].sum : G_MAXINT64,
                              j < n_theirs ? their_row[j].sum : G_MAXINT64);
      const guint64 a = i < n_ours && our_row[i].sum == sum ? our_row[i++].count : 0;
      const guint64 b = j < n_theirs && their_row[j].sum == sum ? their_row[j++].count : 0;
      const guint64 was = pipsum_tally_get_count (base, sum);

      if (!pipsum_tally_set (merged, sum, MAX (a, b) < was ? MIN (a, b) : a + b - was, NULL))
        return FALSE;
    }
  return TRUE;
}

/* NULL stands for a side that lacks the group or the class. */
static const char *
merge_names (const char *base, const char *ours, const char *theirs)
{
  return ours != NULL && (theirs == NULL || g_strcmp0 (ours, base) != 0) ? ours : theirs;
}

/* A group that one side has removed lives on only with rolls that this side never saw. */
static gboolean
merge_group (const PipsumGroups *const sides[N_SIDES], guint32 id, PipsumGroups *merged)
{
  g_autoptr (PipsumTally) none = pipsum_tally_new ();
  g_autoptr (PipsumTally) tally = pipsum_tally_new ();
  PipsumGroupTally it[N_SIDES];

  for (guint side = 0; side < N_SIDES; side++)
    {
      const PipsumGroupTally *found = pipsum_groups_find (sides[side], id);

      it[side] = found != NULL ? *found : (PipsumGroupTally){ id, NULL, none };
    }
  if (!merge_tallies (it[BASE].tally, it[OURS].tally, it[THEIRS].tally, tally))
    return FALSE;
  if (it[BASE].name != NULL && (it[OURS].name == NULL || it[THEIRS].name == NULL)
      && pipsum_tally_get_n_rolls (tally) == 0)
    return TRUE;
  return pipsum_groups_append_group (
      merged,
      &(PipsumGroupTally){ id, merge_names (it[BASE].name, it[OURS].name, it[THEIRS].name), tally },
      NULL);
}

static PipsumGroups *
merge_groups (const PipsumGroups *const sides[N_SIDES])
{
  g_autoptr (PipsumGroups) merged = NULL;

  if (pipsum_groups_equal (sides[BASE], sides[OURS]))
    return pipsum_groups_ref (sides[THEIRS]);
  if (pipsum_groups_equal (sides[BASE], sides[THEIRS]))
    return pipsum_groups_ref (sides[OURS]);

  merged = pipsum_groups_new ();
  for (guint side = OURS; side <= THEIRS; side++)
    for (guint i = 0; i < pipsum_groups_get_length (sides[side]); i++)
      {
        const guint32 id = pipsum_groups_get (sides[side], i)->id;

        if ((side == OURS || pipsum_groups_find (sides[OURS], id) == NULL)
            && !merge_group (sides, id, merged))
          return NULL;
      }
  return g_steal_pointer (&merged);
}

/* The same goes for a class, unless it is the one that we have open. */
static gboolean
merge_class (const PipsumEntries *const sides[N_SIDES], guint32 id, PipsumEntries *merged)
{
  g_autoptr (PipsumGroups) none = pipsum_groups_new ();
  g_autoptr (PipsumGroups) groups = NULL;
  g_autoptr (PipsumGroups) blank = NULL;
  PipsumSchoolClass it[N_SIDES];

  for (guint side = 0; side < N_SIDES; side++)
    {
      const PipsumSchoolClass *found = pipsum_entries_find_class (sides[side], id);

      it[side] =
          found != NULL ? *found : (PipsumSchoolClass){ id, PIPSUM_STANDING_ASIDE, .groups = none };
    }
  groups = merge_groups (
      (const PipsumGroups *[]){ it[BASE].groups, it[OURS].groups, it[THEIRS].groups });
  if (groups == NULL)
    return FALSE;
  if (it[BASE].name != NULL && (it[OURS].name == NULL || it[THEIRS].name == NULL)
      && it[OURS].standing != PIPSUM_STANDING_OPEN
      && pipsum_tally_get_n_rolls (pipsum_groups_get_total (groups)) == 0)
    return TRUE;

  blank = pipsum_groups_get_length (groups) == 0 ? pipsum_groups_new_blank (1) : NULL;
  pipsum_entries_put_class (
      merged, &(PipsumSchoolClass){ id, it[OURS].standing,
                                    it[OURS].date != it[BASE].date && it[OURS].name != NULL
                                        ? it[OURS].date
                                        : it[it[THEIRS].name != NULL ? THEIRS : OURS].date,
                                    merge_names (it[BASE].name, it[OURS].name, it[THEIRS].name),
                                    blank != NULL ? blank : groups });
  return TRUE;
}

PipsumEntries *
pipsum_entries_merge (const PipsumEntries *base, const PipsumEntries *ours,
                      const PipsumEntries *theirs)
{
  const PipsumEntries *const sides[N_SIDES] = { base, ours, theirs };
  g_autoptr (PipsumEntries) merged = pipsum_entries_new (base->roll);

  pipsum_entries_remove_class (merged, 0);
  for (guint side = OURS; side <= THEIRS; side++)
    for (guint i = 0; i < sides[side]->classes->len; i++)
      {
        const guint32 id = pipsum_entries_get_class (sides[side], i)->id;

        if ((side == OURS || pipsum_entries_find_class (ours, id) == NULL)
            && !merge_class (sides, id, merged))
          return NULL;
      }
  if (merge_tallies (base->simulated, ours->simulated, theirs->simulated, merged->simulated)
      && pipsum_entries_settle (merged))
    return g_steal_pointer (&merged);
  return NULL;
}

static gboolean
tally_contains (const PipsumTally *tally, const PipsumTally *other)
{
  gsize n_rows = 0;
  const PipsumTallyRow *rows = pipsum_tally_get_rows (other, PIPSUM_RANGE_ALL, &n_rows);

  for (gsize i = 0; i < n_rows; i++)
    if (pipsum_tally_get_count (tally, rows[i].sum) < rows[i].count)
      return FALSE;
  return TRUE;
}

/* @class may be NULL. */
static gboolean
class_contains (const PipsumSchoolClass *class, const PipsumGroups *groups)
{
  for (guint i = 0; i < pipsum_groups_get_length (groups); i++)
    {
      const PipsumGroupTally *other = pipsum_groups_get (groups, i);
      const PipsumGroupTally *group =
          class != NULL ? pipsum_groups_find (class->groups, other->id) : NULL;

      if (group != NULL ? !tally_contains (group->tally, other->tally)
                        : pipsum_tally_get_n_rolls (other->tally) > 0)
        return FALSE;
    }
  return TRUE;
}

gboolean
pipsum_entries_contain (const PipsumEntries *self, const PipsumEntries *other)
{
  for (guint i = 0; i < other->classes->len; i++)
    {
      const PipsumSchoolClass *class = pipsum_entries_get_class (other, i);

      if (!class_contains (pipsum_entries_find_class (self, class->id), class->groups))
        return FALSE;
    }
  return tally_contains (self->simulated, other->simulated);
}

gboolean
pipsum_entries_equal (const PipsumEntries *a, const PipsumEntries *b)
{
  if (a->classes->len != b->classes->len)
    return FALSE;
  for (guint i = 0; i < a->classes->len; i++)
    {
      const PipsumSchoolClass *x = pipsum_entries_get_class (a, i);
      const PipsumSchoolClass *y = pipsum_entries_get_class (b, i);

      if (x->id != y->id || x->standing != y->standing || x->date != y->date
          || !g_str_equal (x->name, y->name) || !pipsum_groups_equal (x->groups, y->groups))
        return FALSE;
    }
  return pipsum_tally_equal (a->simulated, b->simulated);
}

void
pipsum_logbook_rebase (PipsumLogbook *logbook, const PipsumEntries *from, const PipsumEntries *to)
{
  PipsumEntries *merged = pipsum_entries_merge (from, logbook->entries, to);

  if (merged == NULL)
    return;
  pipsum_entries_unref (logbook->entries);
  logbook->entries = merged;
}
