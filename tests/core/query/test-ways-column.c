/* The recurrence in decimal, against GMP's conversion of the counts in the table. */

#include "core/query/ways-column.h"
#include "support/fixtures.h"
#include "support/random-roll.h"

static void
compare_run (PipsumWaysColumn *column, const PipsumDistribution *distribution, PipsumRange range)
{
  g_autoptr (GString) text = g_string_new ("=");
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;

  for (gint64 sum = range.from; sum <= range.to; sum++)
    {
      pipsum_ways_column_print (column, sum, '.', g_string_truncate (text, 1));
      pipsum_distribution_count_ways (distribution, PIPSUM_RANGE (sum, sum), &ways);
      assert_take_string (pipsum_integer_to_string (&ways), text->str + 1);
    }
}

static void
test_runs (void)
{
  static const char *const rolls[] = { "1d2",     "1d9",    "2d2",        "3d6",
                                       "900d2",   "500d6",  "100d10",     "-200dF+5",
                                       "4d10000", "40d100", "90d{0,3,6}", "30d{1,2:3}" };
  g_autoptr (GRand) source = random_source_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (rolls); i++)
    {
      g_autoptr (PipsumDistribution) distribution = fixture_distribution (rolls[i]);
      g_autoptr (PipsumWaysColumn) column = pipsum_ways_column_new (distribution);
      const PipsumRange span = pipsum_distribution_get_span (distribution);
      const PipsumRange around = { span.from - 2, span.to + 2 };

      /* Runs that start anywhere come first, while the column has yet to see the longest count. */
      for (int j = 0; j < 6; j++)
        compare_run (column, distribution,
                     pipsum_range_intersect (random_range (source, span), around));
      compare_run (column, distribution, around);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ways-column/runs", test_runs);
  return g_test_run ();
}
