#include <glib/gi18n.h>

#include "algorithm/solution.h"
#include "cli/exercise.h"
#include "cli/report.h"
#include "files/export/sheet.h"

static GOptionEntry options[] = {
  PIPSUM_OPTION_SIDES,
  PIPSUM_OPTIONS_METHOD,
  G_OPTION_ENTRY_NULL,
};

static void
prepare (void)
{
  pipsum_prepare_method_options (options + 1);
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

  if (!pipsum_read_dice (arguments, &exercise, error)
      || !pipsum_read_sides (arguments, &exercise, error)
      || !pipsum_read_method (arguments, &exercise, error))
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
