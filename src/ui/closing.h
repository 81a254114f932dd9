/* The question that is put before the window closes on rolls that are not on the disk. */

#pragma once

#include <gtk/gtk.h>

/* Destroys @window, asks it to close again, or leaves it, as the user answers. */
void pipsum_closing_ask (GtkWindow *window, const char *reason);
