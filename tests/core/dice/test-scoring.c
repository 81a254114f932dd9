/* Choosing a score without typing, and saying it in words. */

#include "core/dice/notation.h"
#include "core/dice/scoring.h"
#include "core/dice/title.h"
#include "support/fixtures.h"

static void
assert_take_roll (PipsumRoll *taken, const char *name)
{
  g_autoptr (PipsumRoll) roll = taken;

  g_assert_nonnull (roll);
  g_assert_cmpstr (pipsum_roll_get_name (roll), ==, name);
}

static void
test_each_to_each (void)
{
  static const char *const names[PIPSUM_SCORING_OTHER][2] = {
    { "2d6", "5d8" },       { "range(2d6)", "range(5d8)" }, { "product(2d6)", "product(5d8)" },
    { "2d6kh1", "5d8kh1" }, { "2d6kl1", "5d8kl1" },         { "2d6cs6", "5d8cs8" },
  };

  for (PipsumScoring from = 0; from < PIPSUM_SCORING_OTHER; from++)
    {
      g_autoptr (PipsumRoll) roll = fixture_roll (names[from][0]);
      g_autoptr (PipsumRoll) more = pipsum_roll_with_count (roll, 5, NULL);
      g_autoptr (PipsumRoll) one = pipsum_roll_with_count (roll, 1, NULL);

      g_assert_cmpint (pipsum_roll_get_scoring (roll), ==, from);
      g_assert_cmpint (pipsum_roll_get_scoring (one), ==, from);
      assert_take_roll (pipsum_roll_with_n_sides (more, 8, NULL), names[from][1]);
      for (PipsumScoring to = 0; to < PIPSUM_SCORING_OTHER; to++)
        assert_take_roll (pipsum_roll_with_scoring (roll, to, NULL), names[to][0]);
    }
}

static void
test_typed_rolls (void)
{
  static const struct
  {
    const char *typed;
    PipsumScoring has, wanted;
    const char *result;
  } cases[] = {
    { "4d6kh3+2", PIPSUM_SCORING_SUM, PIPSUM_SCORING_SUM, "4d6kh3+2" },
    { "1-(4d6dl+d4)", PIPSUM_SCORING_SUM, PIPSUM_SCORING_PRODUCT, "product(4d6)" },
    { "3d6!", PIPSUM_SCORING_SUM, PIPSUM_SCORING_HIGHEST, "3d6!!depth9kh1" },
    { "3d6!!kl", PIPSUM_SCORING_LOWEST, PIPSUM_SCORING_SIXES, "3d6!depth9cs6" },
    { "2d{9,1:2}", PIPSUM_SCORING_SUM, PIPSUM_SCORING_SIXES, "2d{9,1:2}cs9" },
    { "2*3d8", PIPSUM_SCORING_OTHER, PIPSUM_SCORING_SUM, "3d8" },
    { "4d6cs5", PIPSUM_SCORING_OTHER, PIPSUM_SCORING_SIXES, "4d6cs6" },
    { "product(3d6kh2)", PIPSUM_SCORING_OTHER, PIPSUM_SCORING_DIFFERENCE, "range(3d6)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumRoll) roll = fixture_roll (cases[i].typed);

      g_assert_cmpint (pipsum_roll_get_scoring (roll), ==, cases[i].has);
      assert_take_roll (pipsum_roll_with_scoring (roll, cases[i].wanted, NULL), cases[i].result);
    }
}

static void
test_other_sides (void)
{
  static const PipsumFace loaded[] = { { 7, 0 }, { 2, 5 } };
  static const char *const cases[][3] = {
    { "2*max(3,2d6,d6)", "2*max(3,2d100,1d6)", "2*max(3,2d{7:0,2:5},1d6)" },
    { "d6!", "1d100!depth8", "1d{7:0,2:5}!depth9" },
    { "d6!depth2", "1d100!depth2", "1d{7:0,2:5}!depth2" },
    { "4d6ro1cs6", "4d100ro1cs100", "4d{7:0,2:5}ro1cs7" },
    { "4d6cs>=6", "4d100cs>=6", "4d{7:0,2:5}cs>=6" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumRoll) roll = fixture_roll (cases[i][0]);

      assert_take_roll (pipsum_roll_with_n_sides (roll, 100, NULL), cases[i][1]);
      assert_take_roll (pipsum_roll_with_sides (roll, loaded, 2, NULL), cases[i][2]);
    }
}

static void
test_titles (void)
{
  static const char *const cases[][3] = {
    { "2d6", "Sum of 2 dice", "Sum" },
    { "d7", "Sum of 1 die numbered 1 to 7", "Sum" },
    { "product(2d6)", "Product of 2 dice", "Product" },
    { "range(2d6)", "Difference of 2 dice", "Difference" },
    { "range(3d4)", "Greatest difference among 3 four-sided dice", "Difference" },
    { "3d8kh", "Highest of 3 eight-sided dice", "Highest" },
    { "1000d6kl", "Lowest of 1,000 dice", "Lowest" },
    { "4d6dl1", "Sum of the highest 3 of 4 dice", "Sum" },
    { "4d6cs6", "Number of sixes in 4 dice", "Sixes" },
    { "4d8cs8", "Number of 8s in 4 eight-sided dice", "Score" },
    { "5d6cs>=5", "Number showing 5 or more among 5 dice", "Score" },
    { "24d(2d6)cs12", "Number of double sixes in 24 throws of two dice", "Double sixes" },
    { "2d6+3", "Sum of 2 dice, plus 3", "Sum" },
    { "12d6cs6-2", "Number of sixes in 12 dice, minus 2", "Score" },
    { "2d6+1+2", "2d6+1+2", "Sum" },
    { "3-d6", "3-1d6", "Sum" },
    { "3d{1..5,6:5}", "Sum of 3 loaded dice (weights 1, 1, 1, 1, 1, 5)", "Sum" },
    { "product(2d{0,2,2})", "Product of 2 dice marked 0, 2, 2", "Product" },
    { "d{1,2,2}+d{1,3,8}", "Sum of dice marked 1, 2, 2 and 1, 3, 8", "Sum" },
    { "d{1,2,2}-d{1,3,8}", "1d{1,2,2}-1d{1,3,8}", "Sum" },
    { "d{0:4,1:2}", "1d{0:4,1:2}", "Sum" },
    { "3d6!", "3d6!depth9", "Sum" },
    { "2*d6", "2*1d6", "Score" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumRoll) roll = fixture_roll (cases[i][0]);

      assert_take_string (pipsum_roll_dup_title (roll), cases[i][1]);
      g_assert_cmpstr (pipsum_roll_get_score_noun (roll), ==, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scoring/each-to-each", test_each_to_each);
  g_test_add_func ("/scoring/typed-rolls", test_typed_rolls);
  g_test_add_func ("/scoring/other-sides", test_other_sides);
  g_test_add_func ("/scoring/titles", test_titles);
  return g_test_run ();
}
