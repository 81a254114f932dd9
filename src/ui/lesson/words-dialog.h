/* Where a teacher types the words of the open lesson. It stays open until they have been saved. */

#pragma once

#include <adwaita.h>

#include "model/lesson/teacher.h"

typedef enum
{
  PIPSUM_WRITING_NEW_STEP,
  PIPSUM_WRITING_STEP,
  PIPSUM_WRITING_NOTES,
} PipsumWriting;

#define PIPSUM_TYPE_WORDS_DIALOG (pipsum_words_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PipsumWordsDialog, pipsum_words_dialog, PIPSUM, WORDS_DIALOG, AdwWindow)

void pipsum_words_dialog_show (GtkWindow *parent, PipsumTeacher *teacher, PipsumWriting writing);
