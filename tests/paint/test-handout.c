#include <glib/gstdio.h>

#include "paint/bins.h"
#include "paint/palette.h"
#include "paint/render.h"
#include "support/fixtures.h"

static void
test_bins_hold_every_sum_once (void)
{
  static const char *const rolls[] = { "d1",        "2d6",       "d22",
                                       "d23",       "5d6",       "d10000",
                                       "-100d6",    "30d{3,10}", "2d{0,1,5,50,500,5000,50000}",
                                       "1000d6kh5", "1000000d6" };

  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++)
    {
      g_autoptr (PipsumDistribution) distribution = fixture_distribution (rolls[i]);
      g_autoptr (GArray) bins = pipsum_bins_new (distribution, PIPSUM_RANGE_NONE);
      gsize next = 0;

      g_assert_cmpuint (bins->len, <=, PIPSUM_MAX_BINS);
      for (guint bin = 0; bin < bins->len; bin++)
        {
          gsize first = 0;
          const gsize n_rows = pipsum_distribution_find_rows (
              distribution, g_array_index (bins, PipsumRange, bin), &first);

          g_assert_cmpuint (first, ==, next);
          g_assert_cmpuint (n_rows, >, 0);
          next += n_rows;
        }
      g_assert_cmpuint (next, ==, pipsum_distribution_get_n_rows (distribution));
    }
}

static void
test_bins_follow_the_selection (void)
{
  const PipsumRange expected[] = {
    { PIPSUM_OPEN_BELOW, 33 }, { 34, 34 }, { 35, 35 }, { 36, PIPSUM_OPEN_ABOVE }
  };
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("10d6");
  g_autoptr (GArray) bins = pipsum_bins_new (distribution, PIPSUM_RANGE (34, 35));

  g_assert_cmpmem (bins->data, bins->len * sizeof (PipsumRange), expected, sizeof expected);
}

static void
test_bins_stop_at_the_span (void)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("d23+2");
  g_autoptr (GArray) bins = pipsum_bins_new (distribution, PIPSUM_RANGE_NONE);
  g_autoptr (PipsumDistribution) pair = fixture_distribution ("2d12");
  g_autoptr (GArray) pair_bins = pipsum_bins_new (pair, PIPSUM_RANGE_NONE);

  g_assert_cmpint (g_array_index (bins, PipsumRange, 0).from, ==, 3);
  g_assert_cmpint (g_array_index (pair_bins, PipsumRange, pair_bins->len - 1).to, ==, 24);
}

/* The pages of the handout as a PDF reader sees them. */
static GStrv
read_pages (const char *roll, gboolean letter, const char *size)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution (roll);
  g_autoptr (PipsumHandout) handout = pipsum_handout_new (distribution, PIPSUM_RANGE_NONE);
  g_autoptr (GBytes) pdf = pipsum_render_handout (handout, letter, NULL);
  g_autofree char *path = NULL;
  g_autofree char *info = NULL;
  g_autofree char *text = NULL;

  g_close (g_file_open_tmp (NULL, &path, NULL), NULL);
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (pdf, NULL),
                                      (gssize) g_bytes_get_size (pdf), NULL));
  g_assert_true (g_spawn_sync (NULL, (char **) (const char *[]){ "pdfinfo", path, NULL }, NULL,
                               G_SPAWN_SEARCH_PATH, NULL, NULL, &info, NULL, NULL, NULL));
  g_assert_true (
      g_spawn_sync (NULL, (char **) (const char *[]){ "pdftotext", "-layout", path, "-", NULL },
                    NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
  g_remove (path);
  g_assert_true (g_regex_match_simple ("Pages: +2\n", info, 0, 0));
  g_assert_nonnull (strstr (info, size));
  return g_strsplit (text, "\f", -1);
}

static void
test_two_dice (void)
{
  g_auto (GStrv) pages = read_pages ("2d6", FALSE, "(A4)");

  g_assert_nonnull (strstr (pages[0], "in the grid"));
  g_assert_nonnull (strstr (pages[0], "Tally"));
  g_assert_null (strstr (pages[0], "16.67"));
  g_assert_true (g_regex_match_simple ("7 +6 +16.67% +16\\.7", pages[1], 0, 0));
  g_assert_true (strstr (pages[0], "keep a tally") < strstr (pages[0], "in the grid"));
}

static void
test_large_dice_have_no_grid (void)
{
  g_auto (GStrv) twelve = read_pages ("2d12", FALSE, "(A4)");
  g_auto (GStrv) twenty = read_pages ("2d20kh1", FALSE, "(A4)");

  g_assert_nonnull (strstr (twelve[0], "in the grid"));
  g_assert_null (strstr (twenty[0], "in the grid"));
}

static void
test_long_title (void)
{
  g_auto (GStrv) pages = read_pages ("d{1,2,2,3,3,4}+d{1,3,4,5,6,8}", FALSE, "(A4)");

  g_assert_nonnull (strstr (pages[0], "1d{1,2,2,3,3,4}+1d{1,3,4,5,6,8}"));
}

static void
test_many_dice (void)
{
  g_auto (GStrv) hundred = read_pages ("100d6", TRUE, "(letter)");
  g_auto (GStrv) million = read_pages ("1000000d6", FALSE, "(A4)");

  g_assert_null (strstr (hundred[0], "in the grid"));
  g_assert_true (g_regex_match_simple ("At most 299 .* 0.151%", hundred[1], 0, 0));
  g_assert_nonnull (strstr (million[1], "3,500,000 to 3,500,999"));
}

/* The longest upright run of the bars' colour on the answer sheet, with the lowest row of ink. */
static int
measure_tallest_bar (cairo_surface_t *surface, int *bottom)
{
  const PipsumColour bar = pipsum_palette_get (FALSE, FALSE)->series[0];
  const int width = cairo_image_surface_get_width (surface);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  int tallest = 0;

  for (int x = 0; x < width; x++)
    for (int y = 0, run = 0; y < cairo_image_surface_get_height (surface); y++)
      {
        const guint32 pixel = pixels[y * width + x];
        const gboolean in_bar = pixel >> 24 == 0xff && ABS ((pixel & 0xff) - 255 * bar.blue) < 2
                                && ABS ((pixel >> 16 & 0xff) - 255 * bar.red) < 2;

        run = in_bar ? run + 1 : 0;
        tallest = MAX (tallest, run);
        *bottom = pixel != 0 ? MAX (*bottom, y) : *bottom;
      }
  return tallest;
}

static void
test_any_paper (void)
{
  static const char *const rolls[] = { "2d6", "2d12", "100d6" };
  /* A4, Letter and A5, in points. */
  static const int papers[][2] = { { 595, 842 }, { 842, 595 }, { 612, 792 },
                                   { 792, 612 }, { 420, 595 }, { 595, 420 } };

  for (gsize i = 0; i < G_N_ELEMENTS (rolls); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (papers); j++)
      {
        const int height = papers[j][1];
        g_autoptr (PipsumDistribution) distribution = fixture_distribution (rolls[i]);
        g_autoptr (PipsumHandout) handout = pipsum_handout_new (distribution, PIPSUM_RANGE_NONE);
        cairo_surface_t *surface =
            cairo_image_surface_create (CAIRO_FORMAT_ARGB32, papers[j][0], height);
        cairo_t *cr = cairo_create (surface);
        int bottom = 0;

        pipsum_handout_paint (handout, 1, cr, papers[j][0], height);
        cairo_surface_flush (surface);
        g_assert_cmpint (measure_tallest_bar (surface, &bottom), >, height / 20);
        g_assert_cmpint (bottom, <, height - 20);
        cairo_destroy (cr);
        cairo_surface_destroy (surface);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/handout/bins-hold-every-sum-once", test_bins_hold_every_sum_once);
  g_test_add_func ("/handout/bins-follow-the-selection", test_bins_follow_the_selection);
  g_test_add_func ("/handout/bins-stop-at-the-span", test_bins_stop_at_the_span);
  g_test_add_func ("/handout/two-dice", test_two_dice);
  g_test_add_func ("/handout/large-dice-have-no-grid", test_large_dice_have_no_grid);
  g_test_add_func ("/handout/long-title", test_long_title);
  g_test_add_func ("/handout/many-dice", test_many_dice);
  g_test_add_func ("/handout/any-paper", test_any_paper);
  return g_test_run ();
}
