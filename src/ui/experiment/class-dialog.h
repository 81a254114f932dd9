/* Names the open class, sets it aside for a new one, and opens or pools earlier ones. */

#pragma once

#include <adwaita.h>

#include "model/experiment/experiment.h"

#define PIPSUM_TYPE_CLASS_DIALOG (pipsum_class_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PipsumClassDialog, pipsum_class_dialog, PIPSUM, CLASS_DIALOG, AdwWindow)

GtkWindow *pipsum_class_dialog_new (GtkWindow *parent, PipsumExperiment *experiment);
