#include "ui/export/saver.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "model/runner.h"
#include "ui/export/file-dialog.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/notice.h"

enum
{
  CHOICE_SEMICOLON,
  CHOICE_OPTION,
};

struct _PipsumSaver
{
  GtkBox parent_instance;

  GtkWidget *icon;
  GtkLabel *label;
  GtkWidget *progress;
  GtkButton *button;

  GSettings *settings;
  PipsumRunner *runner;
  PipsumExport *asked; /* while the dialog is open */
  GQueue waiting;      /* of PipsumExport */
  GString *unread;     /* failures and warnings, which the next in line must not wipe out */
  gboolean closing;
};

G_DEFINE_FINAL_TYPE (PipsumSaver, pipsum_saver, GTK_TYPE_BOX)

typedef struct
{
  PipsumExport *export;
  PipsumSaveChoices choices;
  char *path;
} Save;

static void
save_free (gpointer data)
{
  Save *save = data;

  pipsum_export_free (save->export);
  g_free (save->path);
  g_free (save);
}

static void ask_next (PipsumSaver *self);

static void
set_state (PipsumSaver *self, gboolean saving, const char *message)
{
  gtk_label_set_text (self->label, message);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, message,
                                  -1);
  gtk_button_set_label (self->button, saving ? _ ("Cancel") : _ ("Close"));
  gtk_widget_set_visible (self->icon, !saving);
  gtk_widget_set_visible (self->progress, saving);
  gtk_widget_set_visible (GTK_WIDGET (self), !saving);
  pipsum_announce (self, saving ? NULL : message);
}

static void
warn (PipsumSaver *self, const char *message)
{
  g_string_append_printf (self->unread, "%s%s", self->unread->len > 0 ? "\n" : "", message);
  set_state (self, FALSE, self->unread->str);
}

static gpointer
write_file (gpointer input, PipsumProgress *progress, GError **error)
{
  Save *save = input;

  save->choices.progress = progress;
  pipsum_export_save (save->export, &save->choices, error);
  return NULL;
}

static void
on_written (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  PipsumSaver *self = owner;
  const Save *save = input;
  g_autofree char *name = g_filename_display_basename (save->path);
  g_autofree char *saved = g_strdup_printf (_ ("Saved “%s”."), name);
  const gboolean cancelled = g_error_matches (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED);
  const PipsumSpreadsheetLoss loss =
      error == NULL ? pipsum_export_get_loss (save->export, &save->choices) : PIPSUM_LOSS_NONE;
  const gboolean closing = self->closing;

  self->closing = FALSE;
  set_state (self, FALSE, self->unread->str);
  gtk_widget_set_visible (GTK_WIDGET (self), self->unread->len > 0);
  if (error != NULL && !cancelled)
    warn (self, error->message);
  else if (closing && g_queue_is_empty (&self->waiting))
    {
      gtk_window_close (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
      return;
    }
  else if (loss != PIPSUM_LOSS_NONE)
    {
      g_autofree char *caveat = pipsum_spreadsheet_loss_describe (loss);
      g_autofree char *message = g_strconcat (saved, " ", caveat, NULL);

      warn (self, message);
    }
  else
    pipsum_toast (GTK_WIDGET (self),
                  cancelled ? _ ("Saving was cancelled. No file was changed.") : saved);
  ask_next (self);
}

void
pipsum_saver_save (PipsumSaver *self, PipsumExport *export, const PipsumSaveChoices *choices)
{
  static const PipsumJobType job = { write_file, on_written, save_free };
  Save *save = g_new (Save, 1);
  g_autofree char *name = NULL;
  g_autofree char *message = NULL;

  *save = (Save){ export, *choices, pipsum_export_complete_path (export, choices->path) };
  save->choices.path = save->path;
  name = g_filename_display_basename (save->path);
  message = g_strdup_printf (_ ("Saving “%s”…"), name);
  set_state (self, TRUE, message);
  pipsum_runner_submit (self->runner, &job, save);
}

static gboolean
prefers_semicolon (const PipsumSaver *self)
{
  g_autofree char *form = self->settings != NULL
                              ? g_settings_get_string (self->settings, "csv-form")
                              : g_strdup ("locale");

  return g_str_equal (form, "locale") ? pipsum_locale_has_decimal_comma ()
                                      : g_str_equal (form, "semicolon");
}

static void
on_answered (GtkWidget *owner, GFile *file, const gboolean *ticked)
{
  PipsumSaver *self = PIPSUM_SAVER (owner);
  g_autoptr (PipsumExport) export = g_steal_pointer (&self->asked);
  const PipsumSaveChoices choices = { file != NULL ? g_file_peek_path (file) : NULL,
                                      ticked[CHOICE_SEMICOLON], ticked[CHOICE_OPTION] };

  if (choices.path != NULL)
    {
      if (export->type->kind == PIPSUM_EXPORT_CELLS && self->settings != NULL
          && choices.semicolon != prefers_semicolon (self))
        g_settings_set_string (self->settings, "csv-form",
                               choices.semicolon ? "semicolon" : "comma");
      pipsum_saver_save (self, g_steal_pointer (&export), &choices);
    }
  else if (file != NULL)
    warn (self, _ ("That place is not a folder on this computer. Choose one that is."));
  ask_next (self);
}

static gboolean
is_busy (const PipsumSaver *self)
{
  return self->asked != NULL || pipsum_runner_is_busy (self->runner);
}

static void
ask (PipsumSaver *self, PipsumExport *export)
{
  PipsumFileQuestion question = { _ (export->type->title), export->name, export->type->file_types };

  if (export->type->kind == PIPSUM_EXPORT_CELLS)
    question.choices[CHOICE_SEMICOLON] =
        (PipsumDialogChoice){ _ ("Semicolons and decimal commas"), prefers_semicolon (self) };
  question.choices[CHOICE_OPTION] = (PipsumDialogChoice){ export->option, export->option_ticked };
  self->asked = export;
  pipsum_file_dialog_ask (GTK_WIDGET (self), &question, on_answered);
}

static void
ask_next (PipsumSaver *self)
{
  if (!is_busy (self) && !g_queue_is_empty (&self->waiting))
    ask (self, g_queue_pop_head (&self->waiting));
}

void
pipsum_saver_ask (PipsumSaver *self, PipsumExport *export)
{
  if (pipsum_runner_is_busy (self->runner))
    pipsum_toast (GTK_WIDGET (self), _ ("Another file is still being saved. This one is next."));
  if (!is_busy (self))
    g_string_truncate (self->unread, 0);
  g_queue_push_tail (&self->waiting, export);
  ask_next (self);
}

gboolean
pipsum_saver_delay_closing (PipsumSaver *self)
{
  self->closing = pipsum_runner_is_busy (self->runner);
  if (self->closing)
    {
      set_state (self, TRUE, _ ("The window will close when the file has been saved."));
      gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
    }
  return self->closing;
}

void
pipsum_saver_set_settings (PipsumSaver *self, GSettings *settings)
{
  g_set_object (&self->settings, settings);
}

static void
on_clicked (PipsumSaver *self)
{
  if (pipsum_runner_is_busy (self->runner))
    pipsum_runner_cancel (self->runner);
  else
    {
      g_string_truncate (self->unread, 0);
      gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
    }
}

static void
on_slow (PipsumSaver *self)
{
  if (pipsum_runner_is_busy (self->runner))
    gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

static void
pipsum_saver_dispose (GObject *object)
{
  PipsumSaver *self = PIPSUM_SAVER (object);

  g_clear_pointer (&self->runner, pipsum_runner_close);
  g_clear_pointer (&self->asked, pipsum_export_free);
  g_queue_clear_full (&self->waiting, (GDestroyNotify) pipsum_export_free);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (pipsum_saver_parent_class)->dispose (object);
}

static void
pipsum_saver_finalize (GObject *object)
{
  g_string_free (PIPSUM_SAVER (object)->unread, TRUE);

  G_OBJECT_CLASS (pipsum_saver_parent_class)->finalize (object);
}

static void
pipsum_saver_class_init (PipsumSaverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pipsum_saver_dispose;
  G_OBJECT_CLASS (klass)->finalize = pipsum_saver_finalize;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/export/saver.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumSaver, icon);
  gtk_widget_class_bind_template_child (widget_class, PipsumSaver, label);
  gtk_widget_class_bind_template_child (widget_class, PipsumSaver, progress);
  gtk_widget_class_bind_template_child (widget_class, PipsumSaver, button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
pipsum_saver_init (PipsumSaver *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->unread = g_string_new (NULL);
  self->runner = pipsum_runner_new (self);
  g_object_bind_property (self->runner, "fraction", self->progress, "fraction", G_BINDING_DEFAULT);
  g_signal_connect_object (self->runner, "notify::slow", G_CALLBACK (on_slow), self,
                           G_CONNECT_SWAPPED);
}
