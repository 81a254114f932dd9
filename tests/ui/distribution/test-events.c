/* A textbook's questions, answered with a real pointer. Each answer was counted from the 36 or
 * 1,296 outcomes. */

#include "harness.h"

#include "support/fixtures.h"
#include "ui/distribution/chart-view.h"
#include "ui/distribution/condition-view.h"
#include "ui/distribution/outcomes-view.h"
#include "ui/distribution/sum-list.h"

typedef struct
{
  PipsumWindow *window;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  self->window = harness_open ();
  harness_await (gtk_window_is_active (GTK_WINDOW (self->window)));
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  harness_close (self->window);
}

static void
click (Fixture *self, GtkWidget *widget)
{
  harness_point (widget, gtk_widget_get_width (widget) / 2.0, gtk_widget_get_height (widget) / 2.0,
                 "click 1");
}

/* The last on screen of those with @type and, unless it is NULL, with @text. */
static GtkWidget *
find_last (GtkWidget *root, GType type, const char *text)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (root))
    return NULL;
  if (G_OBJECT_TYPE (root) == type
      && (text == NULL || g_str_equal (text, gtk_label_get_text (GTK_LABEL (root)))))
    return root;
  for (GtkWidget *child = gtk_widget_get_last_child (root); child != NULL && found == NULL;
       child = gtk_widget_get_prev_sibling (child))
    found = find_last (child, type, text);
  return found;
}

static void
click_text (Fixture *self, gpointer root, const char *text)
{
  harness_await (find_last (root, GTK_TYPE_LABEL, text) != NULL);
  harness_settle (self->window);
  click (self, find_last (root, GTK_TYPE_LABEL, text));
}

static void
choose_in (Fixture *self, GtkWidget *menu, const char *text)
{
  click (self, menu);
  harness_await (find_last (menu, GTK_TYPE_POPOVER, NULL) != NULL
                 || find_last (menu, GTK_TYPE_POPOVER_MENU, NULL) != NULL);
  click_text (self, menu, text);
}

static GtkWidget *
find_in_condition (Fixture *self, const char *id)
{
  return harness_find_id (find_last (GTK_WIDGET (self->window), PIPSUM_TYPE_CONDITION_VIEW, NULL),
                          id);
}

/* These two act on the last condition. */
static void
choose (Fixture *self, const char *id, const char *text)
{
  choose_in (self, find_in_condition (self, id), text);
}

static void
spin (Fixture *self, GtkWidget *button, int steps)
{
  GtkWidget *plus = gtk_widget_get_last_child (button);

  for (int i = 0; i < ABS (steps); i++)
    click (self, steps > 0 ? plus : gtk_widget_get_prev_sibling (plus));
}

static void
click_bar (Fixture *self, gint64 score, const char *how)
{
  PipsumChartView *chart = harness_find (self->window, PIPSUM_TYPE_CHART_VIEW);

  harness_point (GTK_WIDGET (chart), pipsum_plot_get_x (pipsum_chart_view_get_plot (chart), score),
                 80, how);
}

#define assert_shows(self, text) harness_await (harness_shows ((self)->window, (text)))
#define WITH_CONTROL "keydown ctrl click 1 keyup ctrl"

static void
test_odd_and_under_nine (Fixture *self, gconstpointer data)
{
  click_text (self, self->window, "Event…");
  choose (self, "test", "is odd");
  choose (self, "more", "And Another Condition");
  choose (self, "subject", "Sum");
  choose (self, "test", "is below");
  spin (self, find_in_condition (self, "number"), 2);
  assert_shows (self, "P(A) = 12/36 = 1/3 ≈ 33.33%");
  assert_shows (self, "In 12 of the 36 outcomes, the sum is odd and the sum is below 9.");
  choose (self, "more", "Negate the Whole Event");
  assert_shows (self, "P(A) = 24/36 = 2/3 ≈ 66.67%");
}

static void
test_four_or_eight (Fixture *self, gconstpointer data)
{
  click_bar (self, 8, "click 1");
  click_text (self, self->window, "Event…");
  choose (self, "more", "Or Another Condition");
  spin (self, find_in_condition (self, "number"), -2);
  assert_shows (self, "P(A) = 15/36 = 5/12");
}

static void
test_double (Fixture *self, gconstpointer data)
{
  click_text (self, self->window, "Event…");
  choose (self, "subject", "All alike");
  assert_shows (self, "In 6 of the 36 outcomes, the dice are all alike.");
}

static void
test_first_at_least_second (Fixture *self, gconstpointer data)
{
  click_text (self, self->window, "Event…");
  choose (self, "subject", "Die 1");
  choose (self, "test", "is at least");
  choose (self, "against", "Die 2");
  assert_shows (self, "P(A) = 21/36 = 7/12");
}

static void
test_even_given_five (Fixture *self, gconstpointer data)
{
  click_text (self, self->window, "Event…");
  choose (self, "test", "is even");
  click_text (self, self->window, "Add Event B");
  spin (self, find_in_condition (self, "number"), -1);
  click_text (self, self->window, "A given B");
  assert_shows (self, "P(A | B) = 5/11 ≈ 45.45%");
  assert_shows (self, "Without B it is 18/36 = 1/2 = 50.00%, so A and B are not independent.");
  g_assert_true (harness_shows (harness_find (self->window, PIPSUM_TYPE_SUM_LIST), "18.18%"));
  click_text (self, self->window, "Two-Way Table");
  g_assert_true (harness_shows (harness_find_id (self->window, "two_way"), "13"));
  harness_act (self->window, "copy-fraction", NULL);
  assert_shows (self, "opied");
  assert_take_string (harness_read_clipboard (self->window), "5/11");
}

static void
test_square_product (Fixture *self, gconstpointer data)
{
  choose_in (self, harness_find_id (self->window, "score"), "Product");
  click_text (self, self->window, "Event…");
  choose (self, "test", "is a square");
  assert_shows (self, "P(A) = 8/36 = 2/9");
}

static void
test_difference_of_three (Fixture *self, gconstpointer data)
{
  choose_in (self, harness_find_id (self->window, "score"), "Difference");
  click_bar (self, 3, "click 1");
  assert_shows (self, "Difference 3: 6 of the 36 outcomes");
}

static void
test_at_least_one_six (Fixture *self, gconstpointer data)
{
  spin (self, harness_find_id (self->window, "dice"), 2);
  click_text (self, self->window, "Event…");
  choose (self, "subject", "Any die");
  assert_shows (self, "P(A) = 671/1,296 ≈ 51.77%");
  assert_shows (self, "1 − (5/6)⁴");
}

static void
test_scattered_scores (Fixture *self, gconstpointer data)
{
  GtkWidget *list = harness_find (self->window, PIPSUM_TYPE_SUM_LIST);
  g_autofree char *copied = NULL;
  int y = 0;

  click_bar (self, 11, WITH_CONTROL);
  assert_shows (self, "In 8 of the 36 outcomes, the sum is 7 or 11.");
  while (pipsum_number_list_find_row (PIPSUM_NUMBER_LIST (list),
                                      gtk_widget_pick (list, 30, y, GTK_PICK_DEFAULT))
         != 0)
    y++;
  harness_point (list, 30, y + 4, WITH_CONTROL);
  assert_shows (self, "the sum is 2, 7 or 11.");
  click_bar (self, 7, WITH_CONTROL " key ctrl+Left space");
  assert_shows (self, "the sum is 2, 6 or 11.");

  harness_act (self->window, "copy", NULL);
  assert_shows (self, "opied");
  copied = harness_read_clipboard (self->window);
  g_assert_nonnull (strstr (copied, "\n6\t5\t"));
  g_assert_null (strstr (copied, "\n7\t"));
}

/* A face of 0 for one of the two dice means the other's heading. */
static void
point_at_outcome (Fixture *self, guint first, guint second, const char *how)
{
  PipsumOutcomesView *view = harness_find (self->window, PIPSUM_TYPE_OUTCOMES_VIEW);
  const int die = first == 0 ? 1 : (second == 0 ? 0 : PIPSUM_SPOT_CELL);
  const PipsumBoardSpot *spot = pipsum_board_get_spot (pipsum_outcomes_view_get_board (view), 0);

  while (spot->die != die || (first > 0 && spot->sides[0] != first - 1)
         || (second > 0 && spot->sides[1] != second - 1))
    spot++;
  harness_point (GTK_WIDGET (view), spot->box.x + spot->box.width / 2,
                 spot->box.y + spot->box.height / 2, how);
}

static void
test_clicking_outcomes (Fixture *self, gconstpointer data)
{
  click (self, harness_find_id (self->window, "outcomes_button"));
  for (guint face = 1; face <= 6; face++)
    point_at_outcome (self, face, face, "click 1");
  harness_await (harness_shows (self->window, "P(A) = 6/36 = 1/6"));
  point_at_outcome (self, 6, 6, "click 1");
  harness_await (harness_shows (self->window, "P(A) = 5/36"));

  point_at_outcome (self, 4, 0, "key Escape click 1");
  point_at_outcome (self, 0, 4, "click 1");
  harness_await (harness_shows (self->window, "P(A) = 11/36"));
  point_at_outcome (self, 0, 5, "keydown shift click 1 keyup shift");
  harness_act (self->window, "relation", "given");
  harness_await (harness_shows (self->window, "P(A | B) = 1/6"));

  click_text (self, self->window, "Exactly");
  click (self, harness_find_id (self->window, "outcomes_button"));
  g_assert_false (gtk_widget_get_mapped (harness_find (self->window, PIPSUM_TYPE_CHART_VIEW)));
  harness_act (self->window, "view", "at-most");
  g_assert_true (gtk_widget_get_mapped (harness_find (self->window, PIPSUM_TYPE_CHART_VIEW)));
}

/* The focus comes along from the chart, to the second die's one. */
static void
test_outcomes_by_key (Fixture *self, gconstpointer data)
{
  g_autofree char *event = NULL;

  gtk_widget_grab_focus (harness_find (self->window, PIPSUM_TYPE_CHART_VIEW));
  harness_act (self->window, "outcomes", NULL);
  harness_settle (self->window);
  point_at_outcome (self, 1, 1, "key Right Down Down Down space");
  harness_await (harness_shows (self->window, "P(A) = 1/36"));
  g_object_get (harness_get_distribution (self->window), "event-a", &event, NULL);
  g_assert_cmpstr (event, ==, "[3,2]");
  point_at_outcome (self, 1, 1, "key Left Left Return");
  harness_await (harness_shows (self->window, "P(A) = 6/36"));
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Fixture *self, gconstpointer data);
  } tests[] = {
    { "/events/odd-and-under-nine", test_odd_and_under_nine },
    { "/events/four-or-eight", test_four_or_eight },
    { "/events/double", test_double },
    { "/events/first-at-least-second", test_first_at_least_second },
    { "/events/even-given-five", test_even_given_five },
    { "/events/square-product", test_square_product },
    { "/events/difference-of-three", test_difference_of_three },
    { "/events/at-least-one-six", test_at_least_one_six },
    { "/events/scattered-scores", test_scattered_scores },
    { "/events/clicking-outcomes", test_clicking_outcomes },
    { "/events/outcomes-by-key", test_outcomes_by_key },
  };

  harness_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].run, tear_down);
  return g_test_run ();
}
