#include "ui/experiment/intake.h"

#include <glib/gi18n.h>

#include "files/lesson/lesson.h"
#include "ui/experiment/import-dialog.h"
#include "ui/lesson/lessons.h"
#include "ui/widgets/notice.h"

struct _PipsumIntake
{
  GObject parent_instance;

  GtkWidget *page;
  PipsumExperiment *experiment;
  GQueue waiting; /* each a GFile or a GInputStream */
  GtkWindow *dialog;
  GCancellable *pasting;
};

G_DEFINE_FINAL_TYPE (PipsumIntake, pipsum_intake, G_TYPE_OBJECT)

static void review_next (PipsumIntake *self);

static void
on_dialog_closed (PipsumIntake *self, PipsumImportDialog *dialog)
{
  if (!pipsum_import_dialog_goes_on (dialog))
    g_queue_clear_full (&self->waiting, g_object_unref);
  self->dialog = NULL;
  if (gtk_widget_get_mapped (self->page))
    review_next (self);
}

static void
review_next (PipsumIntake *self)
{
  g_autoptr (GObject) origin = self->dialog == NULL ? g_queue_pop_head (&self->waiting) : NULL;

  if (origin != NULL)
    {
      self->dialog = pipsum_import_dialog_new (GTK_WINDOW (gtk_widget_get_root (self->page)),
                                               self->experiment, origin);
      g_signal_connect_object (self->dialog, "unrealize", G_CALLBACK (on_dialog_closed), self,
                               G_CONNECT_SWAPPED);
      gtk_window_present (self->dialog);
    }
  if (self->dialog != NULL)
    pipsum_import_dialog_set_more (PIPSUM_IMPORT_DIALOG (self->dialog), self->waiting.length > 0);
}

void
pipsum_intake_add_file (PipsumIntake *self, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  if (pipsum_lesson_has_suffix (uri))
    pipsum_lessons_open (PIPSUM_WINDOW (gtk_widget_get_root (self->page)), file, NULL);
  else
    g_queue_push_tail (&self->waiting, g_object_ref (file));
  review_next (self);
}

void
pipsum_intake_add_text (PipsumIntake *self, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  g_queue_push_tail (&self->waiting, g_memory_input_stream_new_from_bytes (bytes));
  review_next (self);
}

/* @value holds a GdkFileList or a string. */
static gboolean
add_value (PipsumIntake *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    pipsum_intake_add_text (self,
                            g_value_get_string (value) != NULL ? g_value_get_string (value) : "");
  else
    for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
      pipsum_intake_add_file (self, link->data);
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (value != NULL)
    add_value (data, value);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    pipsum_toast (PIPSUM_INTAKE (data)->page, _ ("There is no text on the clipboard."));
}

void
pipsum_intake_paste (PipsumIntake *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (self->page);
  const gboolean files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, self->pasting, on_pasted, self);
}

static void
pipsum_intake_dispose (GObject *object)
{
  PipsumIntake *self = PIPSUM_INTAKE (object);

  g_cancellable_cancel (self->pasting);
  g_clear_object (&self->pasting);
  g_queue_clear_full (&self->waiting, g_object_unref);
  g_clear_pointer (&self->dialog, gtk_window_destroy);

  G_OBJECT_CLASS (pipsum_intake_parent_class)->dispose (object);
}

static void
pipsum_intake_class_init (PipsumIntakeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pipsum_intake_dispose;
}

static void
pipsum_intake_init (PipsumIntake *self)
{
  self->pasting = g_cancellable_new ();
}

PipsumIntake *
pipsum_intake_new (GtkWidget *page, PipsumExperiment *experiment)
{
  PipsumIntake *self = g_object_new (PIPSUM_TYPE_INTAKE, NULL);
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };

  self->page = page;
  self->experiment = experiment;
  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  /* Ahead of the entries in the list, which would take the name of a file for a count. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  g_signal_connect_object (target, "drop", G_CALLBACK (add_value), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (page, GTK_EVENT_CONTROLLER (target));
  return self;
}
