#include "model/play-timer.h"

struct _PipsumPlayTimer
{
  GObject parent_instance;

  PipsumBeatFunc beat;
  GObject *owner;
  guint source; /* 0 when stopped, and in the course of a beat */
};

G_DEFINE_FINAL_TYPE (PipsumPlayTimer, pipsum_play_timer, G_TYPE_OBJECT)

static gboolean on_timeout (gpointer data);

static void
schedule (PipsumPlayTimer *self, guint milliseconds)
{
  g_clear_handle_id (&self->source, g_source_remove);
  /* Below drawing, so that a slow machine plays slowly and does not freeze. */
  if (milliseconds > 0)
    self->source =
        g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, milliseconds, on_timeout, self, NULL);
  else
    g_object_notify (G_OBJECT (self), "playing");
}

static void
take_beat (PipsumPlayTimer *self, gboolean first)
{
  schedule (self, self->owner != NULL ? self->beat (self->owner, first) : 0);
}

static gboolean
on_timeout (gpointer data)
{
  PIPSUM_PLAY_TIMER (data)->source = 0;
  take_beat (data, FALSE);
  return G_SOURCE_REMOVE;
}

gboolean
pipsum_play_timer_is_playing (PipsumPlayTimer *self)
{
  return self->source != 0;
}

void
pipsum_play_timer_toggle (PipsumPlayTimer *self)
{
  g_object_set (self, "playing", self->source == 0, NULL);
}

void
pipsum_play_timer_postpone (PipsumPlayTimer *self, guint milliseconds)
{
  if (self->source != 0)
    schedule (self, milliseconds);
}

void
pipsum_play_timer_stop (PipsumPlayTimer *self)
{
  pipsum_play_timer_postpone (self, 0);
}

static void
pipsum_play_timer_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, PIPSUM_PLAY_TIMER (object)->source != 0);
}

static void
pipsum_play_timer_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PipsumPlayTimer *self = PIPSUM_PLAY_TIMER (object);

  if (!g_value_get_boolean (value))
    pipsum_play_timer_stop (self);
  else if (self->source == 0)
    take_beat (self, TRUE);
}

static void
pipsum_play_timer_finalize (GObject *object)
{
  g_clear_handle_id (&PIPSUM_PLAY_TIMER (object)->source, g_source_remove);
  g_clear_weak_pointer (&PIPSUM_PLAY_TIMER (object)->owner);

  G_OBJECT_CLASS (pipsum_play_timer_parent_class)->finalize (object);
}

static void
pipsum_play_timer_class_init (PipsumPlayTimerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = pipsum_play_timer_get_property;
  object_class->set_property = pipsum_play_timer_set_property;
  object_class->finalize = pipsum_play_timer_finalize;
  g_object_class_install_property (
      object_class, 1, g_param_spec_boolean ("playing", NULL, NULL, FALSE, G_PARAM_READWRITE));
}

static void
pipsum_play_timer_init (PipsumPlayTimer *self)
{
}

PipsumPlayTimer *
pipsum_play_timer_new (PipsumBeatFunc beat, gpointer owner)
{
  PipsumPlayTimer *self = g_object_new (PIPSUM_TYPE_PLAY_TIMER, NULL);

  self->beat = beat;
  g_set_weak_pointer (&self->owner, owner);
  return self;
}
