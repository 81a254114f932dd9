#include "ui/widgets/wrap-box.h"

#include "ui/widgets/split.h"

#define COLUMN_GAP 12
#define LINE_GAP 6

struct _PipsumWrapBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (PipsumWrapBox, pipsum_wrap_box, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *end; /* the first child of the next line */
  int width;
  int height;
  int n_expanding;
} Line;

/* @child, or the first after it that takes room. */
static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
get_width (GtkWidget *child, int room)
{
  int minimum = 0;
  int natural = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  return MAX (minimum, MIN (natural, room));
}

static Line
fill_line (GtkWidget *first, int room)
{
  Line line = { first, -COLUMN_GAP };

  for (; line.end != NULL; line.end = get_next (line.end))
    {
      const int width = get_width (line.end, room);
      int height = 0;

      if (line.end != first && width > room - COLUMN_GAP - line.width)
        break;
      gtk_widget_measure (line.end, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
      line.width += COLUMN_GAP + width;
      line.height = MAX (line.height, height);
      line.n_expanding += gtk_widget_compute_expand (line.end, GTK_ORIENTATION_HORIZONTAL);
    }
  return line;
}

static void
pipsum_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *first = skip_hidden (gtk_widget_get_first_child (widget));

  *minimum = *natural = 0;
  if (first == NULL)
    return;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      for (GtkWidget *child = first; child != NULL; child = get_next (child))
        {
          const int least = get_width (child, 0);

          *minimum = MAX (*minimum, least);
        }
      *natural = fill_line (first, G_MAXINT / 2).width;
      return;
    }

  for (Line line = { first }; line.end != NULL;)
    {
      line = fill_line (line.end, for_size >= 0 ? for_size : G_MAXINT / 2);
      *minimum += line.height + (line.end != NULL ? LINE_GAP : 0);
    }
  *natural = *minimum;
}

static void
pipsum_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget));
  int y = 0;

  while (child != NULL)
    {
      const Line line = fill_line (child, width);
      const int bonus = MAX (0, width - line.width) / MAX (1, line.n_expanding);
      GtkAllocation place = { 0, y, 0, line.height };

      for (; child != line.end; child = get_next (child))
        {
          place.width =
              get_width (child, width)
              + (gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL) ? bonus : 0);
          gtk_widget_size_allocate (child, &place, -1);
          place.x += place.width + COLUMN_GAP;
        }
      y += line.height + LINE_GAP;
    }
}

static GtkSizeRequestMode
pipsum_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
pipsum_wrap_box_dispose (GObject *object)
{
  pipsum_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (pipsum_wrap_box_parent_class)->dispose (object);
}

static void
pipsum_wrap_box_class_init (PipsumWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pipsum_wrap_box_dispose;
  widget_class->size_allocate = pipsum_wrap_box_size_allocate;
  widget_class->measure = pipsum_wrap_box_measure;
  widget_class->get_request_mode = pipsum_wrap_box_get_request_mode;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
pipsum_wrap_box_init (PipsumWrapBox *self)
{
}
