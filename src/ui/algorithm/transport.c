#include "ui/algorithm/transport.h"

#include <glib/gi18n.h>
#include <math.h>

#include "algorithm/narration.h"
#include "ui/algorithm/player-view.h"
#include "ui/widgets/drawing.h"

/* What GtkLabel allows for a character, at least. A width in characters follows the font. */
#define DIGIT_EMS 0.55

struct _PipsumTransport
{
  PipsumPane parent_instance;

  GtkLabel *equation;
  GtkWidget *guess;
  GtkWidget *copy;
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

static GtkWidget *
get_view (PipsumTransport *self)
{
  return gtk_widget_get_ancestor (GTK_WIDGET (self), PIPSUM_TYPE_PLAYER_VIEW);
}

static void
say (PipsumTransport *self, const char *sentence)
{
  gtk_label_set_text (self->sentence, sentence);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->guess), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  sentence, -1);
}

static void
show_guess (PipsumTransport *self, const PipsumTraceState *state)
{
  const gboolean asking = pipsum_trace_state_is_asking (state);

  if (!asking && gtk_widget_get_focus_child (self->guess) != NULL)
    gtk_widget_grab_focus (get_view (self));
  gtk_widget_set_visible (self->guess, asking);
  if (pipsum_trace_state_get_moment (state).veil == PIPSUM_VEIL_HINTED)
    gtk_editable_select_region (GTK_EDITABLE (self->guess), 0, -1);
  else
    gtk_editable_set_text (GTK_EDITABLE (self->guess), "");
}

static void
on_guess (PipsumTransport *self)
{
  g_autofree char *guess = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->guess)));
  g_autoptr (GError) error = NULL;

  if (*guess != '\0' && !pipsum_player_guess (self->player, guess, &error))
    say (self, error->message);
}

/* The player keeps its keys, but for the digits, until an answer is being typed. */
static gboolean
on_guess_key (GtkEventControllerKey *keys, guint key, guint code, GdkModifierType modifiers,
              PipsumTransport *self)
{
  GtkEditable *guess = GTK_EDITABLE (self->guess);
  const gunichar typed = gdk_keyval_to_unicode (key);
  int start = 0;
  int end = 0;

  gtk_editable_get_selection_bounds (guess, &start, &end);
  if (end - start < gtk_entry_get_text_length (GTK_ENTRY (guess)) || g_unichar_isdigit (typed)
      || typed == '-' || key == GDK_KEY_BackSpace || key == GDK_KEY_Return
      || key == GDK_KEY_KP_Enter)
    return FALSE;
  return gtk_event_controller_key_forward (keys, get_view (self));
}

static void
on_moved (PipsumTransport *self)
{
  const PipsumTraceState *state = pipsum_player_get_state (self->player);
  g_autofree char *sentence = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), state != NULL);
  if (state == NULL)
    return;
  take_text (self->equation, pipsum_trace_state_dup_equation (state));
  sentence = pipsum_trace_state_dup_sentence (state);
  say (self, sentence);
  show_guess (self, state);
  gtk_widget_set_visible (self->copy, pipsum_trace_state_is_result (state));
  take_text (self->counter, pipsum_trace_state_dup_counter (state));

  gtk_range_set_value (self->scrubber, pipsum_trace_state_get_position (state));
}

/* Room for the longest count, so that the scrubber keeps its length under the pointer. */
static void
size_counter (PipsumTransport *self, const PipsumTrace *trace)
{
  g_autoptr (PipsumTraceState) last =
      pipsum_trace_state_new (trace, (PipsumMoment){ pipsum_trace_get_length (trace) - 1 });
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
  gtk_widget_class_bind_template_child (widget_class, PipsumTransport, guess);
  gtk_widget_class_bind_template_child (widget_class, PipsumTransport, copy);
  gtk_widget_class_bind_template_callback (widget_class, on_guess);
  gtk_widget_class_bind_template_callback (widget_class, on_guess_key);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
}

static void
pipsum_transport_init (PipsumTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
