#include "ui/window.h"

#include "model/sweep.h"
#include "ui/algorithm/algorithm-page.h"
#include "ui/closing.h"
#include "ui/distribution/distribution-page.h"
#include "ui/experiment/experiment-page.h"
#include "ui/export/exports.h"
#include "ui/export/saver.h"
#include "ui/help-window.h"
#include "ui/menus.h"
#include "ui/roll-bar.h"
#include "ui/story.h"
#include "ui/text-scale.h"

struct _PipsumWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *header;
  GtkMenuButton *examples;
  GtkMenuButton *export_menu;
  GtkMenuButton *main_menu;
  PipsumRollBar *roll_bar;
  PipsumStory *story;
  AdwViewStack *pages;
  PipsumDistributionPage *distribution;
  PipsumSaver *saver;

  PipsumModel *model;
  PipsumTextScale text_scale;
  PipsumExports exports;
};

G_DEFINE_FINAL_TYPE (PipsumWindow, pipsum_window, ADW_TYPE_APPLICATION_WINDOW)

/* The page on show. All but the first are made here, so that they do not delay the first frame. */
static PipsumPage *
get_page (const PipsumWindow *self)
{
  GtkWidget *holder = adw_view_stack_get_visible_child (self->pages);
  const gboolean algorithm =
      g_str_equal (adw_view_stack_get_visible_child_name (self->pages), "algorithm");

  if (PIPSUM_IS_PAGE (holder))
    return PIPSUM_PAGE (holder);
  if (adw_bin_get_child (ADW_BIN (holder)) == NULL)
    {
      PipsumPage *page =
          g_object_new (algorithm ? PIPSUM_TYPE_ALGORITHM_PAGE : PIPSUM_TYPE_EXPERIMENT_PAGE, NULL);

      PIPSUM_PAGE_GET_IFACE (page)->bind (page, self->model);
      adw_bin_set_child (ADW_BIN (holder), GTK_WIDGET (page));
    }
  return PIPSUM_PAGE (adw_bin_get_child (ADW_BIN (holder)));
}

static void
on_page_shown (PipsumWindow *self)
{
  PipsumPage *page;

  if (adw_view_stack_get_visible_child (self->pages) == NULL
      || gtk_widget_in_destruction (GTK_WIDGET (self)))
    return;
  page = self->exports.page = get_page (self);
  if (page != PIPSUM_PAGE (self->distribution))
    pipsum_story_close (self->story);
  if (PIPSUM_PAGE_GET_IFACE (page)->set_presenting != NULL)
    PIPSUM_PAGE_GET_IFACE (page)->set_presenting (page, self->text_scale.presenting);
  gtk_widget_grab_focus (GTK_WIDGET (page));
}

static PipsumExperimentPage *
show_experiment (PipsumWindow *self)
{
  adw_view_stack_set_visible_child_name (self->pages, "experiment");
  return PIPSUM_EXPERIMENT_PAGE (get_page (self));
}

static void
show_distribution (PipsumWindow *self)
{
  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (self->distribution));
}

static void
on_compare (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  show_distribution (data);
  pipsum_roll_bar_add_roll (PIPSUM_WINDOW (data)->roll_bar);
}

static void
on_focus_roll (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  pipsum_roll_bar_focus_roll (PIPSUM_WINDOW (data)->roll_bar);
}

static void
on_edit_die (GSimpleAction *action, GVariant *state, gpointer data)
{
  g_simple_action_set_state (action, state);
  show_distribution (data);
  pipsum_distribution_page_show_editor (PIPSUM_WINDOW (data)->distribution,
                                        g_variant_get_boolean (state));
}

static void
on_example (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PipsumWindow *self = data;
  const PipsumExample *example = pipsum_example_find (g_variant_get_string (parameter, NULL));

  if (example == NULL)
    {
      pipsum_experiment_page_open_example (show_experiment (self),
                                           g_variant_get_string (parameter, NULL));
      return;
    }
  show_distribution (self);
  pipsum_story_open (self->story, example);
  pipsum_distribution_page_show_details (self->distribution,
                                         example->details != NULL ? example->details : "why");
}

static void
on_import_rolls (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  pipsum_experiment_page_import (show_experiment (data));
}

static void
on_present (GSimpleAction *action, GVariant *state, gpointer data)
{
  PipsumWindow *self = data;
  const gboolean presenting = g_variant_get_boolean (state);

  g_simple_action_set_state (action, state);
  gtk_widget_set_visible (self->header, !presenting);
  pipsum_roll_bar_set_presenting (self->roll_bar, presenting);
  pipsum_text_scale_set_presenting (&self->text_scale, presenting);
  on_page_shown (self);
  (presenting ? gtk_window_fullscreen : gtk_window_unfullscreen) (GTK_WINDOW (self));
}

static gboolean
stop_presenting (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  const gboolean presenting = PIPSUM_WINDOW (widget)->text_scale.presenting;

  if (presenting)
    g_action_group_activate_action (G_ACTION_GROUP (widget), "present", NULL);
  return presenting;
}

/* The window manager has its own ways out of full screen. */
static void
on_fullscreened (GtkWindow *window)
{
  if (!gtk_window_is_fullscreen (window))
    stop_presenting (GTK_WIDGET (window), NULL, NULL);
}

static void
on_text_size (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const char *change = g_variant_get_string (parameter, NULL);

  pipsum_text_scale_step (&PIPSUM_WINDOW (data)->text_scale,
                          g_str_equal (change, "larger") - g_str_equal (change, "smaller"));
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  pipsum_help_window_show (data, g_variant_get_string (parameter, NULL));
}

static void
add_property_action (PipsumWindow *self, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

static void
add_actions (PipsumWindow *self)
{
  static const GActionEntry entries[] = {

    { "compare", on_compare },
    { "focus-roll", on_focus_roll },
    { "edit-die", NULL, NULL, "false", on_edit_die },
    { "import-rolls", on_import_rolls },
    { "example", on_example, "s" },
    { "present", NULL, NULL, "false", on_present },
    { "text-size", on_text_size, "s" },
    { "help", on_help, "s" },
  };
  static const char *const model_properties[] = { "view", "form", "log-scale", "normal-curve" };
  g_autoptr (PipsumSweep) sweep = pipsum_sweep_new (self->model);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);

  for (guint i = 0; i < G_N_ELEMENTS (model_properties); i++)
    add_property_action (self, model_properties[i], self->model, model_properties[i]);
  add_property_action (self, "sweep", sweep, "playing");
}

static gboolean
ask_about_unkept_rolls (PipsumWindow *self)
{
  GtkWidget *page =
      adw_bin_get_child (ADW_BIN (adw_view_stack_get_child_by_name (self->pages, "experiment")));
  g_autoptr (GError) error = NULL;

  if (page == NULL || pipsum_experiment_page_flush (PIPSUM_EXPERIMENT_PAGE (page), &error))
    return FALSE;
  pipsum_closing_ask (GTK_WINDOW (self), error->message);
  return TRUE;
}

static gboolean
pipsum_window_close_request (GtkWindow *window)
{
  return pipsum_saver_delay_closing (PIPSUM_WINDOW (window)->saver)
         || ask_about_unkept_rolls (PIPSUM_WINDOW (window))
         || GTK_WINDOW_CLASS (pipsum_window_parent_class)->close_request (window);
}

static void
pipsum_window_dispose (GObject *object)
{
  g_auto (GStrv) actions = g_action_group_list_actions (G_ACTION_GROUP (object));

  pipsum_exports_disconnect (&PIPSUM_WINDOW (object)->exports);
  pipsum_text_scale_clear (&PIPSUM_WINDOW (object)->text_scale);
  /* Some actions hold the pages and the model, and GTK may keep them after the window has gone. */
  for (char **action = actions; *action != NULL; action++)
    g_action_map_remove_action (G_ACTION_MAP (object), *action);

  G_OBJECT_CLASS (pipsum_window_parent_class)->dispose (object);
}

static void
pipsum_window_finalize (GObject *object)
{
  g_object_unref (PIPSUM_WINDOW (object)->model);

  G_OBJECT_CLASS (pipsum_window_parent_class)->finalize (object);
}

static void
pipsum_window_class_init (PipsumWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pipsum_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = pipsum_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = pipsum_window_close_request;

  g_type_ensure (PIPSUM_TYPE_DISTRIBUTION_PAGE);
  g_type_ensure (PIPSUM_TYPE_ROLL_BAR);
  g_type_ensure (PIPSUM_TYPE_SAVER);
  g_type_ensure (PIPSUM_TYPE_STORY);
  gtk_widget_class_set_template_from_resource (widget_class, "/io/github/pipsum/Pipsum/window.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumWindow, header);
  gtk_widget_class_bind_template_child (widget_class, PipsumWindow, examples);
  gtk_widget_class_bind_template_child (widget_class, PipsumWindow, export_menu);
  gtk_widget_class_bind_template_child (widget_class, PipsumWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, PipsumWindow, roll_bar);
  gtk_widget_class_bind_template_child (widget_class, PipsumWindow, story);
  gtk_widget_class_bind_template_child (widget_class, PipsumWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, PipsumWindow, distribution);
  gtk_widget_class_bind_template_child (widget_class, PipsumWindow, saver);

  /* A binding, not an accelerator, so that an entry with the focus copies its own text. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "win.copy", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, stop_presenting, NULL);
}

static void
pipsum_window_init (PipsumWindow *self)
{
  self->model = pipsum_model_new ();
  pipsum_text_scale_init (&self->text_scale, GTK_WIDGET (self));
  add_actions (self);
  gtk_widget_init_template (GTK_WIDGET (self));
  pipsum_menus_attach (self->examples, self->export_menu, self->main_menu);

  add_property_action (self, "page", self->pages, "visible-child-name");
  g_signal_connect_object (self->pages, "notify::visible-child", G_CALLBACK (on_page_shown), self,
                           G_CONNECT_SWAPPED);

  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (on_fullscreened), NULL);

  pipsum_roll_bar_bind (self->roll_bar, self->model);
  pipsum_story_bind (self->story, self->model);
  PIPSUM_PAGE_GET_IFACE (self->distribution)->bind (PIPSUM_PAGE (self->distribution), self->model);
  self->exports = (PipsumExports){ self->model, self->roll_bar, self->saver, self->distribution,
                                   PIPSUM_PAGE (self->distribution) };
  pipsum_exports_add_actions (&self->exports, G_ACTION_MAP (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->distribution));
}

/* Refusing a size gives the default one. */
static gboolean
map_size (GValue *value, GVariant *stored, gpointer room)
{
  const int size = g_variant_get_int32 (stored);

  g_value_set_int (value, MIN (size, GPOINTER_TO_INT (room)));
  return size > 0;
}

/* The size may have been remembered on another screen, or be one that no screen can show. */
static void
bind_size (PipsumWindow *self, GSettings *settings, GSettingsBindFlags flags)
{
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self)));
  GdkRectangle room = { 0 };

  gtk_window_get_default_size (GTK_WINDOW (self), &room.width, &room.height);
  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      GdkRectangle screen;

      gdk_monitor_get_geometry (monitor, &screen);
      gdk_rectangle_union (&room, &screen, &room);
    }
  g_settings_bind_with_mapping (settings, "window-width", self, "default-width", flags, map_size,
                                NULL, GINT_TO_POINTER (room.width), NULL);
  g_settings_bind_with_mapping (settings, "window-height", self, "default-height", flags, map_size,
                                NULL, GINT_TO_POINTER (room.height), NULL);
}

PipsumWindow *
pipsum_window_new (GtkApplication *application, GSettings *settings)
{
  PipsumWindow *self = g_object_new (PIPSUM_TYPE_WINDOW, "application", application, NULL);

  if (settings != NULL)
    {
      const GSettingsBindFlags flags = G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES;

      bind_size (self, settings, flags);
      g_settings_bind (settings, "window-maximized", self, "maximized", flags);
      pipsum_model_bind_settings (self->model, settings);
      pipsum_saver_set_settings (self->saver, settings);
    }
  return self;
}

PipsumModel *
pipsum_window_get_model (PipsumWindow *self)
{
  return self->model;
}
