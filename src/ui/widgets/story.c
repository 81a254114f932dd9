#include "ui/widgets/story.h"

struct _PipsumStory
{
  GtkBox parent_instance;

  GtkLabel *label;
  GtkWidget *close;
};

G_DEFINE_FINAL_TYPE (PipsumStory, pipsum_story, GTK_TYPE_BOX)

void
pipsum_story_set_up (PipsumStory *self, const char *label, GCallback close, gpointer owner)
{
  gtk_widget_set_tooltip_text (self->close, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->close), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);
  g_signal_connect_object (self->close, "clicked", close, owner, G_CONNECT_SWAPPED);
}

void
pipsum_story_tell (PipsumStory *self, const char *text)
{
  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
}

static void
pipsum_story_class_init (PipsumStoryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/widgets/story.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumStory, label);
  gtk_widget_class_bind_template_child (widget_class, PipsumStory, close);
}

static void
pipsum_story_init (PipsumStory *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
