#include "model/experiment/experiment-private.h"

gboolean
pipsum_experiment_set_count (PipsumExperiment *self, gint64 sum, guint64 count, GError **error)
{
  g_autoptr (PipsumLogbook) logbook = pipsum_logbook_copy (pipsum_experiment_get_logbook (self));

  if (count == pipsum_tally_get_count (logbook->entries->real, sum))
    return TRUE;
  if (!pipsum_logbook_set_count (logbook, sum, count, error))
    return FALSE;
  pipsum_experiment_commit (self, PIPSUM_CHANGE_COUNT, g_steal_pointer (&logbook));
  return TRUE;
}

/* The logbook on show, to be changed. What was being typed is in it. */
static PipsumLogbook *
copy_logbook (PipsumExperiment *self)
{
  pipsum_experiment_finish_typing (self);
  return pipsum_logbook_copy (pipsum_experiment_get_logbook (self));
}

const PipsumGroups *
pipsum_experiment_get_groups (PipsumExperiment *self)
{
  return self->results->groups;
}

gboolean
pipsum_experiment_add_throw (PipsumExperiment *self, gint64 sum, GError **error)
{
  g_autoptr (PipsumLogbook) logbook = copy_logbook (self);
  g_autoptr (PipsumTally) throw = pipsum_tally_new ();

  pipsum_tally_set (throw, sum, 1, NULL);
  if (!pipsum_fit_check (self->results->distribution, throw, error)
      || !pipsum_logbook_add (logbook, throw, FALSE, error))
    return FALSE;
  pipsum_experiment_commit (self, PIPSUM_CHANGE_COUNT, g_steal_pointer (&logbook));
  return TRUE;
}

gboolean
pipsum_experiment_add (PipsumExperiment *self, const PipsumTally *tally, gboolean simulated,
                       GError **error)
{
  g_autoptr (PipsumLogbook) logbook = copy_logbook (self);

  if (!pipsum_logbook_add (logbook, tally, simulated, error))
    return FALSE;
  pipsum_experiment_commit (self, PIPSUM_CHANGE_IMPORT, g_steal_pointer (&logbook));
  return TRUE;
}

void
pipsum_experiment_restart (PipsumExperiment *self, guint32 seed)
{
  PipsumLogbook *logbook = copy_logbook (self);

  pipsum_experiment_abandon_rolling (self);
  pipsum_logbook_restart (logbook, seed);
  pipsum_experiment_commit (self, PIPSUM_CHANGE_SEED, logbook);
}

void
pipsum_experiment_clear (PipsumExperiment *self)
{
  PipsumLogbook *logbook;

  if (self->results->source == PIPSUM_SOURCE_FAMOUS
      || pipsum_tally_get_n_rolls (self->results->tally) == 0)
    return;
  logbook = copy_logbook (self);
  pipsum_experiment_abandon_rolling (self);
  pipsum_logbook_clear (logbook);
  pipsum_experiment_commit (self, PIPSUM_CHANGE_CLEAR, logbook);
}
