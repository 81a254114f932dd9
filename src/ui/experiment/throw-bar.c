#include "ui/experiment/throw-bar.h"

#include <glib/gi18n.h>

#include "core/number/whole-number.h"
#include "paint/experiment/throw.h"
#include "ui/page.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/wrap-box.h"

/* Playing starts slowly enough to read the dice. Then each beat adds a share of the rolls so far.
 */
#define SLOW_ROLLS 10
#define SLOW_BEAT_MS 500
#define FAST_BEAT_MS 100
#define GROWTH 40
#define MOST_IN_A_BEAT 10000
#define BEAT_SECONDS 0.05

#define NARROW_TRAY_DICE 3

static const guint batch_sizes[] = { 10, 100, 10000, 1000000 };

struct _PipsumThrowBar
{
  AdwBin parent_instance;

  GtkBox *batches;
  GtkWidget *roll_once;
  GtkToggleButton *play;
  GtkMenuButton *seed_button;
  GtkEditable *seed;
  PipsumNotice *seed_notice;
  GtkStack *stack;
  GtkWidget *dice;
  GtkWidget *waiting;
  GtkProgressBar *progress;
  GtkCheckButton *theory;

  PipsumExperiment *experiment;
  PipsumRoll *played; /* the roll that is being played, or NULL */
  guint beat;
};

G_DEFINE_FINAL_TYPE (PipsumThrowBar, pipsum_throw_bar, ADW_TYPE_BIN)

static const PipsumRoll *
get_roll (const PipsumThrowBar *self)
{
  return pipsum_experiment_get_logbook (self->experiment)->entries->roll;
}

static const PipsumThrow *
get_throw (const PipsumThrowBar *self)
{
  const PipsumSimulatedRolls *run = pipsum_experiment_get_results (self->experiment)->run;

  return run != NULL ? run->last : NULL;
}

static double
paint_dice (const PipsumThrowBar *self, const PipsumCanvas *canvas)
{
  if (get_throw (self) != NULL)
    pipsum_paint_throw (canvas, get_roll (self), get_throw (self));
  return 0;
}

static void
on_roll (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pipsum_experiment_roll (PIPSUM_THROW_BAR (widget)->experiment, g_variant_get_uint32 (parameter));
}

static void
on_beat (gpointer data)
{
  PipsumThrowBar *self = data;
  const guint64 so_far = pipsum_logbook_count (pipsum_experiment_get_logbook (self->experiment),
                                               PIPSUM_SOURCE_SIMULATED);
  const double affordable = BEAT_SECONDS / pipsum_simulation_estimate (self->played, 1);
  const double wanted = MIN ((double) so_far / GROWTH, MOST_IN_A_BEAT);

  self->beat =
      g_timeout_add_once (so_far < SLOW_ROLLS ? SLOW_BEAT_MS : FAST_BEAT_MS, on_beat, self);
  if (!pipsum_runner_is_busy (pipsum_experiment_get_roller (self->experiment))
      && !pipsum_runner_is_busy (pipsum_experiment_get_fitter (self->experiment)))
    pipsum_experiment_roll (self->experiment, (guint64) MAX (1, MIN (wanted, affordable)));
}

static void
stop_beating (PipsumThrowBar *self)
{
  g_clear_handle_id (&self->beat, g_source_remove);
  g_clear_pointer (&self->played, pipsum_roll_unref);
}

static void
on_play_toggled (PipsumThrowBar *self)
{
  const gboolean playing = gtk_toggle_button_get_active (self->play);

  gtk_button_set_icon_name (GTK_BUTTON (self->play), playing ? "media-playback-pause-symbolic"
                                                             : "media-playback-start-symbolic");
  stop_beating (self);
  if (!playing)
    return;
  pipsum_experiment_roll (self->experiment, 1);
  self->played = pipsum_roll_ref (get_roll (self));
  self->beat = g_timeout_add_once (SLOW_BEAT_MS, on_beat, self);
}

void
pipsum_throw_bar_toggle_playing (PipsumThrowBar *self)
{
  gtk_toggle_button_set_active (self->play, !gtk_toggle_button_get_active (self->play));
}

void
pipsum_throw_bar_pause (PipsumThrowBar *self)
{
  gtk_toggle_button_set_active (self->play, FALSE);
}

static void
cancel (PipsumThrowBar *self)
{
  pipsum_throw_bar_pause (self);
  pipsum_experiment_stop_rolling (self->experiment);
  gtk_widget_grab_focus (self->roll_once);
}

static void
on_slow (PipsumThrowBar *self, GParamSpec *pspec, PipsumRunner *roller)
{
  gtk_stack_set_visible_child (self->stack,
                               pipsum_runner_is_busy (roller) ? self->waiting : self->dice);
}

static void
show_seed (PipsumThrowBar *self)
{
  g_autofree char *text =
      g_strdup_printf ("%u", pipsum_experiment_get_logbook (self->experiment)->seed);

  gtk_editable_set_text (self->seed, text);
  pipsum_notice_show (self->seed_notice, NULL);
}

static void
restart (PipsumThrowBar *self)
{
  g_autoptr (GError) error = NULL;
  gint64 seed = 0;

  if (!pipsum_whole_number_parse (gtk_editable_get_text (self->seed), 0, G_MAXUINT32, &seed,
                                  &error))
    {
      pipsum_notice_show (self->seed_notice, error->message);
      return;
    }
  gtk_menu_button_popdown (self->seed_button);
  gtk_widget_grab_focus (self->roll_once);
  pipsum_throw_bar_pause (self);
  pipsum_experiment_restart (self->experiment, (guint32) seed);
}

static void
on_theory_toggled (PipsumThrowBar *self)
{
  const gboolean theory = gtk_check_button_get_active (self->theory);

  if (theory != pipsum_experiment_get_theory (self->experiment))
    pipsum_experiment_set_theory (self->experiment, theory);
}

/* A published experiment has no last roll to make room for. */
static gboolean
needs_wide_tray (PipsumThrowBar *self)
{
  return pipsum_experiment_get_results (self->experiment)->source != PIPSUM_SOURCE_FAMOUS
         && (pipsum_roll_get_n_dice (get_roll (self)) > NARROW_TRAY_DICE
             || pipsum_roll_get_n_terms (get_roll (self)) > 1);
}

static void
on_changed (PipsumThrowBar *self)
{
  g_autofree char *dice =
      get_throw (self) != NULL ? pipsum_throw_describe (get_throw (self)) : NULL;

  if (self->played != NULL
      && (!pipsum_roll_equal (self->played, get_roll (self))
          || pipsum_experiment_get_results (self->experiment)->source == PIPSUM_SOURCE_REAL))
    pipsum_throw_bar_pause (self);
  (needs_wide_tray (self) ? gtk_widget_add_css_class
                          : gtk_widget_remove_css_class) (GTK_WIDGET (self->stack), "wide");
  gtk_check_button_set_active (self->theory, pipsum_experiment_get_theory (self->experiment));
  pipsum_drawing_describe (PIPSUM_DRAWING (self->dice), dice != NULL ? dice : "");
  gtk_widget_queue_draw (self->dice);
}

void
pipsum_throw_bar_bind (PipsumThrowBar *self, PipsumExperiment *experiment)
{
  PipsumRunner *roller = pipsum_experiment_get_roller (experiment);

  self->experiment = experiment;
  g_signal_connect_object (experiment, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (experiment, "failed", G_CALLBACK (pipsum_throw_bar_pause), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (roller, "notify::slow", G_CALLBACK (on_slow), self, G_CONNECT_SWAPPED);
  g_object_bind_property (roller, "fraction", self->progress, "fraction", G_BINDING_DEFAULT);
}

void
pipsum_throw_bar_set_presenting (PipsumThrowBar *self, gboolean presenting)
{
  gtk_widget_set_visible (GTK_WIDGET (self->seed_button), !presenting);
  gtk_widget_set_visible (gtk_widget_get_last_child (GTK_WIDGET (self->batches)), !presenting);
}

static gboolean
pipsum_throw_bar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (PIPSUM_THROW_BAR (widget)->roll_once);
}

static void
pipsum_throw_bar_dispose (GObject *object)
{
  stop_beating (PIPSUM_THROW_BAR (object));

  G_OBJECT_CLASS (pipsum_throw_bar_parent_class)->dispose (object);
}

static void
pipsum_throw_bar_class_init (PipsumThrowBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pipsum_throw_bar_dispose;
  widget_class->focus = pipsum_page_focus_children;
  widget_class->grab_focus = pipsum_throw_bar_grab_focus;
  gtk_widget_class_install_action (widget_class, "throw.roll", "u", on_roll);

  g_type_ensure (PIPSUM_TYPE_DRAWING);
  g_type_ensure (PIPSUM_TYPE_NOTICE);
  g_type_ensure (PIPSUM_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/experiment/throw-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumThrowBar, batches);
  gtk_widget_class_bind_template_child (widget_class, PipsumThrowBar, roll_once);
  gtk_widget_class_bind_template_child (widget_class, PipsumThrowBar, play);
  gtk_widget_class_bind_template_child (widget_class, PipsumThrowBar, seed_button);
  gtk_widget_class_bind_template_child (widget_class, PipsumThrowBar, seed);
  gtk_widget_class_bind_template_child (widget_class, PipsumThrowBar, seed_notice);
  gtk_widget_class_bind_template_child (widget_class, PipsumThrowBar, stack);
  gtk_widget_class_bind_template_child (widget_class, PipsumThrowBar, dice);
  gtk_widget_class_bind_template_child (widget_class, PipsumThrowBar, waiting);
  gtk_widget_class_bind_template_child (widget_class, PipsumThrowBar, progress);
  gtk_widget_class_bind_template_child (widget_class, PipsumThrowBar, theory);
  gtk_widget_class_bind_template_callback (widget_class, cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_play_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_theory_toggled);
  gtk_widget_class_bind_template_callback (widget_class, paint_dice);
  gtk_widget_class_bind_template_callback (widget_class, restart);
  gtk_widget_class_bind_template_callback (widget_class, show_seed);
}

static GtkWidget *
make_batch_button (guint n_rolls)
{
  g_autofree char *number = pipsum_readable_integer (n_rolls);
  g_autofree char *label = g_strconcat ("×", number, NULL);
  g_autofree char *name =
      g_strdup_printf (ngettext ("Roll %s Time", "Roll %s Times", n_rolls), number);
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "throw.roll");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", n_rolls);
  gtk_widget_set_tooltip_text (button, name);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return button;
}

static void
pipsum_throw_bar_init (PipsumThrowBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Named by its label, it would be a second control called Roll. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->roll_once),
                                 GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  for (guint i = 0; i < G_N_ELEMENTS (batch_sizes); i++)
    gtk_box_append (self->batches, make_batch_button (batch_sizes[i]));
}
