/* Check My Answer: takes a learner's array for the first roll, and says what is wrong with it. */

#pragma once

#include <adwaita.h>

#include "model/workspace.h"
#include "ui/keys.h"

#define PIPSUM_TYPE_CHECK_DIALOG (pipsum_check_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PipsumCheckDialog, pipsum_check_dialog, PIPSUM, CHECK_DIALOG, AdwWindow)

void pipsum_check_dialog_show (GtkWindow *parent, PipsumWorkspace *workspace);

extern const PipsumKey pipsum_check_dialog_keys[];
