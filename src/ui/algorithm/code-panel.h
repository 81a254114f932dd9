/* The method's listing in the chosen language, lit at the step, above the values of its variables.
 */

#pragma once

#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_CODE_PANEL (pipsum_code_panel_get_type ())
G_DECLARE_FINAL_TYPE (PipsumCodePanel, pipsum_code_panel, PIPSUM, CODE_PANEL, PipsumPane)
