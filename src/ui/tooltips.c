#include "ui/tooltips.h"

#include <gtk/gtk.h>

/* GTK's own limit. */
#define LINE_CHARACTERS 50

static void
widen (GtkLabel *label)
{
  gtk_label_set_max_width_chars (label, LINE_CHARACTERS);
}

static gboolean
on_realized (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (!g_str_equal (gtk_widget_get_css_name (widget), "tooltip"))
    return TRUE;
  for (GtkWidget *child = gtk_widget_get_first_child (gtk_widget_get_first_child (widget));
       child != NULL; child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_LABEL (child))
      {
        g_signal_handlers_disconnect_by_func (child, widen, NULL);
        g_signal_connect (child, "notify::max-width-chars", G_CALLBACK (widen), NULL);
        widen (GTK_LABEL (child));
      }
  return TRUE;
}

void
pipsum_tooltips_widen (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", G_TYPE_FROM_CLASS (widget_class)), 0,
                              on_realized, NULL, NULL);
}
