#include "ui/lesson/lesson-bar.h"

#include <glib/gi18n.h>

#include "core/number/readable.h"
#include "model/lesson/teacher.h"
#include "ui/menus.h"

#define MOST_CHARACTERS 200
/* Of a window with room for a question, this bar and a page with its controls, in pixels. */
#define ROOMY_HEIGHT 650

struct _PipsumLessonBar
{
  PipsumPane parent_instance;

  GtkLabel *title;
  GtkLabel *place;
  GtkWidget *add;
  GtkMenuButton *menu;
  GtkButton *next;

  PipsumTeacher *teacher;
  gboolean cramped;
};

G_DEFINE_FINAL_TYPE (PipsumLessonBar, pipsum_lesson_bar, PIPSUM_TYPE_PANE)

/* One press too many on a clicker must not end the lesson, so only this button does. */
static void
show_next (PipsumLessonBar *self, const PipsumLesson *lesson)
{
  const gboolean asking = lesson->n_steps > 0 && !pipsum_teacher_is_revealed (self->teacher);
  const gboolean over = !asking && pipsum_teacher_get_index (self->teacher) + 1 >= lesson->n_steps;

  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->next),
                                  over ? "win.leave-lesson" : "win.next-step");
  if (asking)
    gtk_button_set_label (self->next, _ ("Reveal"));
  else
    gtk_button_set_label (self->next, over ? C_ ("step", "Finish") : C_ ("step", "Next"));
}

static void
follow_teacher (PipsumLessonBar *self)
{
  const PipsumLesson *lesson = pipsum_teacher_get_lesson (self->teacher);
  g_autofree char *title = NULL;
  g_autofree char *shortened = NULL;
  g_autofree char *place = NULL;

  if (lesson == NULL)
    return;
  title = pipsum_teacher_dup_title (self->teacher);
  shortened = pipsum_readable_name (g_strdelimit (title, "\r\n", ' '), MOST_CHARACTERS);
  place = g_strdup_printf (C_ ("lesson", "Step %1$u of %2$u"),
                           pipsum_teacher_get_index (self->teacher) + 1, lesson->n_steps);
  gtk_label_set_text (self->title, shortened);
  gtk_label_set_text (self->place, lesson->n_steps > 0 ? place : "");
  gtk_widget_set_visible (self->add, pipsum_teacher_get_file (self->teacher) != NULL
                                         && !pipsum_pane_is_folded (self));
  show_next (self, lesson);
}

static void
choose_menu (PipsumLessonBar *self)
{
  gtk_menu_button_set_popover (self->menu, NULL);
  pipsum_menu_attach (self->menu, pipsum_pane_is_presenting (self) || self->cramped
                                      ? "presented-lesson"
                                      : "lesson");
}

static void
on_resized (PipsumLessonBar *self, GParamSpec *pspec, GdkSurface *surface)
{
  if (self->cramped == (gdk_surface_get_height (surface) < ROOMY_HEIGHT))
    return;
  self->cramped = !self->cramped;
  g_object_set (self->teacher, "cramped", self->cramped, NULL);
  choose_menu (self);
}

static void
on_realized (PipsumLessonBar *self)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self)));

  g_signal_connect_object (surface, "notify::height", G_CALLBACK (on_resized), self,
                           G_CONNECT_SWAPPED);
  on_resized (self, NULL, surface);
}

static void
attach (PipsumPane *pane, PipsumWorkspace *workspace)
{
  PipsumLessonBar *self = PIPSUM_LESSON_BAR (pane);

  self->teacher = pipsum_workspace_get_teacher (workspace);
  pipsum_follow (self, self->teacher, "changed notify::folded", G_CALLBACK (follow_teacher));
  pipsum_follow (self, self, "notify::presenting", G_CALLBACK (choose_menu));
  g_signal_connect (self, "realize", G_CALLBACK (on_realized), NULL);
}

static void
pipsum_lesson_bar_class_init (PipsumLessonBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PIPSUM_PANE_CLASS (klass)->attach = attach;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/lesson/lesson-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumLessonBar, title);
  gtk_widget_class_bind_template_child (widget_class, PipsumLessonBar, place);
  gtk_widget_class_bind_template_child (widget_class, PipsumLessonBar, add);
  gtk_widget_class_bind_template_child (widget_class, PipsumLessonBar, menu);
  gtk_widget_class_bind_template_child (widget_class, PipsumLessonBar, next);
}

static void
pipsum_lesson_bar_init (PipsumLessonBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
