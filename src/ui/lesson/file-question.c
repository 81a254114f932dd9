#include "ui/lesson/file-question.h"

#include <glib/gi18n.h>

#include "core/number/readable.h"

#define MOST_CHARACTERS 60

static const PipsumFileType file_types[] = { { "pipsum", N_ ("Pipsum lessons") }, { NULL } };

void
pipsum_lesson_file_ask (GtkWidget *owner, const char *title, const char *name,
                        PipsumFileAnswerFunc answer)
{
  g_autofree char *whole = name != NULL ? g_strconcat (name, PIPSUM_LESSON_SUFFIX, NULL) : NULL;

  pipsum_file_dialog_ask (owner, &(PipsumFileQuestion){ title, whole, file_types }, answer);
}

void
pipsum_lesson_file_ask_for_copy (GtkWidget *owner, PipsumTeacher *teacher,
                                 PipsumFileAnswerFunc answer)
{
  g_autofree char *title = pipsum_teacher_get_lesson (teacher) != NULL
                               ? pipsum_teacher_dup_title (teacher)
                               : g_strdup ("");
  g_autofree char *shortened = pipsum_readable_name (title, MOST_CHARACTERS);
  /* Translators: the name of a file, after the title of a lesson. */
  g_autofree char *name = g_strdup_printf (_ ("%s (copy)"), shortened);

  pipsum_lesson_file_ask (owner, _ ("Save a Copy of the Lesson"),
                          g_strstrip (g_strdelimit (name, "/\\:*?\"<>|\r\n\t", ' ')), answer);
}

GFile *
pipsum_lesson_file_complete (GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *completed = NULL;

  if (path == NULL || pipsum_lesson_has_suffix (path))
    return g_object_ref (file);
  completed = pipsum_file_type_dup_free_path (file_types, path);
  return g_file_new_for_path (completed);
}
