#include "ui/widgets/spin.h"

#include <math.h>

#include "core/number/readable.h"
#include "core/number/whole-number.h"

#define FEWEST_CHARACTERS 3
/* The button holds its owner under this key. */
#define OWNER_KEY "pipsum-spin-owner"

gint64
pipsum_spin_get (GtkSpinButton *spin)
{
  return llround (gtk_spin_button_get_value (spin));
}

static int
on_input (GtkSpinButton *spin, double *result, PipsumNotice *notice)
{
  g_autoptr (GError) error = NULL;
  gint64 value = pipsum_spin_get (spin);
  double min = 0;
  double max = 0;

  gtk_spin_button_get_range (spin, &min, &max);
  if (!pipsum_whole_number_parse (gtk_editable_get_text (GTK_EDITABLE (spin)), llround (min),
                                  llround (max), &value, &error))
    pipsum_notice_show (notice, error->message);
  *result = (double) value;
  return TRUE;
}

static gboolean
on_output (GtkSpinButton *spin)
{
  g_autofree char *text = pipsum_readable_sum (pipsum_spin_get (spin));

  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (spin))))
    gtk_editable_set_text (GTK_EDITABLE (spin), text);
  if (gtk_widget_get_focus_child (GTK_WIDGET (spin)) != NULL)
    gtk_editable_select_region (GTK_EDITABLE (spin), 0, -1);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin),
                                MAX (FEWEST_CHARACTERS, (int) g_utf8_strlen (text, -1)));
  gtk_editable_set_max_width_chars (
      GTK_EDITABLE (spin),
      MAX (FEWEST_CHARACTERS + 1, gtk_editable_get_width_chars (GTK_EDITABLE (spin))));
  return TRUE;
}

/* A click selects the number, so that typing replaces it. A second one places the cursor. */
static void
on_pressed (GtkSpinButton *spin, int n_press, double x, double y, GtkGesture *click)
{
  g_autofree char *number = pipsum_readable_sum (pipsum_spin_get (spin));

  if (n_press > 1 || !g_str_equal (number, gtk_editable_get_text (GTK_EDITABLE (spin))))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (spin));
  gtk_editable_select_region (GTK_EDITABLE (spin), 0, -1);
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
}

void
pipsum_spin_set_up (GtkSpinButton *spin, PipsumNotice *notice, GCallback changed, gpointer owner)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), spin);
  gtk_widget_add_controller (GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (spin))),
                             GTK_EVENT_CONTROLLER (click));
  gtk_spin_button_set_update_policy (spin, GTK_UPDATE_IF_VALID);
  gtk_spin_button_set_increments (spin, 1, 10);
  g_signal_connect_object (spin, "input", G_CALLBACK (on_input), notice, G_CONNECT_DEFAULT);
  g_signal_connect (spin, "output", G_CALLBACK (on_output), NULL);
  g_signal_connect_object (spin, "value-changed", changed, owner, G_CONNECT_SWAPPED);
  g_object_set_data (G_OBJECT (spin), OWNER_KEY, owner);
}

gboolean
pipsum_spin_enter_focused (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;
  gboolean is_number;
  gint64 typed = 0;

  if (spin == NULL)
    return TRUE;
  is_number = pipsum_whole_number_parse (gtk_editable_get_text (GTK_EDITABLE (spin)), -G_MAXINT64,
                                         G_MAXINT64, &typed, NULL);
  gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
  return is_number && typed == pipsum_spin_get (GTK_SPIN_BUTTON (spin));
}

void
pipsum_spin_set (GtkSpinButton *spin, gint64 value, gint64 min, gint64 max)
{
  GtkAdjustment *adjustment = gtk_spin_button_get_adjustment (spin);
  gpointer owner = g_object_get_data (G_OBJECT (spin), OWNER_KEY);

  g_signal_handlers_block_matched (spin, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, owner);
  /* Configuring lays the window out again, even with the same range. */
  if (gtk_adjustment_get_lower (adjustment) != (double) min
      || gtk_adjustment_get_upper (adjustment) != (double) max)
    gtk_adjustment_configure (adjustment, (double) value, (double) min, (double) max, 1, 10, 0);
  gtk_adjustment_set_value (adjustment, (double) value);
  g_signal_handlers_unblock_matched (spin, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, owner);
  on_output (spin);
}
