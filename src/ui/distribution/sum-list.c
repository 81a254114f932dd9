#include "ui/distribution/sum-list.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/limits.h"
#include "model/row-list.h"
#include "ui/distribution/range-selection.h"
#include "ui/figure.h"

#define MAX_COLUMNS (1 + PIPSUM_MAX_ROLLS)
#define SINGLE_COLUMNS 5
/* Counts are shortened sooner in a window under this many ems wide. */
#define NARROW_EMS 70
#define WAYS_DIGITS 12
#define NARROW_WAYS_DIGITS 7
#define SHORT_LIST 60
/* The padding of a cell in style.css, and a little air. */
#define CELL_PADDING 15

typedef struct
{
  PipsumSumList *list;
  guint index;
  GtkColumnViewColumn *column;
  glong n_characters; /* of the text that its width was set for */
  GHashTable *items;  /* each GtkListItem that is bound, and its row */
} Column;

struct _PipsumSumList
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkColumnView *view;
  Column columns[MAX_COLUMNS];
  guint n_columns;
  int ways_digits;
  double em; /* that the columns were fitted for */
  /* GTK binds some two hundred rows, however few are in view. Only these have text. */
  PipsumRange filled;
  guint idle;
  gboolean revealing; /* whether the last layout may have pushed the selection out of view */

  PipsumModel *model;
  PipsumRowList *rows;
  PipsumRangeSelection *selection;
};

G_DEFINE_FINAL_TYPE (PipsumSumList, pipsum_sum_list, ADW_TYPE_BIN)

static const PipsumLineup *
get_lineup (const PipsumSumList *self)
{
  return pipsum_model_get_lineup (self->model);
}

static gboolean
is_comparing (const PipsumSumList *self)
{
  return pipsum_lineup_get_size (get_lineup (self)) > 1;
}

static guint
count_wanted_columns (const PipsumSumList *self)
{
  return is_comparing (self) ? 1 + pipsum_lineup_get_size (get_lineup (self)) : SINGLE_COLUMNS;
}

static char *
dup_title (const PipsumSumList *self, guint column)
{
  const char *const titles[SINGLE_COLUMNS] = { _ ("Sum"), _ ("Ways"), _ ("Exactly"), _ ("At Least"),
                                               _ ("At Most") };
  const PipsumView view = pipsum_model_get_view (self->model);

  if (!is_comparing (self))
    return g_strdup (titles[column]);
  if (column == 0)
    return g_strdup (titles[view == PIPSUM_VIEW_EXACTLY ? 0 : 2 + view]);
  return pipsum_readable_name (pipsum_lineup_get_name (get_lineup (self), column - 1), 14);
}

static char *
dup_text (const PipsumSumList *self, guint column, gsize row)
{
  const gint64 sum = pipsum_lineup_get_sum (get_lineup (self), row);
  const gboolean comparing = is_comparing (self);
  const PipsumView view =
      comparing ? pipsum_model_get_view (self->model) : (PipsumView) (MAX (column, 2) - 2);
  g_autoptr (PipsumChance) chance = NULL;

  if (column == 0)
    return pipsum_readable_sum (sum);
  chance = pipsum_distribution_dup_chance (
      pipsum_lineup_get (get_lineup (self), comparing ? column - 1 : 0),
      pipsum_range_for_view (view, sum));
  if (column == 1 && !comparing)
    return pipsum_readable_chance_count (chance, PIPSUM_MEASURE_WAYS, self->ways_digits);
  return pipsum_readable_chance (chance, pipsum_model_get_form (self->model));
}

static void
fill_cell (const Column *column, GtkListItem *item)
{
  const PipsumSumList *self = column->list;
  const guint row = pipsum_row_get_position (gtk_list_item_get_item (item));
  g_autofree char *text = NULL;

  if (pipsum_range_contains (self->filled, row)
      && row < pipsum_lineup_get_n_rows (get_lineup (self))
      && column->index < count_wanted_columns (self))
    text = dup_text (self, column->index, row);
  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_list_item_get_child (item)), text);
}

static void
on_setup (Column *column, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_INSCRIPTION, "xalign", 1.0, "wrap-mode",
                                               PANGO_WRAP_WORD, "text-overflow",
                                               GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
  gtk_list_item_set_activatable (item, FALSE);
}

static void
on_bind (Column *column, GtkListItem *item)
{
  g_hash_table_insert (column->items, item,
                       GUINT_TO_POINTER (pipsum_row_get_position (gtk_list_item_get_item (item))));
  fill_cell (column, item);
}

static void
on_unbind (Column *column, GtkListItem *item)
{
  g_hash_table_remove (column->items, item);
}

static void
add_column (PipsumSumList *self)
{
  Column *column = &self->columns[self->n_columns];
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *title;

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), column);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), column);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (on_unbind), column);
  column->column = gtk_column_view_column_new (NULL, factory);
  gtk_column_view_column_set_expand (column->column, TRUE);
  gtk_column_view_append_column (self->view, column->column);
  g_object_unref (column->column);
  self->n_columns++;

  /* GTK offers no way to set a title over the right-hand end of its numbers but this. */
  title = gtk_widget_get_last_child (gtk_widget_get_first_child (GTK_WIDGET (self->view)));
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
  gtk_column_view_column_set_fixed_width (column->column,
                                          MAX (title_width, text_width) + CELL_PADDING);
}

/* Cells have no width of their own, so that the columns hold still while the list scrolls. A short
 * list is fitted to its ends, where the texts are longest. A long one is fitted to its middle,
 * which is what people look at, and widens if they go to the tails. */
static void
fit_column (Column *column)
{
  const PipsumSumList *self = column->list;
  const gsize last = pipsum_lineup_get_n_rows (get_lineup (self)) - 1;
  const gsize short_rows[] = { 0, 1, last - 1, last };
  g_autofree char *title = dup_title (self, column->index);
  g_autofree char *longest = dup_text (self, column->index, last / 2);
  glong spare;

  for (guint i = 0; last > 0 && last < SHORT_LIST && i < G_N_ELEMENTS (short_rows); i++)
    {
      char *text = dup_text (self, column->index, short_rows[i]);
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
  gpointer item = NULL;
  gpointer row = NULL;

  g_hash_table_iter_init (&iter, column->items);
  while (g_hash_table_iter_next (&iter, &item, &row))
    if (pipsum_range_contains (column->list->filled, GPOINTER_TO_UINT (row)))
      {
        const char *text =
            gtk_inscription_get_text (GTK_INSCRIPTION (gtk_list_item_get_child (item)));

        if (text != NULL && g_utf8_strlen (text, -1) > column->n_characters)
          set_width (column, text);
      }
}

static void refresh (PipsumSumList *self);
static void reveal_selection (PipsumSumList *self);

/* What cannot be known, or changed, until GTK has laid the list out. */
static void
after_layout (gpointer data)
{
  PipsumSumList *self = data;

  self->idle = 0;
  if (self->em != pipsum_widget_get_em (GTK_WIDGET (self)))
    refresh (self);
  if (self->revealing)
    reveal_selection (self);
  self->revealing = FALSE;
  for (guint i = 0; i < self->n_columns; i++)
    widen_column (&self->columns[i]);
}

/* Fills or empties the cells in @rows, apart from those in @kept. */
static void
fill_cells (PipsumSumList *self, PipsumRange rows, PipsumRange kept)
{
  for (guint i = 0; i < self->n_columns; i++)
    {
      GHashTableIter iter;
      gpointer item = NULL;
      gpointer row = NULL;

      g_hash_table_iter_init (&iter, self->columns[i].items);
      while (g_hash_table_iter_next (&iter, &item, &row))
        if (pipsum_range_contains (rows, GPOINTER_TO_UINT (row))
            && !pipsum_range_contains (kept, GPOINTER_TO_UINT (row)))
          fill_cell (&self->columns[i], item);
    }
  if (self->idle == 0)
    self->idle = g_idle_add_once (after_layout, self);
}

static void
refresh (PipsumSumList *self)
{
  const int width = gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))));
  const double em = pipsum_widget_get_em (GTK_WIDGET (self));

  for (guint i = 0; i < self->n_columns && em != self->em; i++)
    self->columns[i].n_characters = 0;
  self->em = em;
  self->ways_digits = width > 0 && width < NARROW_EMS * em ? NARROW_WAYS_DIGITS : WAYS_DIGITS;
  while (self->n_columns > count_wanted_columns (self))
    gtk_column_view_remove_column (self->view, self->columns[--self->n_columns].column);
  while (self->n_columns < count_wanted_columns (self))
    add_column (self);

  for (guint i = 0; i < self->n_columns; i++)
    fit_column (&self->columns[i]);
  fill_cells (self, self->filled, PIPSUM_RANGE_NONE);
}

static GtkWidget *
get_list_view (const PipsumSumList *self)
{
  return gtk_widget_get_last_child (GTK_WIDGET (self->view));
}

static int
get_row_height (const PipsumSumList *self)
{
  GtkWidget *row = gtk_widget_get_first_child (get_list_view (self));
  int height = 0;

  if (row != NULL)
    gtk_widget_measure (row, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  return MAX (height, 1);
}

/* The rows in view, as of the last layout, counting a row cut by an edge as out of view. */
static PipsumRange
get_rows_in_view (const PipsumSumList *self)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  const double top = gtk_adjustment_get_value (adjustment);
  const int height = get_row_height (self);

  return PIPSUM_RANGE ((gint64) ceil (top / height),
                       (gint64) floor ((top + gtk_adjustment_get_page_size (adjustment)) / height)
                           - 1);
}

static void
on_scrolled (PipsumSumList *self)
{
  const PipsumRange view = get_rows_in_view (self);
  const PipsumRange before = self->filled;

  self->filled = PIPSUM_RANGE (view.from - 1, view.to + 1);
  /* The list has changed its height. */
  if (ABS ((self->filled.to - self->filled.from) - (before.to - before.from)) > 1)
    self->revealing = TRUE;
  if (!pipsum_range_equal (before, self->filled))
    fill_cells (self, pipsum_range_join (before, self->filled),
                pipsum_range_intersect (before, self->filled));
}

/* Puts @row at the top, or as near to it as the end of the list allows. */
static void
scroll_to (PipsumSumList *self, gint64 row)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  const PipsumRange view = get_rows_in_view (self);
  const gint64 last = (gint64) g_list_model_get_n_items (G_LIST_MODEL (self->rows)) - 1;
  const double top = (double) MAX (row, 0) * get_row_height (self);

  /* The adjustment moves only the rows that it must, but lags behind a list that has just grown.
   * The action rebinds every row whenever it changes direction. */
  if (top <= gtk_adjustment_get_upper (adjustment) - gtk_adjustment_get_page_size (adjustment))
    gtk_adjustment_set_value (adjustment, top);
  else
    gtk_widget_activate_action (get_list_view (self), "list.scroll-to-item", "u",
                                (guint) CLAMP (row + view.to - view.from, 0, last));
}

/* Brings the selection to the middle unless some of it is in view. */
static void
reveal_selection (PipsumSumList *self)
{
  const PipsumRange selection = pipsum_model_get_selection (self->model);
  const PipsumRange view = get_rows_in_view (self);
  const gint64 half = (view.to - view.from) / 2;
  gsize first = 0;
  const gsize n_rows = pipsum_lineup_find_rows (get_lineup (self), selection, &first);
  PipsumRange rows = PIPSUM_RANGE (first, first + MAX (n_rows, 1) - 1);

  if (pipsum_range_selection_is_choosing (self->selection) || pipsum_range_is_empty (view)
      || pipsum_range_equal (selection, PIPSUM_RANGE_ALL))
    return;

  /* Of a range that is open at one end, it is the other that matters. */
  if (selection.to == PIPSUM_OPEN_ABOVE)
    rows.to = rows.from;
  else if (selection.from == PIPSUM_OPEN_BELOW)
    rows.from = rows.to;

  if (rows.from > view.to)
    scroll_to (self, rows.from - half);
  else if (rows.to < view.from)
    scroll_to (self, rows.to - half);
}

static void
on_lineup_changed (PipsumSumList *self)
{
  const gint64 length = (gint64) pipsum_lineup_get_n_rows (get_lineup (self));
  const PipsumRange view = get_rows_in_view (self);

  /* A list that shrinks from under its view shows stale rows, or none. Move the view first. */
  if (view.to + 1 >= length && view.from > 0)
    scroll_to (self, length - (view.to - view.from) - 1);
  pipsum_row_list_set_length (self->rows, (guint) length);
  refresh (self);
}

void
pipsum_sum_list_bind (PipsumSumList *self, PipsumModel *model)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);

  self->model = model;
  self->selection = pipsum_range_selection_new (model, G_LIST_MODEL (self->rows));
  gtk_column_view_set_model (self->view, GTK_SELECTION_MODEL (self->selection));
  on_lineup_changed (self);

  g_signal_connect_object (adjustment, "changed", G_CALLBACK (on_scrolled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (on_scrolled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "lineup-changed", G_CALLBACK (on_lineup_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "selection-changed", G_CALLBACK (reveal_selection), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::form", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::view", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
}

static void
pipsum_sum_list_dispose (GObject *object)
{
  G_OBJECT_CLASS (pipsum_sum_list_parent_class)->dispose (object);

  g_clear_handle_id (&PIPSUM_SUM_LIST (object)->idle, g_source_remove);
}

static void
pipsum_sum_list_finalize (GObject *object)
{
  PipsumSumList *self = PIPSUM_SUM_LIST (object);

  for (guint i = 0; i < MAX_COLUMNS; i++)
    g_hash_table_unref (self->columns[i].items);
  g_clear_object (&self->selection);
  g_object_unref (self->rows);

  G_OBJECT_CLASS (pipsum_sum_list_parent_class)->finalize (object);
}

static void
pipsum_sum_list_class_init (PipsumSumListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pipsum_sum_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = pipsum_sum_list_finalize;
}

static void
pipsum_sum_list_init (PipsumSumList *self)
{
  self->rows = pipsum_row_list_new ();
  for (guint i = 0; i < MAX_COLUMNS; i++)
    self->columns[i] = (Column){ self, i, .items = g_hash_table_new (NULL, NULL) };

  self->view = g_object_new (GTK_TYPE_COLUMN_VIEW, "reorderable", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "sums");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("List of sums"), -1);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                 "propagate-natural-width", TRUE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->scroller));
}
