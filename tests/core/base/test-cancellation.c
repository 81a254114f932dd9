/* Cancelled work fails cleanly. That it also frees everything is for LeakSanitizer to see. */

#include "core/base/error.h"
#include "core/query/contest.h"
#include "core/query/lineup.h"
#include "support/fixtures.h"
#include "support/watch.h"

static void
test_midway (gconstpointer text)
{
  g_autoptr (PipsumRoll) roll = fixture_roll (text);
  g_autoptr (PipsumDistribution) distribution = NULL;
  g_autoptr (GError) error = NULL;
  PipsumProgress progress = PIPSUM_PROGRESS_INIT;

  watch_progress (watch_cancel_once_begun, NULL);
  distribution = pipsum_distribution_new (roll, &progress, &error);
  watch_progress (NULL, NULL);
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED);
  g_assert_null (distribution);
  g_assert_cmpfloat (pipsum_progress_get_fraction (&progress), >, 0);
  g_assert_cmpfloat (pipsum_progress_get_fraction (&progress), <, 1);
}

static void
assert_cancelled (gconstpointer result, GError **error)
{
  g_assert_error (*error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED);
  g_assert_null (result);
  g_clear_error (error);
}

static void
test_beforehand (void)
{
  static const char *const texts[] = { "2d6", "9d{1,2:3}", "9d6+9d8", "4d6kh3",
                                       "4d6kh3+9d{1,2:3}" };
  PipsumProgress progress = PIPSUM_PROGRESS_INIT;
  GError *error = NULL;

  pipsum_progress_cancel (&progress);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (PipsumDistribution) whole = fixture_distribution (texts[i]);
      const PipsumRoll *roll = pipsum_distribution_get_roll (whole);

      assert_cancelled (pipsum_distribution_new (roll, &progress, &error), &error);
      assert_cancelled (pipsum_lineup_new (&roll, 1, NULL, &progress, &error), &error);
      assert_cancelled (pipsum_contest_new (whole, whole, &progress, &error), &error);
    }
}

static void
test_progress (void)
{
  PipsumProgress progress = PIPSUM_PROGRESS_INIT;

  g_assert_true (pipsum_progress_report (NULL, 0.5, NULL));
  g_assert_true (pipsum_progress_report (&progress, 0.25, NULL));
  g_assert_cmpfloat (pipsum_progress_get_fraction (&progress), ==, 0.25);
  pipsum_progress_cancel (&progress);
  g_assert_false (pipsum_progress_report (&progress, 7, NULL));
  g_assert_cmpfloat (pipsum_progress_get_fraction (&progress), ==, 1);
}

static void
test_stages (void)
{
  PipsumProgress progress = PIPSUM_PROGRESS_INIT;

  pipsum_progress_set_stage (&progress, pipsum_progress_get_stage (&progress), 0.5, 1);
  pipsum_progress_set_stage (&progress, pipsum_progress_get_stage (&progress), 0.25, 0.75);
  pipsum_progress_report (&progress, 1, NULL);
  g_assert_cmpfloat (pipsum_progress_get_fraction (&progress), ==, 0.875);
}

static void
assert_no_fall (PipsumProgress *progress, gpointer data)
{
  double *before = data;
  const double now = pipsum_progress_get_fraction (progress);

  g_assert_cmpfloat (now, >=, *before - 2e-6);
  *before = now;
}

static void
test_never_falls (void)
{
  g_autoptr (PipsumRoll) first =
      fixture_roll ("200d6dl1+300d{1..5,6:5}+100d8kh50+60d20+max(9d6*d8,range(5d9))");
  g_autoptr (PipsumRoll) second = fixture_roll ("100000d6");
  const PipsumRoll *const rolls[] = { first, second };
  PipsumProgress progress = PIPSUM_PROGRESS_INIT;
  double last = 0;

  watch_progress (assert_no_fall, &last);
  pipsum_lineup_unref (pipsum_lineup_new (rolls, 2, NULL, &progress, NULL));
  watch_progress (NULL, NULL);
  g_assert_cmpfloat (last, >, 0.9);

  /* Later work has the whole scale again. */
  pipsum_progress_report (&progress, 0.25, NULL);
  g_assert_cmpfloat (pipsum_progress_get_fraction (&progress), ==, 0.25);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cancellation/progress", test_progress);
  g_test_add_func ("/cancellation/stages", test_stages);
  g_test_add_func ("/cancellation/never-falls", test_never_falls);
  g_test_add_func ("/cancellation/beforehand", test_beforehand);
  g_test_add_data_func ("/cancellation/midway/fair", "10000d6", test_midway);
  g_test_add_data_func ("/cancellation/midway/dropped", "5000d6dl2", test_midway);
  g_test_add_data_func ("/cancellation/midway/loaded", "2000d{1..30,31:5}", test_midway);
  g_test_add_data_func ("/cancellation/midway/pool", "2000d6+2000d8+2000d20", test_midway);
  g_test_add_data_func ("/cancellation/midway/kept", "400d50kh200", test_midway);
  g_test_add_data_func ("/cancellation/midway/product", "3000d{1..5,6:5}+3000d{1:3,2..8}",
                        test_midway);
  g_test_add_data_func ("/cancellation/midway/multiplied", "d3000*d3000", test_midway);
  g_test_add_data_func ("/cancellation/midway/range", "range(100d300)", test_midway);
  g_test_add_data_func ("/cancellation/midway/folded", "product(2d3000)", test_midway);
  g_test_add_data_func ("/cancellation/midway/rounded", "1000000d11", test_midway);
  return g_test_run ();
}
