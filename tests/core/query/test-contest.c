#include "core/query/contest.h"
#include "support/fixtures.h"
#include "support/oracle.h"
#include "support/random-roll.h"

static PipsumContest *
hold_contest (const PipsumRoll *first, const PipsumRoll *second)
{
  g_autoptr (PipsumDistribution) left = fixture_distribution_for (first);
  g_autoptr (PipsumDistribution) right = fixture_distribution_for (second);
  g_autoptr (GError) error = NULL;
  PipsumContest *contest = pipsum_contest_new (left, right, NULL, &error);

  g_assert_no_error (error);
  return contest;
}

/* Against every pair of sums. */
static void
check_pair (const PipsumRoll *first, const PipsumRoll *second)
{
  g_autoptr (PipsumContest) contest = hold_contest (first, second);
  g_autoptr (Oracle) left = oracle_new_by_table (first);
  g_autoptr (Oracle) right = oracle_new_by_table (second);
  const PipsumChance *const chances[] = { contest->lose, contest->tie, contest->win };
  g_auto (PipsumInteger) expected = PIPSUM_INTEGER_INIT;

  g_test_message ("%s against %s", pipsum_roll_get_name (first), pipsum_roll_get_name (second));
  for (int sign = -1; sign <= 1; sign++)
    {
      mpz_set_ui (&expected, 0);
      for (gint64 a = left->span.from; a <= left->span.to; a++)
        for (gint64 b = right->span.from; b <= right->span.to; b++)
          if ((a > b) - (a < b) == sign)
            mpz_addmul (&expected, oracle_get_ways (left, a), oracle_get_ways (right, b));
      assert_integers_equal (pipsum_chance_get_ways (chances[sign + 1]), &expected);

      mpz_mul (&expected, left->outcomes, right->outcomes);
      assert_integers_equal (pipsum_chance_get_outcomes (chances[sign + 1]), &expected);
    }
}

static void
test_random_pairs (void)
{
  g_autoptr (GRand) source = random_source_new ();

  for (int i = 0; i < 300; i++)
    {
      const RandomRollSize size = i % 30 == 0 ? RANDOM_ROLL_LARGE : RANDOM_ROLL_SMALL;
      g_autoptr (PipsumRoll) first = random_roll_new (source, size);
      g_autoptr (PipsumRoll) second = random_roll_new (source, size);

      check_pair (first, second);
      check_pair (first, first);
    }
}

/* Each of Efron's dice beats the next two times in three, and the last beats the first. */
static void
test_efron (void)
{
  static const char *const dice[] = { "d{4,4,4,4,0,0}", "d{3:6}", "d{6,6,2,2,2,2}",
                                      "d{5,5,5,1,1,1}" };

  for (gsize i = 0; i < G_N_ELEMENTS (dice); i++)
    {
      g_autoptr (PipsumRoll) first = fixture_roll (dice[i]);
      g_autoptr (PipsumRoll) second = fixture_roll (dice[(i + 1) % G_N_ELEMENTS (dice)]);
      g_autoptr (PipsumContest) contest = hold_contest (first, second);

      assert_take_string (pipsum_chance_to_string (contest->win, PIPSUM_MEASURE_PROBABILITY),
                          "0.666666666666667");
      g_assert_true (pipsum_chance_is_impossible (contest->tie));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/contest/random-pairs", test_random_pairs);
  g_test_add_func ("/contest/efron", test_efron);
  return g_test_run ();
}
