#include "ui/experiment/snapshot.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/number/readable.h"
#include "core/query/label.h"
#include "model/experiment/verdict.h"
#include "model/experiment/working.h"
#include "paint/experiment/draft.h"
#include "ui/widgets/pane.h"

static const PipsumSecrets *
get_secrets (PipsumWorkspace *workspace)
{
  return pipsum_answers_get_secrets (
      pipsum_rolls_get_answers (pipsum_workspace_get_rolls (workspace)));
}

static void
take_events (PipsumExperimentSnapshot *self, PipsumWorkspace *workspace)
{
  const PipsumExperimentModels *models = pipsum_workspace_get_experiment_models (workspace);
  const PipsumEventReport *report = pipsum_event_counter_get_report (models->events);

  if (report->frequencies != NULL)
    self->observation.events = self->events = pipsum_frequencies_ref (report->frequencies);
  self->observation.follow_event =
      report->can_follow
      && pipsum_experiment_options_get (models->options).running == PIPSUM_RUNNING_EVENT;
  self->chance = report->chance;
  if (!isnan (self->chance)
      && !pipsum_secrets_hide (get_secrets (workspace), PIPSUM_EVENT_CHANCE_SECRET (PIPSUM_HIT_A)))
    self->observation.chance = &self->chance;
}

static void
take_throws (PipsumExperimentSnapshot *self, PipsumTapper *tapper)
{
  const gint64 *throws = pipsum_tapper_get_throws (tapper, &self->observation.n_throws);

  self->observation.throws = self->throws =
      g_memdup2 (throws, self->observation.n_throws * sizeof *throws);
  self->observation.counts = self->observation.tapping = pipsum_tapper_is_on (tapper);
}

PipsumExperimentSnapshot *
pipsum_experiment_snapshot_new (PipsumWorkspace *workspace)
{
  const PipsumExperimentModels *models = pipsum_workspace_get_experiment_models (workspace);
  const PipsumResults *results =
      pipsum_experiment_get_results (pipsum_workspace_get_experiment (workspace));
  PipsumExperimentSnapshot *self = g_new0 (PipsumExperimentSnapshot, 1);

  self->results = pipsum_results_ref (results);
  self->observation = (PipsumObservation){ results->lineup,
                                           results->tally,
                                           pipsum_results_get_simulation (results),
                                           results->label,
                                           get_secrets (workspace) == NULL,
                                           .groups = pipsum_results_get_groups (results) };
  self->prediction = pipsum_predictor_get (models->predictor);
  if (self->prediction.n_values == pipsum_lineup_get_n_rows (results->lineup))
    self->observation.prediction = &self->prediction;
  take_events (self, workspace);
  if (results->source == PIPSUM_SOURCE_REAL)
    take_throws (self, models->tapper);
  return self;
}

void
pipsum_experiment_snapshot_free (PipsumExperimentSnapshot *self)
{
  pipsum_results_unref (self->results);
  g_clear_pointer (&self->events, pipsum_frequencies_unref);
  g_free (self->throws);
  g_free (self);
}

void
pipsum_experiment_snapshot_follow (gpointer self, PipsumWorkspace *workspace, GCallback follow)
{
  const PipsumExperimentModels *models = pipsum_workspace_get_experiment_models (workspace);

  g_signal_connect_object (models->options, "notify", follow, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (models->predictor, "notify", follow, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (models->tapper, "notify", follow, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (models->tapper, "tapped", follow, self, G_CONNECT_SWAPPED);
  /* It follows each change of the experiment. */
  pipsum_follow (self, models->events, "changed", follow);
}

typedef struct
{
  PipsumExperimentSnapshot *snapshot;
  PipsumExperimentChoices choices;
  PipsumPrediction draft; /* no values unless it is being made */
  PipsumSecrets *secrets;
  GString *events; /* a line for each */
} Sheet;

static void
sheet_free (gpointer data)
{
  Sheet *self = data;

  pipsum_experiment_snapshot_free (self->snapshot);
  pipsum_secrets_unref (self->secrets);
  g_string_free (self->events, TRUE);
  g_free (self);
}

static void
append_line (GString *text, const char *heading, const char *words)
{
  /* Translators: a heading and its text, on one line. */
  g_string_append_printf (text, C_ ("line", "%1$s: %2$s"), heading, words);
  g_string_append_c (text, '\n');
}

static void
append_events (GString *text, const PipsumEventReport *report, const PipsumSecrets *secrets)
{
  for (PipsumHit hit = 0; hit < PIPSUM_N_HITS; hit++)
    if (report->figures[hit].title != NULL)
      {
        g_string_append_printf (text, "%s  ·  %s  ·  ", report->figures[hit].title,
                                report->figures[hit].frequency);
        append_line (text, _ ("Theory"),
                     pipsum_secrets_hide (secrets, PIPSUM_EVENT_CHANCE_SECRET (hit))
                         ? PIPSUM_HIDDEN
                         : report->figures[hit].chance);
      }
}

static void
append_working (GString *text, const Sheet *self, const PipsumFit *fit)
{
  g_auto (GStrv) lines = pipsum_working_dup_lines (
      fit, self->choices.significance, self->snapshot->results->source == PIPSUM_SOURCE_SIMULATED);

  for (PipsumWorkingLine line = 0; line < PIPSUM_N_WORKING_LINES; line++)
    append_line (text, pipsum_working_get_heading (line),
                 pipsum_working_is_hidden (line, self->secrets) ? PIPSUM_HIDDEN : lines[line]);
}

static void
append_test (GString *text, const PipsumFit *fit)
{
  const gsize df = pipsum_fit_get_df (fit);
  g_autofree char *chi_square = pipsum_verdict_dup_chi_square (fit);
  g_autofree char *freedom = pipsum_readable_integer ((gint64) df);
  g_autofree char *p_value = pipsum_verdict_dup_p_value (fit);

  g_string_append_printf (text,
                          ngettext ("χ² = %1$s with %2$s degree of freedom; p-value %3$s",
                                    "χ² = %1$s with %2$s degrees of freedom; p-value %3$s", df),
                          chi_square, freedom, p_value);
}

/* The window's own fit may lag behind the rolls. */
static char *
dup_notes (const Sheet *self)
{
  const PipsumResults *results = self->snapshot->results;
  g_autoptr (PipsumFit) fit = pipsum_fit_new (results->distribution, results->tally, NULL, NULL);
  GString *text = g_string_new (self->events->str);

  if (self->choices.show_working)
    append_working (text, self, fit);
  if (fit != NULL && pipsum_fit_get_df (fit) > 0
      && !pipsum_secrets_hide (self->secrets, PIPSUM_CHI_SQUARE_SECRET)
      && !pipsum_secrets_hide (self->secrets, PIPSUM_P_VALUE_SECRET))
    append_test (text, fit);
  return g_strchomp (g_string_free (text, FALSE));
}

static void
paint_results (const Sheet *self, const PipsumCanvas *canvas)
{
  const PipsumObservation *observation = &self->snapshot->observation;
  const PipsumTextStyle style = { canvas->palette->text, .yalign = 1, .scale = 0.875,
                                  .wrap = canvas->width };
  g_autofree char *notes = dup_notes (self);
  PipsumCanvas above = *canvas;

  if (*notes != '\0')
    above.height = round (pipsum_canvas_write (canvas, 0, canvas->height, style, notes).y
                          - 0.3 * canvas->line);
  if (self->choices.view == PIPSUM_EXPERIMENT_GROUPS)
    pipsum_paint_class (observation, &above);
  else if (self->snapshot->results->source == PIPSUM_SOURCE_PUBLISHED || self->choices.show_working)
    pipsum_paint_histogram (observation, &above);
  else
    pipsum_observation_paint (observation, &above);
}

static void
paint_sheet (gconstpointer content, const PipsumCanvas *canvas)
{
  const Sheet *self = content;

  if (self->draft.n_values == pipsum_lineup_get_n_rows (self->snapshot->results->lineup))
    pipsum_prediction_draft_paint (
        &(PipsumPredictionDraft){ self->snapshot->results->lineup, self->draft, -1 }, canvas);
  else
    paint_results (self, canvas);
}

PipsumPicture *
pipsum_experiment_dup_picture (PipsumWorkspace *workspace)
{
  const PipsumExperimentModels *models = pipsum_workspace_get_experiment_models (workspace);
  const gboolean predicting =
      pipsum_predictor_get_kind (models->predictor) != PIPSUM_PREDICT_NOTHING;
  Sheet sheet = { pipsum_experiment_snapshot_new (workspace),
                  pipsum_experiment_options_get (models->options),
                  .secrets = pipsum_secrets_ref (get_secrets (workspace)),
                  .events = g_string_new (NULL) };
  const PipsumResults *results = sheet.snapshot->results;
  g_autofree char *title = pipsum_distribution_dup_title (results->distribution);

  if (predicting)
    sheet.draft = pipsum_predictor_get_draft (models->predictor);
  append_events (sheet.events, pipsum_event_counter_get_report (models->events), sheet.secrets);
  return pipsum_picture_new_take ((PipsumPicture){
      /* Translators: %s is a title such as "Sum of 2 dice". */
      .title =
          g_strdup_printf (predicting ? _ ("%s: a prediction") : _ ("%s: an experiment"), title),
      .subject = g_strconcat ("experiment-", pipsum_lineup_get_name (results->lineup, 0), NULL),
      .paint = paint_sheet,
      .content = g_memdup2 (&sheet, sizeof sheet),
      .free_content = sheet_free,
  });
}
