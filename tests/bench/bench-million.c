/* Fair dice past the exact table's limit. */

#include "harness.h"
#include "peer.h"
#include "support/fixtures.h"

static void
count_middle (gconstpointer distribution)
{
  const gint64 middle = pipsum_distribution_get_median (distribution);
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) outcomes = PIPSUM_INTEGER_INIT;
  g_autoptr (PipsumChance) rounded =
      pipsum_distribution_dup_chance (distribution, PIPSUM_RANGE (middle, middle));
  g_autofree char *estimated = pipsum_chance_to_string (rounded, PIPSUM_MEASURE_PROBABILITY);
  g_autoptr (PipsumChance) exact = NULL;

  g_assert_true (pipsum_distribution_count_exactly (distribution, PIPSUM_RANGE (middle, middle),
                                                    &ways, &outcomes, NULL, NULL));
  exact = pipsum_chance_new (&ways, &outcomes);
  assert_take_string (pipsum_chance_to_string (exact, PIPSUM_MEASURE_PROBABILITY), estimated);
}

static void
hold_within (char *const *argv, const char *name, BenchWork ours, BenchWork reference, double share)
{
  if (bench_is_wanted (argv, name))
    bench_report (name, bench_time (ours, reference), "ms", BENCH_SHARE, share);
}

int
main (int argc, char **argv)
{
  g_autoptr (PipsumRoll) million = fixture_roll ("1000000d6");
  g_autoptr (PipsumRoll) yardstick = fixture_roll ("10000d6");
  g_autoptr (PipsumDistribution) tenth = fixture_distribution ("100000d6");
  const BenchWork flint = { peer_run_flint, yardstick };
  const BenchWork ours = { peer_run_pipsum, million };

  hold_within (argv, "ready 1000000d6 against FLINT 10000d6", ours, flint, 1);
  hold_within (argv, "ready 1000000d6 against 100000d6", ours,
               (BenchWork){ peer_run_pipsum, pipsum_distribution_get_roll (tenth) }, 12);
  hold_within (argv, "middle count 100000d6 against FLINT 10000d6",
               (BenchWork){ count_middle, tenth }, flint, 1.5);
  return 0;
}
