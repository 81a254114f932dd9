/* The time to count a roll and write its CSV, against FLINT counting it and spelling its counts. */

#include "files/export/sheet.h"
#include "harness.h"
#include "peer.h"
#include "support/fixtures.h"

static void
write_csv (gconstpointer roll)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution_for (roll);
  g_autoptr (PipsumLineup) lineup = pipsum_lineup_new_single (distribution);
  PipsumSheet sheet = { .lineup = lineup, .range = PIPSUM_RANGE_ALL, .format = PIPSUM_SHEET_CSV };

  g_assert_true (pipsum_save ("/dev/null", pipsum_sheet_write, &sheet, NULL));
}

int
main (int argc, char **argv)
{
  static const char name[] = "CSV 10000d6 against FLINT and fmpz_get_str";
  g_autoptr (PipsumRoll) roll = fixture_roll ("10000d6");

  if (!bench_is_wanted (argv, name))
    return 0;
  peer_compare_digits (roll);
  bench_report (name,
                bench_time ((BenchWork){ write_csv, roll }, (BenchWork){ peer_spell_flint, roll }),
                "ms", BENCH_TIMES_FASTER, 1.5);
  return 0;
}
