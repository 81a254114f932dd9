#include "ui/window.h"

#include <glib/gi18n.h>

#include "model/lesson/teacher.h"
#include "model/setup.h"
#include "ui/closing.h"
#include "ui/export/exports.h"
#include "ui/help-window.h"
#include "ui/lesson/lesson-bar.h"
#include "ui/lesson/lessons.h"
#include "ui/lesson/question-card.h"
#include "ui/menus.h"
#include "ui/page.h"
#include "ui/roll-bar.h"
#include "ui/text-scale.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/cover.h"
#include "ui/widgets/fit-button.h"

struct _PipsumWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *header;
  GtkMenuButton *lessons;
  GtkButton *hide_answers;
  GtkMenuButton *export_menu;
  GtkMenuButton *main_menu;
  PipsumRollBar *roll_bar;
  AdwViewStack *pages;
  AdwBin *question_holder;
  AdwBin *bar_holder;
  PipsumSaver *saver;
  AdwBin *holders[PIPSUM_N_PAGES];

  PipsumWorkspace *workspace;
  PipsumTextScale text_scale;
  PipsumExports *exports;
};

G_DEFINE_FINAL_TYPE (PipsumWindow, pipsum_window, ADW_TYPE_APPLICATION_WINDOW)

static char *
dup_page_words (gpointer window)
{
  const PipsumPage page = pipsum_workspace_get_page (PIPSUM_WINDOW (window)->workspace);

  /* Translators: read out by a screen reader. %s is Distribution, Experiment or Algorithm. */
  return g_strdup_printf (_ ("%s page"), _ (pipsum_pages[page]->title));
}

/* Each page is made when it is first shown, so that the others do not delay the first frame. */
static void
show_page (PipsumWindow *self)
{
  const PipsumPage page = pipsum_workspace_get_page (self->workspace);
  AdwBin *holder = self->holders[page];

  if (adw_bin_get_child (holder) == NULL)
    {
      adw_bin_set_child (holder, g_object_new (pipsum_pages[page]->get_type (), NULL));
      pipsum_pane_attach (holder, self->workspace);
    }
  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (holder));
  gtk_widget_grab_focus (adw_bin_get_child (holder));
  pipsum_announce_news (self, dup_page_words);
}

static void
on_hiding (PipsumWindow *self, GParamSpec *pspec, PipsumAnswers *answers)
{
  const gboolean hidden = pipsum_answers_get_secrets (answers) != NULL;

  /* Translators: read out by a screen reader. */
  pipsum_announce (self, hidden ? _ ("Answers hidden") : _ ("Answers shown"));
}

static void
on_page_chosen (PipsumWindow *self)
{
  for (PipsumPage page = 0; page < PIPSUM_N_PAGES && !gtk_widget_in_destruction (GTK_WIDGET (self));
       page++)
    if (GTK_WIDGET (self->holders[page]) == adw_view_stack_get_visible_child (self->pages))
      pipsum_workspace_set_page (self->workspace, page);
}

gpointer
pipsum_window_show_page (PipsumWindow *self, PipsumPage page)
{
  pipsum_workspace_set_page (self->workspace, page);
  return adw_bin_get_child (self->holders[page]);
}

static void
show_lesson_part (PipsumWindow *self, AdwBin *holder, GType (*get_type) (void))
{
  const gboolean teaching =
      pipsum_teacher_get_lesson (pipsum_workspace_get_teacher (self->workspace)) != NULL;

  if (teaching && adw_bin_get_child (holder) == NULL)
    adw_bin_set_child (holder,
                       pipsum_pane_attach (g_object_new (get_type (), NULL), self->workspace));
  gtk_widget_set_visible (GTK_WIDGET (holder), teaching);
}

static void
show_lesson (PipsumWindow *self)
{
  show_lesson_part (self, self->question_holder, pipsum_question_card_get_type);
  show_lesson_part (self, self->bar_holder, pipsum_lesson_bar_get_type);
}

static void
on_presenting (PipsumWindow *self)
{
  gboolean presenting = FALSE;

  g_object_get (self->workspace, "presenting", &presenting, NULL);
  gtk_widget_set_visible (self->header, !presenting);
  (presenting ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self),
                                                                         "presenting");
  pipsum_text_scale_set_presenting (&self->text_scale, presenting);
  show_page (self);
  (presenting ? gtk_window_fullscreen : gtk_window_unfullscreen) (GTK_WINDOW (self));
}

static gboolean
stop_presenting (GtkWidget *widget, int amount)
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
    stop_presenting (GTK_WIDGET (window), 0);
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

/* Not accelerators, so that what has the focus may take them first. */
static const PipsumKey fallback_keys[] = {
  { N_ ("Copy the selected rows"), "<Control>c", "win.copy" },
  { N_ ("Stop presenting"), "Escape", .func = stop_presenting },
  { NULL },
};

static const PipsumKey general_keys[] = {
  { N_ ("Type a roll"), "<Control>l", "win.focus-roll" },
  { N_ ("Compare with another roll"), "<Control>t", "win.compare" },
  { N_ ("Hide the answers, or reveal them all"), "<Control>h", "win.hide-answers" },
  { N_ ("Present"), "F11", "win.present" },
  { N_ ("Larger text"), "<Control>plus|<Control>equal", "win.text-size::larger" },
  { N_ ("Smaller text"), "<Control>minus", "win.text-size::smaller" },
  { N_ ("Usual text size"), "<Control>0", "win.text-size::usual" },
  { N_ ("Help"), "F1", "win.help::notation" },
  { N_ ("Keyboard shortcuts"), "<Control>question", "win.help::keys" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
  { N_ ("Export CSV"), "<Control>s", "win.export-csv" },
  { N_ ("Export the picture"), "<Control><Shift>s", "win.export-picture" },
  { N_ ("Print a handout"), "<Control>p", "win.print" },
  { N_ ("Copy as an array"), "<Control><Shift>c", "win.copy-array" },
  { NULL },
};

const PipsumKeyGroup pipsum_window_keys[] = {
  { N_ ("General"), general_keys, TRUE },
  { NULL, fallback_keys },
  { NULL, pipsum_cover_keys },
  { N_ ("Lessons"), pipsum_clicker_keys },
  { NULL, pipsum_lesson_keys, TRUE },
  { NULL },
};

static gboolean
ask_about_unkept_rolls (PipsumWindow *self)
{
  g_autoptr (GError) error = NULL;

  if (!pipsum_workspace_flush (self->workspace, &error))
    pipsum_closing_ask (GTK_WINDOW (self), error->message);
  return error != NULL;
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

  g_clear_pointer (&PIPSUM_WINDOW (object)->exports, pipsum_exports_free);
  pipsum_text_scale_clear (&PIPSUM_WINDOW (object)->text_scale);
  /* Some actions hold the models, and GTK may keep them after the window has gone. */
  for (char **action = actions; *action != NULL; action++)
    g_action_map_remove_action (G_ACTION_MAP (object), *action);

  G_OBJECT_CLASS (pipsum_window_parent_class)->dispose (object);
}

static void
pipsum_window_finalize (GObject *object)
{
  g_object_unref (PIPSUM_WINDOW (object)->workspace);

  G_OBJECT_CLASS (pipsum_window_parent_class)->finalize (object);
}

static void
pipsum_window_class_init (PipsumWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pipsum_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = pipsum_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = pipsum_window_close_request;

  g_type_ensure (PIPSUM_TYPE_ROLL_BAR);
  g_type_ensure (PIPSUM_TYPE_SAVER);
  gtk_widget_class_set_template_from_resource (widget_class, "/io/github/pipsum/Pipsum/window.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumWindow, header);
  gtk_widget_class_bind_template_child (widget_class, PipsumWindow, lessons);
  gtk_widget_class_bind_template_child (widget_class, PipsumWindow, hide_answers);
  gtk_widget_class_bind_template_child (widget_class, PipsumWindow, export_menu);
  gtk_widget_class_bind_template_child (widget_class, PipsumWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, PipsumWindow, roll_bar);
  gtk_widget_class_bind_template_child (widget_class, PipsumWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, PipsumWindow, saver);
  gtk_widget_class_bind_template_child (widget_class, PipsumWindow, question_holder);
  gtk_widget_class_bind_template_child (widget_class, PipsumWindow, bar_holder);

  pipsum_keys_add_to_class (fallback_keys, widget_class);
}

static void
pipsum_window_init (PipsumWindow *self)
{
  static const GActionEntry actions[] = {
    { "text-size", on_text_size, "s" },
    { "help", on_help, "s" },
  };

  self->workspace = pipsum_workspace_new ();
  pipsum_text_scale_init (&self->text_scale, GTK_WIDGET (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  pipsum_menu_attach (self->lessons, "lessons");
  pipsum_menu_attach (self->export_menu, "export");
  pipsum_menu_attach (self->main_menu, "main");
  pipsum_button_fit (self->hide_answers, "view-conceal-symbolic");

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  pipsum_add_property_action (self, "score", pipsum_workspace_get_rolls (self->workspace), "score");
  pipsum_add_property_action (self, "page", self->workspace, "page");
  pipsum_add_property_action (self, "present", self->workspace, "presenting");
  pipsum_add_property_action (self, "hide-answers", self->workspace, "hide-answers");
  pipsum_cover_add_action (G_ACTION_MAP (self),
                           pipsum_rolls_get_answers (pipsum_workspace_get_rolls (self->workspace)));
  self->exports = pipsum_exports_new (self, self->saver);
  pipsum_lessons_set_up (self);

  for (PipsumPage page = 0; page < PIPSUM_N_PAGES; page++)
    {
      self->holders[page] = ADW_BIN (adw_bin_new ());
      adw_view_stack_add_titled_with_icon (self->pages, GTK_WIDGET (self->holders[page]), NULL,
                                           _ (pipsum_pages[page]->title), pipsum_pages[page]->icon);
      pipsum_pages[page]->set_up (self);
    }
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
      pipsum_setup_remember (self->workspace, settings);
      pipsum_saver_set_settings (self->saver, settings);
    }

  pipsum_pane_attach (self->roll_bar, self->workspace);
  pipsum_follow (self, self->workspace, "notify::page", G_CALLBACK (show_page));
  pipsum_follow (self, pipsum_workspace_get_teacher (self->workspace), "changed",
                 G_CALLBACK (show_lesson));
  g_signal_connect_object (self->workspace, "notify::presenting", G_CALLBACK (on_presenting), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->pages, "notify::visible-child", G_CALLBACK (on_page_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pipsum_rolls_get_answers (pipsum_workspace_get_rolls (self->workspace)),
                           "notify::hidden", G_CALLBACK (on_hiding), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (on_fullscreened), NULL);
  return self;
}

PipsumWorkspace *
pipsum_window_get_workspace (PipsumWindow *self)
{
  return self->workspace;
}
