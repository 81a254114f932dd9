#include "ui/experiment/keys.h"

#include "ui/roll-entry.h"

typedef struct
{
  GtkWidget *page;
  PipsumThrowBar *throw_bar;
  PipsumExperiment *experiment;
  GtkEventController *controller;
} Keys;

/* The entry or spin button that has the focus, or NULL. */
static GtkWidget *
get_field (GtkWidget *window)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));

  return GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : NULL;
}

/* Whether the last thing done was to type something that has not reached the experiment. */
static gboolean
holds_own_text (const Keys *self, GtkWidget *field)
{
  return gtk_widget_get_ancestor (field, GTK_TYPE_POPOVER) != NULL
         || (PIPSUM_IS_ROLL_ENTRY (field) && pipsum_roll_entry_is_wrong (PIPSUM_ROLL_ENTRY (field))
             && pipsum_experiment_peek (self->experiment, PIPSUM_UNDO) != PIPSUM_CHANGE_ROLL);
}

static gboolean
on_undo (GtkWidget *window, GVariant *arguments, gpointer data)
{
  const Keys *self = data;
  GtkWidget *field = get_field (window);

  if (pipsum_experiment_drop_typed (self->experiment))
    return TRUE;
  if (field != NULL && holds_own_text (self, field))
    return FALSE;
  /* A number that is still being typed becomes the change to undo. */
  if (GTK_IS_SPIN_BUTTON (field))
    gtk_spin_button_update (GTK_SPIN_BUTTON (field));
  gtk_widget_activate_action (self->page, "experiment.undo", NULL);
  return TRUE;
}

static gboolean
on_redo (GtkWidget *window, GVariant *arguments, gpointer data)
{
  const Keys *self = data;

  return pipsum_experiment_peek (self->experiment, PIPSUM_REDO) != PIPSUM_CHANGE_NONE
         && gtk_widget_activate_action (self->page, "experiment.redo", NULL);
}

static gboolean
on_paste (GtkWidget *window, GVariant *arguments, gpointer data)
{
  return get_field (window) == NULL
         && gtk_widget_activate_action (((Keys *) data)->page, "experiment.paste", NULL);
}

static gboolean
on_roll (GtkWidget *window, GVariant *arguments, gpointer data)
{
  return gtk_widget_activate_action (GTK_WIDGET (((Keys *) data)->throw_bar), "throw.roll", "u", 1);
}

static gboolean
on_play (GtkWidget *window, GVariant *arguments, gpointer data)
{
  pipsum_throw_bar_toggle_playing (((Keys *) data)->throw_bar);
  return TRUE;
}

static gboolean
on_theory (GtkWidget *window, GVariant *arguments, gpointer data)
{
  PipsumExperiment *experiment = ((Keys *) data)->experiment;

  pipsum_experiment_set_theory (experiment, !pipsum_experiment_get_theory (experiment));
  return TRUE;
}

static void
on_map (Keys *self)
{
  static const struct
  {
    const char *trigger;
    GtkShortcutFunc func;
  } keys[] = {
    { "<Control>z", on_undo },        { "<Control><Shift>z|<Control>y", on_redo },
    { "<Control>v", on_paste },       { "<Control>r", on_roll },
    { "<Control><Shift>r", on_play }, { "<Control>h", on_theory },
  };

  self->controller = gtk_shortcut_controller_new ();
  gtk_event_controller_set_propagation_phase (self->controller, GTK_PHASE_CAPTURE);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (self->controller),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i].trigger),
                          gtk_callback_action_new (keys[i].func, self, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (self->page)), self->controller);
}

static void
on_unmap (Keys *self)
{
  GtkEventController *controller = g_steal_pointer (&self->controller);

  gtk_widget_remove_controller (gtk_event_controller_get_widget (controller), controller);
}

void
pipsum_experiment_keys_install (GtkWidget *page, PipsumThrowBar *throw_bar,
                                PipsumExperiment *experiment)
{
  Keys *self = g_new (Keys, 1);

  *self = (Keys){ page, throw_bar, experiment };
  g_object_set_data_full (G_OBJECT (page), "pipsum-experiment-keys", self, g_free);
  g_signal_connect_swapped (page, "map", G_CALLBACK (on_map), self);
  g_signal_connect_swapped (page, "unmap", G_CALLBACK (on_unmap), self);
}
