#include "model/experiment/experiment-lesson.h"

#include <glib/gi18n.h>

#include "model/experiment/experiment-private.h"

static void
settle (PipsumExperiment *self)
{
  pipsum_experiment_finish_typing (self);
  pipsum_experiment_abandon_rolling (self);
}

/* Whatever offers to undo the last step no longer can. */
static void
announce_history (PipsumExperiment *self)
{
  g_signal_emit_by_name (self, "stepped", PIPSUM_UNDO, FALSE);
  if (self->lineup != NULL)
    pipsum_experiment_show (self);
}

void
pipsum_experiment_begin_lesson (PipsumExperiment *self)
{
  GHashTableIter iter;
  gpointer name;
  gpointer logbook;

  settle (self);
  self->earlier_logbooks =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) pipsum_logbook_free);
  g_hash_table_iter_init (&iter, self->logbooks);
  while (g_hash_table_iter_next (&iter, &name, &logbook))
    g_hash_table_insert (self->earlier_logbooks, g_strdup (name), pipsum_logbook_copy (logbook));
  self->earlier_history = self->history;
  self->history = (PipsumHistory){ 0 };
  announce_history (self);
}

static PipsumLogbook *
get_logbook (PipsumExperiment *self)
{
  return (PipsumLogbook *) pipsum_experiment_get_logbook (self);
}

void
pipsum_experiment_stage (PipsumExperiment *self, const PipsumStaging *staging)
{
  g_autoptr (GError) error = NULL;

  pipsum_experiment_catch_up (self);
  settle (self);
  pipsum_logbook_restart (get_logbook (self), staging->seed);
  get_logbook (self)->source = staging->source;
  get_logbook (self)->run_alone = TRUE;
  g_clear_pointer (&self->published, pipsum_results_unref);
  if (staging->counts != NULL
      && pipsum_fit_check (pipsum_lineup_get (self->lineup, 0), staging->counts, &error))
    self->published = pipsum_results_new_published (
        self->lineup, staging->counts,
        *staging->caption != '\0' ? staging->caption : _ ("Published counts"));
  pipsum_experiment_show (self);
  if (error != NULL)
    pipsum_experiment_set_problem (self, error->message);
  if (staging->n_rolls > 0 && self->results->source == PIPSUM_SOURCE_SIMULATED)
    pipsum_experiment_demonstrate (self, staging->n_groups, staging->n_rolls);
}

/* Gives @logbook the simulated rolls that its roll had before the lesson. */
static void
restore_run (const PipsumExperiment *self, PipsumLogbook *logbook, gboolean source_too)
{
  const PipsumLogbook *earlier =
      g_hash_table_lookup (self->earlier_logbooks, pipsum_roll_get_name (logbook->entries->roll));
  g_autoptr (PipsumLogbook) fresh = pipsum_logbook_new_take (pipsum_entries_ref (logbook->entries));
  const PipsumSource source = logbook->source;

  if (earlier == NULL)
    earlier = fresh;
  pipsum_logbook_restart (logbook, earlier->seed);
  logbook->run = earlier->run != NULL ? pipsum_simulated_rolls_ref (earlier->run) : NULL;
  logbook->run_alone = FALSE;
  logbook->source = source_too ? earlier->source : source;
}

static gboolean
changes_entries (const PipsumUndoStep *step)
{
  if (step->change == PIPSUM_CHANGE_CLEAR && step->logbook->source == PIPSUM_SOURCE_SIMULATED)
    return !step->logbook->run_alone
           && pipsum_tally_get_n_rolls (step->logbook->entries->simulated) > 0;
  return step->change != PIPSUM_CHANGE_ROLL && step->change != PIPSUM_CHANGE_ROLLING
         && step->change != PIPSUM_CHANGE_SEED;
}

static void
join_histories (PipsumExperiment *self)
{
  PipsumHistory lesson = self->history;

  self->history = self->earlier_history;
  self->earlier_history = (PipsumHistory){ 0 };
  for (guint way = 0; way < G_N_ELEMENTS (lesson.steps); way++)
    for (GList *link = lesson.steps[way].head, *next; link != NULL; link = next)
      {
        PipsumUndoStep *step = link->data;

        next = link->next;
        if (changes_entries (step))
          restore_run (self, step->logbook, FALSE);
        else
          {
            g_queue_delete_link (&lesson.steps[way], link);
            pipsum_undo_step_free (step);
          }
      }
  pipsum_history_continue (&self->history, &lesson);
}

void
pipsum_experiment_end_lesson (PipsumExperiment *self)
{
  GHashTableIter iter;
  gpointer logbook;

  settle (self);
  join_histories (self);
  g_hash_table_iter_init (&iter, self->logbooks);
  while (g_hash_table_iter_next (&iter, NULL, &logbook))
    restore_run (self, logbook, TRUE);
  g_clear_pointer (&self->earlier_logbooks, g_hash_table_unref);
  g_clear_pointer (&self->published, pipsum_results_unref);
  announce_history (self);
}
