#pragma once

#include <adwaita.h>

#include "model/model.h"

#define PIPSUM_TYPE_WINDOW (pipsum_window_get_type ())
G_DECLARE_FINAL_TYPE (PipsumWindow, pipsum_window, PIPSUM, WINDOW, AdwApplicationWindow)

/* With NULL for @settings it remembers nothing. */
PipsumWindow *pipsum_window_new (GtkApplication *application, GSettings *settings);

PipsumModel *pipsum_window_get_model (PipsumWindow *self);
