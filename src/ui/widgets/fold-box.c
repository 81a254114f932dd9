#include "ui/widgets/fold-box.h"

#include "ui/widgets/split.h"

#define GAP 10
/* What a child that expands keeps of the height, before any optional one is shown. */
#define EXPANDING_SHARE 0.4

struct _PipsumFoldBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (PipsumFoldBox, pipsum_fold_box, GTK_TYPE_WIDGET)

static gboolean
is_optional (GtkWidget *child)
{
  return gtk_widget_has_css_class (child, "optional");
}

/* With the gap that follows it. */
static int
measure_height (GtkWidget *child, int width)
{
  int height = -GAP;

  if (gtk_widget_get_visible (child))
    gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  return height + GAP;
}

static void
pipsum_fold_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  const gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;

  *minimum = *natural = across ? 0 : -GAP;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int least = 0;
      int wanted = 0;

      if (across)
        gtk_widget_measure (child, orientation, -1, &least, &wanted, NULL, NULL);
      else
        least = wanted = measure_height (child, for_size);
      *minimum = across ? MAX (*minimum, least) : *minimum + (is_optional (child) ? 0 : least);
      *natural = across ? MAX (*natural, wanted) : *natural + wanted;
    }
  *minimum = MAX (*minimum, 0);
  *natural = MAX (*natural, 0);
}

static gboolean
expands (GtkWidget *child)
{
  return gtk_widget_get_visible (child) && !is_optional (child)
         && gtk_widget_compute_expand (child, GTK_ORIENTATION_VERTICAL);
}

static void
pipsum_fold_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkAllocation place = { 0, 0, width };
  int spare = height + GAP;
  int n_expanding = 0;
  int reserved = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      const int least = measure_height (child, width);

      spare -= least;
      if (expands (child))
        reserved += MAX (0, (int) (EXPANDING_SHARE * height) - least);
    }
  for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL;
       child = gtk_widget_get_prev_sibling (child))
    {
      const gboolean folded = spare < reserved && is_optional (child);

      gtk_widget_set_child_visible (child, !folded);
      spare += folded ? measure_height (child, width) : 0;
      n_expanding += expands (child);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child) && gtk_widget_get_child_visible (child))
      {
        place.height = measure_height (child, width) - GAP
                       + (expands (child) ? MAX (0, spare) / MAX (1, n_expanding) : 0);
        gtk_widget_size_allocate (child, &place, -1);
        place.y += place.height + GAP;
      }
}

static GtkSizeRequestMode
pipsum_fold_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
pipsum_fold_box_dispose (GObject *object)
{
  pipsum_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (pipsum_fold_box_parent_class)->dispose (object);
}

static void
pipsum_fold_box_class_init (PipsumFoldBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pipsum_fold_box_dispose;
  widget_class->get_request_mode = pipsum_fold_box_get_request_mode;
  widget_class->measure = pipsum_fold_box_measure;
  widget_class->size_allocate = pipsum_fold_box_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
pipsum_fold_box_init (PipsumFoldBox *self)
{
}
