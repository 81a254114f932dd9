#include "model/distribution/distribution-model.h"

#include "core/query/frame.h"
#include "model/distribution/range-text.h"
#include "model/distribution/sweep.h"

struct _PipsumDistributionModel
{
  GObject parent_instance;

  PipsumRolls *rolls;
  PipsumPlayTimer *sweep;
  PipsumDistributionState state;
  PipsumRange choice; /* as it was made, perhaps for other rolls */
  PipsumScale choice_scale;
  gboolean comparing;
  gboolean whole_span;
  gboolean edit_die;
  const PipsumExample *example;
};

G_DEFINE_FINAL_TYPE (PipsumDistributionModel, pipsum_distribution_model, G_TYPE_OBJECT)

/* The nicks are stored in the settings, and are the targets of actions. */
static GType pipsum_view_get_type (void);
G_DEFINE_ENUM_TYPE (PipsumView, pipsum_view, G_DEFINE_ENUM_VALUE (PIPSUM_VIEW_EXACTLY, "exactly"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_VIEW_AT_LEAST, "at-least"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_VIEW_AT_MOST, "at-most"))
static GType pipsum_form_get_type (void);
G_DEFINE_ENUM_TYPE (PipsumForm, pipsum_form, G_DEFINE_ENUM_VALUE (PIPSUM_FORM_PERCENT, "percent"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_FORM_DECIMAL, "decimal"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_FORM_FRACTION, "fraction"))
static GType pipsum_detail_get_type (void);
G_DEFINE_ENUM_TYPE (PipsumDetail, pipsum_detail, G_DEFINE_ENUM_VALUE (PIPSUM_DETAIL_WHY, "why"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_DETAIL_NORMAL, "normal"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_DETAIL_CONTEST, "contest"))

enum
{
  PROP_VIEW = 1,
  PROP_FORM,
  PROP_DETAILS,
  PROP_EVENT_A,
  PROP_STORY,
  PROP_LOG_SCALE,
  PROP_NORMAL_CURVE,
  PROP_WHOLE_SPAN,
  PROP_EDIT_DIE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint recounted_signal;
static guint selection_changed_signal;
static guint reframed_signal;

static void
notify (PipsumDistributionModel *self, guint id)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

void
pipsum_distribution_model_set_frame (PipsumDistributionModel *self, PipsumRange frame)
{
  self->state.frame = frame;
  if (self->whole_span && !pipsum_range_equal (frame, pipsum_lineup_get_span (self->state.lineup)))
    {
      self->whole_span = FALSE;
      notify (self, PROP_WHOLE_SPAN);
    }
  g_signal_emit (self, reframed_signal, 0);
}

static void
reset_frame (PipsumDistributionModel *self)
{
  pipsum_distribution_model_set_frame (self, self->whole_span
                                                 ? pipsum_lineup_get_span (self->state.lineup)
                                                 : pipsum_frame_fit (self->state.lineup));
}

static PipsumRange
get_choice (const PipsumDistributionModel *self)
{
  return pipsum_scale_convert (self->choice_scale, self->choice,
                               pipsum_lineup_get_scale (self->state.lineup));
}

static void
update_selection (PipsumDistributionModel *self)
{
  PipsumDistributionState *state = &self->state;
  const PipsumRange choice = get_choice (self);
  const PipsumRange shown = pipsum_range_intersect (choice, pipsum_lineup_get_span (state->lineup));

  state->chosen = !pipsum_range_is_empty (shown);
  if (state->chosen)
    state->selection = PIPSUM_RANGE (choice.from == PIPSUM_OPEN_BELOW ? choice.from : shown.from,
                                     choice.to == PIPSUM_OPEN_ABOVE ? choice.to : shown.to);
  else
    state->selection = pipsum_range_for_view (
        state->view, pipsum_distribution_get_mode (pipsum_rolls_get_first (self->rolls), NULL));
}

static void
choose (PipsumDistributionModel *self, PipsumRange range, PipsumScale scale)
{
  const PipsumDistributionState *state = &self->state;
  const PipsumRange before = state->selection;

  self->choice = range;
  self->choice_scale = scale;
  update_selection (self);
  notify (self, PROP_EVENT_A);
  if (pipsum_range_equal (before, state->selection))
    return;
  if (pipsum_range_is_empty (pipsum_range_intersect (state->selection, state->frame)))
    pipsum_distribution_model_set_frame (
        self, pipsum_frame_reveal (state->lineup, state->frame,
                                   state->selection.to == PIPSUM_OPEN_ABOVE ? state->selection.from
                                                                            : state->selection.to));
  g_signal_emit (self, selection_changed_signal, 0);
}

void
pipsum_distribution_model_select (PipsumDistributionModel *self, PipsumRange range)
{
  choose (self, range, pipsum_lineup_get_scale (self->state.lineup));
}

static void
set_event (PipsumDistributionModel *self, const char *text)
{
  PipsumScale scale;
  const PipsumRange range = pipsum_range_from_text (text, &scale);

  choose (self, range, scale);
}

/* A single bar that was chosen stays chosen, and now answers the new view's question. */
static void
set_view (PipsumDistributionModel *self, PipsumView view)
{
  const PipsumView before = self->state.view;
  const gint64 sum = before == PIPSUM_VIEW_AT_MOST ? self->choice.to : self->choice.from;
  const PipsumLineup *lineup = self->state.lineup;
  const PipsumRange span = pipsum_scale_convert (
      pipsum_lineup_get_scale (lineup), pipsum_lineup_get_span (lineup), self->choice_scale);
  const gboolean one_bar =
      pipsum_range_contains (span, sum)
      && pipsum_range_equal (self->choice, pipsum_range_for_view (before, sum));

  self->state.view = view;
  choose (self, one_bar ? pipsum_range_for_view (view, sum) : self->choice, self->choice_scale);
}

static void
set_details (PipsumDistributionModel *self, PipsumDetail details)
{
  const gboolean applies = (details == PIPSUM_DETAIL_NORMAL && self->state.normal_curve)
                           || (details == PIPSUM_DETAIL_CONTEST && self->comparing);

  self->state.details = applies ? details : PIPSUM_DETAIL_WHY;
  notify (self, PROP_DETAILS);
}

/* A tab that has just come to apply is what the user asked for, so it comes to the top. */
static void
offer_details (PipsumDistributionModel *self, PipsumDetail details, gboolean *applies, gboolean now)
{
  if (*applies == now)
    return;
  *applies = now;
  set_details (self, now ? details : self->state.details);
}

void
pipsum_distribution_model_show_example (PipsumDistributionModel *self, const PipsumExample *example)
{
  if (example != NULL)
    {
      pipsum_rolls_parse (self->rolls, example->rolls, NULL);
      g_object_set (self, "view", example->view, "normal-curve", example->normal_curve, "log-scale",
                    FALSE, "details", example->details, NULL);
      choose (self, example->selection, PIPSUM_SCALE_WHOLE);
    }
  self->example = example;
  notify (self, PROP_STORY);
}

static void
on_rolls_changed (PipsumDistributionModel *self)
{
  offer_details (self, PIPSUM_DETAIL_CONTEST, &self->comparing,
                 pipsum_rolls_get_length (self->rolls) > 1);
  if (self->example != NULL && !pipsum_example_matches (self->example, self->rolls))
    pipsum_distribution_model_show_example (self, NULL);
}

static void
on_counted (PipsumDistributionModel *self)
{
  self->state.lineup = pipsum_rolls_get_lineup (self->rolls);
  update_selection (self);
  reset_frame (self);
  g_signal_emit (self, recounted_signal, 0);
  g_signal_emit (self, selection_changed_signal, 0);
}

const PipsumDistributionState *
pipsum_distribution_model_get_state (PipsumDistributionModel *self)
{
  return &self->state;
}

PipsumPlayTimer *
pipsum_distribution_model_get_sweep (PipsumDistributionModel *self)
{
  return self->sweep;
}

static gboolean *
get_switch (PipsumDistributionModel *self, guint id)
{
  gboolean *const switches[N_PROPS] = {
    [PROP_LOG_SCALE] = &self->state.log_scale,
    [PROP_NORMAL_CURVE] = &self->state.normal_curve,
    [PROP_WHOLE_SPAN] = &self->whole_span,
    [PROP_EDIT_DIE] = &self->edit_die,
  };

  return switches[id];
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  PipsumDistributionModel *self = PIPSUM_DISTRIBUTION_MODEL (object);

  if (id == PROP_VIEW)
    g_value_set_enum (value, (int) self->state.view);
  else if (id == PROP_FORM)
    g_value_set_enum (value, (int) self->state.form);
  else if (id == PROP_DETAILS)
    g_value_set_enum (value, (int) self->state.details);
  else if (id == PROP_EVENT_A)
    g_value_take_string (value, pipsum_range_to_text (self->choice, self->choice_scale));
  else if (id == PROP_STORY)
    g_value_take_string (value,
                         self->example != NULL ? pipsum_example_dup_story (self->example) : NULL);
  else
    g_value_set_boolean (value, *get_switch (self, id));
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PipsumDistributionModel *self = PIPSUM_DISTRIBUTION_MODEL (object);

  if (id == PROP_VIEW)
    set_view (self, g_value_get_enum (value));
  else if (id == PROP_FORM)
    self->state.form = g_value_get_enum (value);
  else if (id == PROP_DETAILS)
    set_details (self, g_value_get_enum (value));
  else if (id == PROP_EVENT_A)
    set_event (self, g_value_get_string (value));
  else if (id == PROP_NORMAL_CURVE)
    offer_details (self, PIPSUM_DETAIL_NORMAL, get_switch (self, id), g_value_get_boolean (value));
  else
    *get_switch (self, id) = g_value_get_boolean (value);

  if (id == PROP_WHOLE_SPAN)
    reset_frame (self);
}

static void
pipsum_distribution_model_finalize (GObject *object)
{
  g_object_unref (PIPSUM_DISTRIBUTION_MODEL (object)->sweep);
  g_object_unref (PIPSUM_DISTRIBUTION_MODEL (object)->rolls);

  G_OBJECT_CLASS (pipsum_distribution_model_parent_class)->finalize (object);
}

static void
pipsum_distribution_model_class_init (PipsumDistributionModelClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = pipsum_distribution_model_finalize;

  properties[PROP_VIEW] = g_param_spec_enum ("view", NULL, NULL, pipsum_view_get_type (), 0, flags);
  properties[PROP_FORM] = g_param_spec_enum ("form", NULL, NULL, pipsum_form_get_type (), 0, flags);
  properties[PROP_DETAILS] =
      g_param_spec_enum ("details", NULL, NULL, pipsum_detail_get_type (), 0, flags);
  properties[PROP_EVENT_A] = g_param_spec_string ("event-a", NULL, NULL, "", flags);
  properties[PROP_STORY] = g_param_spec_string ("story", NULL, NULL, NULL, G_PARAM_READABLE);
  properties[PROP_LOG_SCALE] = g_param_spec_boolean ("log-scale", NULL, NULL, FALSE, flags);
  properties[PROP_NORMAL_CURVE] = g_param_spec_boolean ("normal-curve", NULL, NULL, FALSE, flags);
  properties[PROP_WHOLE_SPAN] = g_param_spec_boolean ("whole-span", NULL, NULL, FALSE, flags);
  properties[PROP_EDIT_DIE] = g_param_spec_boolean ("edit-die", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  recounted_signal = g_signal_new ("recounted", PIPSUM_TYPE_DISTRIBUTION_MODEL, G_SIGNAL_RUN_LAST,
                                   0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  selection_changed_signal = g_signal_new ("selection-changed", PIPSUM_TYPE_DISTRIBUTION_MODEL,
                                           G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  reframed_signal = g_signal_new ("reframed", PIPSUM_TYPE_DISTRIBUTION_MODEL, G_SIGNAL_RUN_LAST, 0,
                                  NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
pipsum_distribution_model_init (PipsumDistributionModel *self)
{
  self->choice = PIPSUM_RANGE_NONE;
  self->choice_scale = PIPSUM_SCALE_WHOLE;
}

PipsumDistributionModel *
pipsum_distribution_model_new (PipsumRolls *rolls)
{
  PipsumDistributionModel *self = g_object_new (PIPSUM_TYPE_DISTRIBUTION_MODEL, NULL);

  self->rolls = g_object_ref (rolls);
  self->sweep = pipsum_sweep_new (rolls);
  on_counted (self);
  g_signal_connect_object (rolls, "changed", G_CALLBACK (on_rolls_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rolls, "counted", G_CALLBACK (on_counted), self, G_CONNECT_SWAPPED);
  return self;
}
