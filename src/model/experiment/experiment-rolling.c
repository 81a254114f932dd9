#include "model/experiment/experiment-private.h"

#include "core/base/error.h"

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

  return pipsum_logbook_roll (batch->logbook, batch->n_rolls, progress, error);
}

static void start_batch (PipsumExperiment *self);

static void
on_rolled (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  PipsumExperiment *self = owner;

  if (result != NULL)
    {
      PipsumLogbook *logbook = pipsum_logbook_copy (pipsum_experiment_get_logbook (self));

      g_clear_pointer (&logbook->run, pipsum_simulated_rolls_unref);
      logbook->run = result;
      pipsum_experiment_commit (self, PIPSUM_CHANGE_ROLLING, logbook);
    }
  else if (!g_error_matches (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED))
    pipsum_experiment_set_problem (self, error->message);
  start_batch (self);
}

static void
start_batch (PipsumExperiment *self)
{
  static const PipsumJobType job = { roll_batch, on_rolled, batch_free,
                                     (GDestroyNotify) pipsum_simulated_rolls_unref };
  Batch *batch;

  if (g_queue_is_empty (&self->batches) || pipsum_runner_is_busy (self->roller))
    return;
  batch = g_new (Batch, 1);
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
  if (self->results->source == PIPSUM_SOURCE_FAMOUS || source == PIPSUM_SOURCE_REAL)
    pipsum_experiment_set_source (self,
                                  source == PIPSUM_SOURCE_REAL ? PIPSUM_SOURCE_SIMULATED : source);
  g_queue_push_tail (&self->batches, GSIZE_TO_POINTER (n_rolls));
  start_batch (self);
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
