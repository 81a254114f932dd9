/* Whatever the locale puts between thousands, Pipsum reads the numbers that it writes. */

#include <locale.h>

#include "core/number/readable.h"
#include "core/number/whole-number.h"
#include "support/fixtures.h"

static struct lconv numbers;

/* Stands in for the C library's, since a real locale takes seconds to compile. */
struct lconv *
localeconv (void)
{
  return &numbers;
}

static void
test_round_trip (void)
{
  /* All that glibc's locales have, then Latin-1's no-break space and two that no locale has. */
  static const char *const separators[] = { "",       ",",      ".",    "'", "\u2019",
                                            "\u202f", "\u066c", "\xa0", "_", ", " };
  static const char *const points[] = { ".", ",", "\u066b" };
  static const gint64 values[] = { 999, 1000, -10000, 1234567, G_MININT64 };

  for (gsize i = 0; i < G_N_ELEMENTS (separators); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (points); j++)
      for (gsize k = 0; k < G_N_ELEMENTS (values); k++)
        {
          g_autofree char *text = NULL;
          g_autoptr (GError) error = NULL;
          gint64 value = 0;

          numbers.thousands_sep = (char *) separators[i];
          numbers.decimal_point = (char *) points[j];
          text = pipsum_readable_integer (values[k]);
          pipsum_whole_number_parse (text, G_MININT64, G_MAXINT64, &value, &error);
          g_assert_no_error (error);
          g_assert_cmpint (value, ==, values[k]);
        }
}

static void
test_swiss (void)
{
  numbers.thousands_sep = (char *) "’";
  numbers.decimal_point = (char *) ".";
  assert_take_string (pipsum_readable_sum (10000), "10’000");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/separators/round-trip", test_round_trip);
  g_test_add_func ("/separators/swiss", test_swiss);
  return g_test_run ();
}
