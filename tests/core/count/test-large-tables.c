/* Tables too large for the plain method. The ways are the coefficients of a product of polynomials,
 * one for each die, so both must take the same value at any point modulo a prime. A wrong count
 * goes unseen only if the error is a multiple of that prime. */

#include <math.h>

#include "core/dice/roll-private.h"
#include "support/fixtures.h"
#include "support/random-roll.h"

#define PRIME G_GUINT64_CONSTANT (4294967291)
#define POINT 1234567891

static guint64
raise_to (guint64 base, guint64 exponent)
{
  guint64 power = 1;

  for (; exponent > 0; exponent /= 2, base = base * base % PRIME)
    if (exponent % 2 == 1)
      power = power * base % PRIME;
  return power;
}

/* Every term is added, keeps all its dice and has no negative face. */
static guint64
evaluate_dice (const PipsumRoll *roll)
{
  guint64 product = 1;

  for (guint i = 0; i < pipsum_roll_get_n_terms (roll); i++)
    {
      const PipsumTerm *term = &roll->terms[i];
      guint64 die = 0;

      for (const PipsumFace *side = term->dice.sides; side < term->dice.sides + term->dice.n_sides;
           side++)
        die = (die + side->weight * raise_to (POINT, side->value)) % PRIME;
      product = product * raise_to (die, term->dice.count) % PRIME;
    }
  return product;
}

static guint64
evaluate_table (const PipsumDistribution *distribution)
{
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  guint64 total = 0;

  for (gsize row = 0; row < pipsum_distribution_get_n_rows (distribution); row++)
    {
      const gint64 sum = pipsum_distribution_get_sum (distribution, row);

      pipsum_distribution_count_ways (distribution, PIPSUM_RANGE (sum, sum), &ways);
      total = (total + mpz_fdiv_ui (&ways, PRIME) * raise_to (POINT, sum)) % PRIME;
    }
  return total;
}

static void
test_table (gconstpointer text)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution (text);

  g_assert_cmpuint (evaluate_table (distribution), ==,
                    evaluate_dice (pipsum_distribution_get_roll (distribution)));
}

/* One after another, these also meet the memory that earlier ones left. */
static void
test_random (void)
{
  g_autoptr (GRand) source = random_source_new ();

  for (int i = 0; i < 30; i++)
    {
      const int sides = g_rand_int_range (source, 2, 3 << (i % 8));
      const int count = (int) (g_rand_double_range (source, 4000, 12000) / sqrt (sides));
      g_autofree char *text = i % 3 > 0
                                  ? g_strdup_printf ("%dd%d", count, sides)
                                  : g_strdup_printf ("%dd{1..%d,1:%d}", count / 2, sides, i + 1);

      g_test_message ("%s", text);
      test_table (text);
    }
}

/* The throws whose lowest die is t are those with all at least t, less those with all above it. */
static void
test_drop_lowest (void)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("10000d6dl1");
  guint64 expected = 0;
  guint64 above = 0;

  for (guint t = 6; t > 0; t--)
    {
      const guint64 at_least = (above + raise_to (POINT, t)) % PRIME;
      const guint64 throws = (raise_to (at_least, 10000) + PRIME - raise_to (above, 10000)) % PRIME;

      expected = (expected + throws * raise_to (POINT, PRIME - 1 - t)) % PRIME;
      above = at_least;
    }
  g_assert_cmpuint (evaluate_table (distribution), ==, expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/large-tables/many-dice", "10000d6", test_table);
  g_test_add_data_func ("/large-tables/many-sides", "40d10000", test_table);
  g_test_add_data_func ("/large-tables/loaded", "4000d{1..5,6:5}", test_table);
  g_test_add_data_func ("/large-tables/pool", "500d6+500d8+500d20", test_table);
  g_test_add_data_func ("/large-tables/widest", "d{0,1,10000000}", test_table);
  g_test_add_data_func ("/large-tables/scattered", "9d{0,7,1000,31337,500000}+d{0,1:2}",
                        test_table);
  g_test_add_data_func ("/large-tables/product-in-pieces", "50d10000+d{1..3000,3001..6000:2}",
                        test_table);
  g_test_add_func ("/large-tables/random", test_random);
  g_test_add_func ("/large-tables/drop-lowest", test_drop_lowest);
  return g_test_run ();
}
