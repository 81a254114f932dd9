#include "handout/lesson-sheet.h"

#include <glib/gi18n.h>

/* Takes @text, which tells @note. */
static void
add_note (PipsumHandout *self, const char *note, char *text)
{
  if (*note != '\0')
    pipsum_handout_introduce (self, text, TRUE);
  g_free (text);
}

static void
add_notes (PipsumHandout *self, const PipsumLesson *lesson)
{
  const char *aim = lesson->notes[PIPSUM_NOTE_AIM];
  const char *minutes = lesson->notes[PIPSUM_NOTE_MINUTES];
  const char *pitfalls = lesson->notes[PIPSUM_NOTE_PITFALLS];

  add_note (self, aim, g_strdup_printf (_ ("Aim: %s"), aim));
  add_note (self, minutes, g_strdup_printf (_ ("Minutes: %s"), minutes));
  add_note (self, pitfalls, g_strdup_printf (_ ("What pupils get wrong: %s"), pitfalls));
}

PipsumHandout *
pipsum_handout_new_for_lesson (const PipsumLesson *lesson, const char *title,
                               const PipsumStepSetting *settings, PipsumHandoutChoices choices,
                               PipsumProgress *progress, GError **error)
{
  const PipsumStage whole = pipsum_progress_get_stage (progress);
  g_autoptr (PipsumHandout) self = pipsum_handout_new (title, choices.answers);
  g_autoptr (PipsumExhibit) exhibit = NULL;

  add_notes (self, lesson);
  for (guint i = 0; i < lesson->n_steps; i++)
    {
      char *const *words = lesson->steps[i].words;
      g_autoptr (PipsumExhibit) before = g_steal_pointer (&exhibit);

      pipsum_progress_set_stage (progress, whole, (double) i / lesson->n_steps,
                                 (i + 1.0) / lesson->n_steps);
      exhibit = pipsum_exhibit_new (settings[i].setup, choices.n_rolls,
                                    before != NULL ? before->lineup : NULL, progress, error);
      if (exhibit == NULL)
        return NULL;
      exhibit->counts = settings[i].counts;
      exhibit->source = words[PIPSUM_WORDS_CAPTION];
      pipsum_handout_ask (self, exhibit,
                          (PipsumAsking){ words[PIPSUM_WORDS_QUESTION], words[PIPSUM_WORDS_HINT],
                                          words[PIPSUM_WORDS_ANSWER],
                                          pipsum_exhibit_choose_figure (exhibit) });
    }
  pipsum_progress_set_stage (progress, whole, 0, 1);
  return g_steal_pointer (&self);
}
