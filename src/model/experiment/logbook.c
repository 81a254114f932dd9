#include "model/experiment/logbook.h"

PipsumSimulatedRolls *
pipsum_simulated_rolls_ref (const PipsumSimulatedRolls *self)
{
  return g_atomic_rc_box_acquire ((PipsumSimulatedRolls *) self);
}

static void
run_clear (gpointer data)
{
  PipsumSimulatedRolls *self = data;

  pipsum_simulation_free (self->simulation);
  g_clear_pointer (&self->last, pipsum_throw_free);
}

void
pipsum_simulated_rolls_unref (PipsumSimulatedRolls *self)
{
  g_atomic_rc_box_release_full (self, run_clear);
}

PipsumLogbook *
pipsum_logbook_new_take (PipsumEntries *entries)
{
  PipsumLogbook *self = g_new0 (PipsumLogbook, 1);

  self->entries = entries;
  self->seed = g_random_int ();
  self->source = pipsum_tally_get_n_rolls (entries->real) > 0 || entries->classes->len > 1
                         || pipsum_groups_get_length (entries->groups) > 1
                     ? PIPSUM_SOURCE_REAL
                     : PIPSUM_SOURCE_SIMULATED;
  return self;
}

PipsumLogbook *
pipsum_logbook_copy (const PipsumLogbook *self)
{
  pipsum_entries_ref (self->entries);
  if (self->run != NULL)
    pipsum_simulated_rolls_ref (self->run);
  return g_memdup2 (self, sizeof *self);
}

void
pipsum_logbook_free (PipsumLogbook *self)
{
  pipsum_entries_unref (self->entries);
  g_clear_pointer (&self->run, pipsum_simulated_rolls_unref);
  g_free (self);
}

#define MAX_PARTS 3

static guint
get_parts (const PipsumLogbook *self, PipsumSource source, const PipsumTally *parts[MAX_PARTS])
{
  guint n_parts = 0;

  if (source != PIPSUM_SOURCE_REAL && self->run != NULL)
    parts[n_parts++] = pipsum_simulation_get_tally (self->run->simulation);
  if (source != PIPSUM_SOURCE_SIMULATED)
    parts[n_parts++] = self->entries->real;
  if (source != PIPSUM_SOURCE_REAL && !self->run_alone)
    parts[n_parts++] = self->entries->simulated;
  return n_parts;
}

guint64
pipsum_logbook_count (const PipsumLogbook *self, PipsumSource source)
{
  const PipsumTally *parts[MAX_PARTS];
  guint64 n_rolls = 0;

  for (guint i = get_parts (self, source, parts); i > 0; i--)
    n_rolls += pipsum_tally_get_n_rolls (parts[i - 1]);
  return n_rolls;
}

PipsumTally *
pipsum_logbook_dup_tally (const PipsumLogbook *self)
{
  const PipsumTally *parts[MAX_PARTS] = { NULL };
  const guint n_parts = get_parts (self, self->source, parts);
  PipsumTally *tally = n_parts > 0 ? pipsum_tally_copy (parts[0]) : pipsum_tally_new ();

  /* Every change has checked that the parts fit into one tally. */
  for (guint i = 1; i < n_parts; i++)
    if (pipsum_tally_get_n_rolls (parts[i]) > 0)
      pipsum_tally_merge (tally, parts[i], NULL);
  return tally;
}

static void
reveal (PipsumLogbook *self, PipsumSource source)
{
  if (self->source != PIPSUM_SOURCE_BOTH)
    self->source = source;
}

/* The classes that are set aside count too, so that any of them can be pooled. */
static gboolean
check_room (const PipsumLogbook *self, guint64 more, GError **error)
{
  const guint64 n_run =
      self->run != NULL
          ? pipsum_tally_get_n_rolls (pipsum_simulation_get_tally (self->run->simulation))
          : 0;

  return pipsum_tally_check_room (pipsum_entries_get_n_rolls (self->entries) + n_run, more, error);
}

/* Entries that nobody else holds. */
static PipsumEntries *
edit (PipsumLogbook *self, PipsumSource source)
{
  g_autoptr (PipsumEntries) shared = self->entries;

  self->entries = pipsum_entries_copy (shared);
  reveal (self, source);
  return self->entries;
}

void
pipsum_logbook_set_entries (PipsumLogbook *self, PipsumEntries *entries)
{
  pipsum_entries_settle (entries);
  pipsum_entries_unref (self->entries);
  self->entries = pipsum_entries_ref (entries);
  reveal (self, PIPSUM_SOURCE_REAL);
}

static void
put_groups (PipsumEntries *entries, const PipsumGroups *groups)
{
  PipsumSchoolClass open = *pipsum_entries_get_open (entries);

  open.groups = (PipsumGroups *) groups;
  pipsum_entries_put_class (entries, &open);
  pipsum_entries_settle (entries);
}

gboolean
pipsum_logbook_set_groups (PipsumLogbook *self, const PipsumGroups *groups, GError **error)
{
  const guint64 before = pipsum_school_class_get_n_rolls (pipsum_entries_get_open (self->entries));
  const guint64 after = pipsum_tally_get_n_rolls (pipsum_groups_get_total (groups));

  if (!check_room (self, after - MIN (after, before), error))
    return FALSE;
  put_groups (edit (self, PIPSUM_SOURCE_REAL), groups);
  return TRUE;
}

gboolean
pipsum_logbook_set_tally (PipsumLogbook *self, guint group, const PipsumTally *tally,
                          GError **error)
{
  g_autoptr (PipsumGroups) groups =
      pipsum_groups_copy (pipsum_entries_get_open (self->entries)->groups);

  return pipsum_groups_set_tally (groups, group, tally, error)
         && pipsum_logbook_set_groups (self, groups, error);
}

gboolean
pipsum_logbook_add_simulated (PipsumLogbook *self, const PipsumTally *tally, GError **error)
{
  if (!check_room (self, pipsum_tally_get_n_rolls (tally), error))
    return FALSE;
  self->run_alone = FALSE;
  return pipsum_tally_merge (edit (self, PIPSUM_SOURCE_SIMULATED)->simulated, tally, error);
}

void
pipsum_logbook_restart (PipsumLogbook *self, guint32 seed)
{
  g_clear_pointer (&self->run, pipsum_simulated_rolls_unref);
  self->seed = seed;
  reveal (self, PIPSUM_SOURCE_SIMULATED);
}

static void
clear_real (PipsumEntries *entries)
{
  g_autoptr (PipsumTally) none = pipsum_tally_new ();
  g_autoptr (PipsumGroups) groups =
      pipsum_tally_get_n_rolls (entries->real) > 0
          ? pipsum_groups_copy (pipsum_entries_get_open (entries)->groups)
          : pipsum_groups_new_blank (1);

  for (guint i = 0; i < pipsum_groups_get_length (groups); i++)
    pipsum_groups_set_tally (groups, i, none, NULL);
  for (guint i = 0; i < entries->classes->len; i++)
    {
      PipsumSchoolClass class = *pipsum_entries_get_class (entries, i);

      if (class.standing != PIPSUM_STANDING_POOLED)
        continue;
      class.standing = PIPSUM_STANDING_ASIDE;
      pipsum_entries_put_class (entries, &class);
    }
  put_groups (entries, groups);
}

void
pipsum_logbook_clear (PipsumLogbook *self)
{
  const PipsumSource source = self->source;
  PipsumEntries *entries = edit (self, source);

  if (source == PIPSUM_SOURCE_REAL
      || (source == PIPSUM_SOURCE_BOTH && pipsum_tally_get_n_rolls (entries->real) > 0))
    clear_real (entries);
  if (source == PIPSUM_SOURCE_REAL)
    return;
  pipsum_logbook_restart (self, g_random_int ());
  if (self->run_alone)
    return;
  pipsum_tally_free (entries->simulated);
  entries->simulated = pipsum_tally_new ();
}

PipsumSimulatedRolls *
pipsum_logbook_roll (const PipsumLogbook *self, guint64 n_rolls, PipsumProgress *progress,
                     GError **error)
{
  g_autoptr (PipsumSimulation) simulation =
      self->run != NULL ? pipsum_simulation_copy (self->run->simulation)
                        : pipsum_simulation_new (self->entries->roll, self->seed);
  PipsumSimulatedRolls *run;

  if (!check_room (self, n_rolls, error) || !pipsum_simulation_check (simulation, n_rolls, error))
    return NULL;

  run = g_atomic_rc_box_new0 (PipsumSimulatedRolls);
  if (n_rolls == 1 || pipsum_simulation_run (simulation, n_rolls - 1, progress, NULL))
    run->last = pipsum_simulation_throw (simulation, NULL);
  run->simulation = g_steal_pointer (&simulation);
  return run;
}

PipsumSimulatedRolls *
pipsum_logbook_roll_class (const PipsumLogbook *self, guint n_groups, guint64 n_each,
                           PipsumProgress *progress, GError **error)
{
  g_autoptr (PipsumSimulation) simulation = pipsum_simulation_new (self->entries->roll, self->seed);
  PipsumSimulatedRolls *run;

  if (!check_room (self, n_groups * n_each, error)
      || !pipsum_simulation_run_groups (simulation, n_groups, n_each, progress, error))
    return NULL;

  run = g_atomic_rc_box_new0 (PipsumSimulatedRolls);
  run->simulation = g_steal_pointer (&simulation);
  return run;
}
