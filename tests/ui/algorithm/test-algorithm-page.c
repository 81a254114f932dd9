#include "harness.h"

#include "files/export/sheet.h"
#include "paint/picture.h"
#include "support/fixtures.h"
#include "ui/algorithm/algorithm-page.h"
#include "ui/algorithm/check-dialog.h"
#include "ui/algorithm/code-panel.h"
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
  static const char *const methods[] = { "backtracking", "recursion", "table",
                                         "two-rows",     "one-array", "map" };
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
      g_assert_true (harness_shows (window, "5n + 1 = 16 entries"));
      trace = pipsum_trace_state_get_trace (pipsum_player_get_state (get_player (window)));
      assert_take_string (
          pipsum_solution_dup_array (pipsum_trace_get_solution (trace), PIPSUM_ARRAY_DIGITS, ","),
          array);
    }
  harness_close (window);
}

/* With no window manager, the keys go to the window under the pointer. */
static void
type_keys (const char *keys)
{
  g_autofree char *command = g_strconcat ("xdotool mousemove 300 300 key ", keys, NULL);
  int status = 0;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

static void
test_keys (void)
{
  PipsumWindow *window = open_page ("3d6");

  type_keys ("4 End Home Right Right Right Left");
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
    { "table", "4d6kh3", "is about sums", "Try 4d6" },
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
test_stays_about_sums (void)
{
  PipsumWindow *window = open_page ("2d6");

  g_assert_false (harness_shows (window, "about sums"));
  choose (window, "win.score", "mean");
  g_assert_true (harness_shows (window, "about sums"));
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
test_code (void)
{
  PipsumWindow *window = open_page ("3d8");
  g_autofree char *code = NULL;
  g_autofree char *array = NULL;

  choose (window, "win.language", "java");
  choose (window, "win.mistake", "no-reset");
  g_assert_true (harness_shows (window, "// dp[s] = 0;"));
  g_assert_true (harness_shows (window, "face <= 8"));
  g_signal_emit_by_name (harness_find_id (harness_find (window, PIPSUM_TYPE_CODE_PANEL), "copy"),
                         "clicked");
  code = harness_read_clipboard (window);
  g_assert_true (g_str_has_prefix (code, "class Solution {"));
  g_assert_null (strstr (code, "Main"));

  harness_roll (window, "2d3");
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL);
  harness_act (window, "copy-array", NULL);
  harness_await (gdk_clipboard_get_content (gtk_widget_get_clipboard (GTK_WIDGET (window)))
                 != NULL);
  array = harness_read_clipboard (window);
  g_assert_cmpstr (array, ==, "[0.22222,0.33333,0.33333,0.22222,0.11111]");

  choose (window, "win.language", "python");
  choose (window, "win.mistake", "int32");
  g_assert_true (harness_shows (window, "Python cannot make this mistake"));
  harness_close (window);
}

static void
test_growth_of_the_roll_on_show (void)
{
  PipsumWindow *window = open_page ("11d6");

  choose (window, "win.method", "backtracking");
  g_assert_true (harness_shows (window, "362,797,056 steps"));
  g_assert_cmpint (pipsum_player_get_wanted (get_player (window))->dice, ==, 11);
  harness_close (window);
}

static void
test_predict (void)
{
  PipsumWindow *window = open_page ("3d6");

  step (window, 24);
  type_keys ("ctrl+h Right Right");
  harness_await (harness_shows (window, "What goes in the cell for 10?"));
  type_keys ("2 6 Return");
  harness_await (harness_shows (window, "sum of the lit cells"));
  g_assert_false (harness_shows (window, "27"));
  type_keys ("2 7 Return");
  harness_await (harness_shows (window, "Well predicted"));
  type_keys ("Return");
  harness_await (harness_shows (window, "What goes in the cell for 11?"));
  harness_close (window);
}

static GtkWidget *
find_check_dialog (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *item = windows; item != NULL; item = item->next)
    if (PIPSUM_IS_CHECK_DIALOG (item->data))
      return item->data;
  return NULL;
}

static void
check (GtkWidget *dialog, const char *text, const char *verdict)
{
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (harness_find_id (dialog, "answer")), text,
                            -1);
  g_signal_emit_by_name (harness_find_id (dialog, "check"), "clicked");
  harness_await (harness_shows (dialog, verdict));
}

static void
test_check_my_answer (void)
{
  PipsumWindow *window = open_page ("2d2");
  GtkTextIter start;
  GtkWidget *dialog;

  choose (window, "algorithm.check", NULL);
  dialog = find_check_dialog ();
  check (dialog, "［0.25，half］", "“half” is not a number");
  gtk_text_buffer_get_selection_bounds (
      gtk_text_view_get_buffer (harness_find_id (dialog, "answer")), &start, NULL);
  g_assert_cmpint (gtk_text_iter_get_offset (&start), ==, 6);

  check (dialog, "[0.25, 0.5, 0.25]", "Try 3d2");
  g_signal_emit_by_name (harness_find_id (dialog, "try_dice"), "clicked");
  check (dialog, "[0.25, 0.375, 0.375, 0.125]", "sum is 3: it should be 0.125, not 0.25");
  g_signal_emit_by_name (harness_find_id (dialog, "play"), "clicked");
  g_assert_cmpstr (pipsum_player_get_exercise (get_player (window))->mistake->name, ==, "stale");
  g_assert_true (pipsum_play_timer_is_playing (pipsum_player_get_timer (get_player (window))));
  harness_await (find_check_dialog () == NULL);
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
  g_test_add_func ("/algorithm/stays-about-sums", test_stays_about_sums);
  g_test_add_func ("/algorithm/break-it", test_break_it);
  g_test_add_func ("/algorithm/break-it-hands-back-the-keys", test_break_it_hands_back_the_keys);
  g_test_add_func ("/algorithm/code", test_code);
  g_test_add_func ("/algorithm/growth-of-the-roll-on-show", test_growth_of_the_roll_on_show);
  g_test_add_func ("/algorithm/predict", test_predict);
  g_test_add_func ("/algorithm/check-my-answer", test_check_my_answer);
  g_test_add_func ("/algorithm/race", test_race);
  g_test_add_func ("/algorithm/hidden-page-rests", test_hidden_page_rests);
  return g_test_run ();
}
