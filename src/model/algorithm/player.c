#include "model/algorithm/player.h"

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
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint loaded_signal;
static guint moved_signal;

static void
move (PipsumPlayer *self, gint64 position)
{
  const PipsumTrace *trace = pipsum_trace_state_get_trace (self->state);
  g_autoptr (PipsumTraceState) last = self->state;

  self->state =
      pipsum_trace_state_new (trace, (guint) CLAMP (position, 0, pipsum_trace_get_length (trace)));
  g_signal_emit (self, moved_signal, 0);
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
  if (pipsum_roll_is_plain (self->roll) && self->exercise.dice == wanted.dice
      && self->exercise.sides == wanted.sides)
    {
      g_autoptr (PipsumTrace) trace = pipsum_trace_new (&self->exercise);

      self->state = pipsum_trace_state_new (
          trace, self->mistake != NULL && self->mistake->late ? pipsum_trace_get_fault (trace) : 0);
    }
  g_signal_emit (self, loaded_signal, 0);
  g_signal_emit (self, moved_signal, 0);
}

/* Where play that is under way will stop. */
static guint
find_stop (const PipsumTraceState *state)
{
  const PipsumTrace *trace = pipsum_trace_state_get_trace (state);
  const guint fault = pipsum_trace_get_fault (trace);

  return fault > pipsum_trace_state_get_position (state) ? fault : pipsum_trace_get_length (trace);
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
  guint stop;

  if (self->state == NULL)
    return 0;
  if (first && pipsum_trace_state_get_position (self->state) == find_stop (self->state))
    move (self, 0);
  stop = find_stop (self->state);
  move (self, MIN (pipsum_trace_state_get_position (self->state) + (first ? 1 : get_stride (self)),
                   stop));
  return pipsum_trace_state_get_position (self->state) < stop ? get_pause (self) : 0;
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
    move (self, position);
}

void
pipsum_player_skip (PipsumPlayer *self, int steps)
{
  if (self->state != NULL)
    pipsum_player_seek (self, (gint64) pipsum_trace_state_get_position (self->state) + steps);
}

PipsumPlayTimer *
pipsum_player_get_timer (PipsumPlayer *self)
{
  return self->timer;
}
