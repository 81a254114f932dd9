/* Published answers from data/reference-values.tsv, and exact ones for other scores than sums from
 * data/scores.tsv. */

#include "support/fixtures.h"

enum
{
  COLUMN_ROLL,
  COLUMN_FROM,
  COLUMN_TO,
  COLUMN_KEY,
  COLUMN_VALUE,
  COLUMN_SOURCE,
  N_COLUMNS
};

static gint64
read_end (const char *text, gint64 open)
{
  return *text == '\0' ? open : g_ascii_strtoll (text, NULL, 10);
}

static char *
list_ways (const PipsumDistribution *distribution)
{
  GString *text = g_string_new (NULL);

  for (gsize row = 0; row < pipsum_distribution_get_n_rows (distribution); row++)
    {
      const gint64 sum = pipsum_distribution_get_sum (distribution, row);
      g_autoptr (PipsumChance) chance =
          pipsum_distribution_dup_chance (distribution, PIPSUM_RANGE (sum, sum));

      g_string_append (text, row > 0 ? " " : "");
      pipsum_chance_print (chance, PIPSUM_MEASURE_WAYS, '.', text);
    }
  return g_string_free (text, FALSE);
}

static char *
answer (const PipsumDistribution *distribution, PipsumRange range, const char *key)
{
  g_autoptr (PipsumChance) chance = pipsum_distribution_dup_chance (distribution, range);
  g_autoptr (PipsumDecimal) mean = NULL;

  if (g_str_equal (key, "all_ways"))
    return list_ways (distribution);
  if (g_str_equal (key, "ways"))
    return pipsum_chance_to_string (chance, PIPSUM_MEASURE_WAYS);
  if (g_str_equal (key, "probability"))
    return pipsum_chance_to_string (chance, PIPSUM_MEASURE_PROBABILITY);

  g_assert_cmpstr (key, ==, "mean");
  mean = pipsum_decimal_new_rational (pipsum_distribution_get_mean (distribution),
                                      PIPSUM_FILE_PRECISION);
  return pipsum_decimal_to_string (mean);
}

static void
test_line (gconstpointer line)
{
  g_auto (GStrv) cells = g_strsplit (line, "\t", -1);
  g_autoptr (PipsumDistribution) distribution = NULL;
  PipsumRange range;

  g_assert_cmpuint (g_strv_length (cells), ==, N_COLUMNS);
  g_test_message ("%s: %s", cells[COLUMN_ROLL], cells[COLUMN_SOURCE]);
  distribution = fixture_distribution (cells[COLUMN_ROLL]);
  range = PIPSUM_RANGE (read_end (cells[COLUMN_FROM], PIPSUM_OPEN_BELOW),
                        read_end (cells[COLUMN_TO], PIPSUM_OPEN_ABOVE));
  assert_take_string (answer (distribution, range, cells[COLUMN_KEY]), cells[COLUMN_VALUE]);
}

/* The line is written afresh from its roll and its score. */
static void
test_score_line (gconstpointer line)
{
  g_auto (GStrv) cells = g_strsplit (line, "\t", -1);
  g_autoptr (PipsumDistribution) distribution = fixture_distribution (cells[0]);
  const PipsumRange span = pipsum_distribution_get_span (distribution);
  const gint64 score = g_ascii_strtoll (cells[4], NULL, 10);
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  char written[256];

  pipsum_distribution_count_ways (distribution, PIPSUM_RANGE (score, score), &ways);
  gmp_snprintf (written, sizeof written, "%s\t%ld\t%ld\t%Qd\t%ld\t%Zd\t%Zd", cells[0], span.from,
                span.to, pipsum_distribution_get_mean (distribution), score, &ways,
                pipsum_distribution_get_outcomes (distribution));
  g_assert_cmpstr (written, ==, line);
}

static void
add_lines (const char *name, GTestDataFunc test)
{
  g_autofree char *file = g_test_build_filename (G_TEST_DIST, "data", name, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = NULL;
  g_auto (GStrv) lines = NULL;

  g_file_get_contents (file, &contents, NULL, &error);
  g_assert_no_error (error);
  lines = g_strsplit (g_strchomp (contents), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), >, 1);

  for (guint i = 1; lines[i] != NULL; i++)
    {
      g_autofree char *path = g_strdup_printf ("/reference/%s/line-%u", name, i + 1);

      g_test_add_data_func_full (path, g_strdup (lines[i]), test, g_free);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_lines ("reference-values.tsv", test_line);
  add_lines ("scores.tsv", test_score_line);
  return g_test_run ();
}
