#include "model/algorithm/algorithm-model.h"

#include "core/dice/notation.h"

/* The steps that are played before a first wrong value. */
#define RUN_UP 4

struct _PipsumAlgorithmModel
{
  GObject parent_instance;

  PipsumRolls *rolls;
  PipsumPlayer *player;
  PipsumRace *race;
  gboolean awake;
  gboolean racing;
  gboolean show_code;
  char *answer;
};

G_DEFINE_FINAL_TYPE (PipsumAlgorithmModel, pipsum_algorithm_model, G_TYPE_OBJECT)

enum
{
  PROP_RACING = 1,
  PROP_SHOW_CODE,
  PROP_ANSWER,
  N_PROPS
};

static void
follow_roll (PipsumAlgorithmModel *self)
{
  const PipsumRoll *roll = pipsum_rolls_get (self->rolls, 0);
  const int dice = (int) pipsum_roll_get_n_dice (roll);
  const int sides = (int) pipsum_roll_get_first_dice (roll)->n_sides;
  const PipsumExercise *raced = &pipsum_race_get_racer (self->race, 0)->exercise;

  if (self->racing && !pipsum_roll_is_plain (roll))
    {
      self->racing = FALSE;
      g_object_notify (G_OBJECT (self), "racing");
    }

  if (self->awake && !self->racing)
    pipsum_player_set_roll (self->player, roll);
  else
    pipsum_play_timer_stop (pipsum_player_get_timer (self->player));

  if (!self->awake || !self->racing)
    pipsum_race_cancel (self->race);
  else if (dice != raced->dice || sides != raced->sides)
    pipsum_race_start (self->race, dice, sides);
}

void
pipsum_algorithm_model_set_awake (PipsumAlgorithmModel *self, gboolean awake)
{
  self->awake = awake;
  follow_roll (self);
}

PipsumPlayer *
pipsum_algorithm_model_get_player (PipsumAlgorithmModel *self)
{
  return self->player;
}

PipsumRace *
pipsum_algorithm_model_get_race (PipsumAlgorithmModel *self)
{
  return self->race;
}

gboolean
pipsum_algorithm_model_is_racing (PipsumAlgorithmModel *self)
{
  return self->racing;
}

gboolean
pipsum_algorithm_model_set_dice (PipsumAlgorithmModel *self, const PipsumExercise *exercise,
                                 GError **error)
{
  g_autoptr (PipsumRoll) roll = pipsum_roll_new_plain (exercise->dice, exercise->sides, error);

  return roll != NULL && pipsum_rolls_set (self->rolls, 0, roll, error);
}

void
pipsum_algorithm_model_play_mistake (PipsumAlgorithmModel *self, const PipsumMistake *mistake)
{
  const PipsumTraceState *state;

  g_object_set (self->player, "mistake", mistake->name, NULL);
  state = pipsum_player_get_state (self->player);
  if (state == NULL)
    return;
  pipsum_player_seek (self->player,
                      (gint64) pipsum_trace_get_fault (pipsum_trace_state_get_trace (state))
                          - RUN_UP);
  pipsum_play_timer_toggle (pipsum_player_get_timer (self->player));
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const PipsumAlgorithmModel *self = PIPSUM_ALGORITHM_MODEL (object);

  if (id == PROP_ANSWER)
    g_value_set_string (value, self->answer != NULL ? self->answer : "");
  else
    g_value_set_boolean (value, id == PROP_RACING ? self->racing : self->show_code);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PipsumAlgorithmModel *self = PIPSUM_ALGORITHM_MODEL (object);

  switch (id)
    {
    case PROP_ANSWER:
      g_free (self->answer);
      self->answer = g_value_dup_string (value);
      break;
    case PROP_SHOW_CODE:
      self->show_code = g_value_get_boolean (value);
      break;
    default:
      self->racing = g_value_get_boolean (value);
      follow_roll (self);
    }
}

static void
pipsum_algorithm_model_finalize (GObject *object)
{
  PipsumAlgorithmModel *self = PIPSUM_ALGORITHM_MODEL (object);

  g_free (self->answer);
  g_object_unref (self->race);
  g_object_unref (self->player);
  g_object_unref (self->rolls);

  G_OBJECT_CLASS (pipsum_algorithm_model_parent_class)->finalize (object);
}

static void
pipsum_algorithm_model_class_init (PipsumAlgorithmModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  static GParamSpec *properties[N_PROPS];

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = pipsum_algorithm_model_finalize;

  properties[PROP_RACING] = g_param_spec_boolean ("racing", NULL, NULL, FALSE, flags);
  properties[PROP_SHOW_CODE] = g_param_spec_boolean ("show-code", NULL, NULL, FALSE, flags);
  properties[PROP_ANSWER] = g_param_spec_string ("answer", NULL, NULL, "", flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
pipsum_algorithm_model_init (PipsumAlgorithmModel *self)
{
  self->player = g_object_new (PIPSUM_TYPE_PLAYER, NULL);
  self->race = g_object_new (PIPSUM_TYPE_RACE, NULL);
}

PipsumAlgorithmModel *
pipsum_algorithm_model_new (PipsumRolls *rolls)
{
  PipsumAlgorithmModel *self = g_object_new (PIPSUM_TYPE_ALGORITHM_MODEL, NULL);

  self->rolls = g_object_ref (rolls);
  g_signal_connect_object (rolls, "changed", G_CALLBACK (follow_roll), self, G_CONNECT_SWAPPED);
  return self;
}
