#include "harness.h"

#include "ui/distribution/chart-view.h"
#include "ui/widgets/drawing.h"

static double
get_em (PipsumWindow *window)
{
  harness_settle (window);
  return pipsum_widget_get_em (harness_find (window, PIPSUM_TYPE_CHART_VIEW));
}

static void
present (PipsumWindow *window)
{
  harness_act (window, "present", NULL);
  harness_await (gtk_window_is_fullscreen (GTK_WINDOW (window)));
  harness_settle (window);
}

static void
test_present (void)
{
  PipsumWindow *window = harness_open ();
  GtkWidget *list = harness_find (window, GTK_TYPE_COLUMN_VIEW);
  const double usual = get_em (window);

  present (window);
  g_assert_cmpfloat (get_em (window), >=, 2 * usual);
  g_assert_false (gtk_widget_get_mapped (list));
  g_assert_true (harness_shows (window, "6/36"));
  g_assert_true (harness_shows (window, "2.415"));

  harness_act (window, "text-size", "larger");
  g_assert_cmpfloat (get_em (window), >, 2.2 * usual);
  harness_act (window, "present", NULL);
  g_assert_cmpfloat (get_em (window), ==, usual);
  g_assert_true (gtk_widget_get_mapped (list));
  harness_close (window);
}

static void
test_window_manager_ends_it (void)
{
  PipsumWindow *window = harness_open ();
  const double usual = get_em (window);

  harness_act (window, "present", NULL);
  harness_await (gtk_window_is_fullscreen (GTK_WINDOW (window)));
  gtk_window_unfullscreen (GTK_WINDOW (window));
  harness_await (gtk_widget_get_mapped (harness_find_id (window, "header")));
  g_assert_cmpfloat (get_em (window), ==, usual);

  harness_act (window, "present", NULL);
  harness_await (gtk_window_is_fullscreen (GTK_WINDOW (window)));
  harness_close (window);
}

static void
test_list_follows_text_size (void)
{
  PipsumWindow *window = harness_open ();
  GListModel *columns = gtk_column_view_get_columns (harness_find (window, GTK_TYPE_COLUMN_VIEW));
  g_autoptr (GtkColumnViewColumn) exactly = g_list_model_get_item (columns, 2);
  const int usual = gtk_column_view_column_get_fixed_width (exactly);

  for (guint i = 0; i < 5; i++)
    harness_act (window, "text-size", "larger");
  harness_await (gtk_column_view_column_get_fixed_width (exactly) > 1.6 * usual);
  harness_act (window, "text-size", "usual");
  harness_await (gtk_column_view_column_get_fixed_width (exactly) == usual);
  harness_close (window);
}

/* A widget on screen that has this action and target. */
static gboolean
offers (GtkWidget *widget, const char *detailed_action) // NOLINT(misc-no-recursion)
{
  GtkActionable *button = GTK_IS_ACTIONABLE (widget) ? GTK_ACTIONABLE (widget) : NULL;
  g_autofree char *name = NULL;
  gboolean found;

  if (button != NULL && gtk_actionable_get_action_name (button) != NULL)
    name = g_action_print_detailed_name (gtk_actionable_get_action_name (button),
                                         gtk_actionable_get_action_target_value (button));
  found = gtk_widget_get_mapped (widget) && g_strcmp0 (name, detailed_action) == 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && !found;
       child = gtk_widget_get_next_sibling (child))
    found = offers (child, detailed_action);
  return found;
}

static void
test_controls_are_within_reach (void)
{
  static const char *const wanted[][2] = {
    { "distribution", "win.page::experiment" },  { "distribution", "win.hide-answers" },
    { "distribution", "win.picture::outcomes" }, { "experiment", "rolls.source::real" },
    { "experiment", "win.show-average" },        { "experiment", "win.page::algorithm" },
    { "algorithm", "win.method::map" },          { "algorithm", "win.show-code" },
    { "algorithm", "algorithm.race" },           { "algorithm", "win.page::distribution" },
    { "distribution", "win.edit-events" },
  };
  PipsumWindow *window = harness_open ();

  present (window);
  for (guint i = 0; i < G_N_ELEMENTS (wanted); i++)
    {
      harness_act (window, "page", wanted[i][0]);
      harness_settle (window);
      g_assert_true (offers (GTK_WIDGET (window), wanted[i][1]));
    }
  harness_act (window, "edit-die", NULL);
  g_assert_true (harness_shows (window, "Make Fair"));
  g_assert_false (offers (GTK_WIDGET (window), "win.compare"));
  harness_act (window, "focus-roll", NULL);
  g_assert_true (gtk_widget_get_mapped (gtk_root_get_focus (GTK_ROOT (window))));
  g_assert_true (offers (GTK_WIDGET (window), "win.compare"));
  harness_close (window);
}

static void
test_pictures_are_on_white (void)
{
  static const char *const pages[] = { "distribution", "experiment", "algorithm" };
  PipsumWindow *window = harness_open ();
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      g_auto (GValue) copied = G_VALUE_INIT;
      GdkTexture *texture;
      g_autofree guint32 *pixels = NULL;
      int n_pixels;
      int n_white = 0;

      harness_act (window, "page", pages[i]);
      harness_settle (window);
      harness_act (window, "copy-picture", NULL);
      harness_await (gdk_clipboard_get_content (clipboard) != NULL);
      g_assert_true (gdk_content_provider_get_value (
          gdk_clipboard_get_content (clipboard), g_value_init (&copied, GDK_TYPE_TEXTURE), NULL));
      gdk_clipboard_set_content (clipboard, NULL);
      texture = g_value_get_object (&copied);
      n_pixels = gdk_texture_get_width (texture) * gdk_texture_get_height (texture);
      pixels = g_new (guint32, n_pixels);
      gdk_texture_download (texture, (guchar *) pixels,
                            sizeof (guint32) * gdk_texture_get_width (texture));
      for (int pixel = 0; pixel < n_pixels; pixel++)
        n_white += pixels[pixel] == 0xffffffff;
      g_assert_cmpint (n_white, >, n_pixels / 2);
      g_assert_cmpint (n_white, <, n_pixels - n_pixels / 100);
    }
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_DEFAULT);
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/presenting/present", test_present);
  g_test_add_func ("/presenting/window-manager-ends-it", test_window_manager_ends_it);
  g_test_add_func ("/presenting/list-follows-text-size", test_list_follows_text_size);
  g_test_add_func ("/presenting/controls-are-within-reach", test_controls_are_within_reach);
  g_test_add_func ("/presenting/pictures-are-on-white", test_pictures_are_on_white);
  return g_test_run ();
}
