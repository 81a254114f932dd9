#include "core/dice/notation.h"
#include "core/query/contest.h"
#include "core/query/frame.h"
#include "core/query/normal.h"
#include "core/query/readable-chance.h"
#include "core/query/why.h"
#include "support/fixtures.h"

static PipsumLineup *
new_means (const char *names)
{
  g_auto (GStrv) texts = g_strsplit (names, " ", -1);
  g_autoptr (GPtrArray) rolls = pipsum_roll_parse_all ((const char *const *) texts, NULL);

  return pipsum_lineup_new_means ((const PipsumRoll *const *) rolls->pdata, rolls->len, NULL, NULL,
                                  NULL);
}

static char *
dup_fraction (const PipsumDistribution *distribution, PipsumRange range)
{
  g_autoptr (PipsumChance) chance = pipsum_distribution_dup_chance (distribution, range);

  return pipsum_readable_fraction (chance, 9);
}

/* Halves and thirds meet in sixths. */
static void
test_one_axis (void)
{
  static const char *const rows[] = { "1", "1.333", "1.5", "1.667", "2" };
  g_autoptr (PipsumLineup) lineup = new_means ("2d6 3d6");
  const PipsumScale scale = pipsum_lineup_get_scale (lineup);

  g_assert_cmpuint (pipsum_lineup_get_n_rows (lineup), ==, 11 + 16 - 6);
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    assert_take_string (pipsum_scale_dup_score (scale, pipsum_lineup_get_sum (lineup, i)), rows[i]);
  assert_take_string (pipsum_scale_dup_range (scale, PIPSUM_RANGE (18, 21)), "Means 3 to 3.5");
  assert_take_string (dup_fraction (pipsum_lineup_get (lineup, 0), PIPSUM_RANGE (18, 21)), "11/36");
  assert_take_string (dup_fraction (pipsum_lineup_get (lineup, 1), PIPSUM_RANGE (18, 21)),
                      "52/216");
}

/* One die has the variance 35/12, and the mean of n has an nth of that. */
static void
test_the_bell_narrows (void)
{
  static const char *const variances[] = { "35/12 ≈ 2.917", "35/48 ≈ 0.729", "35/192 ≈ 0.182" };
  g_autoptr (PipsumLineup) lineup = new_means ("1d6 4d6 16d6");
  g_autoptr (PipsumLineup) many = new_means ("1000d6");

  for (guint i = 0; i < G_N_ELEMENTS (variances); i++)
    {
      const PipsumDistribution *member = pipsum_lineup_get (lineup, i);

      assert_take_string (pipsum_readable_exactly (pipsum_distribution_get_mean (member), 3),
                          "7/2 = 3.5");
      assert_take_string (pipsum_readable_exactly (pipsum_distribution_get_variance (member), 3),
                          variances[i]);
      g_assert_cmpfloat (pipsum_normal_get_curve (member).mean, ==, 3.5 * 16);
    }
  assert_take_string (
      pipsum_scale_dup_scores (pipsum_lineup_get_scale (many), pipsum_frame_fit (many)), "1 to 6");
}

static void
test_contest_and_why (void)
{
  g_autoptr (PipsumLineup) lineup = new_means ("3d6 2d6");
  const PipsumDistribution *three = pipsum_lineup_get (lineup, 0);
  g_autoptr (PipsumContest) contest =
      pipsum_contest_new (three, pipsum_lineup_get (lineup, 1), NULL, NULL);
  g_autoptr (PipsumWhy) why = pipsum_why_new (three, PIPSUM_RANGE (17, 19), NULL, NULL, NULL);

  /* They tie at the whole means: 1·1 + 10·3 + 25·5 + 25·5 + 10·3 + 1·1. */
  assert_take_string (pipsum_readable_fraction (contest->tie, 9), "312/7,776");
  g_assert_cmpuint (why->tallies->len, ==, 1);
  g_assert_cmpuint (g_array_index (why->tallies, PipsumSumTally, 0).n_orderings, ==, 25);
}

static void
test_neighbours_read_differently (void)
{
  for (gint64 divisor = 1; divisor <= 1000000; divisor += divisor / 3 + 1)
    for (gint64 score = -3; score < 30; score++)
      {
        g_autofree char *one = pipsum_scale_dup_score ((PipsumScale){ divisor }, score);
        g_autofree char *next = pipsum_scale_dup_score ((PipsumScale){ divisor }, score + 1);

        g_assert_cmpstr (one, !=, next);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mean/one-axis", test_one_axis);
  g_test_add_func ("/mean/the-bell-narrows", test_the_bell_narrows);
  g_test_add_func ("/mean/contest-and-why", test_contest_and_why);
  g_test_add_func ("/mean/neighbours-read-differently", test_neighbours_read_differently);
  return g_test_run ();
}
