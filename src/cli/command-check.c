#include <glib/gi18n.h>

#include "algorithm/answer.h"
#include "algorithm/marking.h"
#include "cli/exercise.h"
#include "cli/report.h"
#include "cli/values.h"
#include "files/load.h"

static const GOptionEntry options[] = {
  PIPSUM_OPTION_SIDES,
  G_OPTION_ENTRY_NULL,
};

G_DEFINE_QUARK (PipsumWrongAnswer, pipsum_wrong_answer)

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
  g_autoptr (GBytes) bytes = pipsum_read_file (arguments->operands[1], error);
  g_autofree char *text = bytes != NULL ? pipsum_load_dup_text (bytes, &length) : NULL;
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
