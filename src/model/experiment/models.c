#include "model/experiment/models.h"

static void
stop_predicting (const PipsumExperimentModels *self)
{
  if (pipsum_predictor_get_kind (self->predictor) != PIPSUM_PREDICT_NOTHING)
    g_object_set (self->predictor, "predict", PIPSUM_PREDICT_NOTHING, NULL);
}

static void
on_view (const PipsumExperimentModels *self)
{
  if (pipsum_experiment_options_get (self->options).view != PIPSUM_EXPERIMENT_CHART)
    pipsum_tapper_stop (self->tapper);
  /* Nothing plays out of sight. */
  pipsum_play_timer_stop (pipsum_experiment_options_get (self->options).view
                                  == PIPSUM_EXPERIMENT_RACE
                              ? pipsum_experiment_get_timer (self->experiment)
                              : pipsum_horse_race_get_timer (self->race));
  stop_predicting (self);
}

static void
on_predict (const PipsumExperimentModels *self)
{
  if (pipsum_predictor_get_kind (self->predictor) == PIPSUM_PREDICT_NOTHING)
    return;
  pipsum_tapper_stop (self->tapper);
  pipsum_play_timer_stop (pipsum_horse_race_get_timer (self->race));
}

static void
on_tap (const PipsumExperimentModels *self)
{
  if (pipsum_tapper_is_on (self->tapper))
    g_object_set (self->options, "experiment-view", PIPSUM_EXPERIMENT_CHART, NULL);
}

void
pipsum_experiment_models_init (PipsumExperimentModels *self, PipsumRolls *rolls,
                               PipsumExperiment *experiment, PipsumDistributionModel *distribution)
{
  self->options = g_object_new (PIPSUM_TYPE_EXPERIMENT_OPTIONS, NULL);
  self->predictor = pipsum_predictor_new (rolls);
  self->tapper = pipsum_tapper_new (experiment);
  self->events = pipsum_event_counter_new (experiment, distribution, self->options);
  self->race = pipsum_horse_race_new (rolls);
  self->experiment = experiment;
  g_signal_connect_swapped (self->options, "view-chosen", G_CALLBACK (on_view), self);
  g_signal_connect_swapped (self->predictor, "notify::predict", G_CALLBACK (on_predict), self);
  g_signal_connect_swapped (self->tapper, "notify::tap-throws", G_CALLBACK (on_tap), self);
}

void
pipsum_experiment_models_clear (PipsumExperimentModels *self)
{
  const gpointer models[] = { self->race, self->events, self->tapper, self->predictor,
                              self->options };

  for (guint i = 0; i < G_N_ELEMENTS (models); i++)
    {
      g_signal_handlers_disconnect_by_data (models[i], self);
      g_object_unref (models[i]);
    }
}

gboolean
pipsum_experiment_models_are_racing (const PipsumExperimentModels *self)
{
  return pipsum_experiment_options_get (self->options).view == PIPSUM_EXPERIMENT_RACE
         && pipsum_predictor_get_kind (self->predictor) == PIPSUM_PREDICT_NOTHING;
}
