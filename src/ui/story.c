#include "ui/story.h"

struct _PipsumStory
{
  GtkBox parent_instance;

  GtkLabel *label;
  PipsumModel *model;
  const PipsumExample *example;
};

G_DEFINE_FINAL_TYPE (PipsumStory, pipsum_story, GTK_TYPE_BOX)

void
pipsum_story_close (PipsumStory *self)
{
  self->example = NULL;
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
on_rolls_changed (PipsumStory *self)
{
  if (self->example != NULL && !pipsum_example_matches (self->example, self->model))
    pipsum_story_close (self);
}

void
pipsum_story_bind (PipsumStory *self, PipsumModel *model)
{
  self->model = model;
  g_signal_connect_object (model, "rolls-changed", G_CALLBACK (on_rolls_changed), self,
                           G_CONNECT_SWAPPED);
}

void
pipsum_story_open (PipsumStory *self, const PipsumExample *example)
{
  g_autofree char *story = pipsum_example_dup_story (example);

  pipsum_example_apply (example, self->model);
  self->example = example;
  gtk_label_set_text (self->label, story);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

static void
pipsum_story_class_init (PipsumStoryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/io/github/pipsum/Pipsum/story.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumStory, label);
  gtk_widget_class_bind_template_callback (widget_class, pipsum_story_close);
}

static void
pipsum_story_init (PipsumStory *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
