/* The ways for every sum, from every kernel, against enumeration and a plain table. */

#include "support/fixtures.h"
#include "support/oracle.h"
#include "support/random-roll.h"

static void
check_rows (const PipsumDistribution *distribution, const Oracle *oracle)
{
  g_auto (PipsumInteger) step = PIPSUM_INTEGER_INIT;
  gsize row = 0;

  for (gint64 sum = oracle->span.from; sum <= oracle->span.to; sum++)
    {
      const gboolean possible = oracle_is_possible (oracle, sum);
      gsize first;

      g_assert_cmpuint (
          pipsum_distribution_find_rows (distribution, PIPSUM_RANGE (sum, sum), &first), ==,
          possible);
      g_assert_cmpuint (first, ==, row);
      if (possible)
        {
          g_assert_cmpint (pipsum_distribution_get_sum (distribution, row), ==, sum);
          mpz_gcd_ui (&step, &step, sum - oracle->span.from);
          row++;
        }
    }
  g_assert_cmpuint (pipsum_distribution_get_n_rows (distribution), ==, row);
  g_assert_cmpint (pipsum_distribution_get_step (distribution), ==, MAX (mpz_get_si (&step), 1));
}

static void
check_range (const PipsumDistribution *distribution, const Oracle *oracle, PipsumRange range)
{
  g_autoptr (PipsumChance) chance = pipsum_distribution_dup_chance (distribution, range);
  g_auto (PipsumInteger) expected = PIPSUM_INTEGER_INIT;
  gsize n_rows = 0;

  oracle_count_ways (oracle, range, &expected);
  assert_integers_equal (pipsum_chance_get_ways (chance), &expected);
  assert_integers_equal (pipsum_chance_get_outcomes (chance), oracle->outcomes);

  for (gint64 sum = oracle->span.from; sum <= oracle->span.to; sum++)
    n_rows += pipsum_range_contains (range, sum) && oracle_is_possible (oracle, sum);
  g_assert_cmpuint (pipsum_distribution_find_rows (distribution, range, NULL), ==, n_rows);
}

static void
check_roll (const PipsumRoll *roll, Oracle *(*count) (const PipsumRoll *) )
{
  g_autoptr (GRand) source = random_source_new ();
  g_autoptr (Oracle) oracle = count (roll);
  g_autoptr (PipsumDistribution) distribution = NULL;

  g_test_message ("%s", pipsum_roll_get_name (roll));
  distribution = fixture_distribution_for (roll);
  g_assert_true (pipsum_distribution_is_exact (distribution));
  g_assert_true (pipsum_range_equal (pipsum_roll_get_span (roll), oracle->span));
  oracle_assert_agrees (oracle, distribution);
  check_rows (distribution, oracle);
  check_range (distribution, oracle, PIPSUM_RANGE_ALL);
  check_range (distribution, oracle, PIPSUM_RANGE_NONE);
  for (int i = 0; i < 12; i++)
    check_range (distribution, oracle, random_range (source, oracle->span));
}

static void
check_text (const char *text)
{
  g_autoptr (PipsumRoll) roll = fixture_roll (text);

  check_roll (roll, oracle_new_by_table);
}

static void
check_fair (guint dice, guint sides)
{
  g_autofree char *text = g_strdup_printf ("%ud%u", dice, sides);

  check_text (text);
}

static void
test_small_random_rolls (void)
{
  g_autoptr (GRand) source = random_source_new ();

  for (int i = 0; i < 400; i++)
    {
      g_autoptr (PipsumRoll) roll = random_roll_new (source, RANDOM_ROLL_SMALL);

      check_roll (roll, oracle_new_by_enumeration);
      check_roll (roll, oracle_new_by_table);
    }
}

static void
test_large_random_rolls (void)
{
  g_autoptr (GRand) source = random_source_new ();

  for (int i = 0; i < 200; i++)
    {
      g_autoptr (PipsumRoll) roll = random_roll_new (source, RANDOM_ROLL_LARGE);

      check_roll (roll, oracle_new_by_table);
    }
}

static void
test_few_fair_dice (void)
{
  for (guint dice = 1; dice <= 10; dice++)
    for (guint sides = 1; sides <= 12; sides++)
      check_fair (dice, sides);
}

/* The outcomes of six-sided dice pass 32 bits at 12 dice, 64 bits at 25 and a double at 397. Those
 * of coins and of d16 land exactly on the edge of a word. */
static void
test_past_machine_numbers (void)
{
  static const guint six_sided[] = { 11, 12, 13, 14, 24, 25, 26, 396, 397, 398 };

  for (gsize i = 0; i < G_N_ELEMENTS (six_sided); i++)
    check_fair (six_sided[i], 6);
  for (guint bits = 64; bits <= 192; bits += 64)
    for (int off = -1; off <= 1; off++)
      {
        check_fair (bits + off, 2);
        check_fair (bits / 4 + off, 16);
      }
}

static void
test_shapes (gconstpointer texts)
{
  for (const char *const *text = texts; *text != NULL; text++)
    check_text (*text);
}

int
main (int argc, char **argv)
{
  static const char *const fair[] = {
    "d10000",       "3d300",          "30d%",       "200dF",
    "1000d1",       "-40d6-7",        "50d{2,4,6}", "40d{1:7,2:7,3:7}",
    "30d{1,1,2,2}", "20d6+30d6-10d6", NULL
  };
  static const char *const loaded[] = {
    "300d{1..5,6:5}",
    "200d{0:35,1}",
    "60d{1:1000000000,2,3:1000000000}",
    "40d{1:1000000000,1:1000000000,1:1000000000,1:1000000000,1:1000000000,2}",
    "12d{0,1,1000}",
    "50d{1:0,2:3,5,9:0}",
    "70d{1,2:2,3}",
    "3d{1..200,7:9}",
    "9d{5:3}",
    "2d{-1000000000,-999999999:2}",
    NULL
  };
  static const char *const pools[] = { "60d6+60d8+60d20",
                                       "90d4-60d6",
                                       "9d2+9d3+9d4+9d5+9d6+9d7+9d8+9d9+9d10+9d11+9d12",
                                       "d4+d6+d8+d10+d12+d20+d%",
                                       "40d6+40d{2,4,6}+40d{0,3}",
                                       "30d{0,2}+30d{0,4,8}",
                                       "d1000+50d2",
                                       NULL };
  static const char *const kept[] = { "40d20kh20",
                                      "40d20kl20",
                                      "60d6dl1",
                                      "60d6dh1",
                                      "200d6kh3",
                                      "200d6kl1",
                                      "3d%kh2",
                                      "70d2dl5",
                                      "9d1kh4",
                                      "25d{1..5,6:5}kh12",
                                      "25d{-4,0:1000000000,1,9:2}dh7",
                                      "-20d{0,3,9}kl8",
                                      "12d6kh12",
                                      "5d6dl0",
                                      NULL };
  static const char *const products[] = { "120d{1..5,6:5}+120d{1:3,2..8}",
                                          "200d{1,2:2}+d{0,1:2}",
                                          "30d10kh15-30d10kl15",
                                          "d{0,5000}+d{0,1,7000:2}",
                                          "80d6+80d{1,2:3}+10d8dl2-4",
                                          "d{0,100,200:2}+40d{0,3:2}",
                                          NULL };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/counts/random/small", test_small_random_rolls);
  g_test_add_func ("/counts/random/large", test_large_random_rolls);
  g_test_add_func ("/counts/few-fair-dice", test_few_fair_dice);
  g_test_add_func ("/counts/past-machine-numbers", test_past_machine_numbers);
  g_test_add_data_func ("/counts/shapes/fair", fair, test_shapes);
  g_test_add_data_func ("/counts/shapes/loaded", loaded, test_shapes);
  g_test_add_data_func ("/counts/shapes/pools", pools, test_shapes);
  g_test_add_data_func ("/counts/shapes/kept", kept, test_shapes);
  g_test_add_data_func ("/counts/shapes/products", products, test_shapes);
  return g_test_run ();
}
