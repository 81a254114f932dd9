#include "ui/lesson/lessons.h"

#include <glib/gi18n.h>

#include "ui/lesson/file-question.h"
#include "ui/lesson/words-dialog.h"
#include "ui/widgets/pane.h"
#include "ui/widgets/spin.h"

static PipsumTeacher *
get_teacher (gpointer window)
{
  return pipsum_workspace_get_teacher (pipsum_window_get_workspace (window));
}

static GtkWidget *
get_content (gpointer window)
{
  return adw_application_window_get_content (window);
}

/* Does nothing without an @error. */
static void
complain (gpointer window, const char *heading, const GError *error)
{
  GtkWidget *dialog;

  if (error == NULL)
    return;
  dialog = adw_message_dialog_new (window, heading, error->message);
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
complain_of_saving (gpointer window, const GError *error)
{
  complain (window, _ ("The Lesson Was Not Saved"), error);
}

gboolean
pipsum_lessons_open (PipsumWindow *window, GFile *file, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autofree char *name = pipsum_lesson_dup_name (file);
  g_autofree char *heading = g_strdup_printf (_ ("Cannot Open “%s”"), name);

  if (pipsum_teacher_open (get_teacher (window), file, &failure))
    return TRUE;
  complain (window, heading, failure);
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static void
on_built_in (GSimpleAction *action, GVariant *name, gpointer window)
{
  g_autoptr (GError) error = NULL;

  if (!pipsum_teacher_open_built_in (get_teacher (window), g_variant_get_string (name, NULL),
                                     g_str_equal (g_action_get_name (G_ACTION (action)), "example"),
                                     &error))
    pipsum_toast (get_content (window), error->message);
}

static void
on_file_to_open (GtkWidget *window, GFile *file, const gboolean *ticked)
{
  if (file != NULL)
    pipsum_lessons_open (PIPSUM_WINDOW (window), file, NULL);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pipsum_lesson_file_ask (window, _ ("Open a Lesson"), NULL, on_file_to_open);
}

static void
save_as (GtkWidget *window, GFile *file, gboolean (*save) (PipsumTeacher *, GFile *, GError **))
{
  g_autoptr (GFile) completed = file != NULL ? pipsum_lesson_file_complete (file) : NULL;
  g_autoptr (GError) error = NULL;

  if (completed != NULL)
    save (get_teacher (window), completed, &error);
  complain_of_saving (window, error);
}

static void
on_file_to_create (GtkWidget *window, GFile *file, const gboolean *ticked)
{
  save_as (window, file, pipsum_teacher_create);
}

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pipsum_lesson_file_ask (window, _ ("Name the New Lesson"), _ ("My Lesson"), on_file_to_create);
}

static void
on_file_to_copy_to (GtkWidget *window, GFile *file, const gboolean *ticked)
{
  if (pipsum_teacher_get_lesson (get_teacher (window)) != NULL)
    save_as (window, file, pipsum_teacher_save_copy);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pipsum_lesson_file_ask_for_copy (window, get_teacher (window), on_file_to_copy_to);
}

static void
on_next (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pipsum_spin_enter_focused (window);
  pipsum_teacher_next (get_teacher (window));
}

static void
on_previous (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pipsum_spin_enter_focused (window);
  pipsum_teacher_previous (get_teacher (window));
}

static void
on_leave (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pipsum_spin_enter_focused (window);
  pipsum_teacher_leave (get_teacher (window));
}

static void
on_add (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pipsum_spin_enter_focused (window);
  pipsum_words_dialog_show (window, get_teacher (window), PIPSUM_WRITING_NEW_STEP);
}

static void
on_reword (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pipsum_words_dialog_show (window, get_teacher (window), PIPSUM_WRITING_STEP);
}

static void
on_notes (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pipsum_words_dialog_show (window, get_teacher (window), PIPSUM_WRITING_NOTES);
}

static void
undo (PipsumWindow *window)
{
  g_autoptr (GError) error = NULL;

  pipsum_teacher_undo (get_teacher (window), &error);
  complain_of_saving (window, error);
}

static void
change_step (PipsumWindow *window, gboolean (*change) (PipsumTeacher *, GError **),
             const char *message)
{
  g_autoptr (GError) error = NULL;
  AdwToast *toast;

  pipsum_spin_enter_focused (GTK_WIDGET (window));
  if (!change (get_teacher (window), &error))
    {
      complain_of_saving (window, error);
      return;
    }
  toast = pipsum_toast_with_button (get_content (window), message, _ ("Undo"));
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (undo), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_teacher (window), "changed", G_CALLBACK (adw_toast_dismiss), toast,
                           G_CONNECT_SWAPPED);
}

static void
on_replace (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  change_step (window, pipsum_teacher_replace_step, _ ("The step now shows this screen."));
}

static void
on_remove (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  change_step (window, pipsum_teacher_remove_step, _ ("The step was removed."));
}

static void
enable_actions (PipsumWindow *window)
{
  PipsumTeacher *teacher = get_teacher (window);
  const gboolean open = pipsum_teacher_get_lesson (teacher) != NULL;
  const gboolean has_step = pipsum_teacher_get_screen (teacher, 0) != NULL;
  const gboolean own = pipsum_teacher_get_file (teacher) != NULL;

  pipsum_enable_action (window, "leave-lesson", open);
  pipsum_enable_action (window, "copy-lesson", open);
  pipsum_enable_action (window, "lesson-notes", open);
  pipsum_enable_action (window, "add-step", open);
  pipsum_enable_action (window, "next-step", has_step);
  pipsum_enable_action (window, "previous-step", has_step);
  pipsum_enable_action (window, "reword-step", has_step);
  pipsum_enable_action (window, "replace-step", has_step && own);
  pipsum_enable_action (window, "remove-step", has_step && own);
}

static gboolean
on_drop (PipsumWindow *window, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);

  return files != NULL && pipsum_lessons_open (window, files->data, NULL);
}

static gboolean
click (GtkWidget *window, int direction)
{
  return pipsum_teacher_get_lesson (get_teacher (window)) != NULL
         && gtk_widget_activate_action (
             window, direction > 0 ? "win.next-step" : "win.previous-step", NULL);
}

/* GTK shows the focus after any key, and on a grid that looks like a chosen die. */
static void
on_key_released (GtkWindow *window, guint key)
{
  if ((key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
      && pipsum_teacher_get_lesson (get_teacher (window)) != NULL)
    gtk_window_set_focus_visible (window, FALSE);
}

const PipsumKey pipsum_clicker_keys[] = {
  { N_ ("Reveal the answer, then move on"), "Page_Down|KP_Page_Down", NULL, click, 1 },
  { N_ ("Go back"), "Page_Up|KP_Page_Up", NULL, click, -1 },
  { NULL },
};

const PipsumKey pipsum_lesson_keys[] = {
  { N_ ("Show the controls while presenting"), "F9", "win.show-controls" },
  { N_ ("Leave the lesson"), "<Control>w", "win.leave-lesson" },
  { N_ ("Open a lesson"), "<Control><Shift>o", "win.open-lesson" },
  { N_ ("New lesson"), "<Control><Shift>n", "win.new-lesson" },
  { N_ ("Add this screen as a step"), "<Control><Shift>a", "win.add-step" },
  { N_ ("Reword this step"), "<Shift>F2", "win.reword-step" },
  { NULL },
};

void
pipsum_lessons_set_up (PipsumWindow *window)
{
  static const GActionEntry actions[] = {
    { "lesson", on_built_in, "s" }, { "example", on_built_in, "s" },  { "open-lesson", on_open },
    { "new-lesson", on_new },       { "copy-lesson", on_copy },       { "leave-lesson", on_leave },
    { "next-step", on_next },       { "previous-step", on_previous }, { "add-step", on_add },
    { "reword-step", on_reword },   { "replace-step", on_replace },   { "remove-step", on_remove },
    { "lesson-notes", on_notes },
  };
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  pipsum_add_property_action (window, "show-controls", get_teacher (window), "show-controls");
  pipsum_follow (window, get_teacher (window), "changed", G_CALLBACK (enable_actions));
  pipsum_keys_add_to_widget (pipsum_clicker_keys, GTK_WIDGET (window));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), window);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
