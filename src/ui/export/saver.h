/* Asks where an export should go and saves it in the background. It is a bar at the foot of the
 * window, seen only while a long save runs or while a failure or a warning waits to be read. */

#pragma once

#include <gtk/gtk.h>

#include "model/export.h"

#define PIPSUM_TYPE_SAVER (pipsum_saver_get_type ())
G_DECLARE_FINAL_TYPE (PipsumSaver, pipsum_saver, PIPSUM, SAVER, GtkBox)

/* Where the choice of CSV form is remembered. */
void pipsum_saver_set_settings (PipsumSaver *self, GSettings *settings);

/* Takes @export, which waits until those before it are saved. */
void pipsum_saver_ask (PipsumSaver *self, PipsumExport *export);
/* The same, once the dialog has been answered. */
void pipsum_saver_save (PipsumSaver *self, PipsumExport *export, const PipsumSaveChoices *choices);

/* If a save is running, returns TRUE and closes the window when the file is safe. */
gboolean pipsum_saver_delay_closing (PipsumSaver *self);
