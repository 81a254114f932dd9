#include <glib/gstdio.h>
#include <sys/stat.h>

#include "core/base/error.h"
#include "files/lesson/lesson.h"

#define HEAD "[Lesson]\nFormat=1\n"

static const char sample[] =
    "# By 7B\n" HEAD "Title=Sixes\nMinutes=15\n"
    "\n# The first\n[Step 1]\nQuestion=Is <b>6</b> & 1 rare?\n"
    "Question[zh_CN]=六点少见吗？\n# Two of them\nrolls=2d6\nform=fraction\n"
    "\n[Step 2]\nAnswer=A \\\\ B\\nand C\nevent-a=sum = 7\n# The end\n";

static PipsumLesson *
parse (const char *text, gssize length, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length < 0 ? strlen (text) : (gsize) length);

  return pipsum_lesson_parse (bytes, error);
}

static char *
dup_text (const PipsumLesson *lesson)
{
  return g_strndup (g_bytes_get_data (lesson->bytes, NULL), g_bytes_get_size (lesson->bytes));
}

static void
assert_sample (const char *text, gssize length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PipsumLesson) lesson = parse (text, length, &error);
  const char *const values[] = { "rolls", "2d6", "form", "fraction", NULL };

  g_assert_no_error (error);
  g_assert_cmpstr (lesson->notes[PIPSUM_NOTE_TITLE], ==, "Sixes");
  g_assert_cmpstr (lesson->notes[PIPSUM_NOTE_AIM], ==, "");
  g_assert_cmpuint (lesson->n_steps, ==, 2);
  g_assert_cmpstr (lesson->steps[0].words[PIPSUM_WORDS_QUESTION], ==, "Is <b>6</b> & 1 rare?");
  g_assert_cmpstrv (lesson->steps[0].values, values);
  g_assert_cmpstr (lesson->steps[1].words[PIPSUM_WORDS_ANSWER], ==, "A \\ B\nand C");
}

static void
test_as_saved (void)
{
  const char *const ends[] = { "\n", "\r\n", " \t\r\n  " };

  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      g_autoptr (GString) text = g_string_new (sample);
      g_autofree char *wide = NULL;
      gsize size = 0;

      g_string_replace (text, "\n", ends[i], 0);
      assert_sample (text->str, -1);
      wide = g_convert (text->str, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
      assert_sample (wide, (gssize) size);
      assert_sample (g_string_prepend (text, "\xef\xbb\xbf")->str, -1);
    }
}

static void
assert_refused (const char *text, PipsumError code, const char *part)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (parse (text, -1, &error));
  g_assert_error (error, PIPSUM_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, part));
}

static void
test_refused (void)
{
  assert_refused ("", PIPSUM_ERROR_INVALID, "not a lesson");
  assert_refused ("\x89PNG\r\n", PIPSUM_ERROR_INVALID, "not a lesson");
  assert_refused ("[Desktop Entry]\nFormat=1\n", PIPSUM_ERROR_INVALID, "not a lesson");
  assert_refused ("[Lesson]\nFormat=2\n<step/>\n", PIPSUM_ERROR_LIMIT, "newer");
  assert_refused (HEAD "[Step 1]\r\nQuest", PIPSUM_ERROR_INVALID, "“Quest”");
  assert_refused (HEAD "Title=A \\ B\n", PIPSUM_ERROR_INVALID, "backslash");
  assert_refused (HEAD "Title=A\nTitle=B\n", PIPSUM_ERROR_INVALID, "twice");
  assert_refused (HEAD "rolls=3d6\n", PIPSUM_ERROR_INVALID, "“rolls”");
  assert_refused (HEAD "[Step 1]\n[Step 1]\n", PIPSUM_ERROR_INVALID, "[Step 1] stands twice");
  assert_refused (HEAD "[Step one]\n", PIPSUM_ERROR_INVALID, "[Step one]");
}

static void
test_limits (void)
{
  g_autoptr (GString) text = g_string_new (HEAD);
  g_autoptr (PipsumLesson) lesson = NULL;
  g_autoptr (GError) error = NULL;

  for (guint number = 200; number > 0; number--)
    g_string_append_printf (text, "[Step %u]\n", 10 * number);
  while (text->len < 1000000)
    g_string_append_c (text, '\n');
  lesson = parse (text->str, -1, NULL);
  g_assert_cmpuint (lesson->n_steps, ==, 200);
  g_assert_cmpuint (lesson->steps[1].number, ==, 20);
  assert_refused (g_string_append_c (text, '\n')->str, PIPSUM_ERROR_LIMIT, "1 MB");
  g_assert_null (pipsum_lesson_with_new_step (lesson, 0, &error));
  g_assert_nonnull (strstr (error->message, "200"));
}

static void
test_only_files (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "pipe.pipsum", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (mkfifo (path, 0600));
  g_assert_null (pipsum_lesson_load (file, &error));
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID);
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));
}

static void
test_changes (void)
{
  const char *const words[PIPSUM_N_WORDS] = { "One\\two\n[Step 9]", NULL, "" };
  const char *const values[] = { "rolls", "3d6", "event-a", "", NULL };
  g_autoptr (PipsumLesson) lesson = parse (sample, -1, NULL);
  g_autoptr (PipsumLesson) changed = pipsum_lesson_with_step (lesson, 0, words, values, NULL);
  g_autoptr (PipsumLesson) shorter = pipsum_lesson_without_step (changed, 1, NULL);
  g_autoptr (PipsumLesson) longer = pipsum_lesson_with_new_step (shorter, 0, NULL);
  g_autofree char *text = dup_text (longer);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *question = NULL;

  g_assert_true (
      g_regex_match_simple ("^# By 7B\n+\\[Lesson].*\\[Step 1]\n+# The first\n+\\[Step 2]"
                            ".*=六点少见吗？\n# Two of them\nrolls=3d6\n+event-a=\n$",
                            text, G_REGEX_DOTALL, 0));
  g_assert_true (g_key_file_load_from_bytes (keys, longer->bytes, G_KEY_FILE_NONE, NULL));
  question = g_key_file_get_string (keys, "Step 2", "Question", NULL);
  g_assert_cmpstr (question, ==, words[0]);
}

static void
test_languages (void)
{
  const char *const words[PIPSUM_N_WORDS] = { "一点呢？" };
  g_autoptr (PipsumLesson) lesson = NULL;
  g_autoptr (PipsumLesson) changed = NULL;
  g_autofree char *text = NULL;

  g_setenv ("LANGUAGE", "zh_CN.UTF-8", TRUE);
  lesson = parse (sample, -1, NULL);
  changed = pipsum_lesson_with_step (lesson, 0, words, NULL, NULL);
  g_unsetenv ("LANGUAGE");
  text = dup_text (changed);
  g_assert_cmpstr (lesson->steps[0].words[PIPSUM_WORDS_QUESTION], ==, "六点少见吗？");
  g_assert_cmpstr (changed->steps[0].words[PIPSUM_WORDS_QUESTION], ==, words[0]);
  assert_sample (text, -1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lesson/as-saved", test_as_saved);
  g_test_add_func ("/lesson/refused", test_refused);
  g_test_add_func ("/lesson/limits", test_limits);
  g_test_add_func ("/lesson/only-files", test_only_files);
  g_test_add_func ("/lesson/changes", test_changes);
  g_test_add_func ("/lesson/languages", test_languages);
  return g_test_run ();
}
