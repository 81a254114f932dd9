/* The normal estimates, against the C library's erfcl(), which reaches 10⁻⁴⁹⁰⁰. */

#include <math.h>
#include <stdlib.h>

#include "core/query/normal.h"
#include "support/fixtures.h"
#include "support/random-roll.h"

typedef struct
{
  const char *text;
  long double mean, variance, step;
} Bell;

static const Bell bells[] = {
  { "2d6", 7, 35 / 6.0L, 1 },
  { "1000d6", 3500, 35000 / 12.0L, 1 },
  { "30d{0,4}-100", -40, 120, 4 },
  { "24d{0:35,1}", 24 / 36.0L, 24 * 35 / 1296.0L, 1 },
  { "2d6+1000000000", 1000000007, 35 / 6.0L, 1 },
};

static long double
find_area (const Bell *bell, PipsumRange range, gboolean corrected)
{
  const long double margin = corrected ? bell->step / 2 : 0;
  const long double from = (range.from - bell->mean - margin) / sqrtl (2 * bell->variance);
  const long double to = (range.to - bell->mean + margin) / sqrtl (2 * bell->variance);

  /* From the nearer tail, or the subtraction would cancel. */
  return (from > 0 ? erfcl (from) - erfcl (to) : erfcl (-to) - erfcl (-from)) / 2;
}

static char *
print_area (const PipsumDistribution *distribution, PipsumRange range, gboolean corrected,
            int digits)
{
  g_autoptr (PipsumDecimal) area =
      pipsum_normal_round (distribution, range, corrected, PIPSUM_SIGNIFICANT (digits));

  return pipsum_decimal_to_string (area);
}

static void
check_area (const Bell *bell, const PipsumDistribution *distribution, PipsumRange range,
            gboolean corrected)
{
  g_autofree char *text = print_area (distribution, range, corrected, 15);
  const long double expected = find_area (bell, range, corrected);

  if (fabsl (strtold (text, NULL) - expected) > 6e-15L * expected)
    g_error ("%s from %ld to %ld: %s, not %.17Lg", bell->text, range.from, range.to, text,
             expected);
}

static void
test_areas (void)
{
  g_autoptr (GRand) source = random_source_new ();

  for (const Bell *bell = bells; bell < bells + G_N_ELEMENTS (bells); bell++)
    {
      g_autoptr (PipsumDistribution) distribution = fixture_distribution (bell->text);

      for (int i = 0; i < 200; i++)
        {
          const PipsumRange range =
              random_range (source, pipsum_distribution_get_span (distribution));

          if (!pipsum_range_is_empty (range))
            check_area (bell, distribution, range, i % 2);
        }
    }
}

/* The figure printed in Cross Validated question 11337. */
static void
test_published (void)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("100d6");

  assert_take_string (print_area (distribution, PIPSUM_RANGE (PIPSUM_OPEN_BELOW, 299), TRUE, 7),
                      "0.001553355");
}

static void
test_exact_areas (void)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("2d6");

  assert_take_string (print_area (distribution, PIPSUM_RANGE_ALL, TRUE, 15), "1");
  assert_take_string (print_area (distribution, PIPSUM_RANGE (7, 7), FALSE, 15), "0");
  assert_take_string (print_area (distribution, PIPSUM_RANGE (7, PIPSUM_OPEN_ABOVE), FALSE, 15),
                      "0.5");
  assert_take_string (
      print_area (distribution, PIPSUM_RANGE (-1000000000000, 1000000000000), FALSE, 15), "1");
}

static void
test_needs_two_sums (void)
{
  g_autoptr (PipsumDistribution) constant = fixture_distribution ("3d{4,9:0}");
  g_autoptr (PipsumDistribution) coin = fixture_distribution ("d2");

  g_assert_false (pipsum_normal_exists (constant));
  g_assert_true (pipsum_normal_exists (coin));
}

static void
check_curve_at (const Bell *bell, const PipsumCurve *curve, gint64 sum)
{
  const long double density =
      expl (-powl (sum - bell->mean, 2) / (2 * bell->variance)) / sqrtl (2 * G_PI * bell->variance);

  for (PipsumView view = PIPSUM_VIEW_EXACTLY; view <= PIPSUM_VIEW_AT_MOST; view++)
    {
      const long double height = view == PIPSUM_VIEW_EXACTLY
                                     ? density * bell->step
                                     : find_area (bell, pipsum_range_for_view (view, sum), TRUE);

      g_assert_cmpfloat_with_epsilon (pipsum_curve_get_log (curve, view, sum),
                                      (double) log10l (height), 1e-3);
    }
}

static void
test_curves (void)
{
  for (const Bell *bell = bells; bell < bells + G_N_ELEMENTS (bells); bell++)
    {
      g_autoptr (PipsumDistribution) distribution = fixture_distribution (bell->text);
      const PipsumCurve curve = pipsum_normal_get_curve (distribution);
      const PipsumRange span = pipsum_distribution_get_span (distribution);

      for (gint64 sum = span.from; sum <= span.to; sum++)
        check_curve_at (bell, &curve, sum);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/normal/areas", test_areas);
  g_test_add_func ("/normal/published", test_published);
  g_test_add_func ("/normal/exact-areas", test_exact_areas);
  g_test_add_func ("/normal/needs-two-sums", test_needs_two_sums);
  g_test_add_func ("/normal/curves", test_curves);
  return g_test_run ();
}
