#include <glib/gi18n.h>

#include "algorithm/solution.h"
#include "cli/report.h"
#include "cli/values.h"
#include "core/base/limits.h"
#include "core/number/whole-number.h"
#include "files/export/sheet.h"

#define DEFAULT_SIDES 6

static const PipsumOption option_sides = {
  "--sides",
  NULL,
  "S",
  N_ ("The sides of each die (6 by default)"),
};
/* The choices are in the order of PipsumMethod. */
static const PipsumOption option_method = {
  "--method",
  NULL,
  "backtracking|recursion|memo|table|one-array|map",
  N_ ("How to count (table by default)"),
};
/* In the order of PipsumMistake, after PIPSUM_MISTAKE_NONE. */
static const PipsumOption option_mistake = {
  "--mistake",
  NULL,
  "forward|no-reset|stale|int32",
  N_ ("Break the one-array method"),
};

static gboolean
read_exercise (const PipsumArguments *arguments, PipsumExercise *exercise, GError **error)
{
  const gboolean broken = pipsum_arguments_has (arguments, &option_mistake);
  g_autofree char *text = pipsum_word_dup_text (pipsum_arguments_get_operand (arguments, 0));
  gint64 dice = 0;
  gint64 sides = DEFAULT_SIDES;
  guint method = broken ? PIPSUM_METHOD_ONE_ARRAY : PIPSUM_METHOD_TABLE;
  guint mistake = 0;

  if (!pipsum_whole_number_parse (text, 1, PIPSUM_MAX_DICE, &dice, error)
      || !pipsum_read_whole (arguments, &option_sides, PIPSUM_RANGE (1, PIPSUM_MAX_SIDES), &sides,
                             error)
      || !pipsum_read_choice (arguments, &option_method, &method, error)
      || !pipsum_read_choice (arguments, &option_mistake, &mistake, error))
    return FALSE;
  if (broken && method != PIPSUM_METHOD_ONE_ARRAY)
    return pipsum_arguments_fail (error, _ ("--mistake goes only with --method one-array."));

  *exercise = (PipsumExercise){ (int) dice, (int) sides, method,
                                broken ? PIPSUM_MISTAKE_FORWARD + mistake : PIPSUM_MISTAKE_NONE };
  return TRUE;
}

/* The map method holds probabilities, and the others counts. */
static void
add_total (GString *report, PipsumMethod method, const PipsumSolution *solution)
{
  mpq_t total;

  mpq_init (total);
  mpq_set_z (total, pipsum_solution_get_total (solution));
  if (method == PIPSUM_METHOD_MAP)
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

static const PipsumOption *const options[] = {
  &option_sides,
  &option_method,
  &option_mistake,
  NULL,
};

const PipsumCommand pipsum_command_solve = {
  .name = "solve",
  .operands = "N",
  .description = N_ ("The probabilities for N dice by a textbook method"),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .run = run,
};
