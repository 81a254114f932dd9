/* The views, predictions, tapping, events and working, with the real pointer and keyboard. */

#include "model/experiment/experiment-groups.h"
#include "scene.h"
#include "support/fixtures.h"
#include "ui/experiment/snapshot.h"

static const PipsumExperimentModels *
get_models (const Scene *self)
{
  return pipsum_workspace_get_experiment_models (pipsum_window_get_workspace (self->window));
}

/* At shares of the width and height of the widget @id. */
static void
point (const Scene *self, const char *id, double x, double y, const char *how)
{
  GtkWidget *widget = harness_find_id (self->page, id);

  g_assert_true (gtk_widget_get_mapped (widget));
  harness_point (widget, x * gtk_widget_get_width (widget), y * gtk_widget_get_height (widget),
                 how);
  scene_settle (self);
}

static void
click (const Scene *self, const char *id)
{
  point (self, id, 0.5, 0.5, "click 1");
}

static void
press (const Scene *self, const char *keys)
{
  g_autofree char *how = g_strconcat ("key ", keys, NULL);

  point (self, "views", 0.99, 0, how);
}

static gboolean
is_shown (const Scene *self, const char *id)
{
  return gtk_widget_get_mapped (harness_find_id (self->page, id));
}

static void
on_written (const PipsumCanvas *canvas, PipsumBox box)
{
  g_string_append_printf (g_object_get_data (G_OBJECT (canvas->layout), "text"), "%s\n",
                          pango_layout_get_text (canvas->layout));
}

/* All the text of the picture that would be exported. */
static char *
read_picture (const Scene *self)
{
  g_autoptr (PipsumExport) export = harness_take_export (self->window, "export-picture");
  const PipsumPicture *picture = export->content;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (surface);
  g_auto (PipsumCanvas) canvas = { 0 };
  GString *text = g_string_new (NULL);

  pipsum_canvas_init_paper (&canvas, cr, 860, 500, 16);
  g_object_set_data (G_OBJECT (canvas.layout), "text", text);
  canvas.on_written = on_written;
  picture->paint (picture->content, &canvas);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return g_string_free (text, FALSE);
}

static gboolean
picture_says (const Scene *self, const char *words)
{
  g_autofree char *text = read_picture (self);

  return strstr (text, words) != NULL;
}

static void
test_groups (Scene *self, gconstpointer roll)
{
  click (self, "groups_button");
  g_assert_true (harness_shows (self->page, "12 groups of 30 rolls"));
  click (self, "simulate");
  g_assert_true (picture_says (self, "Group 12: 30 rolls"));
  g_assert_true (picture_says (self, "Whole class: 360 simulated rolls"));

  harness_type (harness_find_id (self->page, "n_groups"), "40");
  press (self, "ctrl+shift+g");
  g_assert_cmpuint (scene_count_rolls (self), ==, 1200);
  g_assert_true (picture_says (self, "40\n"));
  press (self, "ctrl+1");
  g_assert_true (is_shown (self, "histogram"));
}

static void
test_tapping (Scene *self, gconstpointer roll)
{
  g_assert_false (is_shown (self, "tap"));
  click (self, "real");
  click (self, "histogram");
  g_assert_cmpuint (scene_count_rolls (self), ==, 0);
  g_assert_true (harness_shows (self->window, "turn on Tap In"));

  click (self, "tap");
  point (self, "histogram", 0.52, 0.5, "click --repeat 2 --delay 20 1");
  point (self, "histogram", 0.98, 0.5, "click 1");
  point (self, "histogram", 0.52, 0.01, "click 1");
  point (self, "histogram", 0.52, 0.5, "click 3");
  press (self, "3 Return 1 3 Return");
  g_assert_true (harness_shows (self->page, "7  7  12  3"));
  g_assert_true (harness_shows (self->page, "cannot score “13”"));
  g_assert_cmpuint (scene_count_rolls (self), ==, 4);

  click (self, "take_back");
  press (self, "ctrl+z");
  g_assert_cmpuint (pipsum_tally_get_count (scene_get_tally (self), 7), ==, 2);
  g_assert_cmpuint (scene_count_rolls (self), ==, 2);
  press (self, "Escape");
  click (self, "histogram");
  g_assert_cmpuint (scene_count_rolls (self), ==, 2);
}

static void
test_real_groups (Scene *self, gconstpointer roll)
{
  scene_type_count (self, 7, "2");
  g_assert_true (pipsum_experiment_add_group (self->experiment, NULL));
  pipsum_experiment_rename_group (self->experiment, "<b>&%s");
  press (self, "ctrl+k");
  press (self, "5 Return");
  g_assert_true (harness_shows (self->page, "Counting for <b>&%s"));
  click (self, "groups_button");
  g_assert_false (is_shown (self, "simulate"));
  g_assert_true (picture_says (self, "Group 1: 2 rolls"));
  g_assert_true (picture_says (self, "<b>&%s: 1 roll"));
}

static void
test_predicting (Scene *self, gconstpointer roll)
{
  PipsumPredictor *predictor = get_models (self)->predictor;
  PipsumPrediction prediction;

  click (self, "predict");
  point (self, "draft", 0.04, 0.99, "mousedown 1");
  point (self, "draft", 0.5, 0.01, "mouseup 1");
  prediction = pipsum_predictor_get (predictor);
  for (guint row = 0; row <= 5; row++)
    g_assert_cmpuint (prediction.values[row], ==, (PIPSUM_SHAPE_STEPS * row + 2) / 5);
  press (self, "Left Down Down Return");
  g_assert_cmpuint (pipsum_predictor_get (predictor).values[4], ==, prediction.values[4] - 2);
  g_assert_true (is_shown (self, "histogram"));
  g_assert_true (picture_says (self, "Prediction"));

  press (self, "ctrl+d");
  click (self, "hands");
  point (self, "draft", 0.5, 0.5, "click --repeat 3 --delay 20 1 click 3");
  g_assert_cmpuint (pipsum_predictor_get (predictor).values[5], ==, 2);
  click (self, "predict");
  g_assert_true (picture_says (self, "Show of hands"));
  click (self, "predict");
  click (self, "forget");
  g_assert_cmpuint (pipsum_predictor_get (predictor).n_values, ==, 0);
}

static void
test_events (Scene *self, gconstpointer roll)
{
  g_assert_false (is_shown (self, "tabs") || is_shown (self, "followed"));
  harness_act (self->window, "event-a", "sum in {5..9}");
  scene_type_count (self, 7, "2");
  scene_type_count (self, 2, "1");
  g_assert_true (harness_shows (self->page, "2 of 3 ≈ 66.67%"));
  click (self, "follow_a");
  g_assert_true (picture_says (self, "Relative frequency of A"));
  g_assert_true (picture_says (self, "2 of 3"));
  click (self, "test_tab");
  g_assert_true (harness_shows (self->page, "needs at least"));
}

/* 60 heads in 100 tosses give χ² = 4. */
static void
toss (const Scene *self)
{
  scene_type_count (self, 1, "60");
  scene_type_count (self, 2, "40");
}

static void
test_working (Scene *self, gconstpointer roll)
{
  toss (self);
  g_assert_true (picture_says (self, "χ² = 4.00 with 1 degree of freedom; p-value 0.046"));
  g_assert_false (is_shown (self, "working"));
  click (self, "show_working");
  g_assert_true (harness_shows (self->page, "4.000 > 3.841"));
  harness_act (self->window, "significance", "1%");
  g_assert_true (harness_shows (self->page, "4.000 < 6.635"));
  g_assert_true (harness_shows (self->page, "That could be chance"));
  g_assert_true (picture_says (self, "4.000 < 6.635"));
}

static void
test_answers_hidden (Scene *self, gconstpointer roll)
{
  static const char *const answers[] = { "50.00%", "4.00", "3.841", "reject", "0.046", "degree" };

  toss (self);
  harness_act (self->window, "event-a", "score = 1");
  harness_act (self->window, "running-chart", "event-a");
  harness_act (self->window, "hide-answers", NULL);
  g_assert_false (picture_says (self, "standard errors"));
  harness_act (self->window, "show-working", NULL);
  scene_settle (self);
  g_assert_true (harness_shows (self->page, "60 of 100"));
  for (guint i = 0; i < G_N_ELEMENTS (answers); i++)
    g_assert_false (harness_shows (self->page, answers[i]) || picture_says (self, answers[i]));

  pipsum_answers_reveal (pipsum_pane_get_answers (self->page),
                         PIPSUM_EVENT_CHANCE_SECRET (PIPSUM_HIT_A));
  g_assert_true (harness_shows (self->page, "50.00%") && picture_says (self, "50.00%"));
  g_assert_false (harness_shows (self->page, "3.841"));
}

int
main (int argc, char **argv)
{
  data_folder_init ();
  harness_init (&argc, &argv);
  scene_add ("/views/groups", "2d6", test_groups);
  scene_add ("/views/tapping", "2d6", test_tapping);
  scene_add ("/views/real-groups", "2d6", test_real_groups);
  scene_add ("/views/predicting", "2d6", test_predicting);
  scene_add ("/views/events", "2d6", test_events);
  scene_add ("/views/working", "1d2", test_working);
  scene_add ("/views/answers-hidden", "1d2", test_answers_hidden);
  return data_folder_run_tests ();
}
