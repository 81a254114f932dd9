#include "model/sweep.h"

#include "core/dice/notation.h"

struct _PipsumSweep
{
  GObject parent_instance;

  PipsumModel *model;
  gboolean playing;
  gboolean stepping;
  guint timer;
};

G_DEFINE_FINAL_TYPE (PipsumSweep, pipsum_sweep, G_TYPE_OBJECT)

guint
pipsum_sweep_get_pause_ms (guint dice)
{
  return 40 + 2400 / (dice + 1);
}

static const PipsumDice *
get_dice (const PipsumSweep *self)
{
  return pipsum_roll_get_first_dice (pipsum_model_get_roll (self->model, 0));
}

static void
stop (PipsumSweep *self)
{
  if (self->playing && !self->stepping)
    g_object_set (self, "playing", FALSE, NULL);
}

static gboolean
step_to (PipsumSweep *self, guint dice)
{
  g_autoptr (PipsumRoll) roll =
      pipsum_roll_with_count (pipsum_model_get_roll (self->model, 0), dice, NULL);
  gboolean stepped;

  self->stepping = TRUE;
  stepped = roll != NULL && pipsum_model_set_roll (self->model, 0, roll, NULL);
  self->stepping = FALSE;
  return stepped;
}

static void
on_pause_over (gpointer data)
{
  PipsumSweep *self = data;
  const guint dice = get_dice (self)->count + 1;

  self->timer = 0;
  if (!step_to (self, dice) || dice >= PIPSUM_SWEEP_END)
    stop (self);
}

static void
on_lineup_changed (PipsumSweep *self)
{
  if (self->playing && self->timer == 0)
    self->timer = g_timeout_add_once (pipsum_sweep_get_pause_ms (get_dice (self)->count),
                                      on_pause_over, self);
}

static void
pipsum_sweep_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, PIPSUM_SWEEP (object)->playing);
}

static void
pipsum_sweep_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PipsumSweep *self = PIPSUM_SWEEP (object);
  const PipsumDice *dice = get_dice (self);

  g_clear_handle_id (&self->timer, g_source_remove);
  self->playing = g_value_get_boolean (value);
  if (self->playing && dice->count >= PIPSUM_SWEEP_END
      && step_to (self, pipsum_roll_get_least_count (pipsum_model_get_roll (self->model, 0)))
      && pipsum_runner_is_busy (pipsum_model_get_runner (self->model)))
    return;
  if (self->playing)
    self->timer = g_timeout_add_once (0, on_pause_over, self);
}

static void
pipsum_sweep_finalize (GObject *object)
{
  PipsumSweep *self = PIPSUM_SWEEP (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_unref (self->model);

  G_OBJECT_CLASS (pipsum_sweep_parent_class)->finalize (object);
}

static void
pipsum_sweep_class_init (PipsumSweepClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = pipsum_sweep_get_property;
  object_class->set_property = pipsum_sweep_set_property;
  object_class->finalize = pipsum_sweep_finalize;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_boolean ("playing", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
pipsum_sweep_init (PipsumSweep *self)
{
}

PipsumSweep *
pipsum_sweep_new (PipsumModel *model)
{
  PipsumSweep *self = g_object_new (PIPSUM_TYPE_SWEEP, NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "rolls-changed", G_CALLBACK (stop), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "lineup-changed", G_CALLBACK (on_lineup_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
