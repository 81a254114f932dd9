#include "cli/exercise.h"

#include <glib/gi18n.h>

#include "algorithm/mistake.h"
#include "cli/values.h"
#include "core/base/limits.h"
#include "core/number/whole-number.h"

#define DEFAULT_SIDES 6

void
pipsum_prepare_method_options (GOptionEntry *options)
{
  g_autoptr (GString) methods = g_string_new (NULL);
  g_autoptr (GString) mistakes = g_string_new (NULL);

  for (guint i = 0; pipsum_methods[i] != NULL; i++)
    g_string_append_printf (methods, "%s%s", i > 0 ? "|" : "", pipsum_methods[i]->name);
  for (guint i = 0; pipsum_mistakes[i].name != NULL; i++)
    g_string_append_printf (mistakes, "%s%s", i > 0 ? "|" : "", pipsum_mistakes[i].name);
  options[0].arg_description = g_intern_string (methods->str);
  options[1].arg_description = g_intern_string (mistakes->str);
}

gboolean
pipsum_read_dice (const PipsumArguments *arguments, PipsumExercise *exercise, GError **error)
{
  gint64 dice = 0;

  if (!pipsum_whole_number_parse (arguments->texts[0], 1, PIPSUM_MAX_DICE, &dice, error))
    return FALSE;
  exercise->dice = (int) dice;
  return TRUE;
}

gboolean
pipsum_read_sides (const PipsumArguments *arguments, PipsumExercise *exercise, GError **error)
{
  gint64 sides = DEFAULT_SIDES;

  if (!pipsum_read_whole (arguments, "--sides", PIPSUM_RANGE (1, PIPSUM_MAX_SIDES), &sides, error))
    return FALSE;
  exercise->sides = (int) sides;
  return TRUE;
}

gboolean
pipsum_read_method (const PipsumArguments *arguments, PipsumExercise *exercise, GError **error)
{
  const gboolean broken = pipsum_arguments_has (arguments, "--mistake");
  guint method = 0;
  guint mistake = 0;

  if (!pipsum_read_choice (arguments, "--method", &method, error)
      || !pipsum_read_choice (arguments, "--mistake", &mistake, error))
    return FALSE;

  exercise->mistake = broken ? &pipsum_mistakes[mistake] : NULL;
  exercise->method = broken ? exercise->mistake->method : &pipsum_method_table;
  if (pipsum_arguments_has (arguments, "--method"))
    exercise->method = pipsum_methods[method];
  if (broken && exercise->method != exercise->mistake->method)
    return pipsum_arguments_fail (error, _ ("--mistake goes only with --method %s."),
                                  exercise->mistake->method->name);
  return TRUE;
}
