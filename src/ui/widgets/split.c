#include "ui/widgets/split.h"

#include "ui/widgets/drawing.h"

#define GAP 10
/* The width that the strip wants, in ems, if it is to stay under the picture alone. */
#define STRIP_EMS 42
#define STRIP_SHARE 0.32
#define STRIP_MOST 0.5
#define SIDE_LEAST 0.33
#define SIDE_MOST 0.58

struct _PipsumSplit
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (PipsumSplit, pipsum_split, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *picture;
  GtkWidget *strip;
  GtkWidget *side;
} Parts;

static Parts
get_parts (GtkWidget *widget)
{
  GtkWidget *picture = gtk_widget_get_first_child (widget);

  return (Parts){ picture, gtk_widget_get_next_sibling (picture),
                  gtk_widget_get_last_child (widget) };
}

static GtkRequestedSize
measure (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  GtkRequestedSize size = { 0 };

  if (gtk_widget_should_layout (child))
    gtk_widget_measure (child, orientation, for_size, &size.minimum_size, &size.natural_size, NULL,
                        NULL);
  return size;
}

static int
get_gap (GtkWidget *child)
{
  return gtk_widget_should_layout (child) ? GAP : 0;
}

/* Where the parts go across @width. */
typedef struct
{
  int picture;
  int strip;
  int side;
} Widths;

static Widths
share_width (GtkWidget *widget, Parts parts, int width)
{
  const GtkRequestedSize side = measure (parts.side, GTK_ORIENTATION_HORIZONTAL, -1);
  const int picture_least = measure (parts.picture, GTK_ORIENTATION_HORIZONTAL, -1).minimum_size;
  const int strip_least = measure (parts.strip, GTK_ORIENTATION_HORIZONTAL, -1).minimum_size;
  const double em = pipsum_widget_get_em (widget);
  const int wanted =
      (int) CLAMP (side.natural_size, MIN (SIDE_LEAST * width, 36 * em), SIDE_MOST * width);
  Widths widths = { 0 };

  if (gtk_widget_should_layout (parts.side))
    widths.side = MAX (side.minimum_size, MIN (wanted, width - GAP - picture_least));
  widths.picture = MAX (picture_least, width - widths.side - get_gap (parts.side));
  widths.strip = widths.picture >= MAX (strip_least, STRIP_EMS * em) ? widths.picture
                                                                     : MAX (width, strip_least);
  return widths;
}

static void
pipsum_split_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  const Parts parts = get_parts (widget);
  const Widths widths = for_size >= 0 && orientation == GTK_ORIENTATION_VERTICAL
                            ? share_width (widget, parts, for_size)
                            : (Widths){ -1, -1, -1 };
  const int picture = measure (parts.picture, orientation, widths.picture).minimum_size;
  const int strip = measure (parts.strip, orientation, widths.strip).minimum_size;
  const int side = measure (parts.side, orientation, widths.side).minimum_size;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (picture + get_gap (parts.side) + side, strip);
  else
    *minimum = MAX (picture, side) + get_gap (parts.strip) + strip;
  *natural = *minimum;
}

static void
place (GtkWidget *child, GtkAllocation allocation)
{
  if (gtk_widget_should_layout (child))
    gtk_widget_size_allocate (child, &allocation, -1);
}

/* A strip that wants too much folds a part, and then needs no more than usual. */
static int
share_height (int natural, int height)
{
  return MAX ((int) (STRIP_SHARE * height), natural <= STRIP_MOST * height ? natural : 0);
}

static void
pipsum_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const Parts parts = get_parts (widget);
  const Widths widths = share_width (widget, parts, width);
  const int picture_least =
      measure (parts.picture, GTK_ORIENTATION_VERTICAL, widths.picture).minimum_size;
  const int side_least = measure (parts.side, GTK_ORIENTATION_VERTICAL, widths.side).minimum_size;
  const int top_least = MAX (picture_least, side_least);
  const GtkRequestedSize asked = measure (parts.strip, GTK_ORIENTATION_VERTICAL, widths.strip);
  /* A strip that does not expand is a row of controls or text, and takes only what it needs. */
  const int wanted = gtk_widget_compute_expand (parts.strip, GTK_ORIENTATION_VERTICAL)
                         ? share_height (asked.natural_size, height)
                         : 0;
  const int strip = gtk_widget_should_layout (parts.strip)
                        ? MAX (asked.minimum_size, MIN (wanted, height - GAP - top_least))
                        : 0;
  const int top = MAX (top_least, height - strip - get_gap (parts.strip));

  place (parts.picture, (GtkAllocation){ 0, 0, widths.picture, top });
  place (parts.strip, (GtkAllocation){ 0, top + GAP, widths.strip, strip });
  place (parts.side, (GtkAllocation){ widths.picture + GAP, 0, widths.side,
                                      widths.strip == widths.picture ? MAX (height, top) : top });
}

static GtkSizeRequestMode
pipsum_split_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

void
pipsum_widget_unparent_children (GtkWidget *widget)
{
  while (gtk_widget_get_first_child (widget) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (widget));
}

static void
pipsum_split_dispose (GObject *object)
{
  pipsum_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (pipsum_split_parent_class)->dispose (object);
}

static void
pipsum_split_class_init (PipsumSplitClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pipsum_split_dispose;
  widget_class->get_request_mode = pipsum_split_get_request_mode;
  widget_class->measure = pipsum_split_measure;
  widget_class->size_allocate = pipsum_split_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
pipsum_split_init (PipsumSplit *self)
{
}
