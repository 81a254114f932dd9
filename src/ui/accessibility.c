#include "ui/accessibility.h"

#include <adwaita.h>

static void
ignore_icon (GtkButton *button)
{
  if (gtk_button_get_icon_name (button) != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

/* It is the button inside that takes the focus. */
static void
name_choice (GtkDropDown *menu)
{
  gpointer item = gtk_drop_down_get_selected_item (menu);

  if (GTK_IS_STRING_OBJECT (item))
    gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (GTK_WIDGET (menu))),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    gtk_string_object_get_string (item), -1);
}

static void
follow (GtkWidget *widget, const char *signal, GCallback mend)
{
  g_signal_handlers_disconnect_by_func (widget, mend, NULL);
  g_signal_connect (widget, signal, mend, NULL);
  ((void (*) (GtkWidget *)) mend) (widget);
}

/* Only its functions for tests can ask GTK what a widget is called. */
static void
silence (GtkAccessible *accessible)
{
  if (!gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL)
      && !gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
}

/* A focus that was given before the window was shown has been told to nobody. */
static void
tell_focus (GtkWindow *dialog)
{
  GtkWidget *focus = gtk_window_get_focus (dialog);

  g_signal_handlers_disconnect_by_func (dialog, tell_focus, NULL);
  gtk_window_set_focus (dialog, NULL);
  gtk_window_set_focus (dialog, focus);
}

static gboolean
on_realized (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_BUTTON (widget))
    follow (widget, "notify::icon-name", G_CALLBACK (ignore_icon));
  if (GTK_IS_DROP_DOWN (widget))
    follow (widget, "notify::selected-item", G_CALLBACK (name_choice));
  if (ADW_IS_WINDOW (widget))
    g_signal_connect (widget, "notify::is-active", G_CALLBACK (tell_focus), NULL);
  if (GTK_IS_STACK (parent))
    silence (GTK_ACCESSIBLE (gtk_stack_get_page (GTK_STACK (parent), widget)));
  silence (GTK_ACCESSIBLE (widget));
  return TRUE;
}

void
pipsum_accessibility_mend (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  if (gtk_check_version (4, 12, 0) != NULL)
    g_signal_add_emission_hook (g_signal_lookup ("realize", G_TYPE_FROM_CLASS (widget_class)), 0,
                                on_realized, NULL, NULL);
}
