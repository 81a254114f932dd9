/* The time to count the ways for every sum, against FLINT. */

#include "harness.h"
#include "peer.h"
#include "support/fixtures.h"
#include "support/oracle.h"

typedef struct
{
  const char *roll;
  double times_faster;
  const char *yardstick; /* what FLINT counts instead, where it has no call for @roll */
  void (*check) (const PipsumRoll *roll);
} Row;

static void
compare_with_plain_table (const PipsumRoll *roll)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution_for (roll);
  g_autoptr (Oracle) oracle = oracle_new_by_table (roll);

  oracle_assert_agrees (oracle, distribution);
}

static const Row rows[] = {
  { "1000d6", 10 },
  { "10000d6", 10 },
  { "1000d20", 8 },
  { "1000d100", 30 },
  { "500d6+500d8+500d20", 12 },
  { "10000d{1..5,6:5}", 3 },
  { "1000d6!", 3 },
  { "10000d6dl1", 0.5, "10000d6", peer_compare },
  { "100d20kh50", 5, "1000d20", compare_with_plain_table },
};

static void
measure (const Row *row, const char *name)
{
  g_autoptr (PipsumRoll) ours = fixture_roll (row->roll);
  g_autoptr (PipsumRoll) theirs =
      fixture_roll (row->yardstick != NULL ? row->yardstick : row->roll);
  BenchPair times;

  /* Comparing also warms up both sides. */
  peer_compare (theirs);
  if (row->yardstick != NULL)
    row->check (ours);

  times = bench_time ((BenchWork){ peer_run_pipsum, ours }, (BenchWork){ peer_run_flint, theirs });
  bench_report (name, times, "ms", BENCH_TIMES_FASTER, row->times_faster);
}

int
main (int argc, char **argv)
{
  for (const Row *row = rows; row < rows + G_N_ELEMENTS (rows); row++)
    {
      g_autofree char *name =
          g_strjoin (" ", "table", row->roll, "against FLINT", row->yardstick, NULL);

      if (bench_is_wanted (argv, name))
        measure (row, name);
    }
  return 0;
}
