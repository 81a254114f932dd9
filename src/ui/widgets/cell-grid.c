#include "ui/widgets/cell-grid.h"

#include <math.h>

#include "ui/widgets/drawing.h"
#include "ui/widgets/split.h"

/* The padding of a cell in style.css, the gap, and a little air. */
#define CELL_PADDING 12
#define GAP 2
#define LEAST_COLUMN_EMS 2.2
#define MOST_ROW_EMS 1.9
#define LEAST_ROWS 2
#define OUT_OF_SIGHT (-30000)

/* A row or a column that is in view. */
typedef struct
{
  int index;
  int start;
  int size;
} Track;

typedef struct
{
  GtkWidget *bar;
  GtkAdjustment *adjustment; /* in cells */
  GArray *tracks;
} Axis;

struct _PipsumCellGrid
{
  GtkWidget parent_instance;

  const PipsumCellSource *source;
  gpointer owner;
  GtkWidget *editor;
  GPtrArray *cells[PIPSUM_N_CELL_LOOKS];
  Axis rows;
  Axis columns;

  PipsumCellPlace size;
  PipsumCellPlace cursor;
  GArray *widths; /* that each column needs, from column −1 */
  double em;      /* that they were measured for; 0 when they are out of date */
  gboolean revealing;
  gboolean centring;
  gboolean laying_out;
};

G_DEFINE_FINAL_TYPE (PipsumCellGrid, pipsum_cell_grid, GTK_TYPE_WIDGET)

#define WIDTH(self, column) g_array_index ((self)->widths, int, (column) + 1)
#define TRACK(axis, i) (&g_array_index ((axis)->tracks, Track, i))

static int
measure_cell (const PipsumCellGrid *self, PangoLayout *layout, int row, int column)
{
  g_autofree char *text = self->source->dup_text (self->owner, (PipsumCellPlace){ row, column });
  int width = 0;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width + CELL_PADDING;
}

static void
fit_columns (PipsumCellGrid *self)
{
  const double em = pipsum_widget_get_em (GTK_WIDGET (self));
  const int last = self->size.row - 1;
  /* The first column is as wide as the rows near its ends. */
  const int rows[] = { -1, last + 1, 0, MIN (1, last), MAX (last - 1, 0), last };
  g_autoptr (PangoLayout) layout = NULL;
  g_autoptr (PangoAttrList) attributes = NULL;

  if (em == self->em)
    return;
  self->em = em;
  layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  attributes = pango_attr_list_new ();
  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (layout, attributes);
  g_array_set_size (self->widths, self->size.column + 2);
  for (int column = -1; column <= self->size.column; column++)
    {
      WIDTH (self, column) = (int) (LEAST_COLUMN_EMS * em);
      for (gsize i = 0; i < (column < 0 ? G_N_ELEMENTS (rows) : 2); i++)
        {
          const int width = measure_cell (self, layout, rows[i], column);

          WIDTH (self, column) = MAX (WIDTH (self, column), width);
        }
    }
}

static int
get_least (GtkWidget *widget, GtkOrientation orientation)
{
  int least = 0;

  gtk_widget_measure (widget, orientation, -1, &least, NULL, NULL, NULL);
  return least;
}

static int
sum_widths (const PipsumCellGrid *self, int from, int to)
{
  int sum = 0;

  for (int column = from; column <= to; column++)
    sum += WIDTH (self, column);
  return sum;
}

static void
pipsum_cell_grid_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  PipsumCellGrid *self = PIPSUM_CELL_GRID (widget);

  fit_columns (self);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = (LEAST_ROWS + 2) * (get_least (self->editor, orientation) + GAP)
                            + get_least (self->columns.bar, orientation);
      return;
    }
  *minimum = WIDTH (self, -1) + WIDTH (self, self->size.column)
             + (int) (2 * LEAST_COLUMN_EMS * self->em) + get_least (self->rows.bar, orientation);
  *natural = MAX (*minimum, sum_widths (self, -1, self->size.column)
                                + get_least (self->rows.bar, orientation));
}

static void
add_track (Axis *axis, int index, int size)
{
  const Track *last = axis->tracks->len > 0 ? TRACK (axis, axis->tracks->len - 1) : NULL;
  const Track track = { index, last != NULL ? last->start + last->size : 0, size };

  g_array_append_val (axis->tracks, track);
}

static int
get_first (const Axis *axis)
{
  return (int) round (gtk_adjustment_get_value (axis->adjustment));
}

/* Of @n cells, @page are in view at the end. Returns the first in view, which is near @first. */
static int
scroll (Axis *axis, int first, int n, int page)
{
  const double value =
      first == get_first (axis) ? gtk_adjustment_get_value (axis->adjustment) : first;

  gtk_adjustment_configure (axis->adjustment, value, 0, n, 1, page, page);
  g_array_set_size (axis->tracks, 0);
  return get_first (axis);
}

static void
lay_rows (PipsumCellGrid *self, int height, int least)
{
  const int n = self->size.row;
  const int page = CLAMP (height / least - 2, 1, n);
  const int size = MAX (least, MIN (height / (page + 2), (int) (MOST_ROW_EMS * self->em)));
  int first = get_first (&self->rows);

  if (self->centring)
    first = self->cursor.row - page / 2;
  else if (self->revealing && self->cursor.row >= 0)
    first = CLAMP (first, self->cursor.row - page + 1, self->cursor.row);
  first = scroll (&self->rows, first, n, page);
  add_track (&self->rows, -1, size);
  for (int row = first; row < first + page; row++)
    add_track (&self->rows, row, size);
  add_track (&self->rows, n, size);
}

/* The column furthest from @column by steps of @step that fits into @room with it. */
static int
reach (const PipsumCellGrid *self, int column, int step, int room)
{
  for (room -= WIDTH (self, column); column + step >= 0 && column + step < self->size.column
                                     && (room -= WIDTH (self, column + step)) >= 0;)
    column += step;
  return column;
}

static void
lay_columns (PipsumCellGrid *self, int width)
{
  const int n = self->size.column;
  const int room = width - WIDTH (self, -1) - WIDTH (self, n);
  int first = get_first (&self->columns);
  int last;
  int spare;

  if (self->revealing)
    first = CLAMP (first, reach (self, self->cursor.column, -1, room), self->cursor.column);
  first = scroll (&self->columns, first, n, n - reach (self, n - 1, -1, room));
  last = reach (self, first, 1, room);
  spare = room - sum_widths (self, first, last);
  add_track (&self->columns, -1, WIDTH (self, -1));
  for (int n_left = last + 1 - first; n_left > 0; n_left--)
    {
      const int column = last + 1 - n_left;
      const int share = spare / n_left;

      add_track (&self->columns, column, WIDTH (self, column) + share);
      spare -= share;
    }
  add_track (&self->columns, n, WIDTH (self, n));
}

static GtkWidget *
get_cell (PipsumCellGrid *self, PipsumCellLook look, guint index)
{
  static const char *const classes[PIPSUM_N_CELL_LOOKS] = { "field", "plain", "strong", "current" };
  GtkWidget *cell;

  if (index < self->cells[look]->len)
    return self->cells[look]->pdata[index];
  cell = g_object_new (GTK_TYPE_INSCRIPTION, "xalign", 1.0, "min-chars", 0, "wrap-mode",
                       PANGO_WRAP_CHAR, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END,
                       "accessible-role", GTK_ACCESSIBLE_ROLE_CELL, NULL);
  gtk_widget_add_css_class (cell, classes[look]);
  gtk_widget_insert_before (cell, GTK_WIDGET (self), self->editor);
  g_ptr_array_add (self->cells[look], cell);
  return cell;
}

static void
place (GtkWidget *child, GtkAllocation area)
{
  /* GTK wants a child measured before it is placed. */
  get_least (child, GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_size_allocate (child, &area, -1);
}

static GtkWidget *
fill_cell (PipsumCellGrid *self, PipsumCellPlace at, guint n_used[PIPSUM_N_CELL_LOOKS])
{
  const PipsumCellLook look = self->source->get_look (self->owner, at);
  GtkWidget *cell = get_cell (self, look, n_used[look]++);
  g_autofree char *text = self->source->dup_text (self->owner, at);
  g_autofree char *label = self->source->dup_label (self->owner, at);

  gtk_widget_set_child_visible (cell, TRUE);
  gtk_inscription_set_text (GTK_INSCRIPTION (cell), text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  return cell;
}

static void
place_cells (PipsumCellGrid *self)
{
  /* It keeps the focus while it is scrolled away. */
  GtkAllocation editor = { OUT_OF_SIGHT, 0, WIDTH (self, -1), TRACK (&self->rows, 0)->size };
  guint n_used[PIPSUM_N_CELL_LOOKS] = { 0 };

  for (guint i = 0; i < self->rows.tracks->len; i++)
    for (guint j = 0; j < self->columns.tracks->len; j++)
      {
        const Track *row = TRACK (&self->rows, i), *column = TRACK (&self->columns, j);
        const GtkAllocation area = { column->start, row->start, column->size - GAP,
                                     row->size - GAP };

        if (row->index == self->cursor.row && column->index == self->cursor.column)
          editor = area;
        else
          place (fill_cell (self, (PipsumCellPlace){ row->index, column->index }, n_used), area);
      }
  place (self->editor, editor);
  for (PipsumCellLook look = 0; look < PIPSUM_N_CELL_LOOKS; look++)
    for (guint i = n_used[look]; i < self->cells[look]->len; i++)
      gtk_widget_set_child_visible (self->cells[look]->pdata[i], FALSE);
}

static void
pipsum_cell_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PipsumCellGrid *self = PIPSUM_CELL_GRID (widget);
  const int least = get_least (self->editor, GTK_ORIENTATION_VERTICAL) + GAP;
  const int bar_width = get_least (self->rows.bar, GTK_ORIENTATION_HORIZONTAL);
  const int bar_height = get_least (self->columns.bar, GTK_ORIENTATION_VERTICAL);
  const Track *foot;
  gboolean wide;
  gboolean tall;

  fit_columns (self);
  tall = height / least < self->size.row + 2;
  wide = sum_widths (self, -1, self->size.column) > width - tall * bar_width;
  tall = (height - wide * bar_height) / least < self->size.row + 2;
  self->laying_out = TRUE;
  lay_rows (self, height - wide * bar_height, least);
  lay_columns (self, width - tall * bar_width);
  self->laying_out = self->revealing = self->centring = FALSE;
  place_cells (self);

  foot = TRACK (&self->rows, self->rows.tracks->len - 1);
  gtk_widget_set_child_visible (self->rows.bar, tall);
  gtk_widget_set_child_visible (self->columns.bar, wide);
  if (tall)
    place (self->rows.bar,
           (GtkAllocation){ width - bar_width, 0, bar_width, foot->start + foot->size });
  if (wide)
    place (self->columns.bar,
           (GtkAllocation){ 0, foot->start + foot->size, width - tall * bar_width, bar_height });
}

/* A wheel moves the columns if the rows are all in view. */
static gboolean
on_scroll (PipsumCellGrid *self, double dx, double dy, GtkEventController *controller)
{
  const gboolean sideways =
      (gtk_event_controller_get_current_event_state (controller) & GDK_SHIFT_MASK) != 0
      || !gtk_widget_get_child_visible (self->rows.bar);
  const double step = cbrt (gtk_adjustment_get_page_size (self->rows.adjustment));

  gtk_adjustment_set_value (self->columns.adjustment,
                            get_first (&self->columns) + dx + (sideways ? dy : 0));
  gtk_adjustment_set_value (self->rows.adjustment,
                            get_first (&self->rows) + (sideways ? 0 : dy * step));
  return GDK_EVENT_STOP;
}

static void
pipsum_cell_grid_dispose (GObject *object)
{
  PipsumCellGrid *self = PIPSUM_CELL_GRID (object);

  pipsum_widget_unparent_children (GTK_WIDGET (self));
  for (PipsumCellLook look = 0; look < PIPSUM_N_CELL_LOOKS; look++)
    g_clear_pointer (&self->cells[look], g_ptr_array_unref);
  g_clear_pointer (&self->rows.tracks, g_array_unref);
  g_clear_pointer (&self->columns.tracks, g_array_unref);
  g_clear_pointer (&self->widths, g_array_unref);

  G_OBJECT_CLASS (pipsum_cell_grid_parent_class)->dispose (object);
}

static void
pipsum_cell_grid_class_init (PipsumCellGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pipsum_cell_grid_dispose;
  widget_class->measure = pipsum_cell_grid_measure;
  widget_class->size_allocate = pipsum_cell_grid_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "cellgrid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

/* Scrolling that a layout itself does needs no further one. */
static void
on_moved (PipsumCellGrid *self)
{
  if (!self->laying_out)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
init_axis (PipsumCellGrid *self, Axis *axis, GtkOrientation orientation)
{
  axis->adjustment = gtk_adjustment_new (0, 0, 0, 1, 1, 0);
  axis->bar = gtk_scrollbar_new (orientation, axis->adjustment);
  axis->tracks = g_array_new (FALSE, FALSE, sizeof (Track));
  gtk_widget_set_parent (axis->bar, GTK_WIDGET (self));
  g_signal_connect_swapped (axis->adjustment, "value-changed", G_CALLBACK (on_moved), self);
}

static void
pipsum_cell_grid_init (PipsumCellGrid *self)
{
  GtkEventController *wheel = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  for (PipsumCellLook look = 0; look < PIPSUM_N_CELL_LOOKS; look++)
    self->cells[look] = g_ptr_array_new ();
  self->widths = g_array_new (FALSE, FALSE, sizeof (int));
  init_axis (self, &self->rows, GTK_ORIENTATION_VERTICAL);
  init_axis (self, &self->columns, GTK_ORIENTATION_HORIZONTAL);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), wheel);
}

PipsumCellGrid *
pipsum_cell_grid_new (const PipsumCellSource *source, gpointer owner, GtkWidget *editor)
{
  PipsumCellGrid *self = g_object_new (PIPSUM_TYPE_CELL_GRID, "vexpand", TRUE, NULL);

  self->source = source;
  self->owner = owner;
  self->editor = editor;
  gtk_widget_set_parent (editor, GTK_WIDGET (self));
  return self;
}

void
pipsum_cell_grid_refresh (PipsumCellGrid *self, PipsumCellPlace size, PipsumCellPlace cursor)
{
  self->revealing |= cursor.row != self->cursor.row || cursor.column != self->cursor.column;
  self->size = size;
  self->cursor = cursor;
  self->em = 0;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
pipsum_cell_grid_reveal (PipsumCellGrid *self, gboolean centred)
{
  self->revealing = TRUE;
  self->centring |= centred;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static gboolean
find_track (const Axis *axis, double position, int *index)
{
  for (guint i = 0; i < axis->tracks->len; i++)
    if (position < TRACK (axis, i)->start + TRACK (axis, i)->size)
      {
        *index = TRACK (axis, i)->index;
        return TRUE;
      }
  return FALSE;
}

gboolean
pipsum_cell_grid_pick (PipsumCellGrid *self, double x, double y, PipsumCellPlace *place)
{
  return find_track (&self->rows, y, &place->row) && find_track (&self->columns, x, &place->column);
}
