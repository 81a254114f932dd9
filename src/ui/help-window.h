/* The notation and the keys, built in so that they need no network and follow the language. */

#pragma once

#include <adwaita.h>

#define PIPSUM_TYPE_HELP_WINDOW (pipsum_help_window_get_type ())
G_DECLARE_FINAL_TYPE (PipsumHelpWindow, pipsum_help_window, PIPSUM, HELP_WINDOW, AdwWindow)

/* @page is "notation" or "keys". */
void pipsum_help_window_show (GtkWindow *parent, const char *page);
