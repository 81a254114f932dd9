#include "model/experiment/logbook.h"

static PipsumEntries *
entries_new_take (const PipsumRoll *roll, PipsumTally *real, PipsumTally *simulated)
{
  PipsumEntries *self = g_atomic_rc_box_new (PipsumEntries);

  *self = (PipsumEntries){ pipsum_roll_ref (roll), real, simulated };
  return self;
}

PipsumEntries *
pipsum_entries_new (const PipsumRoll *roll)
{
  return entries_new_take (roll, pipsum_tally_new (), pipsum_tally_new ());
}

PipsumEntries *
pipsum_entries_copy (const PipsumEntries *self)
{
  return entries_new_take (self->roll, pipsum_tally_copy (self->real),
                           pipsum_tally_copy (self->simulated));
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
  pipsum_tally_free (self->real);
  pipsum_tally_free (self->simulated);
}

void
pipsum_entries_unref (PipsumEntries *self)
{
  g_atomic_rc_box_release_full (self, entries_clear);
}

guint64
pipsum_entries_get_n_rolls (const PipsumEntries *self)
{
  return pipsum_tally_get_n_rolls (self->real) + pipsum_tally_get_n_rolls (self->simulated);
}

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
  self->source =
      pipsum_tally_get_n_rolls (entries->real) > 0 ? PIPSUM_SOURCE_REAL : PIPSUM_SOURCE_SIMULATED;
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
  if (source != PIPSUM_SOURCE_REAL)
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
  PipsumTally *tally = pipsum_tally_copy (parts[0]);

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

static gboolean
check_room (const PipsumLogbook *self, guint64 more, GError **error)
{
  return pipsum_tally_check_room (pipsum_logbook_count (self, PIPSUM_SOURCE_BOTH), more, error);
}

/* The tally for @source, in entries that nobody else holds. */
static PipsumTally *
edit (PipsumLogbook *self, PipsumSource source)
{
  g_autoptr (PipsumEntries) shared = self->entries;

  self->entries = pipsum_entries_copy (shared);
  reveal (self, source);
  return source == PIPSUM_SOURCE_REAL ? self->entries->real : self->entries->simulated;
}

gboolean
pipsum_logbook_set_count (PipsumLogbook *self, gint64 sum, guint64 count, GError **error)
{
  const guint64 before = pipsum_tally_get_count (self->entries->real, sum);

  return check_room (self, count - MIN (count, before), error)
         && pipsum_tally_set (edit (self, PIPSUM_SOURCE_REAL), sum, count, error);
}

gboolean
pipsum_logbook_add (PipsumLogbook *self, const PipsumTally *tally, gboolean simulated,
                    GError **error)
{
  return check_room (self, pipsum_tally_get_n_rolls (tally), error)
         && pipsum_tally_merge (
             edit (self, simulated ? PIPSUM_SOURCE_SIMULATED : PIPSUM_SOURCE_REAL), tally, error);
}

void
pipsum_logbook_restart (PipsumLogbook *self, guint32 seed)
{
  g_clear_pointer (&self->run, pipsum_simulated_rolls_unref);
  self->seed = seed;
  reveal (self, PIPSUM_SOURCE_SIMULATED);
}

void
pipsum_logbook_clear (PipsumLogbook *self)
{
  const gboolean keep_real = self->source == PIPSUM_SOURCE_SIMULATED;
  const gboolean keep_simulated = self->source == PIPSUM_SOURCE_REAL;
  g_autoptr (PipsumEntries) before = NULL;

  if (!keep_simulated)
    pipsum_logbook_restart (self, g_random_int ());
  if (keep_real && pipsum_tally_get_n_rolls (self->entries->simulated) == 0)
    return;

  before = self->entries;
  self->entries = entries_new_take (
      before->roll, keep_real ? pipsum_tally_copy (before->real) : pipsum_tally_new (),
      keep_simulated ? pipsum_tally_copy (before->simulated) : pipsum_tally_new ());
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
