#include "ui/widgets/column-fold.h"

#include "ui/widgets/split.h"

#define NEVER_FOLDED 2
/* The key of a column's own width. GTK 4.8 leaves room for the fixed width even of a hidden one. */
#define WIDTH "pipsum-column-width"

struct _PipsumColumnFold
{
  GtkWidget parent_instance;

  GtkWidget *scroller;
  GListModel *columns;
  guint idle;
};

G_DEFINE_FINAL_TYPE (PipsumColumnFold, pipsum_column_fold, GTK_TYPE_WIDGET)

static int
get_width (GtkColumnViewColumn *column)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (column), WIDTH));
}

static void
show_column (GtkColumnViewColumn *column, gboolean shown)
{
  gtk_column_view_column_set_visible (column, shown);
  gtk_column_view_column_set_fixed_width (column, shown ? get_width (column) : 0);
}

void
pipsum_column_set_width (GtkColumnViewColumn *column, int width)
{
  g_object_set_data (G_OBJECT (column), WIDTH, GINT_TO_POINTER (width));
  show_column (column, gtk_column_view_column_get_visible (column));
  gtk_widget_queue_resize (GTK_WIDGET (gtk_column_view_column_get_column_view (column)));
}

static int
measure_columns (const PipsumColumnFold *self, guint n_columns)
{
  int width = 0;

  for (guint i = 0; i < MIN (n_columns, g_list_model_get_n_items (self->columns)); i++)
    {
      g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (self->columns, i);

      width += get_width (column);
    }
  return width;
}

static void
fold (gpointer data)
{
  PipsumColumnFold *self = data;

  self->idle = 0;
  for (guint i = NEVER_FOLDED; i < g_list_model_get_n_items (self->columns); i++)
    {
      g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (self->columns, i);

      show_column (column, measure_columns (self, i + 1) <= gtk_widget_get_width (data));
    }
}

static void
pipsum_column_fold_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                            int *minimum, int *natural, int *minimum_baseline,
                            int *natural_baseline)
{
  const PipsumColumnFold *self = PIPSUM_COLUMN_FOLD (widget);

  gtk_widget_measure (self->scroller, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = MAX (*minimum, measure_columns (self, NEVER_FOLDED));
      *natural = MAX (*minimum, measure_columns (self, G_MAXUINT));
    }
}

/* Hiding a column asks for a new layout, which must wait for the end of this one. */
static void
pipsum_column_fold_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PipsumColumnFold *self = PIPSUM_COLUMN_FOLD (widget);

  gtk_widget_allocate (self->scroller, width, height, baseline, NULL);
  if (self->idle == 0)
    self->idle = g_idle_add_once (fold, self);
}

static void
pipsum_column_fold_dispose (GObject *object)
{
  g_clear_handle_id (&PIPSUM_COLUMN_FOLD (object)->idle, g_source_remove);
  pipsum_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (pipsum_column_fold_parent_class)->dispose (object);
}

static void
pipsum_column_fold_class_init (PipsumColumnFoldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pipsum_column_fold_dispose;
  widget_class->measure = pipsum_column_fold_measure;
  widget_class->size_allocate = pipsum_column_fold_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
pipsum_column_fold_init (PipsumColumnFold *self)
{
}

GtkWidget *
pipsum_column_fold_new (GtkColumnView *view)
{
  PipsumColumnFold *self = g_object_new (PIPSUM_TYPE_COLUMN_FOLD, "vexpand", TRUE, NULL);

  self->columns = gtk_column_view_get_columns (view);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy",
                                 GTK_POLICY_EXTERNAL, NULL);
  gtk_widget_add_css_class (self->scroller, "rows");
  gtk_widget_set_parent (self->scroller, GTK_WIDGET (self));
  return GTK_WIDGET (self);
}
