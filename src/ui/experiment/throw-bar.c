#include "ui/experiment/throw-bar.h"

#include <glib/gi18n.h>

#include "core/number/readable.h"
#include "core/number/whole-number.h"
#include "paint/experiment/throw.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/wrap-box.h"

#define NARROW_TRAY_DICE 3

static const guint batch_sizes[] = { 10, 100, 10000, 1000000 };

struct _PipsumThrowBar
{
  PipsumPane parent_instance;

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

  PipsumExperiment *experiment;
  guint64 n_announced;
};

G_DEFINE_FINAL_TYPE (PipsumThrowBar, pipsum_throw_bar, PIPSUM_TYPE_PANE)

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

static PipsumScale
get_scale (const PipsumThrowBar *self)
{
  return pipsum_lineup_get_scale (pipsum_experiment_get_results (self->experiment)->lineup);
}

static double
paint_dice (const PipsumThrowBar *self, const PipsumCanvas *canvas)
{
  if (get_throw (self) != NULL)
    pipsum_paint_throw (canvas, get_roll (self), get_throw (self), get_scale (self));
  return 0;
}

static void
cancel (PipsumThrowBar *self)
{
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
  pipsum_experiment_restart (self->experiment, (guint32) seed);
}

static gboolean
needs_wide_tray (PipsumThrowBar *self)
{
  return pipsum_roll_get_n_dice (get_roll (self)) > NARROW_TRAY_DICE
         || pipsum_roll_get_n_terms (get_roll (self)) > 1 || get_scale (self).mean
         || !pipsum_roll_is_sum (get_roll (self))
         || pipsum_roll_get_first_dice (get_roll (self))->again != PIPSUM_AGAIN_NEVER;
}

static char *
describe_throw (const PipsumThrowBar *self, const PipsumThrow *throw)
{
  g_autofree char *dice = pipsum_throw_describe (throw, get_roll (self));
  g_autofree char *mean = pipsum_scale_dup_score (get_scale (self), throw->sum);

  /* Translators: the first part is a sentence about the dice and their sum. */
  return get_scale (self).mean ? g_strdup_printf (_ ("%1$s The mean is %2$s."), dice, mean)
                               : g_steal_pointer (&dice);
}

/* The same dice may come twice, so it is the number of rolls that tells of a new throw. */
static void
announce_throw (PipsumThrowBar *self, const char *dice)
{
  const PipsumSimulatedRolls *run = pipsum_experiment_get_results (self->experiment)->run;
  const guint64 n_rolls =
      run != NULL ? pipsum_tally_get_n_rolls (pipsum_simulation_get_tally (run->simulation)) : 0;

  if (n_rolls != self->n_announced)
    pipsum_announce (self, dice);
  self->n_announced = n_rolls;
}

static void
on_changed (PipsumThrowBar *self)
{
  const PipsumSource source = pipsum_experiment_get_results (self->experiment)->source;
  g_autofree char *dice = get_throw (self) != NULL ? describe_throw (self, get_throw (self)) : NULL;

  /* Real and published rolls have no last throw to make room for. */
  gtk_widget_set_visible (GTK_WIDGET (self->stack),
                          source == PIPSUM_SOURCE_SIMULATED || source == PIPSUM_SOURCE_BOTH);
  (needs_wide_tray (self) ? gtk_widget_add_css_class
                          : gtk_widget_remove_css_class) (GTK_WIDGET (self->stack), "wide");
  pipsum_drawing_describe (PIPSUM_DRAWING (self->dice), dice != NULL ? dice : "");
  gtk_widget_queue_draw (self->dice);
  announce_throw (self, dice);
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumThrowBar *self = PIPSUM_THROW_BAR (pane);
  PipsumRunner *roller;

  self->experiment = pipsum_workspace_get_experiment (workspace);
  roller = pipsum_experiment_get_roller (self->experiment);
  pipsum_follow (self, self->experiment, "changed", G_CALLBACK (on_changed));
  g_signal_connect_object (roller, "notify::slow", G_CALLBACK (on_slow), self, G_CONNECT_SWAPPED);
  g_object_bind_property (roller, "fraction", self->progress, "fraction", G_BINDING_DEFAULT);
  g_object_bind_property (pipsum_experiment_get_timer (self->experiment), "playing", self->play,
                          "active", G_BINDING_BIDIRECTIONAL);
}

static void
pipsum_throw_bar_class_init (PipsumThrowBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;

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
  gtk_widget_class_bind_template_callback (widget_class, cancel);
  gtk_widget_class_bind_template_callback (widget_class, pipsum_show_play_icon);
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

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "experiment.roll");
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
  g_object_bind_property (self, "presenting",
                          gtk_widget_get_last_child (GTK_WIDGET (self->batches)), "visible",
                          G_BINDING_INVERT_BOOLEAN);
}
