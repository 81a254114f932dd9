#include "ui/algorithm/transport.h"

#include <glib/gi18n.h>
#include <math.h>

#include "algorithm/narration.h"
#include "ui/widgets/drawing.h"

/* What GtkLabel allows for a character, at least. A width in characters follows the font. */
#define DIGIT_EMS 0.55

struct _PipsumTransport
{
  PipsumPane parent_instance;

  GtkLabel *equation;
  GtkLabel *sentence;
  GtkButton *play;
  GtkRange *scrubber;
  GtkLabel *counter;
  GtkDropDown *speed;

  PipsumPlayer *player;
};

G_DEFINE_FINAL_TYPE (PipsumTransport, pipsum_transport, PIPSUM_TYPE_PANE)

static void
take_text (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text);
  g_free (text);
}

static void
on_moved (PipsumTransport *self)
{
  const PipsumTraceState *state = pipsum_player_get_state (self->player);

  gtk_widget_set_visible (GTK_WIDGET (self), state != NULL);
  if (state == NULL)
    return;
  take_text (self->equation, pipsum_trace_state_dup_equation (state));
  take_text (self->sentence, pipsum_trace_state_dup_sentence (state));
  take_text (self->counter, pipsum_trace_state_dup_counter (state));

  gtk_range_set_value (self->scrubber, pipsum_trace_state_get_position (state));
}

/* Room for the longest count, so that the scrubber keeps its length under the pointer. */
static void
size_counter (PipsumTransport *self, const PipsumTrace *trace)
{
  g_autoptr (PipsumTraceState) last =
      pipsum_trace_state_new (trace, pipsum_trace_get_length (trace) - 1);
  g_autofree char *longest = pipsum_trace_state_dup_counter (last);
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (GTK_WIDGET (self->counter), longest);
  int width = 0;

  pango_layout_get_pixel_size (layout, &width, NULL);
  gtk_label_set_width_chars (
      self->counter,
      (int) ceil (width / (DIGIT_EMS * pipsum_widget_get_em (GTK_WIDGET (self->counter)))));
}

static void
on_loaded (PipsumTransport *self)
{
  const PipsumTraceState *state = pipsum_player_get_state (self->player);
  guint length;

  if (state == NULL)
    return;
  length = pipsum_trace_get_length (pipsum_trace_state_get_trace (state));
  gtk_adjustment_configure (gtk_range_get_adjustment (self->scrubber),
                            pipsum_trace_state_get_position (state), 0, length, 1,
                            ceil (length / 10.0), 0);
  size_counter (self, pipsum_trace_state_get_trace (state));
}

static void
on_playing (PipsumTransport *self)
{
  const gboolean playing = pipsum_play_timer_is_playing (pipsum_player_get_timer (self->player));
  const char *name = playing ? _ ("Pause") : _ ("Play");

  gtk_button_set_icon_name (self->play, playing ? "media-playback-pause-symbolic"
                                                : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
}

static void
on_scrubbed (PipsumTransport *self)
{
  const gint64 position = lround (gtk_range_get_value (self->scrubber));

  if (position != pipsum_trace_state_get_position (pipsum_player_get_state (self->player)))
    pipsum_player_seek (self->player, position);
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumTransport *self = PIPSUM_TRANSPORT (pane);

  self->player = pipsum_algorithm_model_get_player (pipsum_workspace_get_algorithm (workspace));
  pipsum_follow (self, self->player, "loaded", G_CALLBACK (on_loaded));
  pipsum_follow (self, self->player, "moved", G_CALLBACK (on_moved));
  pipsum_follow (self, pipsum_player_get_timer (self->player), "notify::playing",
                 G_CALLBACK (on_playing));
  g_object_bind_property (self->player, "speed", self->speed, "selected",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
}

static void
pipsum_transport_class_init (PipsumTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/algorithm/transport.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumTransport, equation);
  gtk_widget_class_bind_template_child (widget_class, PipsumTransport, sentence);
  gtk_widget_class_bind_template_child (widget_class, PipsumTransport, play);
  gtk_widget_class_bind_template_child (widget_class, PipsumTransport, scrubber);
  gtk_widget_class_bind_template_child (widget_class, PipsumTransport, counter);
  gtk_widget_class_bind_template_child (widget_class, PipsumTransport, speed);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
}

static void
pipsum_transport_init (PipsumTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
