#include "ui/export/file-dialog.h"

#include <glib/gi18n.h>

/* The owner holds the dialog under this key until it answers. */
#define DIALOG_KEY "pipsum-file-dialog"

static const char *const choice_ids[PIPSUM_DIALOG_CHOICES] = { "first", "second" };

typedef struct
{
  GtkFileChooserNative *dialog;
  GtkWidget *owner;
  PipsumFileAnswerFunc answer;
  const PipsumFileType *file_types; /* NULL when opening */
  gboolean offered[PIPSUM_DIALOG_CHOICES];
} Asking;

static void
asking_free (gpointer data)
{
  Asking *asking = data;

  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (asking->dialog));
  g_object_unref (asking->dialog);
  g_free (asking);
}

/* The suggested name has the suffix of the first type. If the user has picked another type and left
 * that suffix, or none, the type that they picked is what they mean. */
static GFile *
dup_file (GtkFileChooser *chooser, const PipsumFileType *types)
{
  g_autoptr (GFile) file = gtk_file_chooser_get_file (chooser);
  GtkFileFilter *filter = gtk_file_chooser_get_filter (chooser);
  const char *path = file != NULL ? g_file_peek_path (file) : NULL;
  const PipsumFileType *named;

  if (types == NULL || filter == NULL || path == NULL)
    return g_steal_pointer (&file);

  named = pipsum_file_type_find (types, path);
  for (const PipsumFileType *type = types + 1; type->suffix != NULL; type++)
    if (g_strcmp0 (gtk_file_filter_get_name (filter), _ (type->description)) == 0
        && (named == NULL || named == types))
      {
        g_autofree char *stem =
            g_strndup (path, strlen (path) - (named != NULL ? strlen (named->suffix) + 1 : 0));
        g_autofree char *renamed = pipsum_file_type_dup_free_path (type, stem);

        return g_file_new_for_path (renamed);
      }
  return g_steal_pointer (&file);
}

static void
on_response (GtkFileChooser *chooser, int response, Asking *asking)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? dup_file (chooser, asking->file_types) : NULL;
  gboolean ticked[PIPSUM_DIALOG_CHOICES];

  for (guint i = 0; i < PIPSUM_DIALOG_CHOICES; i++)
    ticked[i] = asking->offered[i]
                && g_strcmp0 (gtk_file_chooser_get_choice (chooser, choice_ids[i]), "true") == 0;
  g_object_steal_data (G_OBJECT (asking->owner), DIALOG_KEY);
  asking->answer (asking->owner, file, ticked);
  asking_free (asking);
}

void
pipsum_file_dialog_ask (GtkWidget *owner, const PipsumFileQuestion *question,
                        PipsumFileAnswerFunc answer)
{
  const GtkFileChooserAction action =
      question->name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
  Asking *asking = g_new (Asking, 1);
  GtkFileChooser *chooser;

  *asking =
      (Asking){ gtk_file_chooser_native_new (
                    question->title, GTK_WINDOW (gtk_widget_get_root (owner)), action, NULL, NULL),
                owner, answer };
  chooser = GTK_FILE_CHOOSER (asking->dialog);
  if (question->name != NULL)
    {
      gtk_file_chooser_set_current_name (chooser, question->name);
      asking->file_types = question->file_types;
    }

  for (const PipsumFileType *type = question->file_types; type != NULL && type->suffix != NULL;
       type++)
    {
      g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

      gtk_file_filter_set_name (filter, _ (type->description));
      gtk_file_filter_add_suffix (filter, type->suffix);
      gtk_file_chooser_add_filter (chooser, filter);
    }

  /* Only boolean choices keep the value that they are given. */
  for (guint i = 0; i < PIPSUM_DIALOG_CHOICES; i++)
    if (question->choices[i].label != NULL)
      {
        asking->offered[i] = TRUE;
        gtk_file_chooser_add_choice (chooser, choice_ids[i], question->choices[i].label, NULL,
                                     NULL);
        gtk_file_chooser_set_choice (chooser, choice_ids[i],
                                     question->choices[i].ticked ? "true" : "false");
      }

  g_object_set_data_full (G_OBJECT (owner), DIALOG_KEY, asking, asking_free);
  g_signal_connect (asking->dialog, "response", G_CALLBACK (on_response), asking);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (asking->dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (asking->dialog));
}
