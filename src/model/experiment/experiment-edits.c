#include "model/experiment/experiment-private.h"

/* Puts @tally in place of that of the current group. */
static gboolean
commit_tally (PipsumExperiment *self, PipsumChange change, const PipsumTally *tally, GError **error)
{
  g_autoptr (PipsumLogbook) logbook = pipsum_logbook_copy (pipsum_experiment_get_logbook (self));

  if (!pipsum_logbook_set_tally (logbook, pipsum_experiment_get_current_group (self), tally, error))
    return FALSE;
  pipsum_experiment_commit (self, change, g_steal_pointer (&logbook));
  return TRUE;
}

gboolean
pipsum_experiment_set_count (PipsumExperiment *self, gint64 sum, guint64 count, GError **error)
{
  g_autoptr (PipsumTally) tally = pipsum_tally_copy (pipsum_experiment_peek_group (self)->tally);

  return count == pipsum_tally_get_count (tally, sum)
         || (pipsum_tally_set (tally, sum, count, error)
             && commit_tally (self, PIPSUM_CHANGE_COUNT, tally, error));
}

static gboolean
add_real (PipsumExperiment *self, PipsumChange change, const PipsumTally *more, GError **error)
{
  g_autoptr (PipsumTally) tally = NULL;

  pipsum_experiment_finish_typing (self);
  tally = pipsum_tally_copy (pipsum_experiment_peek_group (self)->tally);
  return pipsum_tally_merge (tally, more, error) && commit_tally (self, change, tally, error);
}

/* The logbook on show, to be changed. What was being typed is in it. */
static PipsumLogbook *
copy_logbook (PipsumExperiment *self)
{
  pipsum_experiment_finish_typing (self);
  return pipsum_logbook_copy (pipsum_experiment_get_logbook (self));
}

gboolean
pipsum_experiment_add_throw (PipsumExperiment *self, gint64 sum, GError **error)
{
  g_autoptr (PipsumTally) one = pipsum_tally_new ();

  pipsum_tally_set (one, sum, 1, NULL);
  return pipsum_fit_check (self->results->distribution, one, error)
         && add_real (self, PIPSUM_CHANGE_COUNT, one, error);
}

gboolean
pipsum_experiment_add (PipsumExperiment *self, const PipsumTally *tally, gboolean simulated,
                       GError **error)
{
  g_autoptr (PipsumLogbook) logbook = copy_logbook (self);

  if (!simulated)
    return add_real (self, PIPSUM_CHANGE_IMPORT, tally, error);
  if (!pipsum_logbook_add_simulated (logbook, tally, error))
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

gboolean
pipsum_experiment_can_clear (PipsumExperiment *self)
{
  return self->results->source != PIPSUM_SOURCE_PUBLISHED
         && (pipsum_tally_get_n_rolls (self->results->tally) > 0
             || pipsum_results_are_grouped (self->results));
}

void
pipsum_experiment_clear (PipsumExperiment *self)
{
  PipsumLogbook *logbook;

  if (!pipsum_experiment_can_clear (self))
    return;
  logbook = copy_logbook (self);
  pipsum_experiment_abandon_rolling (self);
  pipsum_logbook_clear (logbook);
  pipsum_experiment_commit (self, PIPSUM_CHANGE_CLEAR, logbook);
}
