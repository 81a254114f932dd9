#include "ui/experiment/keys.h"

#include <glib/gi18n.h>

#include "ui/roll-entry.h"
#include "ui/widgets/spin.h"
#include "ui/window.h"

static PipsumWorkspace *
get_workspace (GtkWidget *page)
{
  return pipsum_window_get_workspace (PIPSUM_WINDOW (gtk_widget_get_root (page)));
}

static PipsumExperiment *
get_experiment (GtkWidget *page)
{
  return pipsum_workspace_get_experiment (get_workspace (page));
}

/* NULL unless it is on show. The rolls are then out of sight, and no key may change them. */
static PipsumHorseRace *
get_race (GtkWidget *page)
{
  const PipsumExperimentModels *models =
      pipsum_workspace_get_experiment_models (get_workspace (page));

  return pipsum_experiment_models_are_racing (models) ? models->race : NULL;
}

/* The entry or spin button that has the focus, or NULL. */
static GtkWidget *
get_field (GtkWidget *page)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (page));

  return GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : NULL;
}

/* Whether the last thing done was to type something that has not reached the experiment. */
static gboolean
holds_own_text (PipsumExperiment *experiment, GtkWidget *field)
{
  return gtk_widget_get_ancestor (field, GTK_TYPE_POPOVER) != NULL
         || (PIPSUM_IS_ROLL_ENTRY (field) && pipsum_roll_entry_is_wrong (PIPSUM_ROLL_ENTRY (field))
             && pipsum_experiment_peek (experiment, PIPSUM_UNDO) != PIPSUM_CHANGE_ROLL);
}

static gboolean
undo (GtkWidget *page, int amount)
{
  if (get_race (page) != NULL)
    return get_field (page) == NULL
           && gtk_widget_activate_action (page, "win.race-take-back", NULL);
  if (pipsum_experiment_drop_typed (get_experiment (page)))
    return TRUE;
  if (get_field (page) != NULL && holds_own_text (get_experiment (page), get_field (page)))
    return FALSE;
  /* A number that is still being typed becomes the change to undo. */
  pipsum_spin_enter_focused (page);
  pipsum_experiment_travel (get_experiment (page), PIPSUM_UNDO);
  return TRUE;
}

static gboolean
redo (GtkWidget *page, int amount)
{
  return get_race (page) == NULL
         && pipsum_experiment_peek (get_experiment (page), PIPSUM_REDO) != PIPSUM_CHANGE_NONE
         && gtk_widget_activate_action (page, "experiment.redo", NULL);
}

static gboolean
paste (GtkWidget *page, int amount)
{
  return get_race (page) == NULL && get_field (page) == NULL
         && gtk_widget_activate_action (page, "experiment.paste", NULL);
}

static gboolean
keep_rolling (GtkWidget *page, int amount)
{
  pipsum_play_timer_toggle (get_race (page) != NULL
                                ? pipsum_horse_race_get_timer (get_race (page))
                                : pipsum_experiment_get_timer (get_experiment (page)));
  return TRUE;
}

static gboolean
follow_other (GtkWidget *page, int amount)
{
  PipsumExperimentOptions *options =
      pipsum_workspace_get_experiment_models (get_workspace (page))->options;

  g_object_set (options, "running-chart",
                pipsum_experiment_options_get (options).running == PIPSUM_RUNNING_EVENT
                    ? PIPSUM_RUNNING_AVERAGE
                    : PIPSUM_RUNNING_EVENT,
                NULL);
  return TRUE;
}

const PipsumKey pipsum_experiment_keys[] = {
  { N_ ("Show the chart"), "<Control>1", "win.experiment-view::chart" },
  { N_ ("Show the groups"), "<Control>2", "win.experiment-view::groups" },
  { N_ ("Show the race"), "<Control>3", "win.experiment-view::race" },
  { N_ ("Simulate a class"), "<Control><Shift>g", "win.simulate-class" },
  { N_ ("Predict"), "<Control>d", "experiment.predict" },
  { N_ ("Tap in real throws"), "<Control>k", "win.tap-throws" },
  { N_ ("Show the working of the test"), "<Control>i", "win.show-working" },
  { N_ ("Paste rolls"), "<Control>v", .func = paste },
  { N_ ("Add a group"), "<Alt>plus|<Alt>equal", "rolls.add-group" },
  { N_ ("Remove the marked group"), "<Alt>minus", "rolls.remove-group" },
  { N_ ("Roll once"), "<Control>r", "experiment.roll(uint32 1)" },
  { N_ ("Keep rolling, or stop"), "<Control><Shift>r", .func = keep_rolling },
  { N_ ("Show the running average while presenting"), "<Control>m", "win.show-average" },
  { N_ ("Follow the average or the event A"), "<Control><Shift>m", .func = follow_other },
  { N_ ("Undo"), "<Control>z", .func = undo },
  { N_ ("Redo"), "<Control><Shift>z|<Control>y", .func = redo },
  { NULL },
};
