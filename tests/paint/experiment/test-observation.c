#include "paint/experiment/draft.h"
#include "paint/experiment/running.h"
#include "paint/experiment/throw.h"
#include "support/fixtures.h"

typedef struct
{
  GBytes *pixels;
  char *words;
} Impression;

static void
impression_clear (Impression *self)
{
  g_bytes_unref (self->pixels);
  g_free (self->words);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Impression, impression_clear)

/* The rolls of @simulation, held against @roll. */
static Impression
observe (const char *roll, const PipsumSimulation *simulation, gboolean theory, int width,
         int height)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution (roll);
  g_autoptr (PipsumLineup) lineup = pipsum_lineup_new_single (distribution);
  g_autoptr (PipsumEvent) event = fixture_event ("score even");
  g_autoptr (PipsumFrequencies) events = pipsum_frequencies_new (
      distribution, (PipsumEvent *[]){ event, event }, pipsum_simulation_get_tally (simulation));
  const gsize n_rows = pipsum_lineup_get_n_rows (lineup);
  const PipsumPrediction prediction = { theory ? PIPSUM_PREDICT_HANDS : PIPSUM_PREDICT_SHAPE,
                                        n_rows <= PIPSUM_MAX_POINTED ? n_rows : 0,
                                        { 3 } };
  const PipsumObservation observation = { lineup, pipsum_simulation_get_tally (simulation),
                                          simulation, "Rolls", theory };
  const PipsumObservation full = {
    lineup,
    observation.tally,
    simulation,
    "Rolls",
    theory,
    .groups = pipsum_simulation_get_groups (simulation),
    .prediction = prediction.n_values > 0 ? &prediction : NULL,
    .events = events,
    .follow_event = TRUE,
  };
  g_autofree char *histogram = pipsum_class_describe (&full);
  g_autofree char *average = pipsum_average_describe (&observation);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  g_auto (PipsumCanvas) canvas = { 0 };
  GBytes *pixels;

  pipsum_canvas_init_paper (&canvas, cr, width, height, 14);
  pipsum_observation_paint (&observation, &canvas);
  pipsum_paint_class (&full, &canvas);
  pipsum_paint_average (&full, &canvas);
  pipsum_prediction_draft_paint (&(PipsumPredictionDraft){ lineup, prediction, -1 }, &canvas);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);
  pixels = g_bytes_new (cairo_image_surface_get_data (surface),
                        (gsize) cairo_image_surface_get_stride (surface) * height);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return (Impression){ pixels, g_strconcat (histogram, average, NULL) };
}

static PipsumSimulation *
simulate (const char *text, guint64 n_rolls)
{
  g_autoptr (PipsumRoll) roll = fixture_roll (text);
  PipsumSimulation *simulation = pipsum_simulation_new (roll, 1);
  const guint n_groups = MIN (n_rolls, PIPSUM_MAX_GROUPS);

  g_assert_true (pipsum_simulation_run_groups (simulation, n_groups,
                                               n_groups > 0 ? n_rolls / n_groups : 0, NULL, NULL));
  return simulation;
}

/* Rolls with the same sums and very different chances look the same, down to the pixel. */
static void
test_nothing_given_away (void)
{
  static const char *const pairs[][2] = { { "2d6", "d{2..11,12:9}" },
                                          { "200d6", "d{200..1199,1200:5000}" } };
  static const guint sizes[] = { 0, 1, 500 };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    for (guint j = 0; j < G_N_ELEMENTS (sizes); j++)
      for (gboolean theory = FALSE; theory <= TRUE; theory++)
        {
          g_autoptr (PipsumSimulation) rolls = simulate (pairs[i][0], sizes[j]);
          g_auto (Impression) one = observe (pairs[i][0], rolls, theory, 600, 500);
          g_auto (Impression) other = observe (pairs[i][1], rolls, theory, 600, 500);

          g_assert_cmpint (g_bytes_equal (one.pixels, other.pixels), ==, !theory);
          g_assert_cmpint (g_str_equal (one.words, other.words), ==, !theory);
        }
}

static void
test_extremes (void)
{
  static const char *const rolls[] = {
    "1d1",           "1000000d{1000000000}", "1000d{999999999,1000000000}", "d{-5000000,1,5000000}",
    "-3d{10,20,30}", "d{1:1000000000,2}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++)
    for (int size = 1; size <= 1000; size *= 10)
      {
        g_autoptr (PipsumSimulation) simulation = simulate (rolls[i], 3);
        g_auto (Impression) hidden = observe (rolls[i], simulation, FALSE, size, size);
        g_auto (Impression) shown = observe (rolls[i], simulation, TRUE, size, size);

        g_assert_true (size < 1000 || !g_bytes_equal (hidden.pixels, shown.pixels));
      }
}

static void
assert_runs (const PipsumObservation *observation, const PipsumTracePoint *expected, guint n_points)
{
  g_autoptr (GArray) points = pipsum_running_dup_points (observation);

  g_assert_cmpmem (points->data, points->len * sizeof *expected, expected,
                   n_points * sizeof *expected);
}

/* One group rolled 2 and 4, and the other 6 and then 8. */
static void
test_running_real_rolls (void)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("2d6");
  g_autoptr (PipsumEvent) event = fixture_event ("sum < 7");
  g_autoptr (PipsumGroups) groups = pipsum_groups_new ();
  g_autoptr (PipsumFrequencies) events = NULL;
  PipsumObservation observation = { .groups = groups, .throws = (const gint64[]){ 6, 8 } };

  for (gint64 low = 2; low <= 6; low += 4)
    {
      g_autoptr (PipsumTally) tally = pipsum_tally_new ();

      pipsum_tally_set (tally, low, 1, NULL);
      pipsum_tally_set (tally, low + 2, 1, NULL);
      pipsum_groups_append (groups, NULL, tally, NULL);
    }
  observation.tally = pipsum_groups_get_total (groups);
  events =
      pipsum_frequencies_new (distribution, (PipsumEvent *[]){ event, NULL }, observation.tally);
  observation.events = events;

  assert_runs (&observation, (const PipsumTracePoint[]){ { 2, 3 }, { 4, 5 } }, 2);
  observation.n_throws = 2;
  assert_runs (&observation, (const PipsumTracePoint[]){ { 2, 3 }, { 3, 4 }, { 4, 5 } }, 3);
  observation.follow_event = TRUE;
  assert_runs (&observation, (const PipsumTracePoint[]){ { 2, 1 }, { 3, 1 }, { 4, 0.75 } }, 3);
}

static void
test_throw_in_words (void)
{
  gint64 faces[] = { 4, 1, 6 };
  gboolean kept[] = { TRUE, FALSE, TRUE };
  const PipsumFall again[] = { { 3, 0, TRUE }, { 1, 0, TRUE }, { 2, 2, FALSE }, { 6, 2, TRUE } };
  g_autoptr (GArray) falls = g_array_new (FALSE, FALSE, sizeof (PipsumFall));
  g_autoptr (PipsumRoll) sum = fixture_roll ("3d6kh2");
  g_autoptr (PipsumRoll) product = fixture_roll ("2d3!!kh*d6ro2");

  assert_take_string (pipsum_throw_describe (&(PipsumThrow){ 10, 3, faces, kept, falls }, sum),
                      "The dice show 4, 1 (dropped), 6, and the sum is 10.");
  g_array_append_vals (falls, again, G_N_ELEMENTS (again));
  assert_take_string (pipsum_throw_describe (&(PipsumThrow){ 24, 3, faces, kept, falls }, product),
                      "The dice show 3 + 1, 1 (dropped), 2 rerolled to 6, and the score is 24.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/observation/nothing-given-away", test_nothing_given_away);
  g_test_add_func ("/observation/extremes", test_extremes);
  g_test_add_func ("/observation/running-real-rolls", test_running_real_rolls);
  g_test_add_func ("/observation/throw-in-words", test_throw_in_words);
  return g_test_run ();
}
