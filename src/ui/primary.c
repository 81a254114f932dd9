#include "ui/primary.h"

#include <gtk/gtk.h>

/* When a selection ends, GTK gives up PRIMARY, and the server later reports that with a time in
 * milliseconds. GTK takes the report for the loss of any new selection that bears the same time. */
static void
on_changed (GdkClipboard *primary)
{
  if (gdk_clipboard_is_local (primary) && gdk_clipboard_get_content (primary) == NULL)
    g_usleep (G_TIME_SPAN_MILLISECOND);
}

void
pipsum_primary_guard (void)
{
  g_signal_connect (gdk_display_get_primary_clipboard (gdk_display_get_default ()), "changed",
                    G_CALLBACK (on_changed), NULL);
}
