#include "ui/widgets/fit-button.h"

#include "ui/widgets/drawing.h"

/* From this many ems wide, the header bar and the roll bar each hold their labels on one line. */
#define NARROW_EMS 63

static void
on_resized (GtkButton *button, GParamSpec *pspec, GdkSurface *surface)
{
  const char *label = g_object_get_data (G_OBJECT (button), "fit-label");
  const gboolean narrow =
      gdk_surface_get_width (surface) < NARROW_EMS * pipsum_widget_get_em (GTK_WIDGET (button));

  if (narrow == (gtk_button_get_icon_name (button) != NULL))
    return;
  if (narrow)
    gtk_button_set_icon_name (button, g_object_get_data (G_OBJECT (button), "fit-icon"));
  else
    gtk_button_set_label (button, label);
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), narrow ? label : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

static void
on_realized (GtkWidget *button)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (button));

  g_signal_connect_object (surface, "notify::width", G_CALLBACK (on_resized), button,
                           G_CONNECT_SWAPPED);
  if (gdk_surface_get_mapped (surface))
    on_resized (GTK_BUTTON (button), NULL, surface);
}

void
pipsum_button_fit (GtkButton *button, const char *icon)
{
  g_object_set_data_full (G_OBJECT (button), "fit-label", g_strdup (gtk_button_get_label (button)),
                          g_free);
  g_object_set_data (G_OBJECT (button), "fit-icon", (gpointer) icon);
  g_signal_connect (button, "realize", G_CALLBACK (on_realized), NULL);
}
