#include "ui/page.h"

G_DEFINE_INTERFACE (PipsumPage, pipsum_page, GTK_TYPE_WIDGET)

static void
pipsum_page_default_init (PipsumPageInterface *iface)
{
}

void
pipsum_page_load_style (const char *resource)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, resource);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}
