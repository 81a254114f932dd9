#include "ui/keys.h"

static gboolean
call_func (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  const PipsumKey *key = data;

  return key->func (widget, key->amount);
}

static GtkShortcut *
new_shortcut (const PipsumKey *key)
{
  GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (key->trigger), NULL);
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  if (key->action != NULL && g_action_parse_detailed_name (key->action, &name, &target, NULL))
    gtk_shortcut_set_action (shortcut, gtk_named_action_new (name));
  else
    gtk_shortcut_set_action (shortcut, gtk_callback_action_new (call_func, (gpointer) key, NULL));
  gtk_shortcut_set_arguments (shortcut, target);
  return shortcut;
}

void
pipsum_keys_add_to_application (const PipsumKeyGroup *groups, GtkApplication *application)
{
  for (; groups->keys != NULL; groups++)
    for (const PipsumKey *key = groups->keys; groups->anywhere && key->trigger != NULL; key++)
      {
        g_auto (GStrv) accels = g_strsplit (key->trigger, "|", -1);

        gtk_application_set_accels_for_action (application, key->action,
                                               (const char *const *) accels);
      }
}

static void
add_controller (const PipsumKey *keys, GtkWidget *widget, GtkShortcutScope scope)
{
  GtkShortcutController *controller = g_object_new (
      GTK_TYPE_SHORTCUT_CONTROLLER, "propagation-phase", GTK_PHASE_CAPTURE, "scope", scope, NULL);

  for (; keys->trigger != NULL; keys++)
    gtk_shortcut_controller_add_shortcut (controller, new_shortcut (keys));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (controller));
}

void
pipsum_keys_add_to_page (const PipsumKey *keys, GtkWidget *page)
{
  add_controller (keys, page, GTK_SHORTCUT_SCOPE_GLOBAL);
}

void
pipsum_keys_add_to_widget (const PipsumKey *keys, GtkWidget *widget)
{
  add_controller (keys, widget, GTK_SHORTCUT_SCOPE_LOCAL);
}

void
pipsum_keys_add_to_class (const PipsumKey *keys, GtkWidgetClass *widget_class)
{
  for (; keys->trigger != NULL; keys++)
    {
      g_autoptr (GtkShortcut) shortcut = new_shortcut (keys);

      gtk_widget_class_add_shortcut (widget_class, shortcut);
    }
}
