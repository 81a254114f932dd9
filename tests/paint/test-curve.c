/* The area under the normal curve: its pixels read back, and its working against Python's
 * statistics.NormalDist. */

#include <math.h>

#include "core/query/correction.h"
#include "core/query/frame.h"
#include "paint/chart.h"
#include "pixels.h"
#include "support/fixtures.h"

#define WIDTH 900
#define HEIGHT 400
#define AT_LEAST(score) PIPSUM_RANGE (score, PIPSUM_OPEN_ABOVE)
#define AT_MOST(score) PIPSUM_RANGE (PIPSUM_OPEN_BELOW, score)

static PipsumLineup *
count (const char *first, const char *second, gboolean mean)
{
  g_autoptr (PipsumRoll) one = fixture_roll (first);
  g_autoptr (PipsumRoll) other = second != NULL ? fixture_roll (second) : NULL;

  return (mean ? pipsum_lineup_new_means : pipsum_lineup_new) (
      (const PipsumRoll *[]){ one, other }, 1 + (other != NULL), NULL, NULL, NULL);
}

static PipsumPlot
paint (const Pixels *pixels, const PipsumLineup *lineup, PipsumRange range, PipsumChart chart)
{
  g_autoptr (PipsumSelection) selection = pipsum_selection_new_range (lineup, range);

  chart.lineup = lineup;
  chart.normal_curve = TRUE;
  chart.frame = pipsum_frame_fit (lineup);
  chart.selection = pipsum_range_is_empty (range) ? NULL : selection;
  return pipsum_chart_paint (&chart, &pixels->canvas);
}

/* Just above the baseline, from the score @from to @to. */
static PipsumBox
get_foot (const PipsumPlot *plot, double from, double to)
{
  const double unit = pipsum_plot_get_pitch (plot) / (double) plot->axes.step;

  return (PipsumBox){ pipsum_plot_get_x (plot, 0) + from * unit,
                      plot->box.y + plot->box.height - 10, (to - from) * unit, 8 };
}

static gboolean
is_yellow (PipsumColour colour)
{
  return colour.red > 0.75 && colour.green > 0.7 && colour.blue < 0.35;
}

static gboolean
is_ink (PipsumColour colour)
{
  return colour.red < 0.5 && colour.green < 0.5 && colour.blue < 0.6;
}

/* The area runs from @from to @to, with the half bars inside its ends if they are @lower and
 * @upper wide. */
static void
assert_area (const Pixels *pixels, const PipsumPlot *plot, double from, double lower, double upper,
             double to)
{
  const double half = MAX (lower, upper);
  const PipsumBox middle = get_foot (plot, from + 1.2 * lower, to - 1.2 * upper);

  if (lower > 0)
    {
      g_assert_cmpfloat (pixels_share (pixels, get_foot (plot, from, from + half), is_yellow), >,
                         0.5);
      g_assert_cmpfloat (
          pixels_share (pixels, get_foot (plot, from - half, from - half / 5), is_ink), ==, 0);
    }
  if (upper > 0)
    {
      g_assert_cmpfloat (pixels_share (pixels, get_foot (plot, to - half, to), is_yellow), >, 0.5);
      g_assert_cmpfloat (pixels_share (pixels, get_foot (plot, to + half / 5, to + half), is_ink),
                         ==, 0);
    }
  g_assert_cmpfloat (pixels_share (pixels, middle, is_yellow), ==, 0);
  g_assert_cmpfloat (pixels_share (pixels, middle, is_ink), >, 0.03);
}

static void
test_areas (void)
{
  const struct
  {
    const char *rolls[2];
    PipsumRange range;
    double area[4];
    gboolean mean;
  } cases[] = {
    { { "2d6" }, { 8, 10 }, { 7.5, 0.5, 0.5, 10.5 } },
    { { "2d6" }, AT_MOST (5), { 3, 0, 0.5, 5.5 } },
    { { "2d6" }, AT_LEAST (9), { 8.5, 0.5, 0, 11 } },
    { { "3d{2,4,6}" }, { 9, 15 }, { 9, 1, 1, 15 } },
    { { "2d6" }, { 8, 10 }, { 7.5, 0.5, 0.5, 10.5 }, TRUE },
    { { "2d6", "3d4" }, { 6, 8 }, { 5.5, 0.5, 0.5, 8.5 } },
  };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      const double *area = cases[i / 2].area;
      g_autoptr (PipsumLineup) lineup =
          count (cases[i / 2].rolls[0], cases[i / 2].rolls[1], cases[i / 2].mean);
      g_auto (Pixels) pixels = pixels_start (WIDTH, HEIGHT);
      const PipsumPlot plot =
          paint (&pixels, lineup, cases[i / 2].range, (PipsumChart){ .log_scale = i % 2 == 1 });

      assert_area (&pixels, &plot, area[0], area[1], area[2], area[3]);
    }
}

/* Even where the bars are hairs, or the curve is a running one. */
static void
test_close_ups (void)
{
  g_autoptr (PipsumLineup) lineup = count ("100d6", NULL, FALSE);
  const PipsumRange ranges[] = { AT_MOST (299), AT_LEAST (600), { 340, 360 } };

  for (guint i = 0; i < 3 * G_N_ELEMENTS (ranges); i++)
    {
      g_auto (Pixels) pixels = pixels_start (WIDTH, HEIGHT);
      const PipsumPlot plot =
          paint (&pixels, lineup, ranges[i / 3], (PipsumChart){ .view = i % 3 });
      const double left = plot.box.x + plot.box.width;

      g_assert_cmpfloat (left, ==, WIDTH - 11 * pixels.canvas.em);
      g_assert_cmpfloat (
          pixels_share (&pixels, (PipsumBox){ left, plot.box.y, WIDTH - left, plot.box.height },
                        is_yellow),
          >, 0.002);
    }
}

static void
test_working (void)
{
  g_autoptr (PipsumLineup) hundred = count ("100d6", NULL, FALSE);
  g_autoptr (PipsumLineup) even = count ("3d{2,4,6}-20", NULL, FALSE);
  g_autoptr (PipsumLineup) means = count ("4d6", "16d6", TRUE);

  assert_take_string (pipsum_correction_dup_working (hundred, &AT_MOST (299)),
                      "299 + 0.5 = 299.5, so z = (299.5 − 350)/17.078 ≈ −2.957\n"
                      "Area = Φ(−2.957) ≈ 0.001553");
  assert_take_string (pipsum_correction_dup_working (even, &PIPSUM_RANGE (-11, -5)),
                      "−10 − 1 = −11, so z = (−11 + 8)/2.828 ≈ −1.061\n"
                      "−6 + 1 = −5, so z = (−5 + 8)/2.828 ≈ 1.061\n"
                      "Area = Φ(1.061) − Φ(−1.061) ≈ 0.7112");
  assert_take_string (pipsum_correction_dup_working (means, &AT_LEAST (63)),
                      "4 dice: 4 − 0.125 = 3.875, so z = (3.875 − 3.5)/0.8539 ≈ 0.439; "
                      "Area = 1 − Φ(0.439) ≈ 0.3303\n"
                      "16 dice: 3.9375 − 0.03125 = 3.90625, so z = (3.90625 − 3.5)/0.427 ≈ 0.952; "
                      "Area = 1 − Φ(0.952) ≈ 0.1707");
  assert_take_string (pipsum_correction_dup_working (even, &PIPSUM_RANGE (-7, -7)),
                      "No bar lies in the range, so the area is 0.");
  assert_take_string (pipsum_correction_dup_working (even, NULL),
                      "The normal curve estimates one range of scores, and this event is not one.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/curve/areas", test_areas);
  g_test_add_func ("/curve/close-ups", test_close_ups);
  g_test_add_func ("/curve/working", test_working);
  return g_test_run ();
}
