/* Runs a lesson on the workspace. A step is revealed while Hide Answers is off.
 *
 * Properties: "teaching", while a lesson is open; "cramped", set for a window too short for it and
 * the controls; "show-controls", which asks for them even so, or while it is presented; and
 * "folded", while they are put away. Signal: "changed", for anything that the getters return. */

#pragma once

#include "model/lesson/screen.h"

#define PIPSUM_TYPE_TEACHER (pipsum_teacher_get_type ())
G_DECLARE_FINAL_TYPE (PipsumTeacher, pipsum_teacher, PIPSUM, TEACHER, GObject)

/* @workspace owns it. */
PipsumTeacher *pipsum_teacher_new (PipsumWorkspace *workspace);

/* Each takes the place of any lesson that is open, or else changes nothing. A built-in lesson opens
 * at its first question or, with @at_end, at its last answer. */
gboolean pipsum_teacher_open_built_in (PipsumTeacher *self, const char *name, gboolean at_end,
                                       GError **error);
gboolean pipsum_teacher_open (PipsumTeacher *self, GFile *file, GError **error);
/* Brings back what was on show before the first of them. */
void pipsum_teacher_leave (PipsumTeacher *self);

/* Reveals the step as it stands, or else moves on. It stays at the last answer. */
void pipsum_teacher_next (PipsumTeacher *self);
/* To the question of a revealed step, or else to the answer before it. */
void pipsum_teacher_previous (PipsumTeacher *self);

/* NULL unless one is open. */
const PipsumLesson *pipsum_teacher_get_lesson (PipsumTeacher *self);
/* NULL for a built-in lesson. */
GFile *pipsum_teacher_get_file (PipsumTeacher *self);
/* The lesson's own, or else the name of its file. */
char *pipsum_teacher_dup_title (PipsumTeacher *self);
guint pipsum_teacher_get_index (PipsumTeacher *self);
/* NULL if the lesson has no such step. */
const PipsumScreen *pipsum_teacher_get_screen (PipsumTeacher *self, guint index);
gboolean pipsum_teacher_is_revealed (PipsumTeacher *self);
/* The setup that leaving brings back, or NULL. */
GVariant *pipsum_teacher_get_way_back (PipsumTeacher *self);

/* Changes to a lesson that has a file. Each is saved at once, unless the file is no longer as it
 * was read, and one that fails changes nothing. None changes what another step shows. */

/* Opens a lesson with no steps, and leaves the screen as it is. */
gboolean pipsum_teacher_create (PipsumTeacher *self, GFile *file, GError **error);
/* For any lesson, which goes on as that of @file. */
gboolean pipsum_teacher_save_copy (PipsumTeacher *self, GFile *file, GError **error);
gboolean pipsum_teacher_set_notes (PipsumTeacher *self, const char *const notes[PIPSUM_N_NOTES],
                                   GError **error);
/* The present screen, after the present step. @deed is the text of its "do". */
gboolean pipsum_teacher_add_step (PipsumTeacher *self, const char *const words[PIPSUM_N_WORDS],
                                  const char *deed, GError **error);
/* These are for the present step. */
gboolean pipsum_teacher_reword_step (PipsumTeacher *self, const char *const words[PIPSUM_N_WORDS],
                                     const char *deed, GError **error);
gboolean pipsum_teacher_replace_step (PipsumTeacher *self, GError **error);
gboolean pipsum_teacher_remove_step (PipsumTeacher *self, GError **error);
/* Takes back the last change to the open lesson, if there was one. */
gboolean pipsum_teacher_undo (PipsumTeacher *self, GError **error);
