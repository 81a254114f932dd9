#include "core/base/error.h"
#include "experiment/frequencies.h"
#include "support/fixtures.h"

#define SEED 7

static guint64
count (const PipsumFrequencies *frequencies, PipsumHit hit)
{
  return pipsum_tally_get_n_rolls (frequencies->hits[hit]);
}

/* Against the dice as they are shown, one throw at a time, while the replay goes on in leaps. */
static void
test_faces (void)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("3d6ro1kh2");
  g_autoptr (PipsumEvent) a = fixture_event ("die1 > die3");
  g_autoptr (PipsumEvent) b = fixture_event ("sum even");
  g_autoptr (PipsumSimulation) simulation =
      pipsum_simulation_new (pipsum_distribution_get_roll (distribution), SEED);
  g_autoptr (PipsumFrequencies) counted = NULL;
  guint in_a[1001] = { 0 };
  guint in_b = 0;
  guint in_both = 0;

  for (guint n = 1; n < G_N_ELEMENTS (in_a); n++)
    {
      g_autoptr (PipsumThrow) throw = pipsum_simulation_throw (simulation, NULL);
      g_autoptr (PipsumFrequencies) earlier = NULL;

      in_a[n] = in_a[n - 1] + (throw->faces[0] > throw->faces[2]);
      in_b += throw->sum % 2 == 0;
      in_both += throw->faces[0] > throw->faces[2] && throw->sum % 2 == 0;
      if (n % 37 != 1)
        continue;
      earlier = counted;
      counted = pipsum_frequencies_new_replay (distribution, (PipsumEvent *[]){ a, b }, simulation,
                                               earlier, NULL, NULL);
      g_assert_cmpuint (count (counted, PIPSUM_HIT_A), ==, in_a[n]);
      g_assert_cmpuint (count (counted, PIPSUM_HIT_B), ==, in_b);
      g_assert_cmpuint (count (counted, PIPSUM_HIT_BOTH), ==, in_both);
    }
  g_assert_cmpuint (counted->trace->len, >, 256);
  for (guint i = 0; i < counted->trace->len; i++)
    {
      const PipsumTracePoint point = g_array_index (counted->trace, PipsumTracePoint, i);

      g_assert_cmpfloat (point.mean, ==, (double) in_a[point.n_rolls] / (double) point.n_rolls);
    }
}

static void
test_tally_tells_only_scores (void)
{
  g_autoptr (PipsumDistribution) sums = fixture_distribution ("2d6");
  g_autoptr (PipsumDistribution) means = pipsum_distribution_new_mean (sums, 2);
  g_autoptr (PipsumEvent) a = fixture_event ("score > 3.5");
  g_autoptr (PipsumEvent) b = fixture_event ("same");
  g_autoptr (PipsumTally) tally = pipsum_tally_new ();
  g_autoptr (PipsumFrequencies) counted = NULL;

  pipsum_tally_set (tally, 7, 30, NULL);
  pipsum_tally_set (tally, 8, 10, NULL);
  counted = pipsum_frequencies_new (means, (PipsumEvent *[]){ a, b }, tally);
  g_assert_cmpfloat (pipsum_frequencies_get_share (counted, PIPSUM_HIT_A, PIPSUM_RANGE_ALL), ==,
                     0.25);
  g_assert_null (counted->hits[PIPSUM_HIT_B]);
  g_assert_null (counted->hits[PIPSUM_HIT_BOTH]);
}

/* Each group has the next stretch of the rolls that the seed gives. */
static void
test_groups (void)
{
  g_autoptr (PipsumRoll) roll = fixture_roll ("2d6");
  g_autoptr (PipsumSimulation) simulation = pipsum_simulation_new (roll, SEED);
  g_autoptr (PipsumThrower) thrower = pipsum_thrower_new (roll, SEED);
  const PipsumGroups *groups;

  g_assert_true (pipsum_simulation_run_groups (simulation, 12, 30, NULL, NULL));
  groups = pipsum_simulation_get_groups (simulation);
  g_assert_cmpuint (pipsum_groups_get_length (groups), ==, 12);
  for (guint i = 0; i < 12; i++)
    {
      g_autoptr (PipsumTally) expected = pipsum_tally_new ();
      gint64 sums[30];

      pipsum_thrower_next_sums (thrower, sums, G_N_ELEMENTS (sums));
      for (guint j = 0; j < G_N_ELEMENTS (sums); j++)
        pipsum_tally_add (expected, sums[j], 1, NULL);
      g_assert_true (pipsum_tally_equal (pipsum_groups_get (groups, i)->tally, expected));
    }
  g_assert_true (pipsum_simulation_run (simulation, 1, NULL, NULL));
  g_assert_null (pipsum_simulation_get_groups (simulation));
}

static void
test_class_past_the_limit (void)
{
  g_autoptr (PipsumRoll) roll = fixture_roll ("1000000d6");
  g_autoptr (PipsumSimulation) simulation = pipsum_simulation_new (roll, SEED);
  g_autoptr (GError) error = NULL;

  g_assert_false (pipsum_simulation_run_groups (simulation, 40, 10000, NULL, &error));
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/frequencies/faces", test_faces);
  g_test_add_func ("/frequencies/tally-tells-only-scores", test_tally_tells_only_scores);
  g_test_add_func ("/frequencies/groups", test_groups);
  g_test_add_func ("/frequencies/class-past-the-limit", test_class_past_the_limit);
  return g_test_run ();
}
