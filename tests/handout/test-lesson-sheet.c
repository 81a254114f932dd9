#include <glib/gi18n.h>

#include "core/base/error.h"
#include "files/install.h"
#include "handout/lesson-sheet.h"
#include "model/lesson/library.h"
#include "model/lesson/screen.h"
#include "paper.h"
#include "support/data-folder.h"
#include "support/fixtures.h"

#define START "[Lesson]\nFormat=1\n"

static PipsumHandout *
make (const PipsumLesson *lesson, gboolean answers, PipsumProgress *progress, GError **error)
{
  g_autoptr (PipsumWorkspace) workspace = pipsum_workspace_new ();
  g_autoptr (GPtrArray) screens = pipsum_screens_new (lesson, workspace, NULL);
  PipsumStepSetting settings[PIPSUM_MAX_LESSON_STEPS];

  for (guint i = 0; i < screens->len; i++)
    {
      const PipsumScreen *screen = screens->pdata[i];

      settings[i] = (PipsumStepSetting){ screen->setup, screen->staging.counts };
    }
  return pipsum_handout_new_for_lesson (lesson, lesson->notes[PIPSUM_NOTE_TITLE], settings,
                                        (PipsumHandoutChoices){ 40, answers }, progress, error);
}

static PipsumLesson *
parse (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return pipsum_lesson_parse (bytes, NULL);
}

static GStrv
read_pages (const PipsumLesson *lesson, gboolean answers, const char *name)
{
  g_autoptr (PipsumHandout) handout = make (lesson, answers, NULL, NULL);

  return paper_read (handout, PIPSUM_PAPER_A4, name);
}

static guint
count (const char *text, const char *part)
{
  guint n = 0;

  for (; (text = strstr (text, part)) != NULL; text += strlen (part))
    n++;
  return n;
}

/* Without spaces, hyphens and ligatures, which come and go with the setting of the lines. */
static char *
squeeze (const char *text)
{
  g_autoptr (GRegex) spaces = g_regex_new ("[\\s\\p{Pd}]+", 0, 0, NULL);
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);

  return g_regex_replace_literal (spaces, plain, -1, 0, "", 0, NULL);
}

static char *
join_and_squeeze (GStrv pages)
{
  g_autofree char *text = g_strjoinv ("", pages);

  return squeeze (text);
}

static gboolean
has_words (const char *squeezed, const char *words)
{
  g_autofree char *part = squeeze (words);

  return strstr (squeezed, part) != NULL;
}

static void
check_built_in (const char *name)
{
  g_autoptr (PipsumLesson) lesson = pipsum_library_load (name, NULL);
  g_autoptr (PipsumHandout) handout = make (lesson, TRUE, NULL, NULL);
  g_auto (GStrv) blank_pages = read_pages (lesson, FALSE, name);
  g_auto (GStrv) pages = paper_read (handout, PIPSUM_PAPER_A4, name);
  const guint n_blank = g_strv_length (blank_pages);
  g_autofree char *blank = join_and_squeeze (blank_pages);
  g_autofree char *solved = join_and_squeeze (pages + n_blank);

  g_test_message ("%s", name);
  g_assert_cmpuint (n_blank, <=, 2);
  g_assert_cmpmem (pages[0], strlen (pages[0]), blank_pages[0], strlen (blank_pages[0]));
  assert_contains (pages[n_blank], _ ("Answer sheet"));
  for (guint i = 0; i < n_blank; i++)
    assert_matches (pages[i], "^(?s)(?!.*[0-9]d[0-9{(])");
  for (guint i = 0; i < lesson->n_steps; i++)
    {
      char *const *words = lesson->steps[i].words;

      g_assert_true (has_words (blank, words[PIPSUM_WORDS_QUESTION]));
      g_assert_false (has_words (blank, words[PIPSUM_WORDS_ANSWER]));
      g_assert_true (has_words (solved, words[PIPSUM_WORDS_ANSWER]));
    }
  g_assert_true (has_words (solved, lesson->notes[PIPSUM_NOTE_AIM]));
  paper_assert_tidy (handout, TRUE);
}

static void
test_built_in (void)
{
  for (const PipsumShelf *shelf = pipsum_library; shelf->heading != NULL; shelf++)
    for (const char *const *name = shelf->names; *name != NULL; name++)
      check_built_in (*name);
}

static void
test_own_lesson (void)
{
  g_autoptr (PipsumLesson) lesson =
      parse (START "Title=<b>Mine</b> & %s\nAim=Wonder\nMinutes=25\nPitfalls=Haste\n"
                   "[Step 1]\nQuestion=First?\nHint=Think\nAnswer=Secret\npage=experiment\n"
                   "[Step 2]\nQuestion=Second?\nAnswer=Hidden\n"
                   "[Step 3]\nQuestion=Third?\nAnswer=Unseen\nrolls=100d6\n"
                   "[Step 4]\nQuestion=Fourth?\nAnswer=Veiled\nrolls=1d2\n"
                   "Caption=A coin\ncounts=1:70;2:31\n"
                   "[Step 5]\nQuestion=Fifth?\nAnswer=Dark\nrolls=2d6\n");
  g_auto (GStrv) alone = read_pages (lesson, FALSE, "own");
  g_auto (GStrv) pages = read_pages (lesson, TRUE, "own");

  g_assert_cmpuint (g_strv_length (alone), ==, 1);
  g_assert_cmpuint (g_strv_length (pages), ==, 2);
  assert_matches (pages[0], "(?s)<b>Mine</b> & %s.*1 +First.*Think.*Roll 40 times.*2 +Second.*"
                            "3 +Third.*4 +Fourth.*A coin.*1 +70\\n.*Fifth.*figure of question 1");
  g_assert_cmpuint (count (pages[0], "Tally"), ==, 1);
  assert_matches (pages[0], "^(?s)(?!.*(Wonder|25|Haste|Secret|Hidden|Unseen|Veiled|50.5))");
  assert_matches (pages[1], "(?s)Wonder.*25.*Haste.*Secret.*Hidden.*Unseen.*Veiled.*"
                            "2 +31 +50.5 +−19.5");
}

static PipsumLesson *
make_longest (void)
{
  g_autoptr (GString) text = g_string_new (START "Title=Long\n");

  for (int i = 1; i <= PIPSUM_MAX_LESSON_STEPS; i++)
    g_string_append_printf (text, "[Step %d]\nQuestion=Start%d?\nAnswer=Yes\nrolls=%dd6\n", i, i,
                            i);
  return parse (text->str);
}

/* Each question has axes, whose caption comes last. */
static void
test_many_steps (void)
{
  g_autoptr (PipsumLesson) lesson = make_longest ();
  g_auto (GStrv) pages = read_pages (lesson, FALSE, "many-steps");
  guint n_questions = 0;

  for (char **page = pages; *page != NULL; page++)
    {
      g_assert_cmpuint (count (*page, "Start"), ==, count (*page, "Sum"));
      n_questions += count (*page, "Start");
    }
  g_assert_cmpuint (n_questions, ==, PIPSUM_MAX_LESSON_STEPS);
}

static void
test_cancel (void)
{
  g_autoptr (PipsumLesson) lesson = make_longest ();
  g_autoptr (PipsumHandout) handout = make (lesson, FALSE, NULL, NULL);
  g_autoptr (GError) error = NULL;
  PipsumProgress progress = PIPSUM_PROGRESS_INIT;

  pipsum_progress_cancel (&progress);
  g_assert_null (make (lesson, TRUE, &progress, &error));
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED);
  g_assert_null (pipsum_handout_render (handout, PIPSUM_PAPER_A4, &progress, NULL));
}

static void
test_long_words (void)
{
  const guint length = 6000;
  g_autofree char *word = g_strnfill (length, 'W');
  g_autofree char *text = g_strdup_printf (
      START "Title=%.300s\n[Step 1]\nQuestion=%s\nAnswer=a\\n\\n\\tb\n", word, word);
  g_autoptr (PipsumLesson) lesson = parse (text);
  g_autoptr (PipsumHandout) handout = make (lesson, TRUE, NULL, NULL);
  g_auto (GStrv) pages = read_pages (lesson, FALSE, "long-words");
  g_autofree char *all = g_strjoinv ("", pages);

  g_assert_cmpuint (g_strv_length (pages), >, 1);
  g_assert_cmpuint (count (all, "W"), ==, length + 300);
  paper_assert_tidy (handout, FALSE);
}

int
main (int argc, char **argv)
{
  data_folder_init ();
  g_test_init (&argc, &argv, NULL);
  pipsum_install_init_locale ();
  g_test_add_func ("/lesson-sheet/built-in", test_built_in);
  g_test_add_func ("/lesson-sheet/own-lesson", test_own_lesson);
  g_test_add_func ("/lesson-sheet/many-steps", test_many_steps);
  g_test_add_func ("/lesson-sheet/cancel", test_cancel);
  g_test_add_func ("/lesson-sheet/long-words", test_long_words);
  return data_folder_run_tests ();
}
