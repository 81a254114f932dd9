/* Asks how many rolls pupils make and whether the answers are wanted, and then makes the handout in
 * the background. */

#pragma once

#include <adwaita.h>

#include "ui/export/handouts.h"

#define PIPSUM_TYPE_HANDOUT_DIALOG (pipsum_handout_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PipsumHandoutDialog, pipsum_handout_dialog, PIPSUM, HANDOUT_DIALOG, AdwWindow)

/* It takes @handout. */
typedef void (*PipsumHandoutFunc) (gpointer owner, PipsumHandout *handout,
                                   const PipsumHandoutOrder *order);

/* Takes @order. @made is called once the dialog has closed, unless it was cancelled. */
GtkWindow *pipsum_handout_dialog_new (GtkWindow *parent, PipsumHandoutOrder *order,
                                      PipsumHandoutFunc made, gpointer owner);
