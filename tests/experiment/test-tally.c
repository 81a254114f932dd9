#include "core/base/error.h"
#include "experiment/counter.h"
#include "support/fixtures.h"
#include "support/random-roll.h"

#define LOWEST (-700)
#define N_SUMS 1500

static void
assert_holds (const PipsumTally *tally, const guint64 *counts)
{
  gsize n_rows;
  const PipsumTallyRow *row = pipsum_tally_get_rows (tally, PIPSUM_RANGE_ALL, &n_rows);
  const PipsumTallyRow *end = row + n_rows;
  guint64 total = 0;

  for (int i = 0; i < N_SUMS; i++)
    {
      g_assert_cmpuint (pipsum_tally_get_count (tally, LOWEST + i), ==, counts[i]);
      total += counts[i];
      g_assert_cmpuint (
          pipsum_tally_count_range (tally, PIPSUM_RANGE (PIPSUM_OPEN_BELOW, LOWEST + i)), ==,
          total);
      if (counts[i] > 0)
        g_assert_cmpint (row++->sum, ==, LOWEST + i);
    }
  g_assert_true (row == end);
  g_assert_cmpuint (pipsum_tally_get_n_rolls (tally), ==, total);
}

static void
test_against_an_array (void)
{
  g_autoptr (PipsumTally) tally = pipsum_tally_new ();
  g_autoptr (PipsumCounter) counter =
      pipsum_counter_new (PIPSUM_RANGE (LOWEST, LOWEST + N_SUMS - 1));
  g_autoptr (PipsumTally) counted = NULL;
  g_autoptr (PipsumTally) copy = NULL;
  g_autoptr (GRand) source = random_source_new ();
  guint64 counts[N_SUMS] = { 0 };

  for (int step = 0; step < 3000; step++)
    {
      const int i = g_rand_int_range (source, 0, N_SUMS);
      const guint64 count = g_rand_int_range (source, 0, 3);
      const gboolean add = g_rand_boolean (source);

      g_assert_true ((add ? pipsum_tally_add : pipsum_tally_set) (tally, LOWEST + i, count, NULL));
      counts[i] = count + (add ? counts[i] : 0);
    }
  assert_holds (tally, counts);

  copy = pipsum_tally_copy (tally);
  g_assert_true (pipsum_tally_equal (copy, tally));
  for (int step = 0; step < 500; step++)
    {
      const int i = g_rand_int_range (source, 0, N_SUMS - 100);

      ++*pipsum_counter_at (counter, LOWEST + i);
      counts[i]++;
    }
  counted = pipsum_counter_dup_tally (counter);
  g_assert_true (pipsum_tally_merge (tally, counted, NULL));
  assert_holds (tally, counts);
  g_assert_false (pipsum_tally_equal (copy, tally));
}

static void
test_limit (void)
{
  g_autoptr (PipsumTally) tally = pipsum_tally_new ();
  g_autoptr (GError) error = NULL;

  g_assert_true (pipsum_tally_set (tally, 7, PIPSUM_MAX_TALLY, NULL));
  g_assert_false (pipsum_tally_add (tally, 7, G_MAXUINT64, NULL));
  g_assert_false (pipsum_tally_merge (tally, tally, NULL));
  g_assert_false (pipsum_tally_set (tally, 8, 1, &error));
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT);
  g_assert_cmpuint (pipsum_tally_get_n_rolls (tally), ==, PIPSUM_MAX_TALLY);
  g_assert_true (pipsum_range_equal (pipsum_tally_get_span (tally), PIPSUM_RANGE (7, 7)));

  g_assert_true (pipsum_tally_set (tally, 7, 0, NULL));
  g_assert_true (pipsum_range_is_empty (pipsum_tally_get_span (tally)));
}

static void
test_mean (void)
{
  g_autoptr (PipsumTally) tally = pipsum_tally_new ();
  char text[40];
  mpq_t mean;

  /* The total is past 64 bits. */
  pipsum_tally_set (tally, -1000000000000000, 3000000, NULL);
  pipsum_tally_set (tally, 1, 1000000, NULL);
  mpq_init (mean);
  pipsum_tally_compute_mean (tally, mean);
  g_assert_cmpstr (mpq_get_str (text, 10, mean), ==, "-2999999999999999/4");
  mpq_clear (mean);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tally/against-an-array", test_against_an_array);
  g_test_add_func ("/tally/limit", test_limit);
  g_test_add_func ("/tally/mean", test_mean);
  return g_test_run ();
}
