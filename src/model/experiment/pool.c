#include "model/experiment/pool.h"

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

PipsumRun *
pipsum_run_ref (const PipsumRun *self)
{
  return g_atomic_rc_box_acquire ((PipsumRun *) self);
}

static void
run_clear (gpointer data)
{
  PipsumRun *self = data;

  pipsum_simulation_free (self->simulation);
  g_clear_pointer (&self->last, pipsum_throw_free);
}

void
pipsum_run_unref (PipsumRun *self)
{
  g_atomic_rc_box_release_full (self, run_clear);
}

PipsumPool *
pipsum_pool_new_take (PipsumEntries *entries)
{
  PipsumPool *self = g_new0 (PipsumPool, 1);

  self->entries = entries;
  self->seed = g_random_int ();
  self->source =
      pipsum_tally_get_n_rolls (entries->real) > 0 ? PIPSUM_SOURCE_REAL : PIPSUM_SOURCE_SIMULATED;
  return self;
}

PipsumPool *
pipsum_pool_copy (const PipsumPool *self)
{
  pipsum_entries_ref (self->entries);
  if (self->run != NULL)
    pipsum_run_ref (self->run);
  return g_memdup2 (self, sizeof *self);
}

void
pipsum_pool_free (PipsumPool *self)
{
  pipsum_entries_unref (self->entries);
  g_clear_pointer (&self->run, pipsum_run_unref);
  g_free (self);
}

#define MAX_PARTS 3

static guint
get_parts (const PipsumPool *self, PipsumSource source, const PipsumTally *parts[MAX_PARTS])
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
pipsum_pool_count (const PipsumPool *self, PipsumSource source)
{
  const PipsumTally *parts[MAX_PARTS];
  guint64 n_rolls = 0;

  for (guint i = get_parts (self, source, parts); i > 0; i--)
    n_rolls += pipsum_tally_get_n_rolls (parts[i - 1]);
  return n_rolls;
}

PipsumTally *
pipsum_pool_dup_tally (const PipsumPool *self)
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

void
pipsum_pool_reveal (PipsumPool *self, PipsumSource source)
{
  if (self->source != PIPSUM_SOURCE_BOTH)
    self->source = source;
}

static gboolean
check_room (const PipsumPool *self, guint64 more, GError **error)
{
  return pipsum_tally_check_room (pipsum_pool_count (self, PIPSUM_SOURCE_BOTH), more, error);
}

/* The tally for @source, in entries that nobody else holds. */
static PipsumTally *
edit (PipsumPool *self, PipsumSource source)
{
  g_autoptr (PipsumEntries) shared = self->entries;

  self->entries = pipsum_entries_copy (shared);
  pipsum_pool_reveal (self, source);
  return source == PIPSUM_SOURCE_REAL ? self->entries->real : self->entries->simulated;
}

gboolean
pipsum_pool_set_count (PipsumPool *self, gint64 sum, guint64 count, GError **error)
{
  const guint64 before = pipsum_tally_get_count (self->entries->real, sum);

  return check_room (self, count - MIN (count, before), error)
         && pipsum_tally_set (edit (self, PIPSUM_SOURCE_REAL), sum, count, error);
}

gboolean
pipsum_pool_add (PipsumPool *self, const PipsumTally *tally, gboolean simulated, GError **error)
{
  return check_room (self, pipsum_tally_get_n_rolls (tally), error)
         && pipsum_tally_merge (
             edit (self, simulated ? PIPSUM_SOURCE_SIMULATED : PIPSUM_SOURCE_REAL), tally, error);
}

void
pipsum_pool_restart (PipsumPool *self, guint32 seed)
{
  g_clear_pointer (&self->run, pipsum_run_unref);
  self->seed = seed;
  pipsum_pool_reveal (self, PIPSUM_SOURCE_SIMULATED);
}

void
pipsum_pool_clear (PipsumPool *self)
{
  const gboolean keep_real = self->source == PIPSUM_SOURCE_SIMULATED;
  const gboolean keep_simulated = self->source == PIPSUM_SOURCE_REAL;
  g_autoptr (PipsumEntries) before = NULL;

  if (!keep_simulated)
    pipsum_pool_restart (self, g_random_int ());
  if (keep_real && pipsum_tally_get_n_rolls (self->entries->simulated) == 0)
    return;

  before = self->entries;
  self->entries = entries_new_take (
      before->roll, keep_real ? pipsum_tally_copy (before->real) : pipsum_tally_new (),
      keep_simulated ? pipsum_tally_copy (before->simulated) : pipsum_tally_new ());
}

PipsumRun *
pipsum_pool_roll (const PipsumPool *self, guint64 n_rolls, PipsumProgress *progress, GError **error)
{
  g_autoptr (PipsumSimulation) simulation =
      self->run != NULL ? pipsum_simulation_copy (self->run->simulation)
                        : pipsum_simulation_new (self->entries->roll, self->seed);
  PipsumRun *run;

  if (!check_room (self, n_rolls, error) || !pipsum_simulation_check (simulation, n_rolls, error))
    return NULL;

  run = g_atomic_rc_box_new0 (PipsumRun);
  if (n_rolls == 1 || pipsum_simulation_run (simulation, n_rolls - 1, progress, NULL))
    run->last = pipsum_simulation_throw (simulation, NULL);
  run->simulation = g_steal_pointer (&simulation);
  return run;
}
