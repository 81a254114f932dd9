#include "ui/algorithm/transport.h"

#include <glib/gi18n.h>
#include <math.h>

#include "algorithm/narration.h"
#include "ui/widgets/drawing.h"

/* What GtkLabel allows for a character, at least. A width in characters follows the font. */
#define DIGIT_EMS 0.55

/* Steps a second, in the order of the template's list. */
static const double speeds[] = { 0.5, 1, 2, 5, 20, 100 };

struct _PipsumTransport
{
  GtkBox parent_instance;

  GtkLabel *equation;
  GtkLabel *sentence;
  GtkButton *play;
  GtkRange *scrubber;
  GtkLabel *counter;
  GtkDropDown *speed;

  PipsumPlayer *player;
  gboolean showing; /* the scrubber is following the player, not leading it */
};

G_DEFINE_FINAL_TYPE (PipsumTransport, pipsum_transport, GTK_TYPE_BOX)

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

  self->showing = TRUE;
  gtk_range_set_value (self->scrubber, pipsum_trace_state_get_position (state));
  self->showing = FALSE;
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
  self->showing = TRUE;
  gtk_range_set_range (self->scrubber, 0, length);
  gtk_range_set_increments (self->scrubber, 1, ceil (length / 10.0));
  self->showing = FALSE;
  size_counter (self, pipsum_trace_state_get_trace (state));
}

static void
on_playing (PipsumTransport *self)
{
  const gboolean playing = pipsum_player_is_playing (self->player);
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
  if (!self->showing)
    pipsum_player_seek (self->player, lround (gtk_range_get_value (self->scrubber)));
}

static void
on_speed_chosen (PipsumTransport *self)
{
  g_object_set (self->player, "speed", speeds[gtk_drop_down_get_selected (self->speed)], NULL);
}

static void
pipsum_transport_class_init (PipsumTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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

void
pipsum_transport_bind (PipsumTransport *self, PipsumPlayer *player)
{
  self->player = player;
  g_signal_connect_object (player, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (player, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (player, "notify::playing", G_CALLBACK (on_playing), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->speed, "notify::selected", G_CALLBACK (on_speed_chosen), self);
  on_playing (self);
  on_speed_chosen (self);
}

void
pipsum_transport_change_speed (PipsumTransport *self, int places)
{
  const int place = (int) gtk_drop_down_get_selected (self->speed) + places;

  gtk_drop_down_set_selected (self->speed, CLAMP (place, 0, (int) G_N_ELEMENTS (speeds) - 1));
}

void
pipsum_transport_set_presenting (PipsumTransport *self, gboolean presenting)
{
  gtk_widget_set_visible (GTK_WIDGET (self->speed), !presenting);
}
