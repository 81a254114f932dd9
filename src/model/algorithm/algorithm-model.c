#include "model/algorithm/algorithm-model.h"

struct _PipsumAlgorithmModel
{
  GObject parent_instance;

  PipsumRolls *rolls;
  PipsumPlayer *player;
  PipsumRace *race;
  gboolean awake;
  gboolean racing;
};

G_DEFINE_FINAL_TYPE (PipsumAlgorithmModel, pipsum_algorithm_model, G_TYPE_OBJECT)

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

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, PIPSUM_ALGORITHM_MODEL (object)->racing);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PIPSUM_ALGORITHM_MODEL (object)->racing = g_value_get_boolean (value);
  follow_roll (PIPSUM_ALGORITHM_MODEL (object));
}

static void
pipsum_algorithm_model_finalize (GObject *object)
{
  PipsumAlgorithmModel *self = PIPSUM_ALGORITHM_MODEL (object);

  g_object_unref (self->race);
  g_object_unref (self->player);
  g_object_unref (self->rolls);

  G_OBJECT_CLASS (pipsum_algorithm_model_parent_class)->finalize (object);
}

static void
pipsum_algorithm_model_class_init (PipsumAlgorithmModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = pipsum_algorithm_model_finalize;
  g_object_class_install_property (
      object_class, 1, g_param_spec_boolean ("racing", NULL, NULL, FALSE, G_PARAM_READWRITE));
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
