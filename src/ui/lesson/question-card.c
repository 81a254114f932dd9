#include "ui/lesson/question-card.h"

#include <glib/gi18n.h>

#include "core/number/readable.h"
#include "model/lesson/teacher.h"
#include "ui/widgets/announce.h"

/* Laying out all that a file can hold would take seconds. */
#define MOST_CHARACTERS 2000

struct _PipsumQuestionCard
{
  PipsumPane parent_instance;

  GtkLabel *question;
  GtkWidget *room;
  GtkLabel *reply;

  PipsumTeacher *teacher;
  guint heard; /* the hash of the question that was last announced */
};

G_DEFINE_FINAL_TYPE (PipsumQuestionCard, pipsum_question_card, PIPSUM_TYPE_PANE)

static char *
dup_words (const PipsumQuestionCard *self, PipsumWords words)
{
  const PipsumLesson *lesson = pipsum_teacher_get_lesson (self->teacher);
  const guint index = pipsum_teacher_get_index (self->teacher);

  return lesson != NULL && index < lesson->n_steps
             ? pipsum_readable_name (lesson->steps[index].words[words], MOST_CHARACTERS)
             : g_strdup ("");
}

static GtkSizeRequestMode
get_room_mode (GtkWidget *room)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* It has room for the answer from the start. A second label would tell that to a screen reader. */
static void
measure_room (GtkWidget *room, GtkOrientation orientation, int width, int *minimum, int *natural,
              int *minimum_baseline, int *natural_baseline)
{
  const PipsumQuestionCard *self = PIPSUM_QUESTION_CARD (gtk_widget_get_parent (room));

  gtk_widget_measure (GTK_WIDGET (self->reply), orientation,
                      orientation == GTK_ORIENTATION_VERTICAL ? width : -1, minimum, natural, NULL,
                      NULL);
  for (PipsumWords words = PIPSUM_WORDS_HINT;
       orientation == GTK_ORIENTATION_VERTICAL && words <= PIPSUM_WORDS_ANSWER; words++)
    {
      g_autofree char *text = dup_words (self, words);
      g_autoptr (PangoLayout) layout = pango_layout_copy (gtk_label_get_layout (self->reply));
      int height = 0;

      pango_layout_set_text (layout, text, -1);
      pango_layout_set_width (layout, width > 0 ? width * PANGO_SCALE : -1);
      pango_layout_get_pixel_size (layout, NULL, &height);
      *minimum = *natural = MAX (*natural, height);
    }
}

static void
allocate_room (GtkWidget *room, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (room), width, height, -1, NULL);
}

/* An answer comes without its question if that has just been heard. */
static char *
dup_speech (gpointer card)
{
  PipsumQuestionCard *self = card;
  const PipsumLesson *lesson = pipsum_teacher_get_lesson (self->teacher);
  const char *question = gtk_label_get_text (self->question);
  const char *reply = gtk_label_get_text (self->reply);
  const gboolean heard = g_str_hash (question) == self->heard;
  g_autofree char *place = NULL;

  self->heard = g_str_hash (question);
  if (heard && pipsum_teacher_is_revealed (self->teacher))
    return g_strdup (reply);
  if (lesson != NULL && lesson->n_steps > 0)
    place = g_strdup_printf (C_ ("lesson", "Step %1$u of %2$u"),
                             pipsum_teacher_get_index (self->teacher) + 1, lesson->n_steps);
  return g_strjoin ("\n", place != NULL ? place : "", question, reply, NULL);
}

static void
follow_teacher (PipsumQuestionCard *self)
{
  const PipsumLesson *lesson = pipsum_teacher_get_lesson (self->teacher);
  const gboolean empty = lesson != NULL && lesson->n_steps == 0;
  g_autofree char *question = dup_words (self, PIPSUM_WORDS_QUESTION);
  g_autofree char *reply = dup_words (
      self, pipsum_teacher_is_revealed (self->teacher) ? PIPSUM_WORDS_ANSWER : PIPSUM_WORDS_HINT);

  gtk_label_set_text (self->question, empty ? _ ("This lesson has no steps yet.") : question);
  gtk_label_set_text (
      self->reply, empty ? _ ("Set up what the class should see, then choose Add Step.") : reply);
  gtk_widget_queue_resize (self->room);
  pipsum_announce_news (self, dup_speech);
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumQuestionCard *self = PIPSUM_QUESTION_CARD (pane);

  self->teacher = pipsum_workspace_get_teacher (workspace);
  pipsum_follow (self, self->teacher, "changed", G_CALLBACK (follow_teacher));
}

static void
pipsum_question_card_class_init (PipsumQuestionCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/lesson/question-card.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumQuestionCard, question);
  gtk_widget_class_bind_template_child (widget_class, PipsumQuestionCard, room);
  gtk_widget_class_bind_template_child (widget_class, PipsumQuestionCard, reply);
}

static void
pipsum_question_card_init (PipsumQuestionCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (
      self->room, gtk_custom_layout_new (get_room_mode, measure_room, allocate_room));
}
