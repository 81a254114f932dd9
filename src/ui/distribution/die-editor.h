/* The faces and weights of the first roll's first die, for people who will not type notation. */

#pragma once

#include <gtk/gtk.h>

#include "model/model.h"

#define PIPSUM_TYPE_DIE_EDITOR (pipsum_die_editor_get_type ())
G_DECLARE_FINAL_TYPE (PipsumDieEditor, pipsum_die_editor, PIPSUM, DIE_EDITOR, GtkBox)

PipsumDieEditor *pipsum_die_editor_new (PipsumModel *model);
