#include "model/algorithm/player.h"

#include "algorithm/pace.h"
#include "algorithm/question.h"

#define ORDINARY_SIDES 6
/* Faster play takes several steps at a time. */
#define MAX_TICKS_A_SECOND 25

/* Steps a second. */
static const double speeds[PIPSUM_N_SPEEDS] = { 0.5, 1, 2, 5, 20, 100 };

struct _PipsumPlayer
{
  GObject parent_instance;

  const PipsumMethod *method; /* the one without a memo */
  gboolean remember;
  const PipsumMistake *mistake;
  PipsumRoll *roll;
  const PipsumLanguage *language;
  PipsumPace pace;

  PipsumExercise wanted;
  PipsumExercise exercise;
  PipsumTraceState *state;

  guint speed;
  PipsumPlayTimer *timer;
};

G_DEFINE_FINAL_TYPE (PipsumPlayer, pipsum_player, G_TYPE_OBJECT)

enum
{
  PROP_METHOD = 1,
  PROP_MISTAKE,
  PROP_REMEMBER,
  PROP_SPEED,
  PROP_LANGUAGE,
  PROP_STEP,
  PROP_EACH_FACE,
  PROP_PREDICTING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint loaded_signal;
static guint moved_signal;

static const PipsumTrace *
get_trace (const PipsumPlayer *self)
{
  return pipsum_trace_state_get_trace (self->state);
}

static PipsumMoment
get_moment (const PipsumPlayer *self)
{
  return self->state != NULL ? pipsum_trace_state_get_moment (self->state) : (PipsumMoment){ 0 };
}

static void
announce_move (PipsumPlayer *self)
{
  g_signal_emit (self, moved_signal, 0);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STEP]);
}

static void
move (PipsumPlayer *self, PipsumMoment moment)
{
  g_autoptr (PipsumTraceState) last = self->state;

  self->state = pipsum_trace_state_new (pipsum_trace_state_get_trace (last), moment);
  announce_move (self);
}

static void
load (PipsumPlayer *self)
{
  const gboolean memo = self->method->with_memo != NULL && self->remember;
  PipsumExercise wanted = { .method = memo ? self->method->with_memo : self->method,
                            .mistake = self->mistake };

  if (self->roll == NULL)
    return;
  wanted.dice = (int) pipsum_roll_get_n_dice (self->roll);
  wanted.sides = (int) pipsum_roll_get_first_dice (self->roll)->n_sides;

  pipsum_play_timer_stop (self->timer);
  g_clear_pointer (&self->state, pipsum_trace_state_free);
  self->exercise = pipsum_trace_limit (wanted);
  self->wanted = pipsum_roll_is_plain (self->roll) ? wanted : self->exercise;
  if (pipsum_roll_is_plain (self->roll) && self->exercise.dice == wanted.dice
      && self->exercise.sides == wanted.sides)
    {
      g_autoptr (PipsumTrace) trace = pipsum_trace_new (&self->exercise);
      const guint start =
          self->mistake != NULL && self->mistake->late ? pipsum_trace_get_fault (trace) : 0;

      self->state = pipsum_trace_state_new (trace, pipsum_pace_seek (self->pace, trace, start));
    }
  g_signal_emit (self, loaded_signal, 0);
  announce_move (self);
}

static gboolean
stops_play (const PipsumTrace *trace, PipsumMoment moment)
{
  return moment.face == 0
         && (moment.veil >= PIPSUM_VEIL_ASKED || moment.position == pipsum_trace_get_fault (trace)
             || moment.position == pipsum_trace_get_length (trace));
}

static guint
get_stride (const PipsumPlayer *self)
{
  return 1 + (guint) (speeds[self->speed] / MAX_TICKS_A_SECOND);
}

static guint
get_pause (const PipsumPlayer *self)
{
  return (guint) (1000 * get_stride (self) / speeds[self->speed]);
}

static guint
beat (gpointer player, gboolean first)
{
  PipsumPlayer *self = player;
  PipsumMoment moment = get_moment (self);
  guint left = first ? 1 : get_stride (self);

  if (self->state == NULL)
    return 0;
  if (pipsum_trace_state_is_result (self->state))
    moment = (PipsumMoment){ 0 };
  do
    moment = pipsum_pace_next (self->pace, get_trace (self), moment);
  while (--left > 0 && !stops_play (get_trace (self), moment));
  move (self, moment);
  return stops_play (get_trace (self), moment) ? 0 : get_pause (self);
}

/* It stays at its step, and goes into or out of the loop. */
static void
set_each_face (PipsumPlayer *self, gboolean each_face)
{
  if (each_face == self->pace.each_face)
    return;
  self->pace.each_face = each_face;
  if (self->state != NULL)
    move (self, pipsum_pace_enter (self->pace, get_trace (self), get_moment (self)));
}

static void
set_predicting (PipsumPlayer *self, gboolean predicting)
{
  PipsumMoment moment = get_moment (self);

  if (predicting == self->pace.predicting)
    return;
  self->pace.predicting = predicting;
  if (self->state == NULL)
    return;
  pipsum_play_timer_stop (self->timer);
  /* At the end, every count is on show. */
  if (predicting && moment.position == pipsum_trace_get_length (get_trace (self)))
    moment = (PipsumMoment){ 0 };
  moment.veil = pipsum_pace_seek (self->pace, get_trace (self), moment.position).veil;
  move (self, moment);
}

static void
choose (PipsumPlayer *self, const PipsumMethod *method, const PipsumMistake *mistake)
{
  if (method == self->method && mistake == self->mistake)
    return;
  self->method = method;
  self->mistake = mistake;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_METHOD]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MISTAKE]);
  load (self);
}

static void
set_method (PipsumPlayer *self, const char *name)
{
  const PipsumMethod *method = pipsum_method_find (name);

  if (method != NULL && method->without_memo != NULL)
    {
      g_object_set (self, "remember", TRUE, NULL);
      method = method->without_memo;
    }
  if (method != NULL && method != self->method)
    choose (self, method, NULL);
}

static void
set_mistake (PipsumPlayer *self, const char *name)
{
  const PipsumMistake *mistake = pipsum_mistake_find (name);

  if (mistake != NULL)
    choose (self, mistake->method, mistake);
  else if (g_strcmp0 (name, PIPSUM_NO_MISTAKE) == 0)
    choose (self, self->method, NULL);
}

static void
pipsum_player_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PipsumPlayer *self = PIPSUM_PLAYER (object);

  switch (id)
    {
    case PROP_METHOD:
      set_method (self, g_value_get_string (value));
      break;
    case PROP_MISTAKE:
      set_mistake (self, g_value_get_string (value));
      break;
    case PROP_REMEMBER:
      self->remember = g_value_get_boolean (value);
      load (self);
      break;
    case PROP_LANGUAGE:
      if (pipsum_language_find (g_value_get_string (value)) != NULL)
        self->language = pipsum_language_find (g_value_get_string (value));
      break;
    case PROP_STEP:
      pipsum_player_seek (self, g_value_get_uint (value));
      break;
    case PROP_EACH_FACE:
      set_each_face (self, g_value_get_boolean (value));
      break;
    case PROP_PREDICTING:
      set_predicting (self, g_value_get_boolean (value));
      break;
    default:
      self->speed = g_value_get_uint (value);
      pipsum_play_timer_postpone (self->timer, get_pause (self));
    }
}

static void
pipsum_player_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const PipsumPlayer *self = PIPSUM_PLAYER (object);

  if (id == PROP_METHOD)
    g_value_set_string (value, self->method->name);
  else if (id == PROP_MISTAKE)
    g_value_set_string (value, self->mistake != NULL ? self->mistake->name : PIPSUM_NO_MISTAKE);
  else if (id == PROP_SPEED)
    g_value_set_uint (value, self->speed);
  else if (id == PROP_LANGUAGE)
    g_value_set_string (value, self->language->name);
  else if (id == PROP_STEP)
    g_value_set_uint (value, get_moment (self).position);
  else if (id == PROP_EACH_FACE)
    g_value_set_boolean (value, self->pace.each_face);
  else if (id == PROP_PREDICTING)
    g_value_set_boolean (value, self->pace.predicting);
  else
    g_value_set_boolean (value, self->remember);
}

static void
pipsum_player_finalize (GObject *object)
{
  PipsumPlayer *self = PIPSUM_PLAYER (object);

  g_object_unref (self->timer);
  g_clear_pointer (&self->state, pipsum_trace_state_free);
  g_clear_pointer (&self->roll, pipsum_roll_unref);

  G_OBJECT_CLASS (pipsum_player_parent_class)->finalize (object);
}

static void
pipsum_player_class_init (PipsumPlayerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = pipsum_player_set_property;
  object_class->get_property = pipsum_player_get_property;
  object_class->finalize = pipsum_player_finalize;

  properties[PROP_METHOD] =
      g_param_spec_string ("method", NULL, NULL, pipsum_method_table.name, flags);
  properties[PROP_MISTAKE] = g_param_spec_string ("mistake", NULL, NULL, PIPSUM_NO_MISTAKE, flags);
  properties[PROP_REMEMBER] = g_param_spec_boolean ("remember", NULL, NULL, FALSE, flags);
  properties[PROP_SPEED] =
      g_param_spec_uint ("speed", NULL, NULL, 0, PIPSUM_N_SPEEDS - 1, 1, flags);
  properties[PROP_LANGUAGE] =
      g_param_spec_string ("language", NULL, NULL, pipsum_languages[0].name, flags);
  properties[PROP_STEP] = g_param_spec_uint ("step", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_EACH_FACE] = g_param_spec_boolean ("each-face", NULL, NULL, FALSE, flags);
  properties[PROP_PREDICTING] = g_param_spec_boolean ("predicting", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  loaded_signal = g_signal_new ("loaded", PIPSUM_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  moved_signal = g_signal_new ("moved", PIPSUM_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
pipsum_player_init (PipsumPlayer *self)
{
  self->method = &pipsum_method_table;
  self->language = &pipsum_languages[0];
  self->speed = 1;
  self->timer = pipsum_play_timer_new (beat, self);
}

void
pipsum_player_set_roll (PipsumPlayer *self, const PipsumRoll *roll)
{
  if (self->roll != NULL && pipsum_roll_equal (self->roll, roll))
    return;
  g_clear_pointer (&self->roll, pipsum_roll_unref);
  self->roll = pipsum_roll_ref (roll);
  load (self);
}

const PipsumRoll *
pipsum_player_get_roll (PipsumPlayer *self)
{
  return self->roll;
}

const PipsumLanguage *
pipsum_player_get_language (PipsumPlayer *self)
{
  return self->language;
}

const PipsumExercise *
pipsum_player_get_wanted (PipsumPlayer *self)
{
  return &self->wanted;
}

const PipsumExercise *
pipsum_player_get_exercise (PipsumPlayer *self)
{
  return &self->exercise;
}

const PipsumTraceState *
pipsum_player_get_state (PipsumPlayer *self)
{
  return self->state;
}

/* Sets the fewest dice that go wrong, if that many can be played. */
static gboolean
find_telling_dice (PipsumExercise *exercise)
{
  for (exercise->dice = 2; exercise->dice <= pipsum_trace_get_max_dice (exercise->method);
       exercise->dice++)
    {
      g_autoptr (PipsumTrace) trace = pipsum_trace_new (exercise);

      if (pipsum_trace_get_fault (trace) != 0)
        return TRUE;
    }
  return FALSE;
}

PipsumExercise
pipsum_player_find_telling_exercise (PipsumPlayer *self)
{
  PipsumExercise exercise = self->exercise;

  g_return_val_if_fail (exercise.mistake != NULL, exercise);

  if (!find_telling_dice (&exercise))
    {
      exercise.sides = ORDINARY_SIDES;
      find_telling_dice (&exercise);
    }
  return exercise;
}

void
pipsum_player_seek (PipsumPlayer *self, gint64 position)
{
  pipsum_play_timer_stop (self->timer);
  if (self->state != NULL)
    move (self, pipsum_pace_seek (self->pace, get_trace (self), position));
}

void
pipsum_player_skip (PipsumPlayer *self, int steps)
{
  pipsum_play_timer_stop (self->timer);
  if (self->state != NULL && ABS ((gint64) steps) == 1)
    move (self, (steps > 0 ? pipsum_pace_next : pipsum_pace_previous) (self->pace, get_trace (self),
                                                                       get_moment (self)));
  else
    pipsum_player_seek (self, (gint64) get_moment (self).position + steps);
}

gboolean
pipsum_player_guess (PipsumPlayer *self, const char *guess, GError **error)
{
  gboolean right = FALSE;

  g_return_val_if_fail (self->state != NULL && pipsum_trace_state_is_asking (self->state), FALSE);

  if (!pipsum_trace_state_judge (self->state, guess, &right, error))
    return FALSE;
  move (self, (PipsumMoment){ get_moment (self).position, 0,
                              right ? PIPSUM_VEIL_GUESSED : PIPSUM_VEIL_HINTED });
  return TRUE;
}

PipsumPlayTimer *
pipsum_player_get_timer (PipsumPlayer *self)
{
  return self->timer;
}
