/* The faces and weights of the first roll's first die, for people who will not type notation. */

#pragma once

#include "ui/keys.h"
#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_DIE_EDITOR (pipsum_die_editor_get_type ())
G_DECLARE_FINAL_TYPE (PipsumDieEditor, pipsum_die_editor, PIPSUM, DIE_EDITOR, PipsumPane)

extern const PipsumKey pipsum_die_editor_keys[];
