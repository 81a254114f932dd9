/* Two rolls with the same scores and other chances cannot be told apart while answers are hidden.
 */

#include "harness.h"
#include "ui/distribution/chart-view.h"

#define WIDTH 900
#define HEIGHT 400

/* All below the legend, which names the roll. */
static GBytes *
take_impression (PipsumWindow *window, const char *rolls, gint64 revealed)
{
  const PipsumDistributionState *state =
      pipsum_distribution_model_get_state (harness_get_distribution (window));
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  const gsize stride = cairo_image_surface_get_stride (surface);
  cairo_t *cr = cairo_create (surface);
  g_auto (PipsumCanvas) canvas = { 0 };
  PipsumChart chart;
  GBytes *pixels;
  gsize top;

  harness_roll (window, rolls);
  if (revealed != 0)
    pipsum_answers_reveal (pipsum_rolls_get_answers (harness_get_rolls (window)),
                           PIPSUM_SECRET (state->view, revealed));
  chart = pipsum_chart_of_state (state);
  pipsum_canvas_init_paper (&canvas, cr, WIDTH, HEIGHT, 12);
  top = (gsize) pipsum_chart_paint (&chart, &canvas).box.y;
  cairo_surface_flush (surface);
  pixels =
      g_bytes_new (cairo_image_surface_get_data (surface) + top * stride, (HEIGHT - top) * stride);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return pixels;
}

static gboolean
look_alike (PipsumWindow *window, const char *one, const char *other, gint64 revealed)
{
  g_autoptr (GBytes) first = take_impression (window, one, revealed);
  g_autoptr (GBytes) second = take_impression (window, other, revealed);

  g_test_message ("%s against %s", one, other);
  return g_bytes_equal (first, second);
}

static void
test_same_chart (void)
{
  static const char *const pairs[][2] = {
    { "2d6", "1d11+1" },
    { "3d6", "4d6kh3" },
    { "200d6", "200d{1:9,2,3,4,5,6}" },
    { "2d6 1d12", "1d11+1 d{1:5,2,3,4,5,6,7,8,9,10,11,12}" },
  };
  /* Each adds to those before it. */
  static const char *const steps[][2] = {
    { "view", "exactly" },       { "normal-curve", NULL },    { "log-scale", NULL },
    { "view", "at-least" },      { "view", "at-most" },       { "view", "exactly" },
    { "event-a", "score even" }, { "event-b", "score >= 9" }, { "relation", "given" },
  };
  PipsumWindow *window = harness_open ();

  for (guint pair = 0; pair < G_N_ELEMENTS (pairs); pair++)
    g_assert_false (look_alike (window, pairs[pair][0], pairs[pair][1], 0));
  harness_act (window, "hide-answers", NULL);
  for (guint step = 0; step < G_N_ELEMENTS (steps); step++)
    {
      harness_act (window, steps[step][0], steps[step][1]);
      for (guint pair = 0; pair < G_N_ELEMENTS (pairs); pair++)
        g_assert_true (look_alike (window, pairs[pair][0], pairs[pair][1], 0));
    }
  harness_close (window);
}

/* Both dice show 1 with the chance 1/12, and their tallest bars are 7/12 and 3/12. */
static void
test_one_bar_tells_no_other (void)
{
  static const char *const one = "d{1,2,3,4,5,6:7}";
  static const char *const other = "d{1,2:2,3:2,4:2,5:2,6:3}";
  PipsumWindow *window = harness_open ();

  harness_act (window, "hide-answers", NULL);
  g_assert_true (look_alike (window, one, other, 1));
  g_assert_false (look_alike (window, one, other, 6));
  harness_close (window);
}

static void
test_picture_title (void)
{
  PipsumWindow *window = harness_open ();
  const PipsumDistributionState *state =
      pipsum_distribution_model_get_state (harness_get_distribution (window));

  harness_act (window, "event-a", "sum = 7");
  for (gboolean hidden = FALSE; hidden <= TRUE; hidden++)
    {
      const PipsumChart chart = pipsum_chart_of_state (state);
      g_autoptr (PipsumPicture) picture = pipsum_chart_dup_picture (&chart);

      g_assert_nonnull (strstr (picture->title, "Sum 7"));
      g_assert_cmpint (strstr (picture->title, "16.67") == NULL, ==, hidden);
      harness_act (window, "hide-answers", NULL);
    }
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/hidden-chart/same-chart", test_same_chart);
  g_test_add_func ("/hidden-chart/one-bar-tells-no-other", test_one_bar_tells_no_other);
  g_test_add_func ("/hidden-chart/picture-title", test_picture_title);
  return g_test_run ();
}
