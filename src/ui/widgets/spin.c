#include "ui/widgets/spin.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/error.h"
#include "core/number/fraction.h"
#include "core/number/readable.h"
#include "core/number/whole-number.h"

#define FEWEST_CHARACTERS 3
#define STATE_KEY "pipsum-spin-state"

typedef struct
{
  gpointer owner;
  PipsumScale scale;
  gboolean upward;
} State;

static State *
get_state (GtkSpinButton *spin)
{
  return g_object_get_data (G_OBJECT (spin), STATE_KEY);
}

gint64
pipsum_spin_get (GtkSpinButton *spin)
{
  return llround (gtk_spin_button_get_value (spin));
}

static char *
dup_text (GtkSpinButton *spin, gint64 value)
{
  return pipsum_scale_dup_score (get_state (spin)->scale, value);
}

/* 3.667 is how 11/3 is shown, so it means that whichever way the button rounds. */
static gint64
place_mean (GtkSpinButton *spin, mpq_srcptr typed)
{
  const State *state = get_state (spin);
  const gint64 other = pipsum_scale_place (state->scale, typed, !state->upward);
  g_autofree char *text = dup_text (spin, other);
  g_auto (PipsumRational) shown = PIPSUM_RATIONAL_INIT;

  return pipsum_fraction_parse (text, &shown, NULL) && mpq_equal (&shown, typed)
             ? other
             : pipsum_scale_place (state->scale, typed, state->upward);
}

static gboolean
read_mean (GtkSpinButton *spin, PipsumRange allowed, gint64 *value, GError **error)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (spin));
  g_auto (PipsumRational) typed = PIPSUM_RATIONAL_INIT;
  g_autofree char *quoted = pipsum_readable_name (text, 30);
  g_autofree char *low = dup_text (spin, allowed.from);
  g_autofree char *high = dup_text (spin, allowed.to);

  if (!pipsum_fraction_parse (text, &typed, error))
    return FALSE;
  if (!pipsum_range_contains (allowed, place_mean (spin, &typed)))
    {
      g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                   _ ("“%1$s” is out of range: it must be from %2$s to %3$s."), quoted, low, high);
      return FALSE;
    }
  *value = place_mean (spin, &typed);
  return TRUE;
}

/* Leaves @value as it is when the text is refused. */
static gboolean
read_text (GtkSpinButton *spin, gint64 *value, GError **error)
{
  GtkAdjustment *adjustment = gtk_spin_button_get_adjustment (spin);
  const PipsumRange allowed = { llround (gtk_adjustment_get_lower (adjustment)),
                                llround (gtk_adjustment_get_upper (adjustment)) };
  const char *text = gtk_editable_get_text (GTK_EDITABLE (spin));
  g_autofree char *untouched = dup_text (spin, *value);

  if (g_str_equal (text, untouched))
    return TRUE;
  if (get_state (spin)->scale.mean)
    return read_mean (spin, allowed, value, error);
  return pipsum_whole_number_parse (text, allowed.from, allowed.to, value, error);
}

static int
on_input (GtkSpinButton *spin, double *result, PipsumNotice *notice)
{
  g_autoptr (GError) error = NULL;
  gint64 value = pipsum_spin_get (spin);

  if (!read_text (spin, &value, &error))
    pipsum_notice_show (notice, error->message);
  *result = (double) value;
  return TRUE;
}

static gboolean
on_output (GtkSpinButton *spin)
{
  g_autofree char *text = dup_text (spin, pipsum_spin_get (spin));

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
  g_autofree char *number = dup_text (spin, pipsum_spin_get (spin));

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
  const State state = { owner, PIPSUM_SCALE_WHOLE };

  g_object_set_data_full (G_OBJECT (spin), STATE_KEY, g_memdup2 (&state, sizeof state), g_free);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), spin);
  gtk_widget_add_controller (GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (spin))),
                             GTK_EVENT_CONTROLLER (click));
  gtk_spin_button_set_update_policy (spin, GTK_UPDATE_IF_VALID);
  gtk_spin_button_set_increments (spin, 1, 10);
  g_signal_connect_object (spin, "input", G_CALLBACK (on_input), notice, G_CONNECT_DEFAULT);
  g_signal_connect (spin, "output", G_CALLBACK (on_output), NULL);
  g_signal_connect_object (spin, "value-changed", changed, owner, G_CONNECT_SWAPPED);
}

gboolean
pipsum_spin_enter_focused (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;
  gboolean is_number;
  gint64 typed = 0;

  if (spin == NULL || get_state (GTK_SPIN_BUTTON (spin)) == NULL)
    return TRUE;
  typed = pipsum_spin_get (GTK_SPIN_BUTTON (spin));
  is_number = read_text (GTK_SPIN_BUTTON (spin), &typed, NULL);
  gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
  return is_number && typed == pipsum_spin_get (GTK_SPIN_BUTTON (spin));
}

void
pipsum_spin_set_scale (GtkSpinButton *spin, PipsumScale scale, gboolean upward)
{
  get_state (spin)->scale = scale;
  get_state (spin)->upward = upward;
}

void
pipsum_spin_set (GtkSpinButton *spin, gint64 value, gint64 min, gint64 max)
{
  GtkAdjustment *adjustment = gtk_spin_button_get_adjustment (spin);
  gpointer owner = get_state (spin)->owner;

  g_signal_handlers_block_matched (spin, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, owner);
  /* Configuring lays the window out again, even with the same range. */
  if (gtk_adjustment_get_lower (adjustment) != (double) min
      || gtk_adjustment_get_upper (adjustment) != (double) max)
    gtk_adjustment_configure (adjustment, (double) value, (double) min, (double) max, 1, 10, 0);
  gtk_adjustment_set_value (adjustment, (double) value);
  g_signal_handlers_unblock_matched (spin, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, owner);
  on_output (spin);
}
