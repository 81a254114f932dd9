/* Reads recorded rolls in the background, shows how it read them, and lets the user correct that.
 * Nothing reaches the experiment until the user adds it, and then all of it does. */

#pragma once

#include <adwaita.h>

#include "model/experiment/experiment.h"

#define PIPSUM_TYPE_IMPORT_DIALOG (pipsum_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PipsumImportDialog, pipsum_import_dialog, PIPSUM, IMPORT_DIALOG, AdwWindow)

/* @origin is a GFile, or a GInputStream of pasted text. Destroy the dialog before @experiment. */
GtkWindow *pipsum_import_dialog_new (GtkWindow *parent, PipsumExperiment *experiment,
                                     GObject *origin);
/* Whether more files wait, so that this one can be skipped. */
void pipsum_import_dialog_set_more (PipsumImportDialog *self, gboolean more);
/* Once it has closed: whether its rolls were added or skipped, and not cancelled. */
gboolean pipsum_import_dialog_goes_on (PipsumImportDialog *self);
