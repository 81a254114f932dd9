#include "model/experiment/experiment-private.h"

#include "core/base/error.h"
#include "model/experiment/experiment-lesson.h"

/* Keep Rolling starts slowly enough to read the dice. Then each beat adds a share of the rolls so
 * far. */
#define SLOW_ROLLS 10
#define SLOW_BEAT_MS 500
#define FAST_BEAT_MS 100
#define GROWTH 40
#define MOST_IN_A_BEAT 10000
#define BEAT_SECONDS 0.05

typedef struct
{
  PipsumLogbook *logbook;
  guint64 n_rolls;
  guint n_groups; /* each of which rolls so often, in a new run; 0 to go on with the run */
  gboolean unrecorded;
} Batch;

static void
batch_free (gpointer data)
{
  pipsum_logbook_free (((Batch *) data)->logbook);
  g_free (data);
}

static gpointer
roll_batch (gpointer input, PipsumProgress *progress, GError **error)
{
  const Batch *batch = input;

  if (batch->n_groups > 0)
    return pipsum_logbook_roll_class (batch->logbook, batch->n_groups, batch->n_rolls, progress,
                                      error);
  return pipsum_logbook_roll (batch->logbook, batch->n_rolls, progress, error);
}

static void start_batch (PipsumExperiment *self);

static void
on_rolled (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  PipsumExperiment *self = owner;
  const Batch *batch = input;

  if (result != NULL && batch->unrecorded)
    {
      PipsumLogbook *logbook = (PipsumLogbook *) pipsum_experiment_get_logbook (self);

      g_clear_pointer (&logbook->run, pipsum_simulated_rolls_unref);
      logbook->run = result;
      pipsum_experiment_show (self);
    }
  else if (result != NULL)
    {
      PipsumLogbook *logbook = pipsum_logbook_copy (pipsum_experiment_get_logbook (self));

      if (batch->n_groups > 0)
        pipsum_logbook_restart (logbook, batch->logbook->seed);
      g_clear_pointer (&logbook->run, pipsum_simulated_rolls_unref);
      logbook->run = result;
      pipsum_experiment_commit (
          self, batch->n_groups > 0 ? PIPSUM_CHANGE_SEED : PIPSUM_CHANGE_ROLLING, logbook);
    }
  else if (!g_error_matches (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED))
    pipsum_experiment_set_problem (self, error->message);
  start_batch (self);
}

static const PipsumJobType job = { roll_batch, on_rolled, batch_free,
                                   (GDestroyNotify) pipsum_simulated_rolls_unref };

static void
start_batch (PipsumExperiment *self)
{
  Batch *batch;

  if (g_queue_is_empty (&self->batches) || pipsum_runner_is_busy (self->roller))
    return;
  batch = g_new0 (Batch, 1);
  batch->logbook = pipsum_logbook_copy (pipsum_experiment_get_logbook (self));
  batch->n_rolls = GPOINTER_TO_SIZE (g_queue_pop_head (&self->batches));
  pipsum_runner_submit (self->roller, &job, batch);
}

void
pipsum_experiment_roll (PipsumExperiment *self, guint64 n_rolls)
{
  const PipsumSource source = pipsum_experiment_get_logbook (self)->source;

  g_return_if_fail (n_rolls > 0);

  pipsum_experiment_finish_typing (self);
  if (self->results->source == PIPSUM_SOURCE_PUBLISHED || source == PIPSUM_SOURCE_REAL)
    pipsum_experiment_set_source (self,
                                  source == PIPSUM_SOURCE_REAL ? PIPSUM_SOURCE_SIMULATED : source);
  g_queue_push_tail (&self->batches, GSIZE_TO_POINTER (n_rolls));
  start_batch (self);
}

void
pipsum_experiment_simulate_class (PipsumExperiment *self, guint n_groups, guint n_each)
{
  Batch *batch = g_new (Batch, 1);

  pipsum_experiment_finish_typing (self);
  pipsum_experiment_abandon_rolling (self);
  *batch = (Batch){ pipsum_logbook_copy (pipsum_experiment_get_logbook (self)), n_each, n_groups };
  /* A seed that has not been used may have been chosen. */
  if (batch->logbook->run != NULL)
    pipsum_logbook_restart (batch->logbook, g_random_int ());
  pipsum_runner_submit (self->roller, &job, batch);
}

void
pipsum_experiment_demonstrate (PipsumExperiment *self, guint n_groups, guint64 n_rolls)
{
  Batch *batch = g_new (Batch, 1);

  pipsum_experiment_catch_up (self);
  pipsum_experiment_abandon_rolling (self);
  pipsum_experiment_set_source (self, PIPSUM_SOURCE_SIMULATED);
  *batch = (Batch){ pipsum_logbook_copy (pipsum_experiment_get_logbook (self)), n_rolls, n_groups,
                    TRUE };
  pipsum_runner_submit (self->roller, &job, batch);
}

void
pipsum_experiment_stop_rolling (PipsumExperiment *self)
{
  pipsum_play_timer_stop (self->timer);
  g_queue_clear (&self->batches);
  pipsum_runner_cancel (self->roller);
}

void
pipsum_experiment_abandon_rolling (PipsumExperiment *self)
{
  pipsum_experiment_stop_rolling (self);
  pipsum_runner_abandon (self->roller);
}

guint
pipsum_experiment_beat (gpointer experiment, gboolean first)
{
  PipsumExperiment *self = experiment;
  const PipsumLogbook *logbook = pipsum_experiment_get_logbook (self);
  const guint64 so_far = first ? 0 : pipsum_logbook_count (logbook, PIPSUM_SOURCE_SIMULATED);
  const double affordable = BEAT_SECONDS / pipsum_simulation_estimate (logbook->entries->roll, 1);
  const double wanted = MIN ((double) so_far / GROWTH, MOST_IN_A_BEAT);

  if (first || (!pipsum_runner_is_busy (self->roller) && !pipsum_runner_is_busy (self->fitter)))
    pipsum_experiment_roll (self, (guint64) MAX (1, MIN (wanted, affordable)));
  return so_far < SLOW_ROLLS ? SLOW_BEAT_MS : FAST_BEAT_MS;
}
