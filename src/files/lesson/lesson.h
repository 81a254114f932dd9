/* A lesson file, as described in docs/files.md. It is immutable. Its words are plain text in the
 * user's language, and never NULL. What its values mean is left to model/lesson/screen.h. */

#pragma once

#include <gio/gio.h>

#define PIPSUM_LESSON_SUFFIX ".pipsum"
#define PIPSUM_MAX_LESSON_MB 1
#define PIPSUM_MAX_LESSON_STEPS 200

typedef enum
{
  PIPSUM_NOTE_TITLE,
  PIPSUM_NOTE_AIM,
  PIPSUM_NOTE_MINUTES,
  PIPSUM_NOTE_PITFALLS,
  PIPSUM_N_NOTES
} PipsumNote;

typedef enum
{
  PIPSUM_WORDS_QUESTION,
  PIPSUM_WORDS_HINT,
  PIPSUM_WORDS_ANSWER,
  PIPSUM_WORDS_CAPTION, /* of published counts */
  PIPSUM_N_WORDS
} PipsumWords;

typedef struct
{
  guint number; /* in its heading; there may be gaps */
  char *words[PIPSUM_N_WORDS];
  GStrv values; /* a name and its text, in turn */
} PipsumLessonStep;

/* Whether @values, laid out as a step's are, have one called @name. */
gboolean pipsum_lesson_values_have (const char *const *values, const char *name);

typedef struct
{
  GBytes *bytes; /* as they were read */
  char *notes[PIPSUM_N_NOTES];
  guint n_steps;
  PipsumLessonStep *steps;
} PipsumLesson;

/* @bytes may be any. The messages do not name the file. */
PipsumLesson *pipsum_lesson_parse (GBytes *bytes, GError **error);
PipsumLesson *pipsum_lesson_load (GFile *file, GError **error);
/* With no steps. */
PipsumLesson *pipsum_lesson_new (const char *title);
PipsumLesson *pipsum_lesson_ref (const PipsumLesson *self);
void pipsum_lesson_unref (PipsumLesson *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumLesson, pipsum_lesson_unref)

/* Whether the name of a file ends as a lesson's does, in any case. */
gboolean pipsum_lesson_has_suffix (const char *name);
/* The name of @file for people to read, without that ending. */
char *pipsum_lesson_dup_name (GFile *file);

/* Makes the message go on from "Step 2, rolls:". */
void pipsum_lesson_blame (GError **error, guint number, const char *key);

/* Each of these gives a lesson with one change, and with the comments and the other languages of
 * @self. It fails past a limit. Notes, words and values that are NULL stay as they are. */
PipsumLesson *pipsum_lesson_with_notes (const PipsumLesson *self,
                                        const char *const notes[PIPSUM_N_NOTES], GError **error);
PipsumLesson *pipsum_lesson_with_step (const PipsumLesson *self, guint index,
                                       const char *const words[PIPSUM_N_WORDS],
                                       const char *const *values, GError **error);
/* It is empty. Both of these number the steps afresh. */
PipsumLesson *pipsum_lesson_with_new_step (const PipsumLesson *self, guint index, GError **error);
PipsumLesson *pipsum_lesson_without_step (const PipsumLesson *self, guint index, GError **error);
