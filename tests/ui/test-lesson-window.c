#include "harness.h"
#include "model/lesson/teacher.h"
#include "support/data-folder.h"
#include "ui/lesson/question-card.h"
#include "ui/roll-entry.h"

#define STEPS                                                                                      \
  "[Lesson]\nFormat=1\nTitle=<i>Ours</i> & theirs\n"                                               \
  "[Step 1]\nQuestion=Is <b>9</b> likely?\nHint=Count.\nAnswer=No.\\nNot at all.\nrolls=3d6\n"     \
  "[Step 2]\nQuestion=Whose rolls?\npage=experiment\nsource=real\n"                                \
  "[Step 3]\nQuestion=How?\npage=algorithm\n"

static void
press (PipsumWindow *window, const char *keys)
{
  g_autofree char *how = g_strconcat ("key ", keys, NULL);

  harness_point (GTK_WIDGET (window), 3, 200, how);
}

static void
click (PipsumWindow *window, const char *id)
{
  harness_point (harness_find_id (harness_find_id (window, "bar_holder"), id), 9, 9, "click 1");
}

static void
drop (GtkWidget *widget, const char *text)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp ("XXXXXX.pipsum", &stream, NULL);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean taken = FALSE;

  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
  g_value_set_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST), &(GSList){ file });
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &taken);
    }
  g_assert_true (taken);
  g_assert_true (g_file_delete (file, NULL, NULL));
  harness_settle (PIPSUM_WINDOW (gtk_widget_get_root (widget)));
}

static void
test_buttons (void)
{
  PipsumWindow *window = harness_open ();
  GtkWidget *card;
  int height;

  drop (pipsum_window_show_page (window, PIPSUM_PAGE_EXPERIMENT), STEPS);
  card = harness_find (window, PIPSUM_TYPE_QUESTION_CARD);
  height = gtk_widget_get_height (card);
  g_assert_true (harness_shows (card, "Is <b>9</b> likely?") && harness_shows (card, "Count."));
  g_assert_true (harness_shows (window, "<i>Ours</i> & theirs"));
  click (window, "next");
  g_assert_true (harness_shows (card, "Not at all.") && !harness_shows (card, "Count."));
  g_assert_cmpint (gtk_widget_get_height (card), ==, height);
  click (window, "back");
  g_assert_false (harness_shows (card, "Not at all."));

  for (guint i = 0; i < 6; i++)
    click (window, "next");
  g_assert_false (gtk_widget_get_mapped (card));
  g_assert_true (harness_shows (window, "Import Rolls…"));
  harness_close (window);
}

/* The chart, a count that is being typed and the player all have other uses for these keys. */
static void
test_clicker (void)
{
  PipsumWindow *window = harness_open ();
  PipsumWorkspace *workspace = pipsum_window_get_workspace (window);
  guint step = 0;

  drop (GTK_WIDGET (window), STEPS);
  press (window, "Next");
  g_assert_false (pipsum_distribution_model_get_state (harness_get_distribution (window))->chosen);
  press (window, "ctrl+l d Next");
  g_assert_cmpstr (gtk_editable_get_text (harness_find (window, PIPSUM_TYPE_ROLL_ENTRY)), ==,
                   "3d6");
  g_assert_true (harness_shows (window, "Step 2 of 3"));
  harness_point (harness_find (harness_find_id (window, "counts"), GTK_TYPE_TEXT), 5, 5, "click 1");
  press (window, "4 Next Next Next Next Next");
  g_object_get (pipsum_algorithm_model_get_player (pipsum_workspace_get_algorithm (workspace)),
                "step", &step, NULL);
  g_assert_cmpuint (step, ==, 0);
  g_assert_true (harness_shows (window, "Step 3 of 3") && harness_shows (window, "Finish"));
  press (window, "Prior Prior");
  g_assert_cmpstr (
      pipsum_experiment_get_results (pipsum_workspace_get_experiment (workspace))->label, ==,
      "4 real rolls");

  press (window, "ctrl+w Next");
  g_assert_true (pipsum_distribution_model_get_state (harness_get_distribution (window))->chosen);
  harness_close (window);
  data_folder_forget_rolls ();
}

static void
test_folding (void)
{
  PipsumWindow *window = harness_open ();
  GtkWidget *roll_bar = harness_find_id (window, "roll_bar");

  drop (GTK_WIDGET (window), STEPS);
  press (window, "F11");
  harness_await (gtk_window_is_fullscreen (GTK_WINDOW (window)));
  g_assert_false (gtk_widget_get_mapped (roll_bar) || harness_shows (window, "At Least"));
  press (window, "F9");
  g_assert_true (gtk_widget_get_mapped (roll_bar) && harness_shows (window, "At Least"));
  press (window, "F9 Next");
  g_assert_true (harness_shows (window, "Not at all.") && !gtk_widget_get_mapped (roll_bar));
  press (window, "ctrl+l 5 d 4");
  g_assert_cmpstr (pipsum_roll_get_name (pipsum_rolls_get (harness_get_rolls (window), 0)), ==,
                   "5d4");
  press (window, "F9 ctrl+w");
  g_assert_true (gtk_widget_get_mapped (roll_bar));
  harness_close (window);
}

int
main (int argc, char **argv)
{
  data_folder_init ();
  harness_init (&argc, &argv);
  g_test_add_func ("/lesson/buttons", test_buttons);
  g_test_add_func ("/lesson/clicker", test_clicker);
  g_test_add_func ("/lesson/folding", test_folding);
  return data_folder_run_tests ();
}
