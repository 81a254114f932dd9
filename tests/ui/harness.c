#include "harness.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "files/install.h"
#include "ui/application.h"
#include "ui/page.h"

#define PATIENCE_SECONDS 60

static PipsumApplication *application;

void
harness_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  harness_start ();
}

void
harness_start (void)
{
  pipsum_install_init_locale ();
  application = pipsum_application_new ();
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
}

void
harness_step (gint64 started, const char *condition)
{
  if (g_get_monotonic_time () - started > PATIENCE_SECONDS * G_TIME_SPAN_SECOND)
    g_error ("Gave up waiting for: %s", condition);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (500);
}

PipsumRolls *
harness_get_rolls (PipsumWindow *window)
{
  return pipsum_workspace_get_rolls (pipsum_window_get_workspace (window));
}

PipsumDistributionModel *
harness_get_distribution (PipsumWindow *window)
{
  return pipsum_workspace_get_distribution (pipsum_window_get_workspace (window));
}

PipsumExport *
harness_take_export (PipsumWindow *window, const char *action)
{
  PipsumWorkspace *workspace = pipsum_window_get_workspace (window);
  const PipsumPageExport *offer = pipsum_pages[pipsum_workspace_get_page (workspace)]->exports;

  while (!g_str_equal (offer->action, action))
    offer++;
  return offer->take (workspace);
}

static void
count_frame (guint *frames)
{
  (*frames)++;
}

void
harness_settle (PipsumWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  guint frames = 0;
  gulong handler;

  harness_await (pipsum_workspace_is_settled (pipsum_window_get_workspace (window)));
  handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (count_frame), &frames);
  gdk_frame_clock_begin_updating (clock);
  harness_await (frames >= 2);
  gdk_frame_clock_end_updating (clock);
  g_signal_handler_disconnect (clock, handler);
}

PipsumWindow *
harness_open (void)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  g_autoptr (GSettings) settings = g_settings_new_with_backend ("io.github.pipsum.Pipsum", backend);
  PipsumWindow *window = pipsum_window_new (GTK_APPLICATION (application), settings);

  gtk_window_present (GTK_WINDOW (window));
  harness_await (gtk_widget_get_mapped (GTK_WIDGET (window)));
  harness_settle (window);
  return window;
}

void
harness_close (PipsumWindow *window)
{
  gpointer rolls = harness_get_rolls (window);

  g_object_add_weak_pointer (rolls, &rolls);
  gtk_window_destroy (GTK_WINDOW (window));
  harness_await (rolls == NULL);
}

void
harness_act (PipsumWindow *window, const char *action, const char *target)
{
  g_assert_true (g_action_group_has_action (G_ACTION_GROUP (window), action));
  g_action_group_activate_action (G_ACTION_GROUP (window), action,
                                  target != NULL ? g_variant_new_string (target) : NULL);
}

void
harness_roll (PipsumWindow *window, const char *rolls)
{
  g_auto (GStrv) texts = g_strsplit (rolls, " ", -1);

  g_assert_true (
      pipsum_rolls_parse (harness_get_rolls (window), (const char *const *) texts, NULL));
  harness_settle (window);
}

typedef gboolean (*Match) (GtkWidget *widget, gconstpointer data);

/* Depth first. */
static GtkWidget *
search (GtkWidget *root, Match match, gconstpointer data)
{
  GtkWidget *widget = root;

  while (!match (widget, data))
    {
      GtkWidget *next = gtk_widget_get_first_child (widget);

      for (; next == NULL && widget != root; widget = gtk_widget_get_parent (widget))
        next = gtk_widget_get_next_sibling (widget);
      if (next == NULL)
        return NULL;
      widget = next;
    }
  return widget;
}

static gboolean
has_type (GtkWidget *widget, gconstpointer type)
{
  return g_type_is_a (G_OBJECT_TYPE (widget), *(const GType *) type);
}

static gboolean
has_id (GtkWidget *widget, gconstpointer id)
{
  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0;
}

static gboolean
has_text (GtkWidget *widget, gconstpointer wanted)
{
  const char *text = NULL;

  if (GTK_IS_LABEL (widget))
    text = gtk_label_get_text (GTK_LABEL (widget));
  else if (GTK_IS_INSCRIPTION (widget))
    text = gtk_inscription_get_text (GTK_INSCRIPTION (widget));
  return text != NULL && gtk_widget_get_mapped (widget) && strstr (text, wanted) != NULL;
}

gpointer
harness_find (gpointer root, GType type)
{
  GtkWidget *widget = search (root, has_type, &type);

  g_assert_nonnull (widget);
  return widget;
}

gpointer
harness_find_id (gpointer root, const char *id)
{
  GtkWidget *widget = search (root, has_id, id);

  g_assert_nonnull (widget);
  return widget;
}

gboolean
harness_shows (gpointer root, const char *text)
{
  return search (root, has_text, text) != NULL;
}

void
harness_type (gpointer editable, const char *text)
{
  gtk_editable_set_text (editable, text);
  if (GTK_IS_SPIN_BUTTON (editable))
    gtk_spin_button_update (editable);
}

static void
run_xdotool (const char *words)
{
  g_autofree char *command = g_strconcat ("xdotool ", words, NULL);
  int status = 0;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

void
harness_point (GtkWidget *widget, double x, double y, const char *how)
{
  PipsumWindow *window = PIPSUM_WINDOW (gtk_widget_get_root (widget));
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = gtk_native_get_surface (native);
  graphene_point_t at;
  g_autofree char *move = NULL;

  harness_await (gtk_window_is_active (GTK_WINDOW (window)));
  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native),
                                           &GRAPHENE_POINT_INIT ((float) x, (float) y), &at));
  gtk_native_get_surface_transform (native, &x, &y);
  if (GDK_IS_POPUP (surface))
    {
      x += gdk_popup_get_position_x (GDK_POPUP (surface));
      y += gdk_popup_get_position_y (GDK_POPUP (surface));
    }
  move = g_strdup_printf ("getactivewindow mousemove --window %%1 %d %d", (int) (at.x + x),
                          (int) (at.y + y));
  run_xdotool (move);
  run_xdotool (how);
  gdk_display_sync (gtk_widget_get_display (GTK_WIDGET (window)));
  harness_settle (window);
  harness_settle (window);
}

static void
on_read (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  char *read = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  *(char **) text = read != NULL ? read : g_strdup ("");
}

char *
harness_read_clipboard (PipsumWindow *window)
{
  char *text = NULL;

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL, on_read,
                                 &text);
  harness_await (text != NULL);
  return text;
}
