#pragma once

#include <adwaita.h>

#include "model/workspace.h"
#include "ui/keys.h"

#define PIPSUM_TYPE_WINDOW (pipsum_window_get_type ())
G_DECLARE_FINAL_TYPE (PipsumWindow, pipsum_window, PIPSUM, WINDOW, AdwApplicationWindow)

/* Those that belong to no page. */
extern const PipsumKeyGroup pipsum_window_keys[];

/* With no @settings, it remembers nothing. */
PipsumWindow *pipsum_window_new (GtkApplication *application, GSettings *settings);

PipsumWorkspace *pipsum_window_get_workspace (PipsumWindow *self);
/* Returns the widget of @page. */
gpointer pipsum_window_show_page (PipsumWindow *self, PipsumPage page);
