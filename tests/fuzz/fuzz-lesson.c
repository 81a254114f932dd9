/* Any bytes are either an error, or a lesson whose steps show the same when each is written back
 * from its screen. */

#include "fuzz.h"
#include "model/lesson/screen.h"

static PipsumLesson *
dup_rewritten (const PipsumLesson *lesson, const GPtrArray *screens, PipsumWorkspace *workspace)
{
  PipsumLesson *rewritten = pipsum_lesson_ref (lesson);
  GHashTable *before = NULL;

  for (guint i = 0; i < screens->len; i++)
    {
      GHashTable *values = ((const PipsumScreen *) screens->pdata[i])->values;
      g_auto (GStrv) changes = pipsum_screen_dup_changes (workspace, before, values);
      g_autoptr (PipsumLesson) last = rewritten;

      rewritten = pipsum_lesson_with_step (last, i, NULL, (const char *const *) changes, NULL);
      before = values;
    }
  return rewritten;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static PipsumWorkspace *workspace;
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (PipsumLesson) lesson = pipsum_lesson_parse (bytes, &error);
  g_autoptr (PipsumLesson) rewritten = NULL;
  g_autoptr (GPtrArray) screens = NULL;
  g_autoptr (GPtrArray) again = NULL;

  if (workspace == NULL)
    workspace = pipsum_workspace_new ();
  screens = lesson != NULL ? pipsum_screens_new (lesson, workspace, &error) : NULL;
  if (screens == NULL)
    {
      g_assert_true (error != NULL && g_utf8_validate (error->message, -1, NULL));
      return 0;
    }
  rewritten = dup_rewritten (lesson, screens, workspace);
  again = pipsum_screens_new (rewritten, workspace, &error);
  g_assert_no_error (error);
  for (guint i = 0; i < screens->len; i++)
    {
      const PipsumScreen *first = screens->pdata[i];
      const PipsumScreen *second = again->pdata[i];

      g_assert_cmpvariant (first->setup, second->setup);
      g_assert_cmpint (first->deed, ==, second->deed);
      g_assert_cmpuint (first->staging.n_rolls, ==, second->staging.n_rolls);
      g_assert_cmpstr (lesson->steps[i].words[PIPSUM_WORDS_ANSWER], ==,
                       rewritten->steps[i].words[PIPSUM_WORDS_ANSWER]);
    }
  return 0;
}
