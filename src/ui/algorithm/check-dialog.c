#include "ui/algorithm/check-dialog.h"

#include <glib/gi18n.h>

#include "algorithm/answer.h"
#include "algorithm/marking.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/pane.h"

struct _PipsumCheckDialog
{
  AdwWindow parent_instance;

  GtkLabel *prompt;
  GtkTextView *answer;
  GtkTextBuffer *buffer;
  GtkLabel *verdict;
  GtkLabel *advice;
  GtkWidget *play;
  GtkButton *try_dice;

  PipsumAlgorithmModel *model;
  PipsumMarking *marking; /* NULL until an array has been checked */
};

G_DEFINE_FINAL_TYPE (PipsumCheckDialog, pipsum_check_dialog, ADW_TYPE_WINDOW)

static PipsumPlayer *
get_player (const PipsumCheckDialog *self)
{
  return pipsum_algorithm_model_get_player (self->model);
}

static const PipsumMistake *
find_mistake (const PipsumMarking *marking)
{
  return marking != NULL && marking->variant != NULL ? pipsum_mistake_find (marking->variant->name)
                                                     : NULL;
}

/* Takes @marking. Without one, it shows @problem, which may be NULL too. */
static void
show (PipsumCheckDialog *self, PipsumMarking *marking, const char *problem)
{
  const int dice = marking != NULL ? marking->dice_to_try : 0;
  g_autofree char *verdict =
      marking != NULL ? pipsum_marking_dup_sentence (marking) : g_strdup (problem);
  g_autofree char *roll =
      g_strdup_printf ("%dd%d", dice, pipsum_player_get_wanted (get_player (self))->sides);
  g_autofree char *offer = g_strdup_printf (_ ("Try %s"), roll);
  g_autofree char *spoken =
      g_strjoin (" ", verdict, marking != NULL ? marking->advice : NULL, NULL);

  g_clear_pointer (&self->marking, pipsum_marking_free);
  self->marking = marking;
  gtk_label_set_text (self->verdict, verdict);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->verdict),
      (const char *[]){ "heading", marking != NULL && marking->right ? "success" : "error", NULL });
  gtk_label_set_text (self->advice, marking != NULL ? marking->advice : NULL);
  pipsum_announce (self, spoken);
  gtk_widget_set_visible (self->play, find_mistake (marking) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->try_dice), dice > 0);
  gtk_button_set_label (self->try_dice, offer);
}

static void
forget (PipsumCheckDialog *self)
{
  if (self->model != NULL)
    show (self, NULL, NULL);
}

static void
select_text (PipsumCheckDialog *self, PipsumPlace place)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_iter_at_offset (self->buffer, &start, (int) place.start);
  gtk_text_buffer_get_iter_at_offset (self->buffer, &end, (int) place.end);
  gtk_text_buffer_select_range (self->buffer, &start, &end);
  gtk_text_view_scroll_mark_onscreen (self->answer, gtk_text_buffer_get_insert (self->buffer));
}

/* The text ends up selected, at its fault or else whole, for the next paste to replace. */
static void
check (PipsumCheckDialog *self)
{
  const PipsumExercise *exercise = pipsum_player_get_wanted (get_player (self));
  g_autofree char *text = NULL;
  g_autoptr (GArray) values = NULL;
  g_autoptr (GError) error = NULL;
  PipsumMarking *marking = NULL;
  PipsumPlace fault;

  g_object_get (self->buffer, "text", &text, NULL);
  values = pipsum_answer_parse (text, -1, &fault, &error);
  if (values != NULL)
    marking = pipsum_marking_new (exercise->dice, exercise->sides, values, &error);
  gtk_widget_grab_focus (GTK_WIDGET (self->answer));
  select_text (self, values != NULL ? (PipsumPlace){ 0, G_MAXINT } : fault);
  show (self, marking, error != NULL ? error->message : NULL);
}

static void
on_loaded (PipsumCheckDialog *self)
{
  const PipsumExercise *exercise = pipsum_player_get_wanted (get_player (self));
  g_autofree char *prompt = g_strdup_printf (
      /* Translators: the exercise is "the sums of n dice"; %2$d is the number of sides. */
      _ ("Paste the array that your program prints for the sums of n dice, with n = %1$d and sides "
         "from 1 to %2$d."),
      exercise->dice, exercise->sides);

  gtk_label_set_text (self->prompt, prompt);
  forget (self);
}

/* A wrong array is for those dice, and a right one asks for another. */
static void
on_try (PipsumCheckDialog *self)
{
  const gboolean right = self->marking->right;
  PipsumExercise exercise = *pipsum_player_get_wanted (get_player (self));
  g_autoptr (GError) error = NULL;

  exercise.dice = self->marking->dice_to_try;
  gtk_widget_grab_focus (GTK_WIDGET (self->answer));
  if (!pipsum_algorithm_model_set_dice (self->model, &exercise, &error))
    show (self, NULL, error->message);
  else if (right)
    gtk_text_buffer_set_text (self->buffer, "", 0);
  else
    check (self);
}

static void
on_play (PipsumCheckDialog *self)
{
  pipsum_algorithm_model_play_mistake (self->model, find_mistake (self->marking));
  gtk_window_close (GTK_WINDOW (self));
}

static gboolean
on_enter (GtkWidget *widget, int amount)
{
  return gtk_widget_activate_action (widget, "default.activate", NULL);
}

const PipsumKey pipsum_check_dialog_keys[] = {
  { N_ ("Check the pasted array"), "<Control>Return", .func = on_enter },
  { NULL },
};

static void
pipsum_check_dialog_finalize (GObject *object)
{
  g_clear_pointer (&PIPSUM_CHECK_DIALOG (object)->marking, pipsum_marking_free);

  G_OBJECT_CLASS (pipsum_check_dialog_parent_class)->finalize (object);
}

static void
pipsum_check_dialog_class_init (PipsumCheckDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pipsum_check_dialog_finalize;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/pipsum/Pipsum/algorithm/check-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumCheckDialog, prompt);
  gtk_widget_class_bind_template_child (widget_class, PipsumCheckDialog, answer);
  gtk_widget_class_bind_template_child (widget_class, PipsumCheckDialog, buffer);
  gtk_widget_class_bind_template_child (widget_class, PipsumCheckDialog, verdict);
  gtk_widget_class_bind_template_child (widget_class, PipsumCheckDialog, advice);
  gtk_widget_class_bind_template_child (widget_class, PipsumCheckDialog, play);
  gtk_widget_class_bind_template_child (widget_class, PipsumCheckDialog, try_dice);
  gtk_widget_class_bind_template_callback (widget_class, check);
  gtk_widget_class_bind_template_callback (widget_class, forget);
  gtk_widget_class_bind_template_callback (widget_class, on_try);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pipsum_check_dialog_init (PipsumCheckDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pipsum_keys_add_to_page (pipsum_check_dialog_keys, GTK_WIDGET (self->answer));
}

void
pipsum_check_dialog_show (GtkWindow *parent, PipsumWorkspace *workspace)
{
  PipsumCheckDialog *self = g_object_new (PIPSUM_TYPE_CHECK_DIALOG, "transient-for", parent, NULL);

  self->model = pipsum_workspace_get_algorithm (workspace);
  g_object_bind_property (self->model, "answer", self->buffer, "text",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  pipsum_follow (self, get_player (self), "loaded", G_CALLBACK (on_loaded));
  select_text (self, (PipsumPlace){ 0, G_MAXINT });
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->answer));
  gtk_window_present (GTK_WINDOW (self));
}
