#include "harness.h"

#include "ui/distribution/chart-view.h"
#include "ui/distribution/sum-list.h"
#include "ui/help-window.h"
#include "ui/page.h"

static const PipsumDistributionState *
get_state (PipsumWindow *window)
{
  return pipsum_distribution_model_get_state (harness_get_distribution (window));
}

static void
assert_selection (PipsumWindow *window, gint64 from, gint64 to)
{
  const PipsumRange selection = get_state (window)->selection->range;

  g_assert_cmpint (selection.from, ==, from);
  g_assert_cmpint (selection.to, ==, to);
}

static gpointer
find_controller (gpointer widget, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0;; i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (G_OBJECT_TYPE (controller) == type)
        return controller;
    }
}

/* tests/desktop presses real keys. */
static void
press (PipsumWindow *window, const char *trigger)
{
  GtkWidget *chart = harness_find (window, PIPSUM_TYPE_CHART_VIEW);
  const PipsumKey *key = pipsum_chart_keys;

  while (!g_str_has_prefix (key->trigger, trigger))
    key++;
  g_assert_true (key->func != NULL ? key->func (chart, key->amount)
                                   : gtk_widget_activate_action (chart, key->action, NULL));
}

static GtkSelectionModel *
get_rows (PipsumWindow *window)
{
  return gtk_column_view_get_model (harness_find (window, GTK_TYPE_COLUMN_VIEW));
}

static void
test_first_screen (void)
{
  static const char *const texts[] = { "6/36 ≈ 16.67%", "1 in 6", "2.415", "97.22%", "2.78%" };
  PipsumWindow *window = harness_open ();

  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (get_rows (window))), ==, 11);
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_true (harness_shows (window, texts[i]));

  /* √(1000 × (10000² − 1) ÷ 12) is 91287.09. */
  harness_roll (window, "1000d10000");
  g_assert_true (harness_shows (window, "91,287"));
  harness_roll (window, "2d6");

  harness_act (window, "form", "fraction");
  g_assert_true (harness_shows (harness_find (window, PIPSUM_TYPE_SUM_LIST), "35/36"));
  harness_act (window, "form", "decimal");
  g_assert_true (harness_shows (harness_find (window, PIPSUM_TYPE_SUM_LIST), "0.97222"));
  harness_close (window);
}

static void
test_one_selection (void)
{
  PipsumWindow *window = harness_open ();
  PipsumChartView *chart = harness_find (window, PIPSUM_TYPE_CHART_VIEW);

  g_signal_emit_by_name (find_controller (chart, GTK_TYPE_GESTURE_DRAG), "drag-begin",
                         pipsum_plot_get_x (pipsum_chart_view_get_plot (chart), 9), 50.0);
  press (window, "<Shift>Right");
  assert_selection (window, 9, 10);
  g_assert_true (harness_shows (window, "7/36 ≈ 19.44%"));
  g_assert_true (harness_shows (window, "About 1 in 5.14"));
  g_assert_cmpstr (gtk_editable_get_text (harness_find_id (window, "to")), ==, "10");
  for (guint row = 0; row < 11; row++)
    g_assert_cmpint (gtk_selection_model_is_selected (get_rows (window), row), ==,
                     row == 7 || row == 8);

  gtk_selection_model_select_range (get_rows (window), 0, 3, TRUE);
  assert_selection (window, 2, 4);
  harness_type (harness_find_id (window, "from"), "11");
  assert_selection (window, 11, 11);
  harness_type (harness_find_id (window, "to"), "13");
  assert_selection (window, 11, 11);
  g_assert_true (harness_shows (window, "from 2 to 12"));

  harness_act (window, "view", "at-least");
  assert_selection (window, 11, PIPSUM_OPEN_ABOVE);
  press (window, "Left");
  g_assert_true (harness_shows (window, "At least 10: 6 of the 36"));
  press (window, "Escape");
  assert_selection (window, 7, PIPSUM_OPEN_ABOVE);
  harness_close (window);
}

static void
test_keys_skip_gaps (void)
{
  PipsumWindow *window = harness_open ();

  harness_roll (window, "2d{0,1,10}");
  press (window, "Home");
  for (guint i = 0; i < 3; i++)
    press (window, "Right");
  assert_selection (window, 10, 10);
  harness_type (harness_find_id (window, "from"), "15");
  g_assert_true (harness_shows (window, "Impossible"));
  press (window, "Right");
  assert_selection (window, 20, 20);
  harness_close (window);
}

static void
test_zoom (void)
{
  PipsumWindow *window = harness_open ();
  PipsumRange frame;

  harness_roll (window, "1000d6");
  frame = get_state (window)->frame;
  g_assert_cmpint (frame.from + frame.to, ==, 7000);
  g_assert_cmpfloat_with_epsilon (frame.to - frame.from, 500, 25);

  press (window, "0");
  g_assert_true (pipsum_range_equal (get_state (window)->frame, PIPSUM_RANGE (1000, 6000)));
  for (guint i = 0; i < 12; i++)
    press (window, "plus");
  g_assert_true (pipsum_range_equal (get_state (window)->frame, PIPSUM_RANGE (3498, 3502)));

  press (window, "Home");
  g_assert_cmpint (get_state (window)->frame.from, ==, 1000);
  harness_await (harness_shows (harness_find (window, PIPSUM_TYPE_SUM_LIST), "7.06×10⁻⁷⁷⁷%"));
  harness_close (window);
}

/* The text of the first cell of the row at @y in the list. */
static const char *
read_sum_at (PipsumWindow *window, int y)
{
  GtkWidget *list = harness_find (harness_find (window, PIPSUM_TYPE_SUM_LIST), GTK_TYPE_LIST_VIEW);
  GtkWidget *cell = gtk_widget_pick (list, 15, y, GTK_PICK_DEFAULT);

  return gtk_inscription_get_text (harness_find (cell, GTK_TYPE_INSCRIPTION));
}

static void
test_shrinking_list (void)
{
  static const char *const cases[][2] = { { "3d6", "3" }, { "1d2", "1" }, { "2d4+7", "9" } };
  PipsumWindow *window = harness_open ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      harness_roll (window, "1000d6");
      press (window, "End");
      harness_settle (window);
      g_assert_true (g_str_has_prefix (read_sum_at (window, 12), "59"));
      harness_roll (window, cases[i][0]);
      g_assert_cmpstr (read_sum_at (window, 12), ==, cases[i][1]);
    }
  harness_close (window);
}

static void
test_growing_list (void)
{
  PipsumWindow *window = harness_open ();

  harness_roll (window, "1d6");
  harness_roll (window, "16d6");
  harness_settle (window);
  /* The most likely sum is 56. */
  g_assert_cmpint (g_ascii_strtoll (read_sum_at (window, 12), NULL, 10), <, 56);
  g_assert_cmpint (g_ascii_strtoll (read_sum_at (window, 300), NULL, 10), >, 56);
  harness_close (window);
}

static void
assert_copies (PipsumWindow *window, const char *action, const char *expected)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  g_autofree char *text = NULL;

  gdk_clipboard_set_content (clipboard, NULL);
  harness_act (window, action, NULL);
  harness_await (gdk_clipboard_get_content (clipboard) != NULL);
  text = harness_read_clipboard (window);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_copy (void)
{
  PipsumWindow *window = harness_open ();

  pipsum_distribution_model_select (harness_get_distribution (window), PIPSUM_RANGE (2, 3));
  assert_copies (window, "copy",
                 "sum\tways\tprobability\tat_least\tat_most\n"
                 "2\t1\t0.0277777777777778\t1\t0.0277777777777778\n"
                 "3\t2\t0.0555555555555556\t0.972222222222222\t0.0833333333333333\n");

  assert_copies (window, "copy-fraction", "3/36");

  /* Typed, but not entered. */
  gtk_widget_grab_focus (harness_find_id (window, "dice"));
  gtk_editable_set_text (harness_find_id (window, "dice"), "1");
  assert_copies (window, "copy-array", "[0.16667,0.16667,0.16667,0.16667,0.16667,0.16667]");
  harness_close (window);
}

static void
test_a_million_dice (void)
{
  PipsumWindow *window = harness_open ();
  g_autoptr (PipsumExport) document = NULL;

  harness_type (harness_find_id (window, "dice"), "1,000,000");
  harness_settle (window);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (get_rows (window))), ==, 5000001);
  g_assert_true (harness_shows (window, "Counts marked ≈ are rounded."));
  for (guint i = 0; i < 13; i++)
    press (window, "plus");
  g_assert_true (pipsum_range_equal (get_state (window)->frame, PIPSUM_RANGE (3499998, 3500002)));

  /* The middle count takes seconds, so it can be cancelled. */
  harness_act (window, "copy-count", NULL);
  harness_await (harness_shows (window, "Copying…"));
  g_signal_emit_by_name (
      harness_find (harness_find (window, g_type_from_name ("AdwToastWidget")), GTK_TYPE_BUTTON),
      "clicked");
  harness_await (!harness_shows (window, "Copying…"));
  g_assert_false (harness_shows (window, "Copied"));

  press (window, "End");
  harness_await (harness_shows (harness_find (window, PIPSUM_TYPE_SUM_LIST), "6,000,000"));
  g_assert_true (harness_shows (window, "5.62×10⁻⁷⁷⁸¹⁵⁰%"));

  /* Five above the lowest sum: C(1000004, 5). */
  harness_type (harness_find_id (window, "to"), "1000005");
  assert_copies (window, "copy-count", "8333416666958333750000200000");

  document = harness_take_export (window, "export-csv");
  g_assert_nonnull (strstr (document->option, "Only the selected scores"));

  harness_roll (window, "1000000d6 999999d6");
  harness_await (harness_shows (window, "needs exact counts"));
  harness_close (window);
}

static void
test_normal_estimates (void)
{
  PipsumWindow *window = harness_open ();

  harness_roll (window, "100d6");
  harness_act (window, "normal-curve", NULL);
  harness_act (window, "view", "at-most");
  harness_type (harness_find_id (window, "to"), "299");
  g_assert_true (harness_shows (window, "0.00150581"));
  g_assert_true (harness_shows (window, "0.00155336"));
  g_assert_true (harness_shows (window, "z = (299.5 − 350)/17.078 ≈ −2.957"));
  harness_close (window);
}

/* Φ((12.5 − 7)/σ) − Φ((9.5 − 7)/σ), with σ² = 35/6. */
static void
test_range_ends_with_the_roll (void)
{
  PipsumWindow *window = harness_open ();

  harness_roll (window, "100d6");
  harness_act (window, "normal-curve", NULL);
  harness_act (window, "view", "at-most");
  harness_type (harness_find_id (window, "to"), "500");
  harness_roll (window, "2d6");
  harness_type (harness_find_id (window, "from"), "10");
  g_assert_true (harness_shows (window, "Sums 10 to 12"));
  g_assert_true (harness_shows (window, "0.138925"));
  harness_close (window);
}

static void
test_no_figure_is_cut (void)
{
  PipsumWindow *window = harness_open ();
  GtkWidget *holder = harness_find_id (window, "contest_holder");
  GtkWidget *facts;

  gtk_window_set_default_size (GTK_WINDOW (window), 1024, 768);
  harness_roll (window, "10d6 2d6");
  harness_await (harness_shows (holder, "5.97×10⁻⁷%") && gtk_widget_get_width (holder) < 400);
  harness_settle (window);
  facts = harness_find_id (holder, "figures");
  for (GtkWidget *cell = gtk_widget_get_first_child (facts); cell != NULL;
       cell = gtk_widget_get_next_sibling (cell))
    {
      graphene_rect_t box;

      g_assert_true (gtk_widget_compute_bounds (cell, holder, &box));
      g_assert_cmpfloat (box.origin.x + box.size.width, <=, gtk_widget_get_width (holder));
      g_assert_cmpfloat (box.origin.y + box.size.height, <=, gtk_widget_get_height (holder));
    }
  harness_close (window);
}

static void
test_compared_summary (void)
{
  PipsumWindow *window = harness_open ();
  GtkWidget *peaks = harness_find_id (window, "peaks");

  harness_roll (window, "3d6 1d4+1d6+1d8+1d10");
  g_assert_true (harness_shows (peaks, "10, 11"));
  g_assert_true (harness_shows (peaks, "216"));
  g_assert_true (harness_shows (peaks, "Roll 2"));

  gtk_window_set_default_size (GTK_WINDOW (window), 800, 500);
  harness_await (!gtk_widget_get_mapped (peaks));
  g_assert_true (gtk_widget_get_mapped (harness_find_id (window, "list")));
  harness_close (window);
}

static void
test_help (void)
{
  PipsumWindow *window = harness_open ();
  g_autoptr (GList) windows = NULL;
  GtkWindow *help = NULL;

  harness_act (window, "help", "keys");
  windows = gtk_window_list_toplevels ();
  for (const GList *link = windows; link != NULL; link = link->next)
    help = PIPSUM_IS_HELP_WINDOW (link->data) ? link->data : help;
  harness_await (harness_shows (help, "Export CSV"));
  for (PipsumPage page = 0; page < PIPSUM_N_PAGES; page++)
    for (const PipsumKeyGroup *group = pipsum_pages[page]->keys; group->keys != NULL; group++)
      for (const PipsumKey *key = group->keys; key->trigger != NULL; key++)
        {
          GtkShortcutTrigger *trigger = gtk_shortcut_trigger_parse_string (key->trigger);

          g_assert_nonnull (trigger);
          g_object_unref (trigger);
          g_assert_true (key->title != NULL ? harness_shows (help, key->title) : key > group->keys);
        }
  gtk_window_destroy (help);
  harness_close (window);
}

static void
test_close_while_counting (void)
{
  PipsumWindow *window = harness_open ();

  harness_type (harness_find_id (window, "entry"), "3000d6kh1500");
  g_assert_true (pipsum_rolls_are_counting (harness_get_rolls (window)));
  /* The old result stays, under its own name. */
  g_assert_cmpstr (pipsum_lineup_get_name (get_state (window)->lineup, 0), ==, "2d6");
  harness_await (gtk_spinner_get_spinning (harness_find_id (window, "spinner")));
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/distribution/first-screen", test_first_screen);
  g_test_add_func ("/distribution/one-selection", test_one_selection);
  g_test_add_func ("/distribution/keys-skip-gaps", test_keys_skip_gaps);
  g_test_add_func ("/distribution/zoom", test_zoom);
  g_test_add_func ("/distribution/shrinking-list", test_shrinking_list);
  g_test_add_func ("/distribution/growing-list", test_growing_list);
  g_test_add_func ("/distribution/copy", test_copy);
  g_test_add_func ("/distribution/a-million-dice", test_a_million_dice);
  g_test_add_func ("/distribution/normal-estimates", test_normal_estimates);
  g_test_add_func ("/distribution/range-ends-with-the-roll", test_range_ends_with_the_roll);
  g_test_add_func ("/distribution/no-figure-is-cut", test_no_figure_is_cut);
  g_test_add_func ("/distribution/compared-summary", test_compared_summary);
  g_test_add_func ("/distribution/help", test_help);
  g_test_add_func ("/distribution/close-while-counting", test_close_while_counting);
  return g_test_run ();
}
