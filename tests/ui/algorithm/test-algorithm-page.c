#include "harness.h"

#include "files/export/sheet.h"
#include "paint/picture.h"
#include "support/fixtures.h"
#include "ui/algorithm/algorithm-page.h"
#include "ui/algorithm/player-view.h"

static PipsumWindow *
open_page (const char *roll)
{
  PipsumWindow *window = harness_open ();

  harness_act (window, "page", "algorithm");
  harness_roll (window, roll);
  return window;
}

static PipsumPlayer *
get_player (PipsumWindow *window)
{
  return pipsum_algorithm_model_get_player (
      pipsum_workspace_get_algorithm (pipsum_window_get_workspace (window)));
}

static void
choose (PipsumWindow *window, const char *action, const char *target)
{
  g_assert_true (gtk_widget_activate_action (harness_find (window, PIPSUM_TYPE_PLAYER_VIEW), action,
                                             target != NULL ? "s" : NULL, target));
  harness_settle (window);
}

static void
step (PipsumWindow *window, int steps)
{
  gtk_widget_activate_action (harness_find (window, PIPSUM_TYPE_PLAYER_VIEW), "player.step", "i",
                              steps);
  harness_settle (window);
}

static void
click (PipsumWindow *window, const char *id)
{
  g_signal_emit_by_name (harness_find_id (harness_find (window, PIPSUM_TYPE_ALGORITHM_PAGE), id),
                         "clicked");
  harness_settle (window);
}

static void
play_until_it_stops (PipsumWindow *window)
{
  PipsumPlayer *player = get_player (window);

  g_object_set (player, "speed", PIPSUM_N_SPEEDS - 1, NULL);
  choose (window, "player.play", NULL);
  harness_await (!pipsum_play_timer_is_playing (pipsum_player_get_timer (player)));
}

/* Of the page's picture, words and all. */
static char *
dup_checksum (PipsumWindow *window)
{
  g_autoptr (PipsumExport) export = harness_take_export (window, "export-picture");
  const PipsumPicture *picture = export->content;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 640, 400);
  cairo_t *cr = cairo_create (surface);
  g_auto (PipsumCanvas) canvas = { 0 };
  char *checksum;

  pipsum_canvas_init_paper (&canvas, cr, 640, 400, 14);
  picture->paint (picture->content, &canvas);
  checksum = g_compute_checksum_for_data (G_CHECKSUM_SHA1, cairo_image_surface_get_data (surface),
                                          640 * 400 * sizeof (guint32));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return checksum;
}

static void
test_every_method (void)
{
  static const char *const methods[] = { "backtracking", "recursion", "table", "one-array", "map" };
  PipsumWindow *window = open_page ("3d6");
  g_autofree char *array = NULL;

  harness_act (window, "copy-array", NULL);
  harness_await (harness_shows (window, "Copied"));
  array = harness_read_clipboard (window);
  for (guint i = 0; i < G_N_ELEMENTS (methods); i++)
    {
      g_autofree char *there = NULL;
      g_autofree char *earlier = NULL;
      const PipsumTrace *trace;

      choose (window, "win.method", methods[i]);
      step (window, 25);
      g_assert_true (harness_shows (window, "Step 25 of"));
      there = dup_checksum (window);
      step (window, -7);
      earlier = dup_checksum (window);
      g_assert_cmpstr (earlier, !=, there);
      step (window, 7);
      assert_take_string (dup_checksum (window), there);

      step (window, G_MAXINT32);
      g_assert_true (harness_shows (window, "Distribution page"));
      trace = pipsum_trace_state_get_trace (pipsum_player_get_state (get_player (window)));
      assert_take_string (
          pipsum_solution_dup_array (pipsum_trace_get_solution (trace), PIPSUM_ARRAY_DIGITS, ","),
          array);
    }
  harness_close (window);
}

static void
test_keys (void)
{
  PipsumWindow *window = open_page ("3d6");
  int status = 0;

  /* With no window manager, the keys go to the window under the pointer. */
  g_assert_true (
      g_spawn_command_line_sync ("xdotool mousemove 300 300 key 4 End Home Right Right Right Left",
                                 NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  harness_await (harness_shows (window, "Step 2 of 33") && !g_main_context_pending (NULL));
  g_assert_cmpstr (pipsum_player_get_exercise (get_player (window))->method->name, ==, "one-array");
  harness_close (window);
}

static void
test_scrubber_and_memo (void)
{
  PipsumWindow *window = open_page ("3d6");

  gtk_range_set_value (harness_find_id (window, "scrubber"), 25);
  g_assert_true (harness_shows (window, "3 + 4 + 5 + 6 + 5 + 4 = 27"));
  choose (window, "win.method", "recursion");
  choose (window, "win.remember", NULL);
  g_assert_true (harness_shows (window, "each answer is remembered"));
  harness_close (window);
}

static void
test_offers (void)
{
  static const char *const cases[][4] = {
    { "backtracking", "11d6", "the limit is 4 dice", "Try 4d6" },
    { "table", "1000d6", "the limit is 16 dice", "Try 16d6" },
    { "map", "2d100", "The limit is 20 sides", "Try 2d20" },
    { "table", "4d6kh3", "cannot show 4d6kh3", "Try 4d6" },
  };
  PipsumWindow *window = open_page ("2d6");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      choose (window, "win.method", cases[i][0]);
      harness_roll (window, cases[i][1]);
      g_assert_true (harness_shows (window, cases[i][2]));
      g_assert_true (harness_shows (window, cases[i][3]));
      click (window, "offer");
      g_assert_nonnull (pipsum_player_get_state (get_player (window)));
    }
  harness_close (window);
}

static void
test_break_it (void)
{
  PipsumWindow *window = open_page ("2d6");

  choose (window, "win.mistake", "stale");
  play_until_it_stops (window);
  g_assert_true (harness_shows (window, "Right, by luck"));
  g_assert_true (harness_shows (window, "Try 3d6"));
  click (window, "shortcut");
  play_until_it_stops (window);
  g_assert_true (harness_shows (window, "It should be 15"));
  play_until_it_stops (window);
  g_assert_true (harness_shows (window, "The counts add up to 221"));

  choose (window, "win.mistake", "int32");
  g_assert_true (harness_shows (window, "Try 12d6"));
  click (window, "shortcut");
  g_assert_true (harness_shows (window, "It should be 2,176,782,336"));
  harness_close (window);
}

static void
test_break_it_hands_back_the_keys (void)
{
  PipsumWindow *window = open_page ("2d6");
  GtkWidget *view = harness_find (window, PIPSUM_TYPE_PLAYER_VIEW);

  g_assert_true (gtk_widget_grab_focus (harness_find_id (view, "break_it")));
  choose (window, "win.mistake", "forward");
  g_assert_true (gtk_widget_is_focus (harness_find_id (view, "diagram")));
  harness_close (window);
}

static void
test_race (void)
{
  PipsumWindow *window = open_page ("20d6");

  choose (window, "algorithm.race", NULL);
  harness_await (harness_shows (window, "Race Again"));
  g_assert_true (harness_shows (window, "1,070")); /* 6 + 11 + … + 101 cells */
  g_assert_true (harness_shows (window, "3.656×10¹⁵"));
  g_assert_true (harness_shows (window, "Not run"));

  harness_roll (window, "12d6");
  click (window, "again");
  g_assert_true (harness_shows (window, "Cancelled"));
  g_assert_true (harness_shows (window, "2,176,782,336"));

  /* The window closes in mid-race. */
  click (window, "again");
  harness_close (window);
}

static void
test_hidden_page_rests (void)
{
  PipsumWindow *window = open_page ("3d6");
  PipsumPlayer *player = get_player (window);

  choose (window, "player.play", NULL);
  harness_act (window, "page", "distribution");
  harness_roll (window, "5d6");
  g_assert_false (pipsum_play_timer_is_playing (pipsum_player_get_timer (player)));
  g_assert_cmpint (pipsum_player_get_exercise (player)->dice, ==, 3);
  harness_act (window, "page", "algorithm");
  harness_settle (window);
  g_assert_cmpint (pipsum_player_get_exercise (player)->dice, ==, 5);
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/algorithm/every-method", test_every_method);
  g_test_add_func ("/algorithm/keys", test_keys);
  g_test_add_func ("/algorithm/scrubber-and-memo", test_scrubber_and_memo);
  g_test_add_func ("/algorithm/offers", test_offers);
  g_test_add_func ("/algorithm/break-it", test_break_it);
  g_test_add_func ("/algorithm/break-it-hands-back-the-keys", test_break_it_hands_back_the_keys);
  g_test_add_func ("/algorithm/race", test_race);
  g_test_add_func ("/algorithm/hidden-page-rests", test_hidden_page_rests);
  return g_test_run ();
}
