#include "handout/worksheet.h"
#include "paper.h"
#include "support/fixtures.h"

#define GIVEN "'event-a': <'sum even'>, 'event-b': <'any = 5'>, 'relation': <'given'>"

/* @values are those of a setup beside the @rolls, in the text of a GVariant. */
static PipsumHandout *
make (const char *rolls, const char *values, guint n_rolls, gboolean answers)
{
  g_autofree char *text =
      g_strdup_printf ("{'rolls': <['%s']>%s%s}", rolls, *values != '\0' ? ", " : "", values);
  g_autoptr (GVariant) setup = g_variant_parse (G_VARIANT_TYPE_VARDICT, text, NULL, NULL, NULL);

  return pipsum_handout_new_for_setup (setup, NULL, (PipsumHandoutChoices){ n_rolls, answers },
                                       NULL, NULL);
}

static GStrv
read_pages (const char *rolls, const char *values, guint n_rolls, gboolean answers)
{
  g_autoptr (PipsumHandout) handout = make (rolls, values, n_rolls, answers);

  return paper_read (handout, PIPSUM_PAPER_A4, strrchr (g_test_get_path (), '/') + 1);
}

static void
test_two_dice (void)
{
  g_auto (GStrv) alone = read_pages ("2d6", "", 72, FALSE);
  g_auto (GStrv) pages = read_pages ("2d6", "", 72, TRUE);

  g_assert_cmpuint (g_strv_length (alone), ==, 1);
  g_assert_cmpuint (g_strv_length (pages), ==, 2);
  g_assert_cmpstr (alone[0], ==, pages[0]);
  assert_matches (pages[0], "(?s)Sum of 2 dice.*Roll 72 times.*Tally.*of the grid");
  assert_matches (pages[0], "^[^%/]*$");
  assert_matches (pages[1], "(?s)Answer sheet.*7 +6 +16.67% +12\\b");
}

/* Dice with the same scores and quite other chances. */
static void
test_blanks_tell_nothing (void)
{
  g_auto (GStrv) low = read_pages ("30d6kl10", "", 50, FALSE);
  g_auto (GStrv) high = read_pages ("30d6kh10", "", 50, FALSE);

  g_assert_cmpstr (strstr (low[0], "30 dice"), ==, strstr (high[0], "30 dice"));
  assert_contains (low[0], "Sketch");
}

static void
test_events (void)
{
  g_auto (GStrv) pages = read_pages ("2d6", GIVEN, 36, TRUE);

  g_assert_cmpuint (g_strv_length (pages), ==, 2);
  assert_contains (pages[0], "You are told that at least one die is 5. What is now the chance "
                             "that the sum is even?");
  assert_matches (pages[0], "(?s)B only.*Shade the cells of A.*Not B");
  assert_matches (pages[0], "^(?s)(?!.*(%|11|18))");
  assert_contains (pages[1], "P(A | B) = 5/11");
  assert_matches (pages[1], "A +5 +13 +18");
  assert_matches (pages[1], "B only +6 +16.67% +6\\b");
}

static void
test_score (void)
{
  g_auto (GStrv) pages =
      read_pages ("product(3d6)", "'event-a': <'score odd'>, 'outcomes': <true>", 0, TRUE);

  assert_matches (pages[0], "(?s)Product of 3 dice.*each cell.*that the product is odd\\?");
  g_assert_null (strstr (pages[0], "216"));
  assert_matches (pages[1], "(?s)216.*27/216 = 1/8");
}

static void
test_long_event (void)
{
  g_auto (GStrv) pages = read_pages (
      "2d100",
      "'event-a': <'sum in {10,13,16,19,22,25,28,31,34,37,40,43,46,49,52,55,58,61,64,67,70,73,76,"
      "79,82,85,88,91,94,97,100,103,106,109,112,115,118}'>",
      20, FALSE);

  assert_matches (pages[0], "115\\sor\\s+118");
  assert_contains (pages[0], "Not A");
}

static void
test_nobody_throws (void)
{
  static const char *const rolls[] = { "100d6", "11d6", "d{1..5,6:5}", "24d(2d6)cs12", "d10000" };

  for (guint i = 0; i <= G_N_ELEMENTS (rolls); i++)
    {
      g_auto (GStrv) pages = i < G_N_ELEMENTS (rolls) ? read_pages (rolls[i], "", 50, FALSE)
                                                      : read_pages ("2d6", "", 0, FALSE);

      assert_matches (pages[0], "^(?s)(?!.*(Roll |Tally))");
    }
}

static void
test_no_notation (void)
{
  g_auto (GStrv) pages = read_pages ("d{1,2,2,5}+d8', 'd4+2d6+1', '3d6!", "", 50, FALSE);

  assert_contains (pages[0], "Sum of 1 die marked 1, 2, 2, 5 and 1 eight-sided die");
  assert_contains (pages[0], "Sum of 1 four-sided die and 2 dice, plus 1");
  for (char **page = pages; *page != NULL; page++)
    assert_matches (*page, "^(?s)(?!.*d[0-9{])");
}

/* The chance of winning is a published one. */
static void
test_race (void)
{
  g_auto (GStrv) pages =
      read_pages ("2d6", "'page': <'experiment'>, 'experiment-view': <'race'>", 50, TRUE);

  assert_matches (pages[0], "Finish\\s+1\\s+2\\s");
  assert_matches (pages[1], "7 +16.67% +41.47%");
}

static void
test_dp_table (void)
{
  g_auto (GStrv) pages = read_pages ("3d6", "'page': <'algorithm'>", 50, TRUE);

  assert_matches (pages[0], "1 die\\s+2 dice\\s+3 dice\\s+Page");
  assert_matches (pages[1], "3 dice +0 +0 +1 +3 +6 +10 +15 +21 +25 +27 +27");
}

static void
test_any_paper (void)
{
  static const char *const cases[][2] = {
    { "2d6", GIVEN },
    { "2d12", "" },
    { "3d6", GIVEN ", 'outcomes': <true>" },
    { "d20", "'outcomes': <true>" },
    { "2d{1..5,6:5}", "'event-a': <'same'>" },
    { "100d6", "'event-a': <'sum <= 299'>, 'normal-curve': <true>" },
    { "1d6', '4d6', '16d6", "'score': <'mean'>, 'view': <'at-least'>" },
    { "d{1,2,2,3,3,4}+d{1,3,4,5,6,8}', '2d6", "'event-a': <'sum = 7'>" },
    { "5d100+1000000000", "" },
    { "d1", "" },
    { "4d6", "'page': <'algorithm'>" },
    { "2d12", "'page': <'experiment'>, 'experiment-view': <'race'>, 'race-length': <@u 30>" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumHandout) handout = make (cases[i][0], cases[i][1], 50, TRUE);
      g_autofree char *name = g_strdup_printf ("sideways-%02u", i);
      g_auto (GStrv) pages = paper_read (handout, (PipsumPaper){ 595, 420 }, name);

      assert_contains (pages[g_strv_length (pages) - 1], "Answer sheet");
      paper_assert_tidy (handout, TRUE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/worksheet/two-dice", test_two_dice);
  g_test_add_func ("/worksheet/blanks-tell-nothing", test_blanks_tell_nothing);
  g_test_add_func ("/worksheet/events", test_events);
  g_test_add_func ("/worksheet/score", test_score);
  g_test_add_func ("/worksheet/long-event", test_long_event);
  g_test_add_func ("/worksheet/nobody-throws", test_nobody_throws);
  g_test_add_func ("/worksheet/no-notation", test_no_notation);
  g_test_add_func ("/worksheet/race", test_race);
  g_test_add_func ("/worksheet/dp-table", test_dp_table);
  g_test_add_func ("/worksheet/any-paper", test_any_paper);
  return g_test_run ();
}
