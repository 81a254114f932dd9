#include "handout/bins.h"
#include "support/fixtures.h"

static void
test_bins_hold_every_sum_once (void)
{
  static const char *const rolls[] = { "d1",        "2d6",       "d22",
                                       "d23",       "5d6",       "d10000",
                                       "-100d6",    "30d{3,10}", "2d{0,1,5,50,500,5000,50000}",
                                       "1000d6kh5", "1000000d6" };

  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++)
    {
      g_autoptr (PipsumDistribution) distribution = fixture_distribution (rolls[i]);
      g_autoptr (GArray) bins = pipsum_bins_new (distribution, PIPSUM_RANGE_NONE);
      gsize next = 0;

      g_assert_cmpuint (bins->len, <=, PIPSUM_MAX_BINS);
      for (guint bin = 0; bin < bins->len; bin++)
        {
          gsize first = 0;
          const gsize n_rows = pipsum_distribution_find_rows (
              distribution, g_array_index (bins, PipsumRange, bin), &first);

          g_assert_cmpuint (first, ==, next);
          g_assert_cmpuint (n_rows, >, 0);
          next += n_rows;
        }
      g_assert_cmpuint (next, ==, pipsum_distribution_get_n_rows (distribution));
    }
}

static void
test_bins_follow_the_selection (void)
{
  const PipsumRange expected[] = {
    { PIPSUM_OPEN_BELOW, 33 }, { 34, 34 }, { 35, 35 }, { 36, PIPSUM_OPEN_ABOVE }
  };
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("10d6");
  g_autoptr (GArray) bins = pipsum_bins_new (distribution, PIPSUM_RANGE (34, 35));

  g_assert_cmpmem (bins->data, bins->len * sizeof (PipsumRange), expected, sizeof expected);
}

static void
test_bins_stop_at_the_span (void)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("d23+2");
  g_autoptr (GArray) bins = pipsum_bins_new (distribution, PIPSUM_RANGE_NONE);
  g_autoptr (PipsumDistribution) pair = fixture_distribution ("2d12");
  g_autoptr (GArray) pair_bins = pipsum_bins_new (pair, PIPSUM_RANGE_NONE);

  g_assert_cmpint (g_array_index (bins, PipsumRange, 0).from, ==, 3);
  g_assert_cmpint (g_array_index (pair_bins, PipsumRange, pair_bins->len - 1).to, ==, 24);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bins/hold-every-sum-once", test_bins_hold_every_sum_once);
  g_test_add_func ("/bins/follow-the-selection", test_bins_follow_the_selection);
  g_test_add_func ("/bins/stop-at-the-span", test_bins_stop_at_the_span);
  return g_test_run ();
}
