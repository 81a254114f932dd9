/* Asking for a lesson file. */

#pragma once

#include "model/lesson/teacher.h"
#include "ui/export/file-dialog.h"

/* @name, without its suffix, is suggested for saving; NULL opens a file instead. */
void pipsum_lesson_file_ask (GtkWidget *owner, const char *title, const char *name,
                             PipsumFileAnswerFunc answer);
void pipsum_lesson_file_ask_for_copy (GtkWidget *owner, PipsumTeacher *teacher,
                                      PipsumFileAnswerFunc answer);
/* The file to save for that answer, which has the suffix. */
GFile *pipsum_lesson_file_complete (GFile *file);
