/* A button that gives up its label for an icon in a narrow window. */

#pragma once

#include <gtk/gtk.h>

/* @button has its label already, and @icon is a static string. */
void pipsum_button_fit (GtkButton *button, const char *icon);
