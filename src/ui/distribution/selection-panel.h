/* From and To, and the chance of that range. */

#pragma once

#include <gtk/gtk.h>

#include "model/model.h"

#define PIPSUM_TYPE_SELECTION_PANEL (pipsum_selection_panel_get_type ())
G_DECLARE_FINAL_TYPE (PipsumSelectionPanel, pipsum_selection_panel, PIPSUM, SELECTION_PANEL, GtkBox)

void pipsum_selection_panel_bind (PipsumSelectionPanel *self, PipsumModel *model);
/* Takes in a number that has been typed but not entered. */
void pipsum_selection_panel_commit (PipsumSelectionPanel *self);
/* Leaves the chance, without the controls. */
void pipsum_selection_panel_set_presenting (PipsumSelectionPanel *self, gboolean presenting);
/* As pipsum_exact_count_copy(). */
void pipsum_selection_panel_copy_count (PipsumSelectionPanel *self, gboolean fraction);
