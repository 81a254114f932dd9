#include "cli/help.h"

#include <glib/gi18n.h>
#include <string.h>

#define TERM_WIDTH 24

static const struct
{
  const char *roll;
  const char *meaning;
} examples[] = {
  { "3", N_ ("Three six-sided dice") },
  { "2d6+d8-3", N_ ("Dice and numbers, added and subtracted") },
  { "4d6kh3", N_ ("Keep the highest three of four; also kl, dh and dl") },
  { "'3d{1..5,6:3}'", N_ ("Listed faces, with a 6 three times as likely") },
  { "'product(2d6)'", N_ ("Other scores; also *, range, abs, max, min, floor and ceil") },
  { "4d6cs6", N_ ("Count the sixes") },
  { "2d6ro1, '3d6!'", N_ ("Throw a 1 again; let a 6 throw again and add") },
};

/* @term is ASCII. */
static void
add_entry (GString *help, const char *term, const char *description)
{
  g_string_append_printf (help, "  %-*s", TERM_WIDTH, term);
  if (strlen (term) > TERM_WIDTH)
    g_string_append_printf (help, "\n  %*s", TERM_WIDTH, "");
  g_string_append_printf (help, "  %s\n", description);
}

static void
add_option (GString *help, const GOptionEntry *option)
{
  g_autoptr (GString) term = g_string_new (NULL);

  if (option->short_name != '\0')
    g_string_append_printf (term, "-%c, ", option->short_name);
  g_string_append_printf (term, "--%s", option->long_name);
  if (option->arg_description != NULL)
    g_string_append_printf (term, " %s", option->arg_description);
  add_entry (help, term->str, _ (option->description));
}

static GString *
start_help (const char *command, const char *operands, const char *description)
{
  GString *help = g_string_new (NULL);

  g_string_printf (help, "%s\n  %s %s%s%s [OPTION...]\n\n%s\n", _ ("Usage:"), PIPSUM_CLI_NAME,
                   command, *operands != '\0' ? " " : "", operands, description);
  return help;
}

static void
add_heading (GString *help, const char *heading)
{
  g_string_append_printf (help, "\n%s\n", heading);
}

char *
pipsum_help_dup_overview (const PipsumCommand *const *commands)
{
  GString *help =
      start_help ("COMMAND", "ARGUMENT...", _ ("The exact probability of every sum of any dice"));

  add_heading (help, _ ("Commands:"));
  for (; *commands != NULL; commands++)
    {
      g_autofree char *term = g_strjoin (" ", (*commands)->name, (*commands)->operands, NULL);

      add_entry (help, term, _ ((*commands)->description));
    }

  add_heading (help, _ ("Rolls:"));
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    add_entry (help, examples[i].roll, _ (examples[i].meaning));

  add_heading (help, _ ("Options:"));
  add_entry (help, "-h, --help", _ ("Show this help"));
  add_entry (help, "COMMAND --help", _ ("Show the options of a command"));
  add_entry (help, "--version", _ ("Show the version"));

  add_heading (help, _ ("Exit status:"));
  add_entry (help, "0", _ ("Done"));
  add_entry (help, "1", _ ("A file could not be opened, read or written"));
  add_entry (help, "2", _ ("The input is wrong or past a limit"));
  add_entry (help, "3", _ ("The array given to check is wrong"));
  return g_string_free (help, FALSE);
}

char *
pipsum_help_dup_command (const PipsumCommand *command)
{
  GString *help = start_help (command->name, command->operands, _ (command->description));

  add_heading (help, _ ("Options:"));
  for (const GOptionEntry *option = command->options; option->long_name != NULL; option++)
    add_option (help, option);
  add_entry (help, "-h, --help", _ ("Show this help"));
  return g_string_free (help, FALSE);
}
