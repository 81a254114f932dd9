#include <glib/gi18n.h>

#include "cli/report.h"
#include "cli/values.h"
#include "core/query/contest.h"

static gboolean
run (const PipsumArguments *arguments, GError **error)
{
  g_autoptr (PipsumLineup) lineup = pipsum_read_lineup (arguments, FALSE, error);
  g_autoptr (PipsumContest) contest = NULL;
  g_autoptr (GString) report = g_string_new (NULL);

  if (lineup == NULL)
    return FALSE;
  contest = pipsum_contest_new (pipsum_lineup_get (lineup, 0), pipsum_lineup_get (lineup, 1), NULL,
                                error);
  if (contest == NULL)
    return FALSE;

  pipsum_report_add_chance (report, "win", contest->win, PIPSUM_MEASURE_PROBABILITY);
  pipsum_report_add_chance (report, "tie", contest->tie, PIPSUM_MEASURE_PROBABILITY);
  pipsum_report_add_chance (report, "lose", contest->lose, PIPSUM_MEASURE_PROBABILITY);
  return pipsum_report_print (report->str, error);
}

static const GOptionEntry options[] = { G_OPTION_ENTRY_NULL };

const PipsumCommand pipsum_command_compare = {
  .name = "compare",
  .operands = "ROLL ROLL",
  .description = N_ ("The chances that the first roll wins, ties and loses"),
  .options = options,
  .run = run,
};
