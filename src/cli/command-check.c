#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "algorithm/answer.h"
#include "algorithm/marking.h"
#include "cli/exercise.h"
#include "cli/report.h"

#define UTF_16_MARK "\xff\xfe"

static const GOptionEntry options[] = {
  PIPSUM_OPTION_SIDES,
  G_OPTION_ENTRY_NULL,
};

G_DEFINE_QUARK (PipsumWrongAnswer, pipsum_wrong_answer)

/* At most a byte more than an answer may have. Windows PowerShell redirects into UTF-16. */
static char *
load (const char *path, gsize *length, GError **error)
{
  FILE *file = g_str_equal (path, "-") ? stdin : fopen (path, "re");
  g_autofree char *bytes = NULL;
  int cause = file == NULL ? errno : 0;

  if (file != NULL)
    {
      bytes = g_malloc0 (PIPSUM_MAX_ANSWER_BYTES + 2);
      *length = fread (bytes, 1, PIPSUM_MAX_ANSWER_BYTES + 1, file);
      cause = ferror (file) ? errno : 0;
      (void) fclose (file);
    }
  if (bytes == NULL || cause != 0)
    {
      g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (cause),
                           g_strerror (cause));
      return NULL;
    }
  if (g_str_has_prefix (bytes, UTF_16_MARK) && *length <= PIPSUM_MAX_ANSWER_BYTES)
    {
      char *text = g_convert (bytes, (gssize) *length, "UTF-8", "UTF-16", NULL, NULL, NULL);

      if (text != NULL)
        {
          *length = strlen (text);
          return text;
        }
    }
  return g_steal_pointer (&bytes);
}

/* "3:14:", as compilers give a line and a column. */
static char *
dup_place (const char *bytes, gsize length, guint offset)
{
  g_autofree char *text = g_utf8_make_valid (bytes, (gssize) length);
  const char *p = text;
  guint line = 1;
  guint column = 1;

  for (guint i = 0; i < offset; i++, p = g_utf8_next_char (p))
    {
      line += *p == '\n';
      column = *p == '\n' ? 1 : column + 1;
    }
  return g_strdup_printf ("%u:%u:", line, column);
}

static GArray *
read_answer (const PipsumArguments *arguments, GError **error)
{
  gsize length = 0;
  g_autofree char *text = load (arguments->operands[1], &length, error);
  g_autofree char *place = NULL;
  PipsumPlace fault = { 0 };
  GArray *values = text != NULL ? pipsum_answer_parse (text, (gssize) length, &fault, error) : NULL;

  if (values != NULL)
    return values;
  place = text != NULL ? dup_place (text, length, fault.start) : g_strdup ("");
  g_prefix_error (error, "%s:%s ", arguments->texts[1], place);
  return NULL;
}

static char *
dup_report (const PipsumMarking *marking)
{
  GString *report = g_string_new (NULL);
  g_autofree char *expected =
      marking->expected != NULL ? pipsum_decimal_to_string (marking->expected) : g_strdup ("none");

  pipsum_report_add (report, "verdict", marking->right ? "right" : "wrong");
  if (!marking->right)
    {
      pipsum_report_add_whole (report, "first_wrong_sum", marking->first_wrong_sum);
      pipsum_report_add (report, "expected", expected);
      pipsum_report_add (report, "got", marking->got != NULL ? marking->got : "none");
      pipsum_report_add (report, "mistake",
                         marking->variant != NULL ? marking->variant->name : "unknown");
    }
  return g_string_free (report, FALSE);
}

static gboolean
run (const PipsumArguments *arguments, GError **error)
{
  PipsumExercise exercise = { 0 };
  g_autoptr (GArray) values = NULL;
  g_autoptr (PipsumMarking) marking = NULL;
  g_autofree char *report = NULL;

  if (!pipsum_read_dice (arguments, &exercise, error)
      || !pipsum_read_sides (arguments, &exercise, error))
    return FALSE;
  values = read_answer (arguments, error);
  if (values != NULL)
    marking = pipsum_marking_new (exercise.dice, exercise.sides, values, error);
  if (marking == NULL)
    return FALSE;

  report = dup_report (marking);
  if (!pipsum_report_print (report, error))
    return FALSE;
  if (!marking->right)
    g_set_error_literal (error, PIPSUM_WRONG_ANSWER, 0, marking->advice);
  else if (marking->advice != NULL)
    pipsum_report_message (marking->advice);
  return marking->right;
}

const PipsumCommand pipsum_command_check = {
  .name = "check",
  .operands = "N FILE",
  .description = N_ ("Check your own array for N dice, and find the mistake"),
  .options = options,
  .run = run,
};
