#include "ui/lesson/words-dialog.h"

#include <glib/gi18n.h>

#include "core/number/readable.h"
#include "ui/keys.h"
#include "ui/lesson/file-question.h"
#include "ui/widgets/notice.h"

#define N_FIELDS 4
G_STATIC_ASSERT (PIPSUM_N_NOTES == N_FIELDS && PIPSUM_N_WORDS == N_FIELDS);

struct _PipsumWordsDialog
{
  AdwWindow parent_instance;

  GtkWidget *save;
  GtkWidget *copy;
  GtkBox *form;
  GtkWidget *deed_row;
  GtkDropDown *deed;
  GtkStringList *deed_titles;
  PipsumNotice *notice;
  GtkTextBuffer *fields[N_FIELDS];

  PipsumTeacher *teacher;
  PipsumWriting writing;
  /* What the words are for. Another lesson or step can come on show from outside the window. */
  PipsumLesson *lesson;
  guint index;
  GPtrArray *deeds; /* the text of each choice */
};

G_DEFINE_FINAL_TYPE (PipsumWordsDialog, pipsum_words_dialog, ADW_TYPE_WINDOW)

static const char *
get_old_text (const PipsumWordsDialog *self, guint field)
{
  if (self->writing == PIPSUM_WRITING_NOTES)
    return self->lesson->notes[field];
  return self->writing == PIPSUM_WRITING_STEP ? self->lesson->steps[self->index].words[field] : "";
}

static gboolean
write_words (const PipsumWordsDialog *self, GError **error)
{
  g_autoptr (GPtrArray) typed = g_ptr_array_new_with_free_func (g_free);
  const char *const *texts;
  const char *deed = self->deeds->pdata[gtk_drop_down_get_selected (self->deed)];

  for (guint i = 0; i < N_FIELDS; i++)
    {
      g_autofree char *text = NULL;

      if (self->fields[i] != NULL)
        g_object_get (self->fields[i], "text", &text, NULL);
      g_ptr_array_add (typed,
                       text != NULL && !g_str_equal (g_strstrip (text), get_old_text (self, i))
                           ? g_steal_pointer (&text)
                           : NULL);
    }
  texts = (const char *const *) typed->pdata;
  if (self->writing == PIPSUM_WRITING_NOTES)
    return pipsum_teacher_set_notes (self->teacher, texts, error);
  return (self->writing == PIPSUM_WRITING_STEP
              ? pipsum_teacher_reword_step
              : pipsum_teacher_add_step) (self->teacher, texts, deed, error);
}

/* Into @copy, unless that is NULL. */
static void
save_to (PipsumWordsDialog *self, GFile *copy)
{
  g_autoptr (GError) error = NULL;

  if (pipsum_teacher_get_lesson (self->teacher) != self->lesson
      || pipsum_teacher_get_index (self->teacher) != self->index)
    pipsum_notice_show (self->notice,
                        _ ("The step that these words are for is no longer on show."));
  else if ((copy == NULL || pipsum_teacher_save_copy (self->teacher, copy, &error))
           && write_words (self, &error))
    gtk_window_destroy (GTK_WINDOW (self));
  else
    {
      pipsum_notice_show (self->notice, error->message);
      gtk_widget_set_visible (self->copy, TRUE);
    }
}

static void
on_copy_named (GtkWidget *owner, GFile *file, const gboolean *ticked)
{
  g_autoptr (GFile) completed = file != NULL ? pipsum_lesson_file_complete (file) : NULL;

  if (completed != NULL)
    save_to (PIPSUM_WORDS_DIALOG (owner), completed);
}

static void
save_copy (PipsumWordsDialog *self)
{
  pipsum_lesson_file_ask_for_copy (GTK_WIDGET (self), self->teacher, on_copy_named);
}

static void
save (PipsumWordsDialog *self)
{
  if (gtk_widget_get_visible (self->save))
    save_to (self, NULL);
  else
    save_copy (self);
}

static gboolean
on_enter (GtkWidget *widget, int amount)
{
  save (PIPSUM_WORDS_DIALOG (widget));
  return TRUE;
}

static void
add_field (PipsumWordsDialog *self, guint field, const char *title, int n_lines)
{
  GtkTextView *view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                    "top-margin", 6, "bottom-margin", 6, "left-margin", 8, "right-margin", 8, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL);
  GtkWidget *frame =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE, "vexpand",
                    n_lines > 1, "hscrollbar-policy", GTK_POLICY_NEVER, "vscrollbar-policy",
                    n_lines > 1 ? GTK_POLICY_AUTOMATIC : GTK_POLICY_EXTERNAL, "min-content-height",
                    14 + 20 * n_lines, NULL);

  self->fields[field] = gtk_text_view_get_buffer (view);
  gtk_text_buffer_set_text (self->fields[field], get_old_text (self, field), -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_widget_add_css_class (label, "heading");
  gtk_box_append (self->form, label);
  gtk_box_append (self->form, frame);
  if (field == 0)
    gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (view));
}

static void
add_deed (PipsumWordsDialog *self, const char *text, const char *title)
{
  g_ptr_array_add (self->deeds, g_strdup (text));
  gtk_string_list_append (self->deed_titles, title);
}

static void
add_rolling (PipsumWordsDialog *self, guint64 n_rolls)
{
  g_autofree char *text = g_strdup_printf ("roll %" G_GUINT64_FORMAT, n_rolls);
  g_autofree char *number = pipsum_readable_integer ((gint64) n_rolls);
  g_autofree char *title =
      g_strdup_printf (ngettext ("Roll %s time", "Roll %s times", n_rolls), number);

  if (!g_ptr_array_find_with_equal_func (self->deeds, text, g_str_equal, NULL))
    add_deed (self, text, title);
}

/* The first choices are in the order of PipsumDeed, with the step's own rolling in its place. */
static void
offer_deeds (PipsumWordsDialog *self)
{
  const PipsumScreen *screen = self->writing == PIPSUM_WRITING_STEP
                                   ? pipsum_teacher_get_screen (self->teacher, self->index)
                                   : NULL;

  add_deed (self, "", _ ("Only show the answer"));
  add_deed (self, "play", _ ("Press the play button"));
  add_deed (self, "simulate-class", _ ("Simulate a class"));
  add_deed (self, "races", _ ("Run 1,000 races"));
  if (screen != NULL && screen->deed == PIPSUM_DEED_ROLL)
    add_rolling (self, screen->n_more);
  for (guint64 n_rolls = 1; n_rolls <= 10000; n_rolls *= 10)
    add_rolling (self, n_rolls);
  gtk_drop_down_set_selected (self->deed, screen != NULL ? screen->deed : PIPSUM_DEED_NONE);
}

void
pipsum_words_dialog_show (GtkWindow *parent, PipsumTeacher *teacher, PipsumWriting writing)
{
  const char *const titles[] = { _ ("Add This Screen as a Step"), _ ("Reword This Step"),
                                 _ ("Teacher’s Notes") };
  PipsumWordsDialog *self = g_object_new (PIPSUM_TYPE_WORDS_DIALOG, "transient-for", parent,
                                          "title", titles[writing], NULL);

  self->teacher = teacher;
  self->writing = writing;
  self->lesson = pipsum_lesson_ref (pipsum_teacher_get_lesson (teacher));
  self->index = pipsum_teacher_get_index (teacher);
  if (writing == PIPSUM_WRITING_NOTES)
    {
      add_field (self, PIPSUM_NOTE_TITLE, _ ("Title"), 1);
      add_field (self, PIPSUM_NOTE_AIM, _ ("Aim"), 3);
      add_field (self, PIPSUM_NOTE_MINUTES, _ ("Minutes"), 1);
      add_field (self, PIPSUM_NOTE_PITFALLS, _ ("What pupils get wrong"), 4);
    }
  else
    {
      add_field (self, PIPSUM_WORDS_QUESTION, _ ("Question"), 2);
      add_field (self, PIPSUM_WORDS_HINT, _ ("Hint, if any"), 2);
      add_field (self, PIPSUM_WORDS_ANSWER, _ ("Answer"), 2);
    }
  offer_deeds (self);
  gtk_widget_set_visible (self->deed_row, writing != PIPSUM_WRITING_NOTES);
  gtk_widget_set_visible (self->save, pipsum_teacher_get_file (teacher) != NULL);
  gtk_widget_set_visible (self->copy, pipsum_teacher_get_file (teacher) == NULL);
  gtk_window_present (GTK_WINDOW (self));
}

static void
pipsum_words_dialog_finalize (GObject *object)
{
  pipsum_lesson_unref (PIPSUM_WORDS_DIALOG (object)->lesson);
  g_ptr_array_unref (PIPSUM_WORDS_DIALOG (object)->deeds);

  G_OBJECT_CLASS (pipsum_words_dialog_parent_class)->finalize (object);
}

static void
pipsum_words_dialog_class_init (PipsumWordsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pipsum_words_dialog_finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (PIPSUM_TYPE_NOTICE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/lesson/words-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumWordsDialog, save);
  gtk_widget_class_bind_template_child (widget_class, PipsumWordsDialog, copy);
  gtk_widget_class_bind_template_child (widget_class, PipsumWordsDialog, form);
  gtk_widget_class_bind_template_child (widget_class, PipsumWordsDialog, deed_row);
  gtk_widget_class_bind_template_child (widget_class, PipsumWordsDialog, deed);
  gtk_widget_class_bind_template_child (widget_class, PipsumWordsDialog, deed_titles);
  gtk_widget_class_bind_template_child (widget_class, PipsumWordsDialog, notice);
  gtk_widget_class_bind_template_callback (widget_class, save);
  gtk_widget_class_bind_template_callback (widget_class, save_copy);
}

static void
pipsum_words_dialog_init (PipsumWordsDialog *self)
{
  static const PipsumKey keys[] = {
    { NULL, "<Control>Return|<Control>KP_Enter", .func = on_enter },
    { NULL },
  };

  self->deeds = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  pipsum_keys_add_to_widget (keys, GTK_WIDGET (self));
}
