/* The menus of the header bar. Each is built when it is first opened, to spare the first frame. */

#pragma once

#include <gtk/gtk.h>

void pipsum_menus_attach (GtkMenuButton *examples, GtkMenuButton *export, GtkMenuButton *main_menu);
