#include "ui/algorithm/chooser.h"

#include "ui/widgets/split.h"

struct _PipsumChooser
{
  GtkWidget parent_instance;

  GtkWidget *row;
  GtkWidget *menu;
};

G_DEFINE_FINAL_TYPE (PipsumChooser, pipsum_chooser, GTK_TYPE_WIDGET)

static void
on_toggled (GtkToggleButton *button, GParamSpec *pspec, GtkMenuButton *menu)
{
  const char *title = gtk_button_get_label (GTK_BUTTON (button));

  if (!gtk_toggle_button_get_active (button))
    return;
  gtk_menu_button_set_label (menu, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (menu), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

void
pipsum_chooser_add (PipsumChooser *self, const char *action, const char *target, const char *title)
{
  GtkWidget *button = gtk_toggle_button_new_with_label (title);
  g_autofree char *detailed = g_strconcat (action, "::", target, NULL);

  g_signal_connect_object (button, "notify::active", G_CALLBACK (on_toggled), self->menu, 0);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), detailed);
  gtk_box_append (GTK_BOX (self->row), button);
  g_menu_append (G_MENU (gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (self->menu))), title,
                 detailed);
}

static int
measure (GtkWidget *child, GtkOrientation orientation)
{
  int size = 0;

  gtk_widget_measure (child, orientation, -1, NULL, &size, NULL, NULL);
  return size;
}

static void
pipsum_chooser_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  const PipsumChooser *self = PIPSUM_CHOOSER (widget);
  const int menu = measure (self->menu, orientation);
  const int row = measure (self->row, orientation);

  *natural = MAX (menu, row);
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? menu : *natural;
}

static void
pipsum_chooser_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const PipsumChooser *self = PIPSUM_CHOOSER (widget);
  const gboolean fits = measure (self->row, GTK_ORIENTATION_HORIZONTAL) <= width;
  GtkWidget *shown = fits ? self->row : self->menu;

  gtk_widget_set_child_visible (self->row, fits);
  gtk_widget_set_child_visible (self->menu, !fits);
  gtk_widget_allocate (shown, measure (shown, GTK_ORIENTATION_HORIZONTAL), height, -1, NULL);
}

static void
pipsum_chooser_dispose (GObject *object)
{
  pipsum_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (pipsum_chooser_parent_class)->dispose (object);
}

static void
pipsum_chooser_class_init (PipsumChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pipsum_chooser_dispose;
  widget_class->measure = pipsum_chooser_measure;
  widget_class->size_allocate = pipsum_chooser_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "chooser");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
pipsum_chooser_init (PipsumChooser *self)
{
  g_autoptr (GMenu) model = g_menu_new ();

  self->row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  self->menu = g_object_new (GTK_TYPE_MENU_BUTTON, "menu-model", model, NULL);
  gtk_widget_add_css_class (self->row, "linked");
  gtk_widget_set_parent (self->row, GTK_WIDGET (self));
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
}
