#include "model/distribution/distribution-private.h"

#include "core/query/frame.h"
#include "model/distribution/sweep.h"

G_DEFINE_FINAL_TYPE (PipsumDistributionModel, pipsum_distribution_model, G_TYPE_OBJECT)

/* The nicks are stored in the settings, and are the targets of actions. */
static GType pipsum_view_get_type (void);
G_DEFINE_ENUM_TYPE (PipsumView, pipsum_view, G_DEFINE_ENUM_VALUE (PIPSUM_VIEW_EXACTLY, "exactly"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_VIEW_AT_LEAST, "at-least"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_VIEW_AT_MOST, "at-most"))
/* The three views and Outcomes, as one row of buttons has them. */
typedef enum
{
  PIPSUM_PICTURE_OUTCOMES = PIPSUM_VIEW_AT_MOST + 1
} PipsumPictureChoice;
static GType pipsum_picture_choice_get_type (void);
G_DEFINE_ENUM_TYPE (PipsumPictureChoice, pipsum_picture_choice,
                    G_DEFINE_ENUM_VALUE (PIPSUM_VIEW_EXACTLY, "exactly"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_VIEW_AT_LEAST, "at-least"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_VIEW_AT_MOST, "at-most"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_PICTURE_OUTCOMES, "outcomes"))
static GType pipsum_form_get_type (void);
G_DEFINE_ENUM_TYPE (PipsumForm, pipsum_form, G_DEFINE_ENUM_VALUE (PIPSUM_FORM_PERCENT, "percent"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_FORM_DECIMAL, "decimal"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_FORM_FRACTION, "fraction"))
static GType pipsum_detail_get_type (void);
G_DEFINE_ENUM_TYPE (PipsumDetail, pipsum_detail, G_DEFINE_ENUM_VALUE (PIPSUM_DETAIL_WHY, "why"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_DETAIL_NORMAL, "normal"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_DETAIL_CONTEST, "contest"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_DETAIL_TABLE, "table"))
static GType pipsum_relation_get_type (void);
G_DEFINE_ENUM_TYPE (PipsumRelation, pipsum_relation,
                    G_DEFINE_ENUM_VALUE (PIPSUM_RELATION_EACH, "each"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_RELATION_AND, "and"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_RELATION_OR, "or"),
                    G_DEFINE_ENUM_VALUE (PIPSUM_RELATION_GIVEN, "given"))

enum
{
  PROP_VIEW = 1,
  PROP_OUTCOMES,
  PROP_PICTURE,
  PROP_FORM,
  PROP_DETAILS,
  PROP_EVENT_A,
  PROP_EVENT_B,
  PROP_RELATION,
  PROP_EDIT_EVENTS,
  PROP_LOG_SCALE,
  PROP_NORMAL_CURVE,
  PROP_WHOLE_SPAN,
  PROP_EDIT_DIE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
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
  pipsum_distribution_model_set_frame (self, self->whole_span || self->state.secrets != NULL
                                                 ? pipsum_lineup_get_span (self->state.lineup)
                                                 : pipsum_frame_fit (self->state.lineup));
}

/* A single bar that was chosen stays chosen, and now answers the new view's question. */
static void
set_view (PipsumDistributionModel *self, PipsumView view)
{
  const PipsumView before = self->state.view;
  PipsumRange choice = PIPSUM_RANGE_NONE;
  const gboolean is_range = pipsum_distribution_model_get_choice (self, &choice);
  const gint64 sum = before == PIPSUM_VIEW_AT_MOST ? choice.to : choice.from;

  self->state.view = view;
  if (view != before && is_range && self->state.events[PIPSUM_B] == NULL
      && pipsum_range_contains (pipsum_lineup_get_span (self->state.lineup), sum)
      && pipsum_range_equal (choice, pipsum_range_for_view (before, sum)))
    pipsum_distribution_model_select (self, pipsum_range_for_view (view, sum));
  else if (!self->state.chosen)
    pipsum_distribution_model_ask (self);
}

static void
set_picture (PipsumDistributionModel *self, int picture)
{
  self->state.outcomes = picture == PIPSUM_PICTURE_OUTCOMES;
  if (!self->state.outcomes)
    set_view (self, picture);
  notify (self, PROP_VIEW);
  notify (self, PROP_OUTCOMES);
  notify (self, PROP_PICTURE);
}

static int
get_picture (const PipsumDistributionModel *self, gboolean outcomes)
{
  return outcomes ? PIPSUM_PICTURE_OUTCOMES : (int) self->state.view;
}

static void
set_relation (PipsumDistributionModel *self, PipsumRelation relation)
{
  self->state.relation = relation;
  pipsum_distribution_model_ask (self);
}

static void
set_details (PipsumDistributionModel *self, PipsumDetail details)
{
  const gboolean applies =
      (details == PIPSUM_DETAIL_NORMAL && self->state.normal_curve)
      || (details == PIPSUM_DETAIL_CONTEST && self->comparing)
      || (details == PIPSUM_DETAIL_TABLE && self->state.events[PIPSUM_B] != NULL);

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

static void
on_rolls_changed (PipsumDistributionModel *self)
{
  offer_details (self, PIPSUM_DETAIL_CONTEST, &self->comparing,
                 pipsum_rolls_get_length (self->rolls) > 1);
}

static void
on_counted (PipsumDistributionModel *self)
{
  self->state.lineup = pipsum_rolls_get_lineup (self->rolls);
  reset_frame (self);
  pipsum_distribution_model_ask (self);
}

/* The frame and the default question both tell where the chances lie. */
static void
on_secrets_changed (PipsumDistributionModel *self, PipsumAnswers *answers)
{
  const gboolean was_hidden = self->state.secrets != NULL;

  self->state.secrets = pipsum_answers_get_secrets (answers);
  if (was_hidden != (self->state.secrets != NULL))
    {
      reset_frame (self);
      if (!self->state.chosen)
        pipsum_distribution_model_ask (self);
    }
  g_signal_emit_by_name (self, "revealed");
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
    [PROP_LOG_SCALE] = &self->state.log_scale, [PROP_NORMAL_CURVE] = &self->state.normal_curve,
    [PROP_WHOLE_SPAN] = &self->whole_span,     [PROP_EDIT_EVENTS] = &self->state.edit_events,
    [PROP_EDIT_DIE] = &self->edit_die,         [PROP_OUTCOMES] = &self->state.outcomes,
  };

  return switches[id];
}

static const char *
get_text (const PipsumEvent *event)
{
  return event != NULL ? event->text : "";
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  PipsumDistributionModel *self = PIPSUM_DISTRIBUTION_MODEL (object);

  if (id == PROP_VIEW)
    g_value_set_enum (value, (int) self->state.view);
  else if (id == PROP_PICTURE)
    g_value_set_enum (value, get_picture (self, self->state.outcomes));
  else if (id == PROP_FORM)
    g_value_set_enum (value, (int) self->state.form);
  else if (id == PROP_DETAILS)
    g_value_set_enum (value, (int) self->state.details);
  else if (id == PROP_EVENT_A)
    g_value_set_string (value, get_text (self->choice));
  else if (id == PROP_EVENT_B)
    g_value_set_string (value, get_text (self->state.events[PIPSUM_B]));
  else if (id == PROP_RELATION)
    g_value_set_enum (value, (int) self->state.relation);
  else
    g_value_set_boolean (value, *get_switch (self, id));
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PipsumDistributionModel *self = PIPSUM_DISTRIBUTION_MODEL (object);

  if (id == PROP_VIEW || id == PROP_PICTURE)
    set_picture (self, g_value_get_enum (value));
  else if (id == PROP_OUTCOMES)
    set_picture (self, get_picture (self, g_value_get_boolean (value)));
  else if (id == PROP_FORM)
    self->state.form = g_value_get_enum (value);
  else if (id == PROP_DETAILS)
    set_details (self, g_value_get_enum (value));
  else if (id == PROP_EVENT_A || id == PROP_EVENT_B)
    pipsum_distribution_model_parse_event (self, id - PROP_EVENT_A, g_value_get_string (value));
  else if (id == PROP_RELATION)
    set_relation (self, g_value_get_enum (value));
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
  PipsumDistributionModel *self = PIPSUM_DISTRIBUTION_MODEL (object);

  pipsum_runner_close (self->runner);
  pipsum_selection_unref (self->state.selection);
  pipsum_event_unref (self->state.events[PIPSUM_A]);
  g_clear_pointer (&self->state.events[PIPSUM_B], pipsum_event_unref);
  g_clear_pointer (&self->choice, pipsum_event_unref);
  g_free (self->state.problem);
  g_object_unref (self->sweep);
  g_object_unref (self->rolls);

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
  properties[PROP_OUTCOMES] = g_param_spec_boolean ("outcomes", NULL, NULL, FALSE, flags);
  properties[PROP_PICTURE] =
      g_param_spec_enum ("picture", NULL, NULL, pipsum_picture_choice_get_type (), 0, flags);
  properties[PROP_FORM] = g_param_spec_enum ("form", NULL, NULL, pipsum_form_get_type (), 0, flags);
  properties[PROP_DETAILS] =
      g_param_spec_enum ("details", NULL, NULL, pipsum_detail_get_type (), 0, flags);
  properties[PROP_EVENT_A] = g_param_spec_string ("event-a", NULL, NULL, "", flags);
  properties[PROP_EVENT_B] = g_param_spec_string ("event-b", NULL, NULL, "", flags);
  properties[PROP_RELATION] =
      g_param_spec_enum ("relation", NULL, NULL, pipsum_relation_get_type (), 0, flags);
  properties[PROP_EDIT_EVENTS] = g_param_spec_boolean ("edit-events", NULL, NULL, FALSE, flags);
  properties[PROP_LOG_SCALE] = g_param_spec_boolean ("log-scale", NULL, NULL, FALSE, flags);
  properties[PROP_NORMAL_CURVE] = g_param_spec_boolean ("normal-curve", NULL, NULL, FALSE, flags);
  properties[PROP_WHOLE_SPAN] = g_param_spec_boolean ("whole-span", NULL, NULL, FALSE, flags);
  properties[PROP_EDIT_DIE] = g_param_spec_boolean ("edit-die", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("recounted", PIPSUM_TYPE_DISTRIBUTION_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("selection-changed", PIPSUM_TYPE_DISTRIBUTION_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("revealed", PIPSUM_TYPE_DISTRIBUTION_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  reframed_signal = g_signal_new ("reframed", PIPSUM_TYPE_DISTRIBUTION_MODEL, G_SIGNAL_RUN_LAST, 0,
                                  NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
pipsum_distribution_model_init (PipsumDistributionModel *self)
{
  self->runner = pipsum_runner_new (self);
}

PipsumDistributionModel *
pipsum_distribution_model_new (PipsumRolls *rolls)
{
  PipsumDistributionModel *self = g_object_new (PIPSUM_TYPE_DISTRIBUTION_MODEL, NULL);

  self->rolls = g_object_ref (rolls);
  self->sweep = pipsum_sweep_new (rolls);
  self->state.secrets = pipsum_answers_get_secrets (pipsum_rolls_get_answers (rolls));
  on_counted (self);
  g_signal_connect_object (pipsum_rolls_get_answers (rolls), "changed",
                           G_CALLBACK (on_secrets_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rolls, "changed", G_CALLBACK (on_rolls_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rolls, "counted", G_CALLBACK (on_counted), self, G_CONNECT_SWAPPED);
  return self;
}
