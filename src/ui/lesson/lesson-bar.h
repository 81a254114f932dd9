/* The foot of the window during a lesson: where it stands, and the ways on. */

#pragma once

#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_LESSON_BAR (pipsum_lesson_bar_get_type ())
G_DECLARE_FINAL_TYPE (PipsumLessonBar, pipsum_lesson_bar, PIPSUM, LESSON_BAR, PipsumPane)
