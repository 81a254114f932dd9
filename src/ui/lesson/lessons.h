/* The window's actions and keys for lessons, and the opening of their files. */

#pragma once

#include "ui/window.h"

extern const PipsumKey pipsum_lesson_keys[];
/* These come before those of whatever has the focus, while a lesson is open. */
extern const PipsumKey pipsum_clicker_keys[];

void pipsum_lessons_set_up (PipsumWindow *window);
/* A failure is told in a dialog too. */
gboolean pipsum_lessons_open (PipsumWindow *window, GFile *file, GError **error);
