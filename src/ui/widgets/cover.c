#include "ui/widgets/cover.h"

#include <glib/gi18n.h>

#include "ui/widgets/row-speech.h"

#define ACTION "reveal"
#define TARGET "(ux)"
/* Keys of a widget's data. */
#define BUTTON "pipsum-cover-button"
#define SECRET "pipsum-cover-secret"
#define CATCHING "pipsum-cover-catching"
#define REVEAL_ROW "pipsum-cover-reveal-row"

static void
on_reveal (GSimpleAction *action, GVariant *target, gpointer answers)
{
  guint topic = 0;
  gint64 number = 0;

  g_variant_get (target, TARGET, &topic, &number);
  pipsum_answers_reveal (answers, PIPSUM_SECRET (topic, number));
}

void
pipsum_cover_add_action (GActionMap *window, PipsumAnswers *answers)
{
  static const GActionEntry action = { ACTION, on_reveal, TARGET };

  g_action_map_add_action_entries (window, &action, 1, answers);
}

void
pipsum_reveal (GtkWidget *widget, PipsumSecret secret)
{
  gtk_widget_activate_action (widget, "win." ACTION, TARGET, secret.topic, secret.number);
}

GtkWidget *
pipsum_cover_new (PipsumSecret secret)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", PIPSUM_HIDDEN, "halign", GTK_ALIGN_START, "valign",
                    GTK_ALIGN_START, "focus-on-click", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), TARGET, secret.topic, secret.number);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win." ACTION);
  gtk_widget_add_css_class (button, "cover");
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Reveal this answer"), -1);
  return button;
}

void
pipsum_cover_label (GtkLabel *label, const char *text, const PipsumSecrets *secrets,
                    PipsumSecret secret)
{
  GtkWidget *widget = GTK_WIDGET (label);
  GtkWidget *button = g_object_get_data (G_OBJECT (label), BUTTON);
  const gboolean hidden = text != NULL && pipsum_secrets_hide (secrets, secret);

  if (hidden && button == NULL)
    {
      button = pipsum_cover_new (secret);
      if (gtk_widget_has_css_class (widget, "headline"))
        gtk_widget_add_css_class (button, "headline");
      gtk_widget_insert_after (button, gtk_widget_get_parent (widget), widget);
      g_object_set_data (G_OBJECT (label), BUTTON, button);
    }
  if (button != NULL)
    gtk_widget_set_visible (button, hidden);
  gtk_label_set_text (label, hidden ? NULL : text);
  gtk_widget_set_visible (widget, text != NULL && !hidden);
}

static gboolean
reveal_drawing (GtkWidget *drawing, int unused)
{
  const PipsumSecret *secret = g_object_get_data (G_OBJECT (drawing), SECRET);

  if (secret == NULL)
    return FALSE;
  pipsum_reveal (drawing, *secret);
  return TRUE;
}

static void
on_drawing_pressed (GtkWidget *drawing, int n_press, double x, double y, GtkGesture *click)
{
  if (reveal_drawing (drawing, 0))
    gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
}

/* Before the widget's own handlers. */
static void
catch_input (GtkWidget *widget, GCallback on_pressed, const PipsumKey *keys)
{
  GtkEventController *click =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  g_signal_connect_swapped (click, "pressed", on_pressed, widget);
  gtk_widget_add_controller (widget, click);
  pipsum_keys_add_to_widget (keys, widget);
}

void
pipsum_cover_drawing (GtkWidget *drawing, const PipsumSecrets *secrets, PipsumSecret secret)
{
  static const PipsumKey keys[] = {
    { NULL, "Return|KP_Enter|space", NULL, reveal_drawing },
    { NULL },
  };
  const gboolean hidden = pipsum_secrets_hide (secrets, secret);

  if (hidden && g_object_get_data (G_OBJECT (drawing), CATCHING) == NULL)
    {
      g_object_set_data (G_OBJECT (drawing), CATCHING, drawing);
      catch_input (drawing, G_CALLBACK (on_drawing_pressed), keys);
    }
  g_object_set_data_full (G_OBJECT (drawing), SECRET,
                          hidden ? g_memdup2 (&secret, sizeof secret) : NULL, g_free);
  gtk_widget_set_cursor_from_name (drawing, hidden ? "pointer" : NULL);
}

static gboolean
reveal_row_of (GtkWidget *list, GtkWidget *widget)
{
  const PipsumRevealRowFunc *reveal = g_object_get_data (G_OBJECT (list), REVEAL_ROW);
  const gint64 row = pipsum_number_list_find_row (PIPSUM_NUMBER_LIST (list), widget);

  if (row < 0)
    return FALSE;
  (*reveal) (PIPSUM_NUMBER_LIST (list), (guint) row);
  pipsum_row_speech_announce (PIPSUM_NUMBER_LIST (list), (guint) row);
  return TRUE;
}

/* The click selects nothing, so that the question stays. */
static void
on_list_pressed (GtkWidget *list, int n_press, double x, double y, GtkGesture *click)
{
  GtkWidget *cell = gtk_widget_pick (list, x, y, GTK_PICK_DEFAULT);

  if (cell != NULL && !GTK_IS_INSCRIPTION (cell))
    cell = gtk_widget_get_first_child (cell);
  if (GTK_IS_INSCRIPTION (cell)
      && g_strcmp0 (gtk_inscription_get_text (GTK_INSCRIPTION (cell)), PIPSUM_HIDDEN) == 0
      && reveal_row_of (list, cell))
    gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
}

static gboolean
reveal_focused_row (GtkWidget *list, int while_typing)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (list));
  const gboolean typing =
      GTK_IS_EDITABLE (focus) && gtk_editable_get_editable (GTK_EDITABLE (focus));

  return pipsum_pane_get_secrets (list) != NULL && (while_typing || !typing)
         && reveal_row_of (list, focus);
}

const PipsumKey pipsum_cover_keys[] = {
  { N_ ("Reveal a hidden answer"), "Return|KP_Enter|space", NULL, reveal_focused_row, FALSE },
  { N_ ("Reveal a row while typing counts"), "<Control>Return", NULL, reveal_focused_row, TRUE },
  { NULL },
};

void
pipsum_cover_rows (PipsumNumberList *list, PipsumRevealRowFunc reveal)
{
  g_object_set_data_full (G_OBJECT (list), REVEAL_ROW, g_memdup2 (&reveal, sizeof reveal), g_free);
  catch_input (GTK_WIDGET (list), G_CALLBACK (on_list_pressed), pipsum_cover_keys);
}
