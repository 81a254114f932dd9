/* Paints charts into memory and reads the pixels back. */

#include <math.h>

#include "core/dice/notation.h"
#include "core/query/frame.h"
#include "paint/chart.h"

#define WIDTH 700
#define HEIGHT 400

typedef struct
{
  PipsumLineup *lineup;
  cairo_surface_t *surface;
  PipsumPlot plot;
} Painted;

static void
painted_clear (Painted *self)
{
  pipsum_lineup_unref (self->lineup);
  cairo_surface_destroy (self->surface);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Painted, painted_clear)

/* @chart has all but its lineup; an empty frame stands for the fitted one. */
static Painted
paint (const char *rolls, PipsumChart chart)
{
  g_auto (GStrv) texts = g_strsplit (rolls, " ", -1);
  g_autoptr (GPtrArray) parsed =
      g_ptr_array_new_with_free_func ((GDestroyNotify) pipsum_roll_unref);
  g_auto (PipsumCanvas) canvas = { 0 };
  Painted painted = { .surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT) };
  cairo_t *cr = cairo_create (painted.surface);

  for (char **text = texts; *text != NULL; text++)
    g_ptr_array_add (parsed, pipsum_roll_parse (*text, NULL, NULL));
  chart.lineup = painted.lineup =
      pipsum_lineup_new ((const PipsumRoll *const *) parsed->pdata, parsed->len, NULL, NULL, NULL);
  if (chart.frame.from == chart.frame.to)
    chart.frame = pipsum_frame_fit (chart.lineup);

  pipsum_canvas_init_paper (&canvas, cr, WIDTH, HEIGHT, 14);
  pipsum_canvas_set_colour (&canvas, canvas.palette->background);
  cairo_paint (cr);
  painted.plot = pipsum_chart_paint (&chart, &canvas);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (painted.surface);
  return painted;
}

/* The pixels of a roll's colour in one column of the plot. */
static int
count_pixels (const Painted *self, guint series, int x)
{
  const PipsumColour colour = pipsum_palette_get (FALSE, FALSE)->series[series];
  const guint32 wanted =
      (guint32) (lround (colour.red * 255) << 16 | lround (colour.green * 255) << 8
                 | lround (colour.blue * 255));
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (self->surface);
  int count = 0;

  for (int y = (int) self->plot.box.y; y < HEIGHT; y++)
    count += (pixels[y * WIDTH + x] & 0xffffff) == wanted;
  return count;
}

static int
measure_bar (const Painted *self, gint64 sum)
{
  return count_pixels (self, 0, (int) pipsum_plot_get_x (&self->plot, sum));
}

static void
test_heights (void)
{
  g_auto (Painted) exactly = paint ("2d6", (PipsumChart){ 0 });
  g_auto (Painted) at_least = paint ("2d6", (PipsumChart){ .view = PIPSUM_VIEW_AT_LEAST });
  int left = 36;

  for (int sum = 2; sum <= 12; sum++)
    {
      const int ways = 6 - ABS (sum - 7);

      g_assert_cmpfloat_with_epsilon (measure_bar (&exactly, sum),
                                      measure_bar (&exactly, 7) * ways / 6.0, 1.5);
      g_assert_cmpfloat_with_epsilon (measure_bar (&at_least, sum),
                                      at_least.plot.box.height * left / 36, 1.5);
      left -= ways;
    }
}

static void
test_gaps_and_rare_sums (void)
{
  g_auto (Painted) gaps = paint ("2d{0,1,10}", (PipsumChart){ 0 });
  g_auto (Painted) rare = paint ("1d{1,2:1000000000}", (PipsumChart){ 0 });
  g_auto (Painted) spike = paint ("1d{1..4999,5000:1000,5001..9999}", (PipsumChart){ 0 });
  g_auto (Painted) lines = paint ("2d{0,1,1000} 2d{0,2,1000}", (PipsumChart){ 0 });
  int tallest = 0;

  g_assert_cmpint (measure_bar (&gaps, 5), ==, 0);
  g_assert_cmpint (measure_bar (&lines, 500), ==, 0);
  g_assert_cmpint (measure_bar (&gaps, 20), >, 0);
  g_assert_cmpint (measure_bar (&rare, 1), ==, 1);

  /* One sum among the fifteen that share a pixel. */
  for (int x = 0; x < WIDTH; x++)
    tallest = MAX (tallest, count_pixels (&spike, 0, x));
  g_assert_cmpfloat (tallest, >, 0.8 * spike.plot.box.height);
}

static void
test_far_tail (void)
{
  /* 1, 1000 and 500500 ways, of which no double holds the probability. */
  g_auto (Painted) linear = paint ("1000d6", (PipsumChart){ .frame = { 1000, 1004 } });
  g_auto (Painted) logarithmic =
      paint ("1000d6", (PipsumChart){ .frame = { 1000, 1004 }, .log_scale = TRUE });
  const double decade =
      logarithmic.plot.box.height / (double) (logarithmic.plot.last - logarithmic.plot.first);

  g_assert_cmpfloat (measure_bar (&linear, 1004), >, linear.plot.box.height / 2);
  g_assert_cmpfloat_with_epsilon (
      measure_bar (&logarithmic, 1001) - measure_bar (&logarithmic, 1000), 3 * decade, 1.5);
}

static void
test_equal_rolls_all_show (void)
{
  static const char *const lineups[] = { "d{1,2,2,3,3,4}+d{1,3,4,5,6,8} 2d6",
                                         "200 200 200 200 200 200" };

  for (guint i = 0; i < G_N_ELEMENTS (lineups); i++)
    {
      g_auto (Painted) painted = paint (lineups[i], (PipsumChart){ 0 });

      for (guint series = 0; series < pipsum_lineup_get_size (painted.lineup); series++)
        {
          int count = 0;

          for (int x = 0; x < WIDTH; x++)
            count += count_pixels (&painted, series, x);
          g_assert_cmpint (count, >, 150);
        }
    }
}

static void
test_extremes (void)
{
  static const char *const lineups[] = {
    "d1",         "d1 d1",    "1000000d{1000000000} -1000000d{1000000000}", "2d{0,1,5000000}",
    "1000000d11", "1000d6kh1"
  };

  for (guint i = 0; i < G_N_ELEMENTS (lineups); i++)
    for (int view = 0; view < 3; view++)
      {
        g_auto (Painted) painted =
            paint (lineups[i],
                   (PipsumChart){ .view = view, .log_scale = view == 1, .normal_curve = TRUE });

        g_assert_cmpfloat (painted.plot.box.width, >, WIDTH / 2.0);
        g_assert_cmpint ((painted.plot.last - painted.plot.first) / painted.plot.stride, <=, 10);
      }
}

/* 14 sums from 2 to 72, of which the closest would be 9 pixels apart. */
static void
test_few_and_far_apart (void)
{
  g_auto (Painted) closed = paint ("2d{1,2,3,10,36}", (PipsumChart){ 0 });
  g_auto (Painted) curved = paint ("2d{1,2,3,10,36}", (PipsumChart){ .normal_curve = TRUE });

  g_assert_cmpfloat (pipsum_plot_get_pitch (&closed.plot), >, WIDTH / 16.0);
  for (gsize row = 0; row < pipsum_lineup_get_n_rows (closed.lineup); row++)
    {
      const gint64 sum = pipsum_lineup_get_sum (closed.lineup, row);
      const double x = pipsum_plot_get_x (&closed.plot, sum);

      g_assert_cmpint (count_pixels (&closed, 0, (int) x + 15), >, 50);
      g_assert_cmpfloat (pipsum_plot_get_sum (&closed.plot, x + 15), ==, (double) sum);
    }
  g_assert_cmpuint (curved.plot.axes.n_slots, ==, 0);
}

static void
test_strides (void)
{
  static const double cases[][2] = { { 0.2, 1 },  { 1, 1 },     { 1.1, 2 },     { 2.5, 5 },
                                     { 5.5, 10 }, { 180, 200 }, { 5001, 10000 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (pipsum_round_stride (cases[i][0]), ==, (gint64) cases[i][1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chart/heights", test_heights);
  g_test_add_func ("/chart/gaps-and-rare-sums", test_gaps_and_rare_sums);
  g_test_add_func ("/chart/few-and-far-apart", test_few_and_far_apart);
  g_test_add_func ("/chart/far-tail", test_far_tail);
  g_test_add_func ("/chart/equal-rolls-all-show", test_equal_rolls_all_show);
  g_test_add_func ("/chart/extremes", test_extremes);
  g_test_add_func ("/chart/strides", test_strides);
  return g_test_run ();
}
