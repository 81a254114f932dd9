#include "ui/algorithm/player-view.h"

#include <glib/gi18n.h>

#include "algorithm/cost.h"
#include "algorithm/narration.h"
#include "files/export/sheet.h"
#include "paint/algorithm/diagram.h"
#include "paint/algorithm/ledger.h"
#include "ui/algorithm/chooser.h"
#include "ui/algorithm/code-panel.h"
#include "ui/algorithm/transport.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/split.h"
#include "ui/widgets/wrap-box.h"

#define ABOUT_SUMS N_ ("This page is about sums: the textbook methods add up equal, fair dice.")

struct _PipsumPlayerView
{
  PipsumPane parent_instance;

  PipsumChooser *methods;
  GtkLabel *recurrence;
  GtkLabel *costs;
  GtkWidget *break_it;
  PipsumDrawing *diagram;
  GtkWidget *refusal;
  GtkLabel *reason;
  GtkButton *offer;
  GtkWidget *remember;
  GtkButton *shortcut;
  GtkWidget *each_face;
  GtkWidget *transport;
  GtkWidget *side;
  PipsumDrawing *ledger_drawing;

  PipsumRolls *rolls;
  PipsumAlgorithmModel *model;
  PipsumPlayer *player;
  PipsumLedger *ledger;
};

G_DEFINE_FINAL_TYPE (PipsumPlayerView, pipsum_player_view, PIPSUM_TYPE_PANE)

static double
paint_diagram (PipsumPlayerView *self, const PipsumCanvas *canvas)
{
  if (pipsum_player_get_state (self->player) != NULL)
    pipsum_paint_diagram (canvas, pipsum_player_get_state (self->player));
  return 0;
}

static double
paint_ledger (PipsumPlayerView *self, const PipsumCanvas *canvas)
{
  if (self->ledger != NULL)
    pipsum_ledger_paint (self->ledger, canvas);
  return 0;
}

static void
label_offer (GtkButton *button, const PipsumExercise *exercise)
{
  g_autofree char *roll = g_strdup_printf ("%dd%d", exercise->dice, exercise->sides);
  /* Translators: %s is a roll, such as 3d6. */
  g_autofree char *label = g_strdup_printf (_ ("Try %s"), roll);

  gtk_button_set_label (button, label);
}

static void
set_roll (PipsumPlayerView *self, PipsumExercise exercise)
{
  g_autoptr (GError) error = NULL;

  if (!pipsum_algorithm_model_set_dice (self->model, &exercise, &error))
    pipsum_toast (GTK_WIDGET (self), error->message);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_offer (PipsumPlayerView *self)
{
  set_roll (self, *pipsum_player_get_exercise (self->player));
}

/* Goes to the first wrong value, or else offers dice that have one. */
static void
on_shortcut (PipsumPlayerView *self)
{
  const guint fault = pipsum_trace_get_fault (
      pipsum_trace_state_get_trace (pipsum_player_get_state (self->player)));

  if (fault != 0)
    pipsum_player_seek (self->player, fault);
  else
    set_roll (self, pipsum_player_find_telling_exercise (self->player));
}

static char *
dup_reason (PipsumPlayerView *self)
{
  const PipsumRoll *roll = pipsum_player_get_roll (self->player);
  const PipsumExercise *nearest = pipsum_player_get_exercise (self->player);
  g_autofree char *name = pipsum_readable_name (pipsum_roll_get_name (roll), 24);

  if (!pipsum_roll_is_plain (roll))
    return g_strdup (_ (ABOUT_SUMS));
  if (pipsum_roll_get_first_dice (roll)->n_sides > PIPSUM_TRACE_MAX_SIDES)
    return g_strdup_printf (_ ("%1$s is too large to draw. The limit is %2$d sides."), name,
                            PIPSUM_TRACE_MAX_SIDES);
  /* Translators: %2$d is at least 3. */
  return g_strdup_printf (_ ("%1$s is too large to draw. For this method the limit is %2$d dice."),
                          name, nearest->dice);
}

static void
show_shortcut (PipsumPlayerView *self, const PipsumTraceState *state)
{
  const gboolean broken = state != NULL && pipsum_trace_state_get_exercise (state)->mistake != NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->shortcut), broken);
  if (broken && pipsum_trace_get_fault (pipsum_trace_state_get_trace (state)) != 0)
    gtk_button_set_label (self->shortcut, _ ("First Wrong Value"));
  else if (broken)
    {
      const PipsumExercise telling = pipsum_player_find_telling_exercise (self->player);

      label_offer (self->shortcut, &telling);
    }
}

/* The counts in these are answers too. */
static void
show_costs (PipsumPlayerView *self)
{
  const PipsumExercise *exercise = pipsum_player_get_wanted (self->player);
  g_autofree char *recurrence =
      pipsum_code_dup_for_sides (exercise->method->recurrence, exercise->sides);
  g_autofree char *costs = NULL;
  g_autofree char *text = NULL;
  gboolean predicting = FALSE;

  g_object_get (self->player, "predicting", &predicting, NULL);
  costs = pipsum_exercise_dup_costs (exercise, !predicting);
  gtk_label_set_text (self->recurrence, recurrence);
  gtk_label_set_text (self->costs, pipsum_rolls_get_score (self->rolls) == PIPSUM_SCORING_MEAN
                                       ? _ (ABOUT_SUMS)
                                       : costs);

  gtk_widget_set_visible (GTK_WIDGET (self->ledger_drawing), !predicting);
  g_clear_pointer (&self->ledger, pipsum_ledger_free);
  self->ledger = pipsum_ledger_new (exercise);
  text = pipsum_ledger_dup_text (self->ledger);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->ledger_drawing),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  pipsum_ledger_get_title (self->ledger), -1);
  pipsum_drawing_describe (self->ledger_drawing, predicting ? "" : text);
  gtk_widget_queue_draw (GTK_WIDGET (self->ledger_drawing));
}

static void
on_loaded (PipsumPlayerView *self)
{
  const PipsumTraceState *state = pipsum_player_get_state (self->player);
  const PipsumExercise *exercise = pipsum_player_get_exercise (self->player);
  const gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  g_autofree char *reason = state == NULL ? dup_reason (self) : NULL;

  gtk_label_set_text (self->reason, reason);
  pipsum_announce_label (self->reason);
  label_offer (self->offer, exercise);
  gtk_widget_set_visible (self->refusal, state == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->diagram), state != NULL);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));

  gtk_widget_set_visible (self->remember, exercise->method->with_memo != NULL
                                              || exercise->method->without_memo != NULL);
  gtk_widget_set_visible (self->each_face, exercise->method->describe_addition != NULL);
  if (exercise->mistake != NULL)
    gtk_widget_add_css_class (self->break_it, "broken");
  else
    gtk_widget_remove_css_class (self->break_it, "broken");
  show_shortcut (self, state);
}

static void
on_moved (PipsumPlayerView *self)
{
  const PipsumTraceState *state = pipsum_player_get_state (self->player);
  g_autofree char *sentence = NULL;
  g_autofree char *figures = NULL;
  g_autofree char *description = NULL;
  const PipsumTrace *trace;

  if (state == NULL)
    return;
  trace = pipsum_trace_state_get_trace (state);
  sentence = pipsum_trace_state_dup_sentence (state);
  if (pipsum_trace_state_is_result (state))
    figures =
        pipsum_solution_dup_array (pipsum_trace_get_solution (trace), PIPSUM_ARRAY_DIGITS, ",");
  else
    figures = pipsum_trace_state_dup_equation (state);
  description = g_strjoin ("\n", sentence, figures, NULL);
  pipsum_drawing_describe (self->diagram, description);
  pipsum_announce (self, gtk_widget_is_focus (GTK_WIDGET (self->diagram)) ? NULL : description);
  gtk_widget_queue_draw (GTK_WIDGET (self->diagram));
  if (gtk_widget_is_focus (GTK_WIDGET (self->diagram)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
show_side (PipsumPlayerView *self)
{
  gboolean show_code = FALSE;

  g_object_get (self->model, "show-code", &show_code, NULL);
  gtk_widget_set_visible (self->side, show_code || !pipsum_pane_is_presenting (self));
}

static void
on_step (GtkWidget *widget, const char *name, GVariant *steps)
{
  pipsum_player_skip (PIPSUM_PLAYER_VIEW (widget)->player, g_variant_get_int32 (steps));
}

static void
on_play (GtkWidget *widget, const char *name, GVariant *parameter)
{
  pipsum_play_timer_toggle (pipsum_player_get_timer (PIPSUM_PLAYER_VIEW (widget)->player));
}

static gboolean
change_speed (GtkWidget *widget, int places)
{
  PipsumPlayer *player = PIPSUM_PLAYER_VIEW (widget)->player;
  guint speed = 0;

  g_object_get (player, "speed", &speed, NULL);
  g_object_set (player, "speed", (guint) CLAMP ((int) speed + places, 0, PIPSUM_N_SPEEDS - 1),
                NULL);
  return TRUE;
}

/* After a click, Space is to play, not to press the same button again. */
static void
take_keys (PipsumPlayerView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
pipsum_player_view_grab_focus (GtkWidget *widget)
{
  const PipsumPlayerView *self = PIPSUM_PLAYER_VIEW (widget);
  const PipsumTraceState *state = pipsum_player_get_state (self->player);

  if (state == NULL)
    return gtk_widget_grab_focus (GTK_WIDGET (self->offer));
  /* Else the digits of an answer would choose methods. */
  return gtk_widget_grab_focus (pipsum_trace_state_is_asking (state) ? self->transport
                                                                     : GTK_WIDGET (self->diagram));
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumPlayerView *self = PIPSUM_PLAYER_VIEW (pane);

  self->rolls = pipsum_workspace_get_rolls (workspace);
  self->model = pipsum_workspace_get_algorithm (workspace);
  self->player = pipsum_algorithm_model_get_player (self->model);
  pipsum_announce_after_play (self, pipsum_player_get_timer (self->player));
  pipsum_follow (self, self, "notify::presenting", G_CALLBACK (show_side));
  pipsum_follow (self, self->model, "notify::show-code", G_CALLBACK (show_side));
  pipsum_follow (self, self->player, "loaded notify::predicting", G_CALLBACK (show_costs));
  pipsum_follow (self, self->rolls, "notify::score", G_CALLBACK (show_costs));
  pipsum_follow (self, self->player, "loaded", G_CALLBACK (on_loaded));
  pipsum_follow (self, self->player, "moved", G_CALLBACK (on_moved));
}

static void
pipsum_player_view_finalize (GObject *object)
{
  g_clear_pointer (&PIPSUM_PLAYER_VIEW (object)->ledger, pipsum_ledger_free);

  G_OBJECT_CLASS (pipsum_player_view_parent_class)->finalize (object);
}

const PipsumKey pipsum_player_keys[] = {
  { N_ ("Play or pause"), "space", "player.play" },
  { N_ ("Step back"), "Left|Page_Up", "player.step(-1)" },
  { N_ ("Step forward"), "Right|Page_Down|Return|KP_Enter", "player.step(1)" },
  { N_ ("Go to the start or the result"), "Home", "player.step(-2147483647)" },
  { NULL, "End", "player.step(2147483647)" },
  { N_ ("Play slower or faster"), "minus|KP_Subtract", NULL, change_speed, -1 },
  { NULL, "plus|equal|KP_Add", NULL, change_speed, 1 },
  { N_ ("Remember answers in the recursion"), "m", "win.remember" },
  { N_ ("Step into the loop over the faces"), "f", "win.each-face" },
  { N_ ("Show the code while presenting"), "c", "win.show-code" },
  { NULL },
};

static void
pipsum_player_view_class_init (PipsumPlayerViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;
  G_OBJECT_CLASS (klass)->finalize = pipsum_player_view_finalize;
  widget_class->grab_focus = pipsum_player_view_grab_focus;

  g_type_ensure (PIPSUM_TYPE_CHOOSER);
  g_type_ensure (PIPSUM_TYPE_CODE_PANEL);
  g_type_ensure (PIPSUM_TYPE_DRAWING);
  g_type_ensure (PIPSUM_TYPE_SPLIT);
  g_type_ensure (PIPSUM_TYPE_TRANSPORT);
  g_type_ensure (PIPSUM_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/algorithm/player-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumPlayerView, methods);
  gtk_widget_class_bind_template_child (widget_class, PipsumPlayerView, break_it);
  gtk_widget_class_bind_template_child (widget_class, PipsumPlayerView, diagram);
  gtk_widget_class_bind_template_child (widget_class, PipsumPlayerView, refusal);
  gtk_widget_class_bind_template_child (widget_class, PipsumPlayerView, reason);
  gtk_widget_class_bind_template_child (widget_class, PipsumPlayerView, offer);
  gtk_widget_class_bind_template_child (widget_class, PipsumPlayerView, remember);
  gtk_widget_class_bind_template_child (widget_class, PipsumPlayerView, shortcut);
  gtk_widget_class_bind_template_child (widget_class, PipsumPlayerView, recurrence);
  gtk_widget_class_bind_template_child (widget_class, PipsumPlayerView, costs);
  gtk_widget_class_bind_template_child (widget_class, PipsumPlayerView, each_face);
  gtk_widget_class_bind_template_child (widget_class, PipsumPlayerView, transport);
  gtk_widget_class_bind_template_child (widget_class, PipsumPlayerView, side);
  gtk_widget_class_bind_template_child (widget_class, PipsumPlayerView, ledger_drawing);
  gtk_widget_class_bind_template_callback (widget_class, paint_diagram);
  gtk_widget_class_bind_template_callback (widget_class, paint_ledger);
  gtk_widget_class_bind_template_callback (widget_class, on_offer);
  gtk_widget_class_bind_template_callback (widget_class, on_shortcut);
  gtk_widget_class_bind_template_callback (widget_class, take_keys);

  gtk_widget_class_install_action (widget_class, "player.step", "i", on_step);
  gtk_widget_class_install_action (widget_class, "player.play", NULL, on_play);
  pipsum_keys_add_to_class (pipsum_player_keys, widget_class);
  pipsum_keys_add_to_class (pipsum_method_keys, widget_class);
}

static void
add_methods (PipsumPlayerView *self)
{
  for (const PipsumMethod *const *method = pipsum_methods; *method != NULL; method++)
    if ((*method)->key != 0)
      pipsum_chooser_add (self->methods, "win.method", (*method)->name,
                          pipsum_method_get_title (*method));
}

static void
add_mistakes (PipsumPlayerView *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) section = g_menu_new ();

  for (const PipsumMistake *mistake = pipsum_mistakes; mistake->name != NULL; mistake++)
    {
      g_autofree char *action = g_strconcat ("win.mistake::", mistake->name, NULL);

      g_menu_append (section, _ (mistake->title), action);
    }
  g_menu_append (menu, _ ("No Mistake"), "win.mistake::" PIPSUM_NO_MISTAKE);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (self->break_it), G_MENU_MODEL (menu));
}

static void
pipsum_player_view_init (PipsumPlayerView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_methods (self);
  add_mistakes (self);
}
