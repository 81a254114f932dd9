#include "ui/widgets/number-list.h"

#include <math.h>

#include "core/base/limits.h"
#include "model/row-list.h"
#include "ui/widgets/column-fold.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/row-speech.h"

#define MAX_COLUMNS (1 + PIPSUM_MAX_ROLLS)
#define SHORT_LIST 60
/* The padding of a cell in style.css, and a little air. */
#define CELL_PADDING 15

typedef struct
{
  PipsumNumberList *list;
  guint index;
  GtkColumnViewColumn *column;
  GHashTable *cells;  /* the widget of each GtkListItem that is bound, and its row */
  glong n_characters; /* of the text that its width was set for */
} Column;

typedef struct
{
  GtkAdjustment *adjustment;
  GtkColumnView *view;
  PipsumRowList *rows;
  Column columns[MAX_COLUMNS];
  guint n_columns;
  guint n_rows; /* set before @rows follows */
  guint typical_row;
  double em; /* that the columns were fitted for */

  /* GTK binds some two hundred rows, however few are in view. Only these have text. */
  PipsumRange filled;
  PipsumRange revealed;
  gint64 top_row;   /* as last asked for */
  guint ticks_left; /* until a list that has grown is laid out, and can be scrolled to it */
  gboolean resized;
  guint idle;
} PipsumNumberListPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PipsumNumberList, pipsum_number_list, PIPSUM_TYPE_PANE)

#define PRIVATE(self) ((PipsumNumberListPrivate *) pipsum_number_list_get_instance_private (self))

static char *
dup_text (const Column *column, guint row)
{
  return PIPSUM_NUMBER_LIST_GET_CLASS (column->list)->dup_text (column->list, column->index, row);
}

static void
fill_cell (const Column *column, GtkWidget *cell, guint row)
{
  PipsumNumberList *self = column->list;
  const PipsumNumberListClass *klass = PIPSUM_NUMBER_LIST_GET_CLASS (self);
  const gboolean exists = row < PRIVATE (self)->n_rows;
  const gboolean shown = exists && pipsum_range_contains (PRIVATE (self)->filled, row);
  const gboolean plain = GTK_IS_INSCRIPTION (cell);
  g_autofree char *text = shown && plain ? dup_text (column, row) : NULL;

  if (plain)
    gtk_inscription_set_text (GTK_INSCRIPTION (cell), text);
  /* A widget can be given the focus before it has come into view. */
  if (klass->update_cell != NULL && (plain ? shown : exists))
    klass->update_cell (self, cell, column->index, row);
}

static void
on_setup (const Column *column, GtkListItem *item)
{
  const PipsumNumberListClass *klass = PIPSUM_NUMBER_LIST_GET_CLASS (column->list);
  GtkWidget *cell = klass->new_cell != NULL ? klass->new_cell (column->list, column->index) : NULL;

  if (cell == NULL)
    cell = g_object_new (GTK_TYPE_INSCRIPTION, "xalign", 1.0, "wrap-mode", PANGO_WRAP_WORD,
                         "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
  /* Or GTK 4.8 selects for the cell and again for its row, which undoes a click with Ctrl. */
  gtk_list_item_set_selectable (item, FALSE);
  gtk_list_item_set_child (item, cell);
  gtk_list_item_set_activatable (item, FALSE);
}

static void
on_bind (const Column *column, GtkListItem *item)
{
  const guint row = pipsum_list_row_get_position (gtk_list_item_get_item (item));

  g_hash_table_insert (column->cells, gtk_list_item_get_child (item), GUINT_TO_POINTER (row));
  fill_cell (column, gtk_list_item_get_child (item), row);
}

static void
on_unbind (const Column *column, GtkListItem *item)
{
  g_hash_table_remove (column->cells, gtk_list_item_get_child (item));
}

static void
add_column (PipsumNumberListPrivate *priv)
{
  Column *column = &priv->columns[priv->n_columns++];
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *title;

  g_object_connect (factory, "swapped-signal::setup", on_setup, column, "swapped-signal::bind",
                    on_bind, column, "swapped-signal::unbind", on_unbind, column, NULL);
  column->column = gtk_column_view_column_new (NULL, factory);
  gtk_column_view_column_set_expand (column->column, TRUE);
  gtk_column_view_append_column (priv->view, column->column);
  g_object_unref (column->column);

  /* GTK offers no way to set a title over the right-hand end of its numbers but this. */
  title = gtk_widget_get_last_child (gtk_widget_get_first_child (GTK_WIDGET (priv->view)));
  if (title != NULL && gtk_widget_get_first_child (title) != NULL)
    gtk_widget_set_halign (gtk_widget_get_first_child (title), GTK_ALIGN_END);
}

static int
measure_text (PangoLayout *layout, const char *text, PangoAttribute *style)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width = 0;

  pango_attr_list_insert (attributes, style);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

static void
set_width (Column *column, const char *longest)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (column->list), NULL);
  const int title_width = measure_text (layout, gtk_column_view_column_get_title (column->column),
                                        pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  const int text_width = measure_text (layout, longest, pango_attr_font_features_new ("tnum"));

  column->n_characters = g_utf8_strlen (longest, -1);
  pipsum_column_set_width (column->column, MAX (title_width, text_width) + CELL_PADDING);
}

/* Cells have no width of their own, so that the columns hold still while the list scrolls. A short
 * list is fitted to its ends too, where the texts are longest. A long one is fitted to the row that
 * people look at, and widens if they go to the tails. */
static void
fit_column (Column *column)
{
  PipsumNumberList *self = column->list;
  const guint last = PRIVATE (self)->n_rows - 1;
  const guint ends[] = { 0, 1, last - 1, last };
  g_autofree char *title = PIPSUM_NUMBER_LIST_GET_CLASS (self)->dup_title (self, column->index);
  g_autofree char *longest = dup_text (column, PRIVATE (self)->typical_row);
  glong spare;

  for (guint i = 0; last > 0 && last < SHORT_LIST && i < G_N_ELEMENTS (ends); i++)
    {
      char *text = dup_text (column, ends[i]);
      const gboolean longer = g_utf8_strlen (text, -1) > g_utf8_strlen (longest, -1);

      g_free (longer ? longest : text);
      longest = longer ? text : longest;
    }
  /* A character to spare is left alone: the next roll is likely to want it back. */
  spare = column->n_characters - g_utf8_strlen (longest, -1);
  if (spare >= 0 && spare <= 1
      && g_strcmp0 (title, gtk_column_view_column_get_title (column->column)) == 0)
    return;
  gtk_column_view_column_set_title (column->column, title);
  set_width (column, longest);
}

static void
widen_column (Column *column)
{
  GHashTableIter iter;
  gpointer cell = NULL;
  gpointer row = NULL;

  g_hash_table_iter_init (&iter, column->cells);
  while (g_hash_table_iter_next (&iter, &cell, &row))
    if (pipsum_range_contains (PRIVATE (column->list)->filled, GPOINTER_TO_UINT (row)))
      {
        const char *text =
            GTK_IS_EDITABLE (cell) ? gtk_editable_get_text (cell) : gtk_inscription_get_text (cell);

        if (text != NULL && g_utf8_strlen (text, -1) > column->n_characters)
          set_width (column, text);
      }
}

/* What cannot be known, or changed, until GTK has laid the list out. */
static void
after_layout (gpointer data)
{
  PipsumNumberList *self = data;
  PipsumNumberListPrivate *priv = PRIVATE (self);

  priv->idle = 0;
  if (priv->em != pipsum_widget_get_em (GTK_WIDGET (self)) && priv->n_columns > 0)
    pipsum_number_list_refresh (self, priv->n_columns, priv->n_rows, priv->typical_row);
  if (priv->resized)
    pipsum_number_list_reveal (self, priv->revealed, TRUE);
  priv->resized = FALSE;
  for (guint i = 0; i < priv->n_columns; i++)
    widen_column (&priv->columns[i]);
  pipsum_row_speech_refresh (self);
}

/* Fills or empties the cells in @rows, apart from those in @kept. */
static void
fill_cells (PipsumNumberList *self, PipsumRange rows, PipsumRange kept)
{
  PipsumNumberListPrivate *priv = PRIVATE (self);

  for (Column *column = priv->columns; column < priv->columns + priv->n_columns; column++)
    {
      GHashTableIter iter;
      gpointer cell = NULL;
      gpointer row = NULL;

      g_hash_table_iter_init (&iter, column->cells);
      while (g_hash_table_iter_next (&iter, &cell, &row))
        if ((pipsum_range_contains (rows, GPOINTER_TO_UINT (row)) || !GTK_IS_INSCRIPTION (cell))
            && !pipsum_range_contains (kept, GPOINTER_TO_UINT (row)))
          fill_cell (column, cell, GPOINTER_TO_UINT (row));
    }
  if (priv->idle == 0)
    priv->idle = g_idle_add_once (after_layout, self);
}

static GtkWidget *
get_list_view (PipsumNumberList *self)
{
  return gtk_widget_get_last_child (GTK_WIDGET (PRIVATE (self)->view));
}

static int
get_row_height (PipsumNumberList *self)
{
  GtkWidget *row = gtk_widget_get_first_child (get_list_view (self));
  int height = 0;

  if (row != NULL)
    gtk_widget_measure (row, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  return MAX (height, 1);
}

/* As of the last layout, counting a row cut by an edge as out of view. */
static PipsumRange
get_rows_in_view (PipsumNumberList *self)
{
  GtkAdjustment *adjustment = PRIVATE (self)->adjustment;
  const double top = gtk_adjustment_get_value (adjustment);
  const double bottom = top + gtk_adjustment_get_page_size (adjustment);
  const int height = get_row_height (self);

  return PIPSUM_RANGE ((gint64) ceil (top / height), (gint64) floor (bottom / height) - 1);
}

static void
on_scrolled (PipsumNumberList *self)
{
  PipsumNumberListPrivate *priv = PRIVATE (self);
  const PipsumRange view = get_rows_in_view (self);
  const PipsumRange before = priv->filled;

  priv->filled = PIPSUM_RANGE (view.from - 1, view.to + 1);
  if (ABS ((priv->filled.to - priv->filled.from) - (before.to - before.from)) > 1)
    priv->resized = TRUE;
  if (!pipsum_range_equal (before, priv->filled))
    fill_cells (self, pipsum_range_join (before, priv->filled),
                pipsum_range_intersect (before, priv->filled));
}

static void
scroll_into_view (PipsumNumberList *self, gint64 row)
{
  gtk_widget_activate_action (get_list_view (self), "list.scroll-to-item", "u",
                              (guint) CLAMP (row, 0, (gint64) PRIVATE (self)->n_rows - 1));
}

static gboolean
finish_scrolling (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  PipsumNumberList *self = PIPSUM_NUMBER_LIST (widget);
  PipsumNumberListPrivate *priv = PRIVATE (self);

  if (--priv->ticks_left > 0)
    return G_SOURCE_CONTINUE;
  gtk_adjustment_set_value (priv->adjustment, (double) priv->top_row * get_row_height (self));
  return G_SOURCE_REMOVE;
}

/* Puts @row at the top, or as near to it as the end of the list allows. */
static void
scroll_to (PipsumNumberList *self, gint64 row)
{
  GtkAdjustment *adjustment = PRIVATE (self)->adjustment;
  const PipsumRange view = get_rows_in_view (self);
  const double top = (double) MAX (row, 0) * get_row_height (self);

  PRIVATE (self)->top_row = row;
  /* The adjustment moves only the rows that it must, but lags behind a list that has just grown.
   * The action rebinds every row whenever it changes direction. */
  if (top <= gtk_adjustment_get_upper (adjustment) - gtk_adjustment_get_page_size (adjustment))
    {
      gtk_adjustment_set_value (adjustment, top);
      return;
    }
  scroll_into_view (self, row + view.to - view.from);
  if (PRIVATE (self)->ticks_left == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), finish_scrolling, NULL, NULL);
  PRIVATE (self)->ticks_left = 2;
}

void
pipsum_number_list_centre (PipsumNumberList *self, guint row)
{
  const PipsumRange view = get_rows_in_view (self);

  PRIVATE (self)->revealed = PIPSUM_RANGE (row, row);
  if (!pipsum_range_is_empty (view))
    scroll_to (self, row - (view.to - view.from) / 2);
}

void
pipsum_number_list_reveal (PipsumNumberList *self, PipsumRange rows, gboolean now)
{
  const PipsumRange view = get_rows_in_view (self);

  if (now && !pipsum_range_is_empty (rows) && (rows.from > view.to || rows.to < view.from))
    pipsum_number_list_centre (self, (guint) (rows.from > view.to ? rows.from : rows.to));
  PRIVATE (self)->revealed = rows;
}

void
pipsum_number_list_refresh (PipsumNumberList *self, guint n_columns, guint n_rows,
                            guint typical_row)
{
  PipsumNumberListPrivate *priv = PRIVATE (self);
  const PipsumRange view = get_rows_in_view (self);
  const double em = pipsum_widget_get_em (GTK_WIDGET (self));

  priv->n_rows = n_rows;
  while (priv->n_columns > n_columns)
    gtk_column_view_remove_column (priv->view, priv->columns[--priv->n_columns].column);
  /* A list that shrinks from under its view shows stale rows, or none. Move the view first. */
  if (view.to + 1 >= n_rows && view.from > 0)
    scroll_to (self, n_rows - (view.to - view.from) - 1);
  pipsum_row_list_set_length (priv->rows, n_rows);
  while (priv->n_columns < n_columns)
    add_column (priv);

  priv->typical_row = typical_row;
  for (Column *column = priv->columns; column < priv->columns + n_columns; column++)
    {
      if (em != priv->em)
        column->n_characters = 0;
      fit_column (column);
    }
  priv->em = em;
  fill_cells (self, priv->filled, PIPSUM_RANGE_NONE);
}

gboolean
pipsum_number_list_focus_row (PipsumNumberList *self, guint row)
{
  PipsumNumberListPrivate *priv = PRIVATE (self);
  GtkWidget *target = NULL;

  priv->revealed = PIPSUM_RANGE (row, row);
  scroll_into_view (self, row);
  for (guint i = 0; i < priv->n_columns && (target == NULL || GTK_IS_INSCRIPTION (target)); i++)
    {
      GHashTableIter iter;
      gpointer cell = NULL;
      gpointer bound = NULL;

      g_hash_table_iter_init (&iter, priv->columns[i].cells);
      while (g_hash_table_iter_next (&iter, &cell, &bound))
        if (GPOINTER_TO_UINT (bound) == row)
          target = cell;
    }
  if (GTK_IS_INSCRIPTION (target))
    target = gtk_widget_get_parent (gtk_widget_get_parent (target));
  return target != NULL && gtk_widget_grab_focus (target);
}

gint64
pipsum_number_list_find_row (PipsumNumberList *self, GtkWidget *widget)
{
  GtkWidget *row = widget;
  GtkWidget *cell;

  while (row != NULL && gtk_widget_get_parent (row) != get_list_view (self))
    row = gtk_widget_get_parent (row);
  if (row == NULL)
    return -1;
  cell = gtk_widget_get_first_child (gtk_widget_get_first_child (row));
  return GPOINTER_TO_UINT (g_hash_table_lookup (PRIVATE (self)->columns[0].cells, cell));
}

guint
pipsum_number_list_get_n_columns (PipsumNumberList *self)
{
  return PRIVATE (self)->n_columns;
}

/* GTK's own would go through every row, and select it. */
static gboolean
pipsum_number_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  PipsumNumberList *self = PIPSUM_NUMBER_LIST (widget);
  const PipsumRange view = get_rows_in_view (self);
  const PipsumRange chosen = pipsum_range_intersect (view, PRIVATE (self)->revealed);
  const gint64 row = pipsum_range_is_empty (chosen) ? view.from : chosen.from;

  return gtk_widget_get_focus_child (widget) == NULL && !gtk_widget_is_focus (widget)
         && pipsum_number_list_focus_row (self, (guint) MIN (row, PRIVATE (self)->n_rows - 1));
}

GListModel *
pipsum_number_list_get_rows (PipsumNumberList *self)
{
  return G_LIST_MODEL (PRIVATE (self)->rows);
}

void
pipsum_number_list_set_up (PipsumNumberList *self, GtkSelectionModel *selection, const char *label)
{
  gtk_column_view_set_model (PRIVATE (self)->view, selection);
  gtk_accessible_update_property (GTK_ACCESSIBLE (PRIVATE (self)->view),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  pipsum_row_speech_set_up (self, selection);
}

static void
pipsum_number_list_dispose (GObject *object)
{
  PipsumNumberListPrivate *priv = PRIVATE (PIPSUM_NUMBER_LIST (object));

  priv->n_rows = 0;
  g_signal_handlers_disconnect_by_data (priv->adjustment, object);
  g_clear_handle_id (&priv->idle, g_source_remove);

  G_OBJECT_CLASS (pipsum_number_list_parent_class)->dispose (object);
}

static void
pipsum_number_list_finalize (GObject *object)
{
  PipsumNumberListPrivate *priv = PRIVATE (PIPSUM_NUMBER_LIST (object));

  for (guint i = 0; i < MAX_COLUMNS; i++)
    g_hash_table_unref (priv->columns[i].cells);
  g_object_unref (priv->adjustment);
  g_object_unref (priv->rows);

  G_OBJECT_CLASS (pipsum_number_list_parent_class)->finalize (object);
}

static void
pipsum_number_list_class_init (PipsumNumberListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pipsum_number_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = pipsum_number_list_finalize;
  GTK_WIDGET_CLASS (klass)->focus = pipsum_number_list_focus;
}

static void
pipsum_number_list_init (PipsumNumberList *self)
{
  PipsumNumberListPrivate *priv = PRIVATE (self);

  priv->rows = pipsum_row_list_new ();
  priv->revealed = PIPSUM_RANGE_NONE;
  for (guint i = 0; i < MAX_COLUMNS; i++)
    priv->columns[i] = (Column){ self, i, .cells = g_hash_table_new (NULL, NULL) };

  priv->view = g_object_new (GTK_TYPE_COLUMN_VIEW, "reorderable", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (priv->view), "sums");
  gtk_box_append (GTK_BOX (self), pipsum_column_fold_new (priv->view));
  priv->adjustment = g_object_ref (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (priv->view)));
  g_object_connect (priv->adjustment, "swapped-signal::changed", on_scrolled, self,
                    "swapped-signal::value-changed", on_scrolled, self, NULL);
}
