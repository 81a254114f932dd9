#include "ui/experiment/horse-pane.h"

#include <glib/gi18n.h>

#include "ui/experiment/track-view.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/spin.h"
#include "ui/widgets/wrap-box.h"

struct _PipsumHorsePane
{
  PipsumPane parent_instance;

  GtkWidget *race_step;
  GtkWidget *race_play;
  GtkSpinButton *race_length;
  GtkSpinner *spinner;
  PipsumNotice *length_notice;
  GtkLabel *no_race;
  GtkWidget *track;

  PipsumHorseRace *race;
};

G_DEFINE_FINAL_TYPE (PipsumHorsePane, pipsum_horse_pane, PIPSUM_TYPE_PANE)

static PipsumHorseRace *
get_race (gpointer window)
{
  return pipsum_workspace_get_experiment_models (pipsum_window_get_workspace (window))->race;
}

static void
on_step (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pipsum_horse_race_step (get_race (window));
}

static void
on_take_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pipsum_horse_race_take_back (get_race (window));
}

static void
on_new_race (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pipsum_horse_race_restart (get_race (window));
}

static void
on_thousand_races (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GError) error = NULL;

  if (pipsum_spin_enter_focused (window) && !pipsum_horse_race_run_many (get_race (window), &error))
    pipsum_toast (window, error->message);
}

static void
enable_actions (GActionMap *window)
{
  const PipsumHorses *horses = pipsum_horse_race_get_horses (get_race (window));

  pipsum_enable_action (window, "race-step", pipsum_horse_race_is_open (get_race (window)));
  pipsum_enable_action (window, "race-take-back", horses->standings->n_throws > 0);
  pipsum_enable_action (window, "new-race", horses->lanes.count > 0);
  pipsum_enable_action (window, "thousand-races", horses->lanes.count > 0);
}

void
pipsum_horse_pane_add_actions (PipsumWindow *window)
{
  static const GActionEntry actions[] = {
    { "race-step", on_step },
    { "race-take-back", on_take_back },
    { "new-race", on_new_race },
    { "thousand-races", on_thousand_races },
  };
  PipsumHorseRace *race = get_race (window);

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  pipsum_add_property_action (window, "race-length", race, "race-length");
  pipsum_add_property_action (window, "race-play", pipsum_horse_race_get_timer (race), "playing");
  pipsum_follow (window, race, "changed", G_CALLBACK (enable_actions));
}

const PipsumKey pipsum_horse_pane_keys[] = {
  { N_ ("Start a new race"), "<Control>b", "win.new-race" },
  { N_ ("Run a thousand races"), "<Control>j", "win.thousand-races" },
  { NULL },
};

static void
on_length_entered (PipsumHorsePane *self)
{
  g_object_set (self->race, "race-length", (guint) pipsum_spin_get (self->race_length), NULL);
}

static void
show_length (PipsumHorsePane *self)
{
  pipsum_spin_set (self->race_length, pipsum_horse_race_get_horses (self->race)->length, 1,
                   PIPSUM_MAX_RACE_LENGTH);
}

static void
on_changed (PipsumHorsePane *self)
{
  const char *refusal = pipsum_horse_race_get_refusal (self->race);

  pipsum_notice_show (self->length_notice, NULL);
  gtk_label_set_text (self->no_race, refusal);
  pipsum_announce_label (self->no_race);
  gtk_widget_set_visible (GTK_WIDGET (self->no_race), refusal != NULL);
  gtk_widget_set_visible (self->track, refusal == NULL);
  gtk_widget_set_sensitive (self->race_play, refusal == NULL);
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumHorsePane *self = PIPSUM_HORSE_PANE (pane);

  self->race = pipsum_workspace_get_experiment_models (workspace)->race;
  pipsum_track_view_follow (PIPSUM_TRACK_VIEW (self->track), self->race,
                            pipsum_pane_get_answers (self));
  pipsum_follow (self, self->race, "changed", G_CALLBACK (on_changed));
  pipsum_follow (self, self->race, "notify::race-length", G_CALLBACK (show_length));
  g_object_bind_property (pipsum_horse_race_get_runner (self->race), "slow", self->spinner,
                          "spinning", G_BINDING_SYNC_CREATE);
}

/* The track, so that a real throw can be typed at once. */
static gboolean
pipsum_horse_pane_grab_focus (GtkWidget *widget)
{
  PipsumHorsePane *self = PIPSUM_HORSE_PANE (widget);

  return gtk_widget_grab_focus (
      gtk_widget_get_visible (self->track) ? self->track : GTK_WIDGET (self->race_length));
}

static void
pipsum_horse_pane_class_init (PipsumHorsePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;
  widget_class->grab_focus = pipsum_horse_pane_grab_focus;

  g_type_ensure (PIPSUM_TYPE_NOTICE);
  g_type_ensure (PIPSUM_TYPE_TRACK_VIEW);
  g_type_ensure (PIPSUM_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/experiment/horse-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumHorsePane, race_step);
  gtk_widget_class_bind_template_child (widget_class, PipsumHorsePane, race_play);
  gtk_widget_class_bind_template_child (widget_class, PipsumHorsePane, race_length);
  gtk_widget_class_bind_template_child (widget_class, PipsumHorsePane, spinner);
  gtk_widget_class_bind_template_child (widget_class, PipsumHorsePane, length_notice);
  gtk_widget_class_bind_template_child (widget_class, PipsumHorsePane, no_race);
  gtk_widget_class_bind_template_child (widget_class, PipsumHorsePane, track);
  gtk_widget_class_bind_template_callback (widget_class, pipsum_show_play_icon);
}

static void
pipsum_horse_pane_init (PipsumHorsePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Named by its label, it would be a second control called Roll. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->race_step),
                                 GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  pipsum_spin_set_up (self->race_length, self->length_notice, G_CALLBACK (on_length_entered), self);
  g_signal_connect (self, "map", G_CALLBACK (gtk_widget_grab_focus), NULL);
  pipsum_keys_add_to_page (pipsum_horse_pane_keys, GTK_WIDGET (self));
}
