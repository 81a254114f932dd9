#include "model/experiment/tally-rows.h"
#include "model/experiment/verdict.h"
#include "model/experiment/working.h"
#include "support/fixtures.h"

/* With @low rolls of the lowest sum and @high of the highest. */
static PipsumResults *
make_results (const char *text, guint64 low, guint64 high)
{
  g_autoptr (PipsumRoll) roll = fixture_roll (text);
  g_autoptr (PipsumLineup) lineup =
      pipsum_lineup_new ((const PipsumRoll *[]){ roll }, 1, NULL, NULL, NULL);
  g_autoptr (PipsumLogbook) logbook = pipsum_logbook_new_take (pipsum_entries_new (roll));
  const PipsumRange span = pipsum_distribution_get_span (pipsum_lineup_get (lineup, 0));
  g_autoptr (PipsumTally) tally = pipsum_tally_new ();

  pipsum_tally_set (tally, span.from, low, NULL);
  pipsum_tally_set (tally, span.to, high, NULL);
  g_assert_true (pipsum_logbook_set_tally (logbook, 0, tally, NULL));
  return pipsum_results_new (lineup, logbook);
}

static PipsumSpreadsheetLoss
get_loss (const char *roll)
{
  g_autoptr (PipsumResults) results = make_results (roll, 1, 1);
  g_autoptr (PipsumExport) document = pipsum_results_dup_export (results);

  return pipsum_export_get_loss (document, &(PipsumSaveChoices){ 0 });
}

static void
test_note_on_spreadsheets (void)
{
  g_autofree char *note = pipsum_spreadsheet_loss_describe (get_loss ("400d6"));

  assert_contains (note, "10⁻³⁰⁷");
  g_assert_cmpint (get_loss ("300d6"), ==, PIPSUM_LOSS_NONE);
}

static void
test_clipboard_has_no_quotes (void)
{
  g_autoptr (PipsumResults) results = make_results ("d2", 1, 2);
  g_autoptr (PipsumExport) export = pipsum_results_dup_export (results);

  assert_take_string (
      pipsum_export_dup_text (export, &(PipsumSaveChoices){ .semicolon = TRUE }, NULL),
      "sum\tobserved\texpected\n1\t1\t1,5\n2\t2\t1,5\n");
}

/* Each cell's share is 1² ÷ 500. */
static void
test_near_fit_is_not_zero (void)
{
  g_autoptr (PipsumResults) results = make_results ("d2", 499, 501);
  g_autoptr (PipsumFit) fit = pipsum_fit_new (results->distribution, results->tally, NULL, NULL);

  assert_take_string (pipsum_verdict_dup_chi_square (fit), "0.004");
  assert_take_string (pipsum_tally_rows_dup_share (&(PipsumTallyRows){ results, fit }, 0), "0.002");
}

/* For a coin, χ² is (heads − tails)² ÷ tosses. */
static void
test_working (void)
{
  static const struct
  {
    guint64 heads;
    guint64 tails;
    double level;
    gboolean simulated;
    const char *conclusion;
  } cases[] = {
    { 60, 40, 0.05, FALSE, "4.000 > 3.841, so we reject H₀. There is evidence" },
    { 60, 40, 0.05, TRUE, "4.000 > 3.841, so we reject H₀. With simulated dice" },
    { 60, 40, 0.025, FALSE, "4.000 < 5.024, so we do not reject H₀." },
    { 5099, 4903, 0.05, FALSE, "3.8408 < 3.8415" },
    { 2, 1, 0.05, FALSE, "no test" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumResults) results = make_results ("d2", cases[i].heads, cases[i].tails);
      g_autoptr (PipsumFit) fit =
          pipsum_fit_new (results->distribution, results->tally, NULL, NULL);
      g_auto (GStrv) lines = pipsum_working_dup_lines (fit, cases[i].level, cases[i].simulated);

      assert_contains (lines[PIPSUM_WORKING_CONCLUSION], cases[i].conclusion);
      if (pipsum_fit_get_df (fit) > 0)
        assert_contains (lines[PIPSUM_WORKING_CRITICAL], "2 − 1 = 1 degree of freedom");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/results/note-on-spreadsheets", test_note_on_spreadsheets);
  g_test_add_func ("/results/clipboard-has-no-quotes", test_clipboard_has_no_quotes);
  g_test_add_func ("/results/near-fit-is-not-zero", test_near_fit_is_not_zero);
  g_test_add_func ("/results/working", test_working);
  return g_test_run ();
}
