/* The half of the teacher that changes a lesson and saves it. */

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "files/save.h"
#include "model/lesson/teacher-private.h"

static gboolean
write_file (const PipsumLesson *lesson, GFile *file, GError **error)
{
  if (g_file_peek_path (file) != NULL)
    return pipsum_save (g_file_peek_path (file), pipsum_write_bytes, lesson->bytes, error);
  g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                       _ ("A lesson can be saved only in a folder on this computer."));
  return FALSE;
}

/* A file that has gone holds nothing that could be lost. */
static gboolean
check_file (const PipsumTeacher *self, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (PipsumLesson) there = pipsum_lesson_load (self->file, &failure);

  if (there != NULL ? g_bytes_equal (there->bytes, self->lesson->bytes)
                    : g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return TRUE;
  if (there == NULL && failure->domain != PIPSUM_ERROR)
    g_propagate_error (error, g_steal_pointer (&failure));
  else
    g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
                         _ ("Something else has changed the file since it was opened. Open it "
                            "again to see those changes, or save a copy."));
  return FALSE;
}

/* Takes @lesson, which is NULL after a failure. The caller emits "changed". */
static gboolean
commit (PipsumTeacher *self, PipsumLesson *lesson, GError **error)
{
  g_autoptr (PipsumLesson) taken = lesson;
  g_autoptr (GPtrArray) screens =
      taken != NULL ? pipsum_screens_new (taken, self->workspace, error) : NULL;

  if (screens == NULL || !check_file (self, error) || !write_file (taken, self->file, error))
    return FALSE;
  pipsum_teacher_hold (self, taken, g_steal_pointer (&screens));
  return TRUE;
}

static gboolean
announce (PipsumTeacher *self)
{
  g_signal_emit_by_name (self, "changed");
  return TRUE;
}

gboolean
pipsum_teacher_create (PipsumTeacher *self, GFile *file, GError **error)
{
  g_autofree char *title = pipsum_lesson_dup_name (file);
  g_autoptr (PipsumLesson) lesson = pipsum_lesson_new (title);

  if (!write_file (lesson, file, error))
    return FALSE;
  pipsum_teacher_begin (self, lesson, g_ptr_array_new (), file);
  return announce (self);
}

gboolean
pipsum_teacher_save_copy (PipsumTeacher *self, GFile *file, GError **error)
{
  if (!write_file (self->lesson, file, error))
    return FALSE;
  g_set_object (&self->file, file);
  return announce (self);
}

gboolean
pipsum_teacher_set_notes (PipsumTeacher *self, const char *const notes[PIPSUM_N_NOTES],
                          GError **error)
{
  return commit (self, pipsum_lesson_with_notes (self->lesson, notes, error), error)
         && announce (self);
}

/* Those of a step of the open lesson, or NULL before the first and after the last. */
static GHashTable *
get_values (PipsumTeacher *self, gint64 index)
{
  const PipsumScreen *screen = index >= 0 ? pipsum_teacher_get_screen (self, (guint) index) : NULL;

  return screen != NULL ? screen->values : NULL;
}

/* Takes @lesson, which may be NULL. Its step at @index comes to show @values, if there are any,
 * when it follows @before. */
static PipsumLesson *
with_screen (const PipsumTeacher *self, PipsumLesson *lesson, guint index, const char *const *words,
             GHashTable *before, GHashTable *values, GError **error)
{
  g_autoptr (PipsumLesson) taken = lesson;
  g_auto (GStrv) changes = NULL;

  if (taken == NULL || values == NULL)
    return g_steal_pointer (&taken);
  changes = pipsum_screen_dup_changes (self->workspace, before, values);
  return pipsum_lesson_with_step (taken, index, words, (const char *const *) changes, error);
}

/* Takes @lesson. Its step at @index gets the present screen, and the next one keeps @after. */
static gboolean
commit_screen (PipsumTeacher *self, PipsumLesson *lesson, guint index, const char *const *words,
               const char *deed, GHashTable *after, GError **error)
{
  PipsumExperiment *experiment = pipsum_workspace_get_experiment (self->workspace);
  g_autoptr (GHashTable) values =
      pipsum_screen_take_values (self->workspace, pipsum_teacher_get_screen (self, self->index));
  const char *all_words[PIPSUM_N_WORDS] = { NULL };

  if (words != NULL)
    memcpy (all_words, words, sizeof all_words);
  if (*(const char *) g_hash_table_lookup (values, "counts") != '\0')
    all_words[PIPSUM_WORDS_CAPTION] = pipsum_experiment_get_results (experiment)->label;
  g_hash_table_insert (values, (char *) "do", g_strdup (deed));
  lesson = with_screen (self, lesson, index, all_words, get_values (self, (gint64) index - 1),
                        values, error);
  if (!commit (self, with_screen (self, lesson, index + 1, NULL, values, after, error), error))
    return FALSE;
  self->index = index;
  self->unstaged = FALSE;
  self->deed_left = !pipsum_teacher_is_revealed (self);
  return announce (self);
}

gboolean
pipsum_teacher_add_step (PipsumTeacher *self, const char *const words[PIPSUM_N_WORDS],
                         const char *deed, GError **error)
{
  const guint index = MIN (self->index + 1, self->lesson->n_steps);

  return commit_screen (self, pipsum_lesson_with_new_step (self->lesson, index, error), index,
                        words, deed, get_values (self, index), error);
}

gboolean
pipsum_teacher_replace_step (PipsumTeacher *self, GError **error)
{
  return commit_screen (self, pipsum_lesson_ref (self->lesson), self->index, NULL,
                        g_hash_table_lookup (get_values (self, self->index), "do"),
                        get_values (self, self->index + 1), error);
}

gboolean
pipsum_teacher_reword_step (PipsumTeacher *self, const char *const words[PIPSUM_N_WORDS],
                            const char *deed, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) values = NULL;

  for (char **value = self->lesson->steps[self->index].values; *value != NULL; value += 2)
    if (!g_str_equal (*value, "do"))
      g_strv_builder_add_many (builder, value[0], value[1], NULL);
  if (*deed != '\0')
    g_strv_builder_add_many (builder, "do", deed, NULL);
  values = g_strv_builder_end (builder);
  return commit (self,
                 pipsum_lesson_with_step (self->lesson, self->index, words,
                                          (const char *const *) values, error),
                 error)
         && announce (self);
}

gboolean
pipsum_teacher_remove_step (PipsumTeacher *self, GError **error)
{
  const guint index = self->index;
  PipsumLesson *lesson = pipsum_lesson_without_step (self->lesson, index, error);

  if (!commit (self,
               with_screen (self, lesson, index, NULL, get_values (self, (gint64) index - 1),
                            get_values (self, index + 1), error),
               error))
    return FALSE;
  pipsum_teacher_show (self, MIN (index, MAX (self->lesson->n_steps, 1) - 1), FALSE);
  return TRUE;
}

gboolean
pipsum_teacher_undo (PipsumTeacher *self, GError **error)
{
  const guint index = self->earlier_index;

  if (self->earlier == NULL)
    return TRUE;
  if (!commit (self, pipsum_lesson_ref (self->earlier), error))
    return FALSE;
  g_clear_pointer (&self->earlier, pipsum_lesson_unref);
  pipsum_teacher_show (self, index, FALSE);
  return TRUE;
}
