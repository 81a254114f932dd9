#include <glib/gi18n.h>

#include "algorithm/listing.h"
#include "cli/exercise.h"
#include "cli/report.h"
#include "cli/values.h"

/* prepare() fills in the choices. */
static GOptionEntry options[] = {
  { "language", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("The language to write (required)") },
  PIPSUM_OPTIONS_METHOD,
  PIPSUM_OPTION_SIDES,
  G_OPTION_ENTRY_NULL,
};

static void
prepare (void)
{
  g_autoptr (GString) languages = g_string_new (NULL);

  for (guint i = 0; pipsum_languages[i].name != NULL; i++)
    g_string_append_printf (languages, "%s%s", i > 0 ? "|" : "", pipsum_languages[i].name);
  options[0].arg_description = g_intern_string (languages->str);
  pipsum_prepare_method_options (options + 1);
}

static gboolean
run (const PipsumArguments *arguments, GError **error)
{
  PipsumExercise exercise = { 0 };
  g_autoptr (GArray) listing = NULL;
  g_autofree char *program = NULL;
  guint language = 0;

  if (!pipsum_arguments_has (arguments, "--language"))
    return pipsum_arguments_fail (error, _ ("Choose a language: --language %s."),
                                  options[0].arg_description);
  if (!pipsum_read_choice (arguments, "--language", &language, error)
      || !pipsum_read_sides (arguments, &exercise, error)
      || !pipsum_read_method (arguments, &exercise, error))
    return FALSE;
  listing = pipsum_listing_new (&exercise, &pipsum_languages[language], error);
  if (listing == NULL)
    return FALSE;
  program = pipsum_listing_dup_program (listing, &pipsum_languages[language]);
  return pipsum_report_print (program, error);
}

const PipsumCommand pipsum_command_code = {
  .name = "code",
  .operands = "",
  .description = N_ ("A textbook method as a program in Python, Java or C++"),
  .options = options,
  .prepare = prepare,
  .run = run,
};
