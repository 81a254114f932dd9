#include "experiment/horses.h"

#include <math.h>

#include "core/base/error.h"
#include "core/query/first-home.h"
#include "support/fixtures.h"

static PipsumHorses *
line_up (const char *roll, guint length)
{
  PipsumHorses *horses = g_new0 (PipsumHorses, 1);

  horses->distribution = fixture_distribution (roll);
  horses->length = length;
  horses->standings = pipsum_standings_new ();
  g_assert_true (pipsum_lanes_init (&horses->lanes, horses->distribution, NULL));
  return horses;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumHorses, pipsum_horses_free)

static GPtrArray *
compute (const PipsumHorses *horses)
{
  return pipsum_first_home_compute (horses->distribution, horses->lanes.scores, horses->lanes.count,
                                    horses->length, NULL, NULL);
}

static void
set_ratio (mpq_ptr ratio, const PipsumChance *chance)
{
  mpq_set_num (ratio, pipsum_chance_get_ways (chance));
  mpq_set_den (ratio, pipsum_chance_get_outcomes (chance));
  mpq_canonicalize (ratio);
}

/* Follows every way that the race can go on from @steps, which has the chance @so_far. */
static void
walk (const PipsumHorses *horses, guint *steps, mpq_srcptr so_far, PipsumRational *wins)
{
  for (guint lane = 0; lane < horses->lanes.count; lane++)
    {
      const gint64 score = horses->lanes.scores[lane];
      g_autoptr (PipsumChance) chance =
          pipsum_distribution_dup_chance (horses->distribution, PIPSUM_RANGE (score, score));
      g_auto (PipsumRational) next = PIPSUM_RATIONAL_INIT;

      set_ratio (&next, chance);
      mpq_mul (&next, &next, so_far);
      if (++steps[lane] == horses->length)
        mpq_add (&wins[lane], &wins[lane], &next);
      else if (mpq_sgn (&next) > 0)
        walk (horses, steps, &next, wins);
      steps[lane]--;
    }
}

static void
test_every_race (void)
{
  static const struct
  {
    const char *roll;
    guint length;
  } cases[] = { { "2d6", 1 },    { "2d3", 2 },           { "2d2", 4 },        { "2d4", 2 },
                { "3d3kh1", 3 }, { "1d{1:5,2,4:3}", 4 }, { "1d{-1,7:2}", 7 }, { "1d{3}", 5 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumHorses) horses = line_up (cases[i].roll, cases[i].length);
      g_autoptr (GPtrArray) chances = compute (horses);
      g_auto (PipsumRational) ratio = PIPSUM_RATIONAL_INIT;
      guint steps[PIPSUM_MAX_LANES] = { 0 };
      PipsumRational wins[PIPSUM_MAX_LANES];

      for (guint lane = 0; lane < horses->lanes.count; lane++)
        mpq_init (&wins[lane]);
      mpq_set_ui (&ratio, 1, 1);
      walk (horses, steps, &ratio, wins);
      for (guint lane = 0; lane < horses->lanes.count; lane++)
        {
          set_ratio (&ratio, chances->pdata[lane]);
          g_assert_true (mpq_equal (&ratio, &wins[lane]));
          mpq_clear (&wins[lane]);
        }
    }
}

static char *
dup_six_digits (const PipsumChance *chance)
{
  g_autoptr (PipsumDecimal) rounded =
      pipsum_chance_round (chance, PIPSUM_MEASURE_PROBABILITY, PIPSUM_SIGNIFICANT (6));

  return pipsum_decimal_to_string (rounded);
}

static void
test_two_dice (void)
{
  g_autoptr (PipsumHorses) horses = line_up ("2d6", 10);
  g_autoptr (GPtrArray) chances = compute (horses);

  assert_take_string (dup_six_digits (chances->pdata[7 - 1]), "0.414677");
  assert_take_string (dup_six_digits (chances->pdata[6 - 1]), "0.201735");
  assert_take_string (dup_six_digits (chances->pdata[2 - 1]), "6.01586e-06");
  g_assert_true (pipsum_chance_is_impossible (chances->pdata[1 - 1]));
}

static void
test_one_horse_wins (void)
{
  g_autoptr (PipsumHorses) horses = line_up ("3d6", 20);
  g_autoptr (GPtrArray) chances = compute (horses);
  g_auto (PipsumInteger) total = PIPSUM_INTEGER_INIT;

  for (guint lane = 0; lane < chances->len; lane++)
    mpz_add (&total, &total, pipsum_chance_get_ways (chances->pdata[lane]));
  assert_integers_equal (&total, pipsum_chance_get_outcomes (chances->pdata[0]));
}

static void
test_lanes (void)
{
  static const struct
  {
    const char *roll;
    guint count;
    gint64 first;
  } cases[] = { { "2d6", 12, 1 },      { "4d6", 24, 1 },          { "2d6+10", 11, 12 },
                { "1d6-1d6", 11, -5 }, { "product(2d6)", 18, 1 }, { "1d{1,2,4,5}", 5, 1 } };
  g_autoptr (PipsumDistribution) crowd = fixture_distribution ("1d25");
  g_autoptr (GError) error = NULL;
  PipsumLanes lanes;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumHorses) horses = line_up (cases[i].roll, 10);

      g_assert_cmpuint (horses->lanes.count, ==, cases[i].count);
      g_assert_cmpint (horses->lanes.scores[0], ==, cases[i].first);
    }
  g_assert_false (pipsum_lanes_init (&lanes, crowd, &error));
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT);
}

static void
test_thousand (void)
{
  g_autoptr (PipsumHorses) horses = line_up ("2d6", 10);
  g_autoptr (PipsumWins) wins = pipsum_horses_run_many (horses, 1, NULL, NULL);
  guint total = 0;

  for (guint lane = 0; lane < horses->lanes.count; lane++)
    {
      const double expected = PIPSUM_N_RACES * wins->chances[lane];

      g_assert_cmpfloat (fabs (wins->counts[lane] - expected), <=, 4 * sqrt (expected));
      total += wins->counts[lane];
    }
  g_assert_cmpuint (total, ==, PIPSUM_N_RACES);
  g_assert_cmpstr (wins->percentages[7 - 1], ==, "41.47%");
  g_assert_cmpstr (wins->percentages[2 - 1], ==, "0.000602%");
  g_assert_cmpstr (wins->percentages[1 - 1], ==, "0%");
}

static void
test_limit_and_cancelling (void)
{
  g_autoptr (PipsumHorses) widest = line_up ("1d24", PIPSUM_MAX_RACE_LENGTH);
  g_autoptr (PipsumHorses) heavy = line_up ("2000d20kh1", PIPSUM_MAX_RACE_LENGTH);
  PipsumProgress progress = PIPSUM_PROGRESS_INIT;
  g_autoptr (GError) error = NULL;

  g_assert_true (pipsum_horses_check_many (widest, NULL));
  g_assert_false (pipsum_horses_check_many (heavy, NULL));
  pipsum_progress_cancel (&progress);
  g_assert_null (pipsum_horses_run_many (heavy, 1, &progress, &error));
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/horses/every-race", test_every_race);
  g_test_add_func ("/horses/two-dice", test_two_dice);
  g_test_add_func ("/horses/one-horse-wins", test_one_horse_wins);
  g_test_add_func ("/horses/lanes", test_lanes);
  g_test_add_func ("/horses/thousand", test_thousand);
  g_test_add_func ("/horses/limit-and-cancelling", test_limit_and_cancelling);
  return g_test_run ();
}
