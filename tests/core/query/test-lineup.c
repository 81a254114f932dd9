#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/query/lineup.h"
#include "support/fixtures.h"
#include "support/oracle.h"
#include "support/random-roll.h"

static GPtrArray *
new_rolls (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) pipsum_roll_unref);
}

/* Takes @taken, an array of rolls. */
static PipsumLineup *
line_up (GPtrArray *taken, const PipsumLineup *previous, GError **error)
{
  g_autoptr (GPtrArray) array = taken;
  const PipsumRoll *const *rolls = (const PipsumRoll *const *) array->pdata;
  PipsumLineup *lineup = pipsum_lineup_new (rolls, array->len, previous, NULL, error);

  g_assert_cmpint (pipsum_lineup_check (rolls, array->len, NULL), ==, lineup != NULL);
  return lineup;
}

static GPtrArray *
parse_rolls (const char *words)
{
  g_auto (GStrv) texts = g_strsplit (words, " ", -1);
  GPtrArray *rolls = new_rolls ();

  for (guint i = 0; texts[i] != NULL; i++)
    g_ptr_array_add (rolls, fixture_roll (texts[i]));
  return rolls;
}

static int
compare_sums (gconstpointer a, gconstpointer b)
{
  const gint64 *left = a, *right = b;

  return (*left > *right) - (*left < *right);
}

static GArray *
list_possible_sums (const GPtrArray *rolls)
{
  GArray *sums = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (guint i = 0; i < rolls->len; i++)
    {
      g_autoptr (Oracle) oracle = oracle_new_by_table (rolls->pdata[i]);

      for (gint64 sum = oracle->span.from; sum <= oracle->span.to; sum++)
        if (oracle_is_possible (oracle, sum))
          g_array_append_val (sums, sum);
    }
  g_array_sort (sums, compare_sums);
  for (guint i = sums->len - 1; i > 0; i--)
    if (g_array_index (sums, gint64, i) == g_array_index (sums, gint64, i - 1))
      g_array_remove_index (sums, i);
  return sums;
}

static void
check_rows (const PipsumLineup *lineup, const gint64 *sums, gsize n_sums)
{
  g_auto (PipsumInteger) step = PIPSUM_INTEGER_INIT;
  gsize first;

  g_assert_cmpuint (pipsum_lineup_get_n_rows (lineup), ==, n_sums);
  g_assert_true (pipsum_range_equal (pipsum_lineup_get_span (lineup),
                                     PIPSUM_RANGE (sums[0], sums[n_sums - 1])));
  g_assert_cmpuint (pipsum_lineup_find_rows (lineup, PIPSUM_RANGE_ALL, NULL), ==, n_sums);
  g_assert_cmpuint (pipsum_lineup_find_rows (lineup, PIPSUM_RANGE_NONE, NULL), ==, 0);

  for (gsize row = 0; row < n_sums; row++)
    {
      const PipsumRange above = PIPSUM_RANGE (sums[row] + 1, PIPSUM_OPEN_ABOVE);
      const PipsumRange below = PIPSUM_RANGE (PIPSUM_OPEN_BELOW, sums[row] - 1);

      g_assert_cmpint (pipsum_lineup_get_sum (lineup, row), ==, sums[row]);
      g_assert_cmpuint (pipsum_lineup_find_rows (lineup, below, NULL), ==, row);
      g_assert_cmpuint (pipsum_lineup_find_rows (lineup, above, &first), ==, n_sums - row - 1);
      g_assert_cmpuint (first, ==, row + 1);
      mpz_gcd_ui (&step, &step, sums[row] - sums[0]);
    }
  g_assert_cmpint (pipsum_lineup_get_step (lineup), ==, MAX (mpz_get_si (&step), 1));
}

static void
check_lineup (GPtrArray *taken)
{
  g_autoptr (GPtrArray) rolls = taken;
  g_autoptr (GError) error = NULL;
  g_autoptr (PipsumLineup) lineup = line_up (g_ptr_array_ref (rolls), NULL, &error);
  g_autoptr (GArray) sums = list_possible_sums (rolls);

  g_assert_no_error (error);
  g_assert_cmpuint (pipsum_lineup_get_size (lineup), ==, rolls->len);
  for (guint i = 0; i < rolls->len; i++)
    {
      g_test_message ("%u: %s", i, pipsum_lineup_get_name (lineup, i));
      g_assert_cmpstr (pipsum_lineup_get_name (lineup, i), ==,
                       pipsum_roll_get_name (rolls->pdata[i]));
    }
  check_rows (lineup, &g_array_index (sums, gint64, 0), sums->len);
}

static void
test_shared_rows (void)
{
  g_autoptr (GRand) source = random_source_new ();

  check_lineup (parse_rolls ("2d6 2d6"));
  check_lineup (parse_rolls ("d{0,4} d{2,6}"));
  check_lineup (parse_rolls ("d{5} d{15} d{0,20}"));
  check_lineup (parse_rolls ("d{7} d{7:2}"));
  for (guint i = 0; i < 200; i++)
    {
      GPtrArray *rolls = new_rolls ();

      while (rolls->len <= i % PIPSUM_MAX_ROLLS)
        g_ptr_array_add (rolls, random_roll_new (source, RANDOM_ROLL_SMALL));
      check_lineup (rolls);
    }
}

static void
test_reuse (void)
{
  g_autoptr (PipsumLineup) before = line_up (parse_rolls ("2d6 3d6"), NULL, NULL);
  g_autoptr (PipsumLineup) after = line_up (parse_rolls ("3d6 4d6"), before, NULL);

  g_assert_true (pipsum_lineup_get (after, 0) == pipsum_lineup_get (before, 1));
  g_clear_pointer (&before, pipsum_lineup_unref);
  g_assert_cmpuint (pipsum_distribution_get_n_rows (pipsum_lineup_get (after, 0)), ==, 16);
  g_assert_cmpuint (pipsum_distribution_get_n_rows (pipsum_lineup_get (after, 1)), ==, 21);
}

static void
test_refused (gconstpointer words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (line_up (parse_rolls (words), NULL, &error));
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT);
}

static gboolean
is_allowed (const char *words)
{
  g_autoptr (GPtrArray) rolls = parse_rolls (words);

  return pipsum_lineup_check ((const PipsumRoll *const *) rolls->pdata, rolls->len, NULL);
}

/* The outcomes of n such dice take n + 1 bytes, and 16,384² bytes are 256 MiB. A million dice of 11
 * sides have 10,000,001 rounded rows, of 10 bytes: 95 MiB. */
static void
test_memory_together (void)
{
#define HALVES "16383d{0,1:255} 16383d{1,2:255}"
#define MILLIONS "1000000d11 999999d11 999998d11 999997d11 999996d11"
  g_assert_true (is_allowed (HALVES));
  g_assert_true (is_allowed (HALVES " 16383d{0,1:255}"));
  g_assert_false (is_allowed (HALVES " 1d2"));
  g_assert_true (is_allowed (MILLIONS));
  g_assert_false (is_allowed (MILLIONS " 999995d11"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lineup/shared-rows", test_shared_rows);
  g_test_add_func ("/lineup/reuse", test_reuse);
  g_test_add_data_func ("/lineup/refused/seven-rolls", "1 2 3 4 5 6 7", test_refused);
  g_test_add_data_func ("/lineup/refused/one-too-large", "2d6 90000d{1,2:5}", test_refused);
  g_test_add_func ("/lineup/memory-together", test_memory_together);
  return g_test_run ();
}
