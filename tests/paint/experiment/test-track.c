#include "paint/experiment/track.h"

#include "../pixels.h"
#include "paint/experiment/commentary.h"
#include "support/fixtures.h"

#define WIDTH 800
#define HEIGHT 450

static void
set_up (PipsumHorses *self, gconstpointer roll)
{
  *self = (PipsumHorses){ fixture_distribution (roll), .length = 3,
                          .standings = pipsum_standings_new () };
  g_assert_true (pipsum_lanes_init (&self->lanes, self->distribution, NULL));
}

static void
tear_down (PipsumHorses *self, gconstpointer roll)
{
  pipsum_horses_clear (self);
}

static void
move (PipsumHorses *self, gint64 score)
{
  g_autoptr (PipsumStandings) before = self->standings;

  self->standings =
      pipsum_standings_new_after (before, pipsum_lanes_find (&self->lanes, score), NULL);
}

static void
test_headlines (PipsumHorses *self, gconstpointer roll)
{
  static const struct
  {
    gint64 score;
    const char *headline;
  } throws[] = {
    { 8, "Horse 8 leads." },
    { 5, "Horses 5 and 8 are neck and neck." },
    { 2, "3 horses share the lead." },
    { 5, "Horse 5 leads." },
    { 5, "Horse 5 wins after 5 throws!" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (throws); i++)
    {
      move (self, throws[i].score);
      assert_take_string (pipsum_horses_dup_headline (self), throws[i].headline);
    }
}

static gboolean
is_first_colour (PipsumColour colour)
{
  return colour.blue > 0.8 && colour.red < 0.2;
}

static void
test_horse_moves (PipsumHorses *self, gconstpointer roll)
{
  for (guint steps = 0; steps <= self->length; steps++)
    {
      g_auto (Pixels) pixels = pixels_start (WIDTH, HEIGHT);
      const PipsumTrack track = { self, .marked = PIPSUM_NO_LANE };
      const PipsumBox lanes = pipsum_paint_track (&track, &pixels.canvas).lanes;
      const double lane = lanes.height / self->lanes.count;
      const PipsumBox home = { 0.8 * WIDTH, lanes.y + 6.2 * lane, 0.18 * WIDTH, 0.6 * lane };

      g_assert_cmpint (pixels_share (&pixels, home, is_first_colour) > 0, ==,
                       steps == self->length);
      move (self, 7);
    }
}

static GBytes *
dup_pixels (const PipsumHorses *horses, const PipsumSecrets *secrets)
{
  g_auto (Pixels) pixels = pixels_start (WIDTH, HEIGHT);
  g_autoptr (PipsumPicture) picture = pipsum_track_dup_picture (horses, secrets);
  cairo_surface_t *surface = cairo_get_target (pixels.canvas.cr);

  picture->paint (picture->content, &pixels.canvas);
  cairo_surface_flush (surface);
  return g_bytes_new (cairo_image_surface_get_data (surface),
                      (gsize) cairo_image_surface_get_stride (surface) * HEIGHT);
}

/* Other chances give the same picture and the same words, unless they are shown. */
static void
test_hidden_chances (PipsumHorses *self, gconstpointer roll)
{
  g_autoptr (PipsumSecrets) secrets = pipsum_secrets_new ();
  GBytes *hidden[2];
  GBytes *shown[2];
  char *words[2];

  self->wins = pipsum_horses_run_many (self, 1, NULL, NULL);
  for (guint i = 0; i < 2; i++)
    {
      hidden[i] = dup_pixels (self, secrets);
      shown[i] = dup_pixels (self, NULL);
      words[i] = pipsum_horses_describe (self, secrets);
      self->wins->chances[0] = 1;
      g_free (self->wins->percentages[0]);
      self->wins->percentages[0] = g_strdup ("99.99999999999%");
    }
  g_assert_true (g_bytes_equal (hidden[0], hidden[1]));
  g_assert_false (g_bytes_equal (shown[0], shown[1]));
  g_assert_cmpstr (words[0], ==, words[1]);
  for (guint i = 0; i < 2; i++)
    {
      g_bytes_unref (hidden[i]);
      g_bytes_unref (shown[i]);
      g_free (words[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/track/headlines", PipsumHorses, "2d6", set_up, test_headlines, tear_down);
  g_test_add ("/track/horse-moves", PipsumHorses, "2d6", set_up, test_horse_moves, tear_down);
  g_test_add ("/track/hidden-chances", PipsumHorses, "2d6", set_up, test_hidden_chances, tear_down);
  return g_test_run ();
}
