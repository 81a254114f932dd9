/* The menus of the header bar and the roll bar. Each is built when it is first opened, to spare the
 * first frame. */

#pragma once

#include <gtk/gtk.h>

/* @id is a static string that names a menu in menus.ui. */
void pipsum_menu_attach (GtkMenuButton *button, const char *id);
