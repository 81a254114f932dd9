/* Names the open class, and leads to the others. It is hidden until there are groups or classes. */

#pragma once

#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_CLASS_BUTTON (pipsum_class_button_get_type ())
G_DECLARE_FINAL_TYPE (PipsumClassButton, pipsum_class_button, PIPSUM, CLASS_BUTTON, PipsumPane)
