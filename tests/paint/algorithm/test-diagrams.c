#include "algorithm/narration.h"
#include "algorithm/pace.h"
#include "paint/algorithm/diagram.h"
#include "paint/algorithm/growth.h"
#include "paint/algorithm/ledger.h"

/* What the diagram has in a window of 800×600. */
#define WIDTH 490
#define HEIGHT 280
#define SAMPLES 12

static guint32
to_pixel (PipsumColour colour)
{
  return (guint32) (colour.red * 255 + 0.5) << 16 | (guint32) (colour.green * 255 + 0.5) << 8
         | (guint32) (colour.blue * 255 + 0.5);
}

/* Paints and frees @picture, and counts the pixels in the colours of a cell being written. */
static guint
count_lit_pixels (PipsumPicture *picture, int width, int height)
{
  const PipsumPalette *palette = pipsum_palette_get (FALSE, FALSE);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (surface);
  g_auto (PipsumCanvas) canvas = { 0 };
  const guint32 *pixels;
  guint lit = 0;

  pipsum_canvas_init_paper (&canvas, cr, width, height, 14.67);
  canvas.palette = palette;
  picture->paint (picture->content, &canvas);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);
  pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  for (int i = 0; i < width * height; i++)
    lit += (pixels[i] & 0xffffff) == to_pixel (palette->series[1])
           || (pixels[i] & 0xffffff) == to_pixel (palette->error);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  pipsum_picture_free (picture);
  return lit;
}

static void
assert_lit_cell_stays_in_view (PipsumExercise wanted)
{
  const PipsumExercise exercise = pipsum_trace_limit (wanted);
  g_autoptr (PipsumTrace) trace = pipsum_trace_new (&exercise);
  const guint length = pipsum_trace_get_length (trace);

  for (guint i = 0; i <= SAMPLES + 1; i++)
    {
      const guint position = i > SAMPLES ? length : i * (length - 1) / SAMPLES;
      g_autoptr (PipsumTraceState) state =
          pipsum_trace_state_new (trace, (PipsumMoment){ position });
      const guint lit =
          count_lit_pixels (pipsum_trace_state_dup_picture (state), WIDTH, HEIGHT + 60);

      if (position == 0)
        g_assert_cmpuint (lit, ==, 0);
      else if (position < length)
        g_assert_cmpuint (lit, >, 60);
    }
}

static void
test_lit_cell_stays_in_view (void)
{
  static const int sizes[][2] = { { 1, 1 }, { 4, 1 }, { 1, 6 }, { 3, 6 }, { 11, 6 }, { 16, 20 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      for (guint m = 0; pipsum_methods[m] != NULL; m++)
        assert_lit_cell_stays_in_view (
            (PipsumExercise){ sizes[i][0], sizes[i][1], pipsum_methods[m] });
      for (const PipsumMistake *mistake = pipsum_mistakes; mistake->name != NULL; mistake++)
        assert_lit_cell_stays_in_view (
            (PipsumExercise){ sizes[i][0], sizes[i][1], mistake->method, mistake });
    }
}

/* Painting with no room must leave Cairo in order, and change nothing for the next frame. */
static void
test_no_room (void)
{
  for (guint m = 0; pipsum_methods[m] != NULL; m++)
    {
      g_autoptr (PipsumTrace) trace =
          pipsum_trace_new (&(PipsumExercise){ 4, 6, pipsum_methods[m] });

      for (guint half = 0; half <= 2; half++)
        {
          g_autoptr (PipsumTraceState) state = pipsum_trace_state_new (
              trace, (PipsumMoment){ half * pipsum_trace_get_length (trace) / 2 });
          const guint lit =
              count_lit_pixels (pipsum_trace_state_dup_picture (state), WIDTH, HEIGHT);

          count_lit_pixels (pipsum_trace_state_dup_picture (state), 1, 1);
          g_assert_cmpuint (
              count_lit_pixels (pipsum_trace_state_dup_picture (state), WIDTH, HEIGHT), ==, lit);
        }
    }
}

static void
assert_is_painted_without_value (const PipsumTrace *trace, PipsumMoment moment)
{
  g_autoptr (PipsumTraceState) state = pipsum_trace_state_new (trace, moment);

  g_assert_null (pipsum_trace_state_get_step (state)->value);
  g_assert_cmpuint (count_lit_pixels (pipsum_trace_state_dup_picture (state), WIDTH, HEIGHT), >, 0);
}

static void
test_veiled (void)
{
  for (guint m = 0; pipsum_methods[m] != NULL; m++)
    {
      const PipsumPace pace = { .each_face = TRUE, .predicting = TRUE };
      const PipsumMistake *mistake =
          pipsum_methods[m] == &pipsum_method_one_array ? pipsum_mistake_find ("no-reset") : NULL;
      g_autoptr (PipsumTrace) trace =
          pipsum_trace_new (&(PipsumExercise){ 3, 2, pipsum_methods[m], mistake });

      for (PipsumMoment moment = { 0 };
           moment.position < pipsum_trace_get_length (trace) || moment.veil != PIPSUM_VEIL_NONE;
           moment = pipsum_pace_next (pace, trace, moment))
        if (moment.veil == PIPSUM_VEIL_ASKED)
          {
            assert_is_painted_without_value (trace, moment);
            assert_is_painted_without_value (
                trace, (PipsumMoment){ moment.position, moment.face, PIPSUM_VEIL_HINTED });
          }
    }
}

static void
test_growth (void)
{
  static const int sizes[][2] = { { 1, 1 }, { 11, 6 }, { 1000000, 6 }, { 1000, 10000 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    g_assert_cmpuint (count_lit_pixels (pipsum_growth_dup_picture (sizes[i][0], sizes[i][1], FALSE),
                                        WIDTH, HEIGHT),
                      >, 60);
}

static void
test_ledger_has_dice_that_are_not_drawn (void)
{
  g_autoptr (PipsumLedger) ledger =
      pipsum_ledger_new (&(PipsumExercise){ 40, 2, &pipsum_method_backtracking });
  g_autofree char *text = pipsum_ledger_dup_text (ledger);

  g_assert_true (
      g_str_has_suffix (text, "Dice 40; Rolls Tried 1,099,511,627,776; Table Cells 860\n"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagrams/lit-cell-stays-in-view", test_lit_cell_stays_in_view);
  g_test_add_func ("/diagrams/no-room", test_no_room);
  g_test_add_func ("/diagrams/veiled", test_veiled);
  g_test_add_func ("/diagrams/ledger", test_ledger_has_dice_that_are_not_drawn);
  g_test_add_func ("/diagrams/growth", test_growth);
  return g_test_run ();
}
