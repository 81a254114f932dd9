/* What the two halves of PipsumTeacher share. */

#pragma once

#include "model/lesson/teacher.h"

struct _PipsumTeacher
{
  GObject parent_instance;

  PipsumWorkspace *workspace;
  GVariant *way_back;
  gboolean show_controls;
  gboolean cramped;

  PipsumLesson *lesson;
  GPtrArray *screens;
  GFile *file;
  guint index;
  PipsumLesson *earlier; /* before the last change, or NULL */
  guint earlier_index;

  gboolean arranging; /* while a step is being put on show */
  gboolean unstaged;  /* while its rolls wait for the count */
  gboolean deed_left; /* until what it does has been set off */
};

/* Each takes @screens. The first opens @lesson and leaves the screen as it is; the second puts it
 * in place of the open one. */
void pipsum_teacher_begin (PipsumTeacher *self, const PipsumLesson *lesson, GPtrArray *screens,
                           GFile *file);
void pipsum_teacher_hold (PipsumTeacher *self, const PipsumLesson *lesson, GPtrArray *screens);
/* Emits "changed", also if there is no such step. */
void pipsum_teacher_show (PipsumTeacher *self, guint index, gboolean revealed);
