#include <glib/gi18n.h>

#include "algorithm/solution.h"
#include "cli/report.h"
#include "cli/values.h"
#include "core/base/limits.h"
#include "core/number/whole-number.h"
#include "files/export/sheet.h"

#define DEFAULT_SIDES 6

/* prepare() fills in the choices. */
static GOptionEntry options[] = {
  { "sides", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("The sides of each die (6 by default)"), "S" },
  { "method", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("How to count (table by default)") },
  { "mistake", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Break the one-array method") },
  G_OPTION_ENTRY_NULL,
};

static void
prepare (void)
{
  g_autoptr (GString) methods = g_string_new (NULL);
  g_autoptr (GString) mistakes = g_string_new (NULL);

  for (guint i = 0; pipsum_methods[i] != NULL; i++)
    g_string_append_printf (methods, "%s%s", i > 0 ? "|" : "", pipsum_methods[i]->name);
  for (guint i = 0; pipsum_mistakes[i].name != NULL; i++)
    g_string_append_printf (mistakes, "%s%s", i > 0 ? "|" : "", pipsum_mistakes[i].name);
  options[1].arg_description = g_intern_string (methods->str);
  options[2].arg_description = g_intern_string (mistakes->str);
}

static gboolean
read_exercise (const PipsumArguments *arguments, PipsumExercise *exercise, GError **error)
{
  const gboolean broken = pipsum_arguments_has (arguments, "--mistake");
  gint64 dice = 0;
  gint64 sides = DEFAULT_SIDES;
  guint method = 0;
  guint mistake = 0;

  if (!pipsum_whole_number_parse (arguments->texts[0], 1, PIPSUM_MAX_DICE, &dice, error)
      || !pipsum_read_whole (arguments, "--sides", PIPSUM_RANGE (1, PIPSUM_MAX_SIDES), &sides,
                             error)
      || !pipsum_read_choice (arguments, "--method", &method, error)
      || !pipsum_read_choice (arguments, "--mistake", &mistake, error))
    return FALSE;

  *exercise = (PipsumExercise){ (int) dice, (int) sides, &pipsum_method_table };
  if (broken)
    {
      exercise->mistake = &pipsum_mistakes[mistake];
      exercise->method = exercise->mistake->method;
    }
  if (pipsum_arguments_has (arguments, "--method"))
    exercise->method = pipsum_methods[method];
  if (broken && exercise->method != exercise->mistake->method)
    return pipsum_arguments_fail (error, _ ("--mistake goes only with --method %s."),
                                  exercise->mistake->method->name);
  return TRUE;
}

static void
add_total (GString *report, const PipsumMethod *method, const PipsumSolution *solution)
{
  mpq_t total;

  mpq_init (total);
  mpq_set_z (total, pipsum_solution_get_total (solution));
  if (method->holds_probabilities)
    mpq_set_den (total, pipsum_solution_get_outcomes (solution));
  mpq_canonicalize (total);
  pipsum_report_add_rational (report, "total", total);
  mpq_clear (total);
}

static gboolean
run (const PipsumArguments *arguments, GError **error)
{
  PipsumExercise exercise = { 0 };
  g_autoptr (PipsumSolution) solution = NULL;
  g_autoptr (GString) report = g_string_new (NULL);
  g_autofree char *array = NULL;

  if (!read_exercise (arguments, &exercise, error))
    return FALSE;
  solution = pipsum_solution_new (&exercise, NULL, NULL, error);
  if (solution == NULL)
    return FALSE;
  array = pipsum_solution_dup_array (solution, PIPSUM_ARRAY_DIGITS, ",");
  if (array == NULL)
    return pipsum_arguments_fail (
        error,
        _ ("In 32 bits the number of outcomes wraps to 0, and nothing can be divided by that."));

  pipsum_report_add (report, "probabilities", array);
  add_total (report, exercise.method, solution);
  pipsum_report_add_whole (report, "steps", (gint64) pipsum_solution_get_steps (solution));
  return pipsum_report_print (report->str, error);
}

const PipsumCommand pipsum_command_solve = {
  .name = "solve",
  .operands = "N",
  .description = N_ ("The probabilities for N dice by a textbook method"),
  .options = options,
  .prepare = prepare,
  .run = run,
};
