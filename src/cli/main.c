#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>

#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/report.h"
#include "config.h"
#include "core/base/error.h"
#include "files/install.h"

enum
{
  STATUS_DONE = 0,
  STATUS_SYSTEM_FAILED = 1,
  STATUS_BAD_INPUT = 2,
  STATUS_WRONG_ANSWER = 3,
};

static const PipsumCommand *const commands[] = {
  &pipsum_command_table,    &pipsum_command_summary,
  &pipsum_command_compare,  &pipsum_command_solve,
  &pipsum_command_code,     &pipsum_command_check,
  &pipsum_command_simulate, &pipsum_command_fit,
  &pipsum_command_chart,    NULL,
};

/* The C locale is ASCII in name only: what is typed and shown under it is nearly always UTF-8. */
static void
prefer_utf8_to_ascii (void)
{
  if (g_str_equal (nl_langinfo (CODESET), "ANSI_X3.4-1968"))
    (void) setlocale (LC_CTYPE, "C.UTF-8");
}

static gboolean
run (char *const *words, GError **error)
{
  g_autofree char *help = pipsum_help_dup_overview (commands);
  g_autofree char *text = NULL;

  if (words[0] == NULL)
    return pipsum_arguments_fail (error, "%s\n\n%s", _ ("A command is needed."), g_strchomp (help));
  if (g_str_equal (words[0], "--help") || g_str_equal (words[0], "-h"))
    return pipsum_report_print (help, error);
  if (g_str_equal (words[0], "--version"))
    return pipsum_report_print (PIPSUM_CLI_NAME " " PIPSUM_VERSION "\n", error);

  for (const PipsumCommand *const *command = commands; *command != NULL; command++)
    if (g_str_equal (words[0], (*command)->name))
      return pipsum_command_run (*command, words, error);

  text = pipsum_word_dup_text (words[0]);
  return pipsum_arguments_fail (error, _ ("“%s” is not a command. “pipsum-cli --help” lists them."),
                                text);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  pipsum_install_init_locale ();
  prefer_utf8_to_ascii ();

  if (run (argv + MIN (argc, 1), &error))
    return STATUS_DONE;

  /* A reader that has had enough, as head does, needs no telling. */
  if (!g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_PIPE))
    pipsum_report_message (error->message);
  if (error->domain == PIPSUM_WRONG_ANSWER)
    return STATUS_WRONG_ANSWER;
  return error->domain == PIPSUM_ERROR ? STATUS_BAD_INPUT : STATUS_SYSTEM_FAILED;
}
