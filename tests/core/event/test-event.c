/* The text of events, and their limits. tests/cli/test_events.py checks what they count. */

#include "core/dice/notation.h"
#include "core/query/event-words.h"
#include "support/fixtures.h"
#include "support/watch.h"

static void
test_spelling (void)
{
  static const char *const cases[][2] = {
    { "SCORE>=9", "score >= 9" },
    { "ｄｉｅ１ ＜ die2", "die1 < die2" },
    { "((sum odd) and (any=−3 and same))", "sum odd and any = -3 and same" },
    { "not not (same or different) and not(all even)", "(same or different) and not all even" },
    { "not (same and [ 1, 2 ])", "not (same and [1,2])" },
    { "score in { 2, 3.50..14/3, 5..5 }", "score in {2,7/2..14/3,5}" },
    { "anymultiple3orscorein{}", "any multiple 3 or score in {}" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumEvent) event = fixture_event (cases[i][0]);

      g_assert_cmpstr (event->text, ==, cases[i][1]);
    }
}

static void
test_words (void)
{
  static const char *const cases[][2] = {
    { "score odd and not score >= 9", "the sum is odd and the sum is below 9" },
    { "not (any = 6 or same)", "no die is 6 and the dice are not all alike" },
    { "die1 >= die2 or all even and sum in {2,4..6}",
      "die 1 is at least die 2 or (every die is even and the sum is 2 or from 4 to 6)" },
    { "[1,2] or [6,6] or [2,1]", "the outcome is (1, 2), (6, 6) or (2, 1)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumEvent) event = fixture_event (cases[i][0]);

      assert_take_string (pipsum_event_dup_words (event, PIPSUM_SCALE_WHOLE), cases[i][1]);
    }
}

static void
test_faults (void)
{
  static const struct
  {
    const char *text;
    PipsumPlace place;
  } cases[] = {
    { "", { 0, 0 } },
    { "score", { 5, 5 } },
    { "score = x", { 8, 9 } },
    { "score = 1 2", { 10, 11 } },
    { "same or die3 = 1", { 8, 16 } },
    { "die0 = 1", { 0, 4 } },
    { "[1,2,3]", { 0, 7 } },
    { "[1.5,2]", { 1, 4 } },
    { "sum = 7", { 0, 7 } },
    { "(same", { 5, 5 } },
    { "score in {5..2}", { 10, 14 } },
    { "score multiple 0", { 15, 16 } },
    { "score = 1/0", { 8, 11 } },
    { "any < 99999999999999999999", { 6, 26 } },
    { "(((((((((((((((((same", { 16, 17 } },
  };
  g_autoptr (PipsumRoll) roll = fixture_roll ("product(2d6)");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      PipsumPlace place = { 0 };

      g_test_message ("%s", cases[i].text);
      g_assert_null (pipsum_event_parse (cases[i].text, roll, &place, &error));
      g_assert_nonnull (error);
      g_assert_cmpuint (place.start, ==, cases[i].place.start);
      g_assert_cmpuint (place.end, ==, cases[i].place.end);
    }
}

static void
test_limits (void)
{
  static const struct
  {
    const char *roll, *event;
    gboolean works;
  } cases[] = {
    { "8d6", "die1 = 1", TRUE },
    { "9d6", "die1 = 1", FALSE },
    { "7d10", "die1 = 1", TRUE },
    { "62d6", "any = 1", TRUE },
    { "63d6", "any = 1", FALSE },
    { "1000d6", "sum prime", TRUE },
    { "1000000d6", "not (sum < 5 or sum <= 3) and score <= 3500000", TRUE },
    { "1000000d6", "sum even", FALSE },
    { "8d6+999000d1", "die1 = 1", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumRoll) roll = fixture_roll (cases[i].roll);
      g_autoptr (PipsumEvent) event = fixture_event (cases[i].event);
      g_autoptr (GError) error = NULL;

      g_assert_cmpint (pipsum_subset_check (event, roll, FALSE, &error), ==, cases[i].works);
      g_assert_true (cases[i].works || g_error_matches (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT));
    }
}

static void
test_cancel (gconstpointer text)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("2d2000");
  g_autoptr (PipsumEvent) event = fixture_event (text);
  g_autoptr (GError) error = NULL;
  PipsumProgress progress = PIPSUM_PROGRESS_INIT;

  watch_progress (watch_cancel_once_begun, NULL);
  g_assert_null (pipsum_subset_new (event, distribution, &progress, &error));
  watch_progress (NULL, NULL);
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED);
  g_assert_cmpfloat (pipsum_progress_get_fraction (&progress), <, 1);
}

/* With a five, 10 is made by one outcome of three, and 11 by both. */
static void
test_shares (void)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("2d6");
  g_autoptr (PipsumEvent) event = fixture_event ("any = 5");
  g_autoptr (PipsumSubset) subset = pipsum_subset_new (event, distribution, NULL, NULL);
  PipsumRange range;

  g_assert_false (pipsum_subset_get_range (subset, &range));
  g_assert_true (pipsum_range_equal (range, PIPSUM_RANGE (6, 11)));
  g_assert_cmpfloat (pipsum_subset_get_share (subset, 5), ==, 0);
  g_assert_cmpfloat_with_epsilon (pipsum_subset_get_share (subset, 10), 1 / 3.0, 1e-15);
  g_assert_cmpfloat (pipsum_subset_get_share (subset, 11), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/event/spelling", test_spelling);
  g_test_add_func ("/event/words", test_words);
  g_test_add_func ("/event/faults", test_faults);
  g_test_add_func ("/event/limits", test_limits);
  g_test_add_func ("/event/shares", test_shares);
  g_test_add_data_func ("/event/cancel/faces", "same", test_cancel);
  g_test_add_data_func ("/event/cancel/scores", "sum prime", test_cancel);
  return g_test_run ();
}
