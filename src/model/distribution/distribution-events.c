/* The half of the distribution model that keeps the events and counts them. */

#include "core/query/frame.h"
#include "core/query/pointing.h"
#include "model/distribution/distribution-private.h"

typedef struct
{
  PipsumLineup *lineup;
  PipsumEvent *a;
  PipsumEvent *b;
  PipsumRelation relation;
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  pipsum_lineup_unref (question->lineup);
  pipsum_event_unref (question->a);
  g_clear_pointer (&question->b, pipsum_event_unref);
  g_free (question);
}

static gpointer
answer (gpointer input, PipsumProgress *progress, GError **error)
{
  const Question *question = input;

  return pipsum_selection_new (question->lineup, question->a, question->b, question->relation,
                               progress, error);
}

static void
reveal_selection (PipsumDistributionModel *self)
{
  const PipsumDistributionState *state = &self->state;
  const PipsumRange range = state->selection->range;

  if (pipsum_lineup_find_rows (state->lineup, range, NULL) > 0
      && pipsum_range_is_empty (pipsum_range_intersect (range, state->frame)))
    pipsum_distribution_model_set_frame (
        self, pipsum_frame_reveal (state->lineup, state->frame,
                                   range.to > state->frame.to ? range.from : range.to));
}

static void
set_problem (PipsumDistributionModel *self, const GError *error)
{
  g_free (self->state.problem);
  self->state.problem = error != NULL ? g_strdup (error->message) : NULL;
}

/* Takes @selection, which is NULL when there is no answer. */
static void
show (PipsumDistributionModel *self, PipsumSelection *selection, const GError *error)
{
  PipsumDistributionState *state = &self->state;
  PipsumSelection *before = state->selection;
  const gboolean recounted = before == NULL || before->lineup != state->lineup;

  state->answered = selection != NULL;
  state->selection =
      selection != NULL ? selection : pipsum_selection_new_range (state->lineup, PIPSUM_RANGE_NONE);
  set_problem (self, error);
  if (recounted)
    {
      g_signal_emit_by_name (self, "recounted");
      pipsum_runner_discard (before, (GDestroyNotify) pipsum_selection_unref);
    }
  else
    {
      if (!pipsum_range_equal (before->range, state->selection->range))
        reveal_selection (self);
      pipsum_selection_unref (before);
    }
  g_signal_emit_by_name (self, "selection-changed");
}

static void
on_answered (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  show (owner, result, error);
}

static const PipsumDistribution *
get_first (const PipsumDistributionModel *self)
{
  return pipsum_lineup_get (self->state.lineup, 0);
}

static PipsumEvent *
new_range (const PipsumDistributionModel *self, PipsumRange range)
{
  return pipsum_event_new_scores (&range, 1, pipsum_lineup_get_scale (self->state.lineup).divisor);
}

gboolean
pipsum_distribution_model_get_choice (PipsumDistributionModel *self, PipsumRange *range)
{
  return self->choice != NULL
         && pipsum_event_get_range (self->choice,
                                    pipsum_outcome_of_faces (get_first (self), NULL).units, range);
}

static gint64
get_default_score (const PipsumDistributionModel *self)
{
  return self->state.secrets != NULL ? pipsum_distribution_get_span (get_first (self)).from
                                     : pipsum_distribution_get_mode (get_first (self), NULL);
}

static void
update_a (PipsumDistributionModel *self)
{
  PipsumDistributionState *state = &self->state;
  PipsumRange range = PIPSUM_RANGE_NONE;
  const gboolean pointed = self->pointed && pipsum_distribution_model_get_choice (self, &range);
  const PipsumRange shown = pipsum_range_intersect (range, pipsum_lineup_get_span (state->lineup));

  g_clear_pointer (&state->events[PIPSUM_A], pipsum_event_unref);
  state->chosen = pointed ? !pipsum_range_is_empty (shown) : self->choice != NULL;
  if (!state->chosen)
    state->events[PIPSUM_A] =
        new_range (self, pipsum_range_for_view (state->view, get_default_score (self)));
  else if (pointed)
    state->events[PIPSUM_A] =
        new_range (self, PIPSUM_RANGE (range.from == PIPSUM_OPEN_BELOW ? range.from : shown.from,
                                       range.to == PIPSUM_OPEN_ABOVE ? range.to : shown.to));
  else
    state->events[PIPSUM_A] = pipsum_event_ref (self->choice);
}

void
pipsum_distribution_model_ask (PipsumDistributionModel *self)
{
  static const PipsumJobType job = { answer, on_answered, question_free,
                                     (GDestroyNotify) pipsum_selection_unref };
  const PipsumDistributionState *state = &self->state;
  const PipsumEvent *b = state->events[PIPSUM_B];
  Question *question = g_new (Question, 1);

  pipsum_answers_hide_again (pipsum_rolls_get_answers (self->rolls), PIPSUM_TOPIC_EVENT);
  update_a (self);
  *question =
      (Question){ pipsum_lineup_ref (state->lineup), pipsum_event_ref (state->events[PIPSUM_A]),
                  b != NULL ? pipsum_event_ref (b) : NULL, state->relation };
  if (pipsum_selection_is_quick (state->lineup, question->a, b, state->relation))
    {
      g_autoptr (GError) error = NULL;
      PipsumSelection *selection = answer (question, NULL, &error);

      question_free (question);
      show (self, selection, error);
      pipsum_runner_abandon (self->runner);
    }
  else
    {
      pipsum_runner_submit (self->runner, &job, question);
      show (self, NULL, NULL);
    }
}

static void
choose (PipsumDistributionModel *self, PipsumLetter letter, const PipsumEvent *event)
{
  PipsumEvent **place = letter == PIPSUM_A ? &self->choice : &self->state.events[PIPSUM_B];
  G_GNUC_UNUSED g_autoptr (PipsumEvent) before = *place;

  *place = event != NULL ? pipsum_event_ref (event) : NULL;
  if (self->state.details == PIPSUM_DETAIL_TABLE && self->state.events[PIPSUM_B] == NULL)
    g_object_set (self, "details", PIPSUM_DETAIL_WHY, NULL);
  pipsum_distribution_model_ask (self);
  g_object_notify (G_OBJECT (self), letter == PIPSUM_A ? "event-a" : "event-b");
}

/* The answer that is there stays. */
static void
refuse (PipsumDistributionModel *self, const GError *error)
{
  set_problem (self, error);
  g_signal_emit_by_name (self, "selection-changed");
}

void
pipsum_distribution_model_set_event (PipsumDistributionModel *self, PipsumLetter letter,
                                     const PipsumEvent *event)
{
  g_autoptr (GError) error = NULL;

  if (event != NULL && !pipsum_event_check_text (event, &error))
    {
      refuse (self, error);
      return;
    }
  self->pointed = self->pointed && letter != PIPSUM_A;
  choose (self, letter, event);
}

static void
apply_edit (PipsumDistributionModel *self, PipsumLetter letter, const PipsumEvent *event,
            const GError *error)
{
  if (error != NULL)
    refuse (self, error);
  else
    pipsum_distribution_model_set_event (self, letter, event);
}

void
pipsum_distribution_model_parse_event (PipsumDistributionModel *self, PipsumLetter letter,
                                       const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PipsumEvent) event =
      text != NULL && *text != '\0' ? pipsum_event_parse (text, NULL, NULL, &error) : NULL;

  apply_edit (self, letter, event, error);
}

void
pipsum_distribution_model_select (PipsumDistributionModel *self, PipsumRange range)
{
  g_autoptr (PipsumEvent) event = pipsum_range_is_empty (range) ? NULL : new_range (self, range);

  self->pointed = TRUE;
  if (event == NULL || self->choice == NULL || !g_str_equal (event->text, self->choice->text)
      || self->state.problem != NULL)
    choose (self, PIPSUM_A, event);
}

void
pipsum_distribution_model_toggle_score (PipsumDistributionModel *self, gint64 score)
{
  const PipsumDistributionState *state = &self->state;
  const PipsumEvent *a = state->events[PIPSUM_A];
  PipsumOutcome outcome = pipsum_outcome_of_faces (get_first (self), NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (PipsumEvent) event = NULL;
  gboolean inside = FALSE;

  outcome.score = score;
  if (a->need == PIPSUM_NEED_SCORE)
    inside = pipsum_event_holds (a, &outcome);
  else
    for (guint i = 0; i < pipsum_lineup_get_size (state->lineup); i++)
      inside |= pipsum_subset_meets (state->selection->rolls[i].a, PIPSUM_RANGE (score, score));
  event = pipsum_event_with_score (a, get_first (self), score, !inside, &error);
  apply_edit (self, PIPSUM_A, event, error);
}

/* What pointing at an outcome changes: NULL for an event that is not there, or does not suit. */
static const PipsumEvent *
get_editable (const PipsumDistributionModel *self, PipsumLetter letter)
{
  const PipsumEvent *event = self->state.events[letter];

  if (event == NULL || (letter == PIPSUM_A && !self->state.chosen)
      || !pipsum_event_check_roll (event, pipsum_distribution_get_roll (get_first (self)), NULL))
    return NULL;
  return event;
}

void
pipsum_distribution_model_toggle_outcome (PipsumDistributionModel *self, PipsumLetter letter,
                                          const gint64 *faces)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PipsumEvent) event =
      pipsum_event_toggle_outcome (get_editable (self, letter), get_first (self), faces, &error);

  apply_edit (self, letter, event, error);
}

void
pipsum_distribution_model_toggle_face (PipsumDistributionModel *self, PipsumLetter letter,
                                       guint die, gint64 face)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PipsumEvent) event =
      pipsum_event_toggle_face (get_editable (self, letter), get_first (self), die, face, &error);

  apply_edit (self, letter, event, error);
}

PipsumRunner *
pipsum_distribution_model_get_runner (PipsumDistributionModel *self)
{
  return self->runner;
}
