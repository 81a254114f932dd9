#include "harness.h"

#include "ui/distribution/die-editor.h"
#include "ui/roll-bar.h"
#include "ui/widgets/notice.h"

static const char *
get_roll (PipsumWindow *window, guint index)
{
  harness_settle (window);
  return pipsum_lineup_get_name (pipsum_rolls_get_lineup (harness_get_rolls (window)), index);
}

static void
test_typed_numbers (void)
{
  static const char *const cases[][2] = { { "1,000", "1000d6" },
                                          { "１２３", "123d6" },
                                          { "1 001", "1001d6" } };
  PipsumWindow *window = harness_open ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      harness_type (harness_find_id (window, "dice"), cases[i][0]);
      g_assert_cmpstr (get_roll (window, 0), ==, cases[i][1]);
      g_assert_cmpstr (gtk_editable_get_text (harness_find_id (window, "entry")), ==, cases[i][1]);
    }
  harness_close (window);
}

static const char *
get_score (PipsumWindow *window)
{
  return gtk_label_get_text (harness_find_id (window, "score_name"));
}

static void
test_score_menu (void)
{
  static const char *const cases[][4] = {
    { "difference", "range(2d6)", "range(3d8)", "Difference 1: 10 of the 36" },
    { "product", "product(2d6)", "product(3d8)", "Product 6: 4 of the 36" },
    { "highest", "2d6kh1", "3d8kh1", "Highest die 6: 11 of the 36" },
    { "lowest", "2d6kl1", "3d8kl1", "Lowest die 1: 11 of the 36" },
    { "sixes", "2d6cs6", "3d8cs8", "Exactly 0: 25 of the 36" },
    { "mean", "2d6", "3d8", "Mean 3.5: 6 of the 36" },
    { "sum", "2d6", "3d8", "Sum 7: 6 of the 36" },
  };
  PipsumWindow *window = harness_open ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GVariant) state = NULL;

      harness_type (harness_find_id (window, "entry"), "2d6");
      harness_act (window, "score", cases[i][0]);
      g_assert_cmpstr (get_roll (window, 0), ==, cases[i][1]);
      g_assert_true (harness_shows (window, cases[i][3]));

      harness_type (harness_find_id (window, "dice"), "3");
      harness_type (harness_find_id (window, "sides"), "8");
      g_assert_cmpstr (gtk_editable_get_text (harness_find_id (window, "entry")), ==, cases[i][2]);
      state = g_action_group_get_action_state (G_ACTION_GROUP (window), "score");
      g_assert_cmpstr (g_variant_get_string (state, NULL), ==, cases[i][0]);
    }
  harness_close (window);
}

static void
test_score_follows_and_stops (void)
{
  PipsumWindow *window = harness_open ();

  harness_act (window, "score", "mean");
  harness_type (harness_find_id (window, "entry"), "4d6kh3");
  g_assert_cmpstr (get_score (window), ==, "Mean");
  harness_type (harness_find_id (window, "entry"), "max(d6,d8)");
  g_assert_cmpstr (get_score (window), ==, "Other");
  harness_type (harness_find_id (window, "entry"), "product(8d6)");
  g_assert_cmpstr (get_score (window), ==, "Product");
  harness_type (harness_find_id (window, "dice"), "9");
  g_assert_cmpstr (get_roll (window, 0), ==, "product(8d6)");
  g_assert_true (harness_shows (window, "The limit is"));

  harness_roll (window, "9d6");
  harness_act (window, "score", "product");
  g_assert_cmpstr (get_score (window), ==, "Sum");
  g_assert_true (harness_shows (window, "The limit is"));
  harness_close (window);
}

static void
test_range_of_means (void)
{
  PipsumWindow *window = harness_open ();

  harness_roll (window, "3d6");
  harness_act (window, "score", "mean");
  harness_settle (window);
  harness_type (harness_find_id (window, "to"), "4.333");
  harness_type (harness_find_id (window, "from"), "3.4");
  g_assert_true (harness_shows (window, "Means 3.667 to 4.333: 73 of the 216"));
  harness_type (harness_find_id (window, "to"), "6.5");
  g_assert_true (harness_shows (window, "it must be from 1 to 6"));

  /* The selection stays with its means, not with their sums. */
  harness_type (harness_find_id (window, "dice"), "2");
  harness_settle (window);
  g_assert_true (harness_shows (window, "Mean 4: 5 of the 36"));
  harness_close (window);
}

static void
test_refused_numbers (void)
{
  static const char *const cases[][2] = {
    { "abc", "“abc” is not a whole number" },
    { "2.5", "“2.5” is not a whole number" },
    { "0x10", "“0x10” is not a whole number" },
    { "", "A whole number is needed" },
    { "0", "“0” is out of range" },
    { "1000001", "from 1 to 1,000,000" },
  };
  PipsumWindow *window = harness_open ();
  GtkEditable *dice = harness_find_id (window, "dice");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      harness_type (dice, cases[i][0]);
      g_assert_cmpstr (get_roll (window, 0), ==, "2d6");
      g_assert_cmpstr (gtk_editable_get_text (dice), ==, "2");
      g_assert_true (harness_shows (window, cases[i][1]));
    }

  harness_roll (window, "2d10000");
  g_assert_false (gtk_widget_get_visible (harness_find (window, PIPSUM_TYPE_NOTICE)));
  harness_type (dice, "5000");
  g_assert_cmpstr (get_roll (window, 0), ==, "2d10000");
  g_assert_cmpstr (gtk_editable_get_text (dice), ==, "2");
  g_assert_true (harness_shows (window, "The limit is 10,000,000"));
  harness_close (window);
}

static void
test_spins_drive_first_dice (void)
{
  PipsumWindow *window = harness_open ();
  GtkEditable *dice = harness_find_id (window, "dice");
  GtkEditable *entry = harness_find_id (window, "entry");

  harness_type (entry, "1 + 4D8 kh3 - d4");
  g_assert_cmpstr (get_roll (window, 0), ==, "1+4d8kh3-1d4");
  g_assert_cmpstr (gtk_editable_get_text (entry), ==, "1 + 4D8 kh3 - d4");
  g_assert_cmpstr (gtk_editable_get_text (dice), ==, "4");
  g_assert_cmpstr (gtk_editable_get_text (harness_find_id (window, "sides")), ==, "8");

  harness_type (dice, "2");
  g_assert_cmpstr (get_roll (window, 0), ==, "1+2d8kh2-1d4");
  harness_type (dice, "5");
  g_assert_cmpstr (get_roll (window, 0), ==, "1+5d8kh3-1d4");
  harness_close (window);
}

static void
test_wrong_text (void)
{
  PipsumWindow *window = harness_open ();
  GtkEntry *entry = harness_find_id (window, "entry");
  g_autofree char *marks = NULL;

  harness_type (entry, "3d6");
  harness_type (entry, "３d6x");
  harness_await (harness_shows (window, "To multiply, write"));
  g_assert_cmpstr (get_roll (window, 0), ==, "3d6");
  /* In bytes, of which the full-width digit has three. */
  marks = pango_attr_list_to_string (gtk_entry_get_attributes (entry));
  g_assert_true (g_str_has_prefix (marks, "5 6 "));

  harness_act (window, "export-csv", NULL);
  harness_await (harness_shows (window, "Correct what was typed first"));

  harness_type (entry, "3d6");
  g_assert_false (harness_shows (window, "Exploding"));
  harness_close (window);
}

static void
test_compare (void)
{
  PipsumWindow *window = harness_open ();
  PipsumRolls *rolls = harness_get_rolls (window);

  harness_act (window, "compare", NULL);
  g_assert_cmpstr (get_roll (window, 1), ==, "3d6");
  harness_type (gtk_window_get_focus (GTK_WINDOW (window)), "d12");
  g_assert_cmpstr (get_roll (window, 1), ==, "1d12");
  /* 2d6 is above, level with and below a d12 in 216, 36 and 180 of 432 cases. */
  harness_await (harness_shows (window, "216/432"));
  g_assert_true (harness_shows (window, "180/432"));

  for (guint i = 0; i < 5; i++)
    harness_act (window, "compare", NULL);
  g_assert_cmpuint (pipsum_rolls_get_length (rolls), ==, 6);
  g_assert_true (harness_shows (window, "At most 6 rolls"));

  g_signal_emit_by_name (gtk_widget_get_next_sibling (
                             gtk_widget_get_parent (gtk_window_get_focus (GTK_WINDOW (window)))),
                         "clicked");
  pipsum_rolls_remove (rolls, 1);
  g_assert_cmpuint (pipsum_rolls_get_length (rolls), ==, 4);
  g_assert_cmpstr (get_roll (window, 1), ==, "2d12");
  harness_close (window);
}

static void
test_die_editor (void)
{
  PipsumWindow *window = harness_open ();
  GtkGrid *grid;

  harness_act (window, "edit-die", NULL);
  harness_settle (window);
  grid = harness_find (harness_find (window, PIPSUM_TYPE_DIE_EDITOR), GTK_TYPE_GRID);

  gtk_range_set_value (GTK_RANGE (gtk_grid_get_child_at (grid, 1, 6)), 5);
  g_assert_cmpstr (get_roll (window, 0), ==, "2d{1..5,6:5}");
  g_assert_true (harness_shows (grid, "50.00%"));
  harness_type (gtk_grid_get_child_at (grid, 0, 1), "-2");
  g_assert_cmpstr (get_roll (window, 0), ==, "2d{-2,2..5,6:5}");

  harness_roll (window, "2d{0:0,1}");
  g_assert_null (gtk_grid_get_child_at (grid, 1, 3));
  gtk_range_set_value (GTK_RANGE (gtk_grid_get_child_at (grid, 1, 2)), 0);
  g_assert_cmpstr (get_roll (window, 0), ==, "2d{0:0,1}");
  g_assert_true (harness_shows (window, "At least one face needs a weight"));
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/roll-bar/typed-numbers", test_typed_numbers);
  g_test_add_func ("/roll-bar/refused-numbers", test_refused_numbers);
  g_test_add_func ("/roll-bar/spins-drive-first-dice", test_spins_drive_first_dice);
  g_test_add_func ("/roll-bar/wrong-text", test_wrong_text);
  g_test_add_func ("/roll-bar/compare", test_compare);
  g_test_add_func ("/roll-bar/die-editor", test_die_editor);
  g_test_add_func ("/roll-bar/score-menu", test_score_menu);
  g_test_add_func ("/roll-bar/score-follows-and-stops", test_score_follows_and_stops);
  g_test_add_func ("/roll-bar/range-of-means", test_range_of_means);
  return g_test_run ();
}
