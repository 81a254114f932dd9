#include "ui/experiment/tally-list.h"

#include <math.h>

#include "model/experiment/tally-rows.h"
#include "model/row-list.h"
#include "ui/experiment/count-entry.h"

/* Up to this many rows, the list starts at its top. */
#define SHORT_LIST 40

typedef enum
{
  SUM,
  OBSERVED,
  EXPECTED,
  SHARE,
  N_COLUMNS
} Kind;

typedef struct
{
  PipsumTallyList *list;
  Kind kind;
  GtkColumnViewColumn *column;
  GHashTable *bound; /* of GtkListItem */
  guint characters;
} Column;

struct _PipsumTallyList
{
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  GtkColumnView *view;
  PipsumNotice *notice;
  Column columns[N_COLUMNS];

  PipsumExperiment *experiment;
  PipsumRowList *positions;
  gboolean cells;
  char *subject; /* what the scroll position was chosen for */
  guint scroll_tick;
};

G_DEFINE_FINAL_TYPE (PipsumTallyList, pipsum_tally_list, GTK_TYPE_BOX)

static PipsumTallyRows
get_rows (const PipsumTallyList *self)
{
  const PipsumFit *fit = pipsum_experiment_get_fit (self->experiment);
  const gboolean tested = fit != NULL && pipsum_fit_get_df (fit) > 0;

  return (PipsumTallyRows){ pipsum_experiment_get_results (self->experiment), tested ? fit : NULL,
                            tested && self->cells };
}

/* Typed counts are real rolls, so they cannot be typed over any other kind. */
static gboolean
is_editable (const PipsumTallyRows *rows)
{
  return !rows->cells && rows->results->source == PIPSUM_SOURCE_REAL;
}

static char *
dup_text (const PipsumTallyRows *rows, Kind kind, gsize row)
{
  if (kind == SUM)
    return pipsum_tally_rows_dup_name (rows, row);
  if (kind == OBSERVED)
    return pipsum_readable_integer ((gint64) pipsum_tally_count_range (
        rows->results->tally, pipsum_tally_rows_get_sums (rows, row)));
  return kind == EXPECTED ? pipsum_tally_rows_dup_expected (rows, row)
                          : pipsum_tally_rows_dup_share (rows, row);
}

static void
set_class (GtkWidget *widget, const char *name, gboolean on)
{
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}

static void
draw_bracket (GtkWidget *child, const PipsumTallyRows *rows, gsize row)
{
  const PipsumFitCell *cell = pipsum_tally_rows_get_cell (rows, row);
  const PipsumRange sums = pipsum_tally_rows_get_sums (rows, row);
  const gboolean pooled = cell != NULL && !pipsum_range_equal (cell->sums, sums);

  set_class (child, "pooled", pooled);
  set_class (child, "first", pooled && cell->sums.from == sums.from);
  set_class (child, "last", pooled && cell->sums.to == sums.to);
}

static guint
get_row (GtkListItem *item)
{
  return pipsum_row_get_position (gtk_list_item_get_item (item));
}

static void
fill (const Column *column, GtkListItem *item)
{
  const PipsumTallyRows rows = get_rows (column->list);
  const guint row = get_row (item);
  GtkWidget *child = gtk_list_item_get_child (item);
  g_autofree char *text = NULL;

  if (row >= pipsum_tally_rows_get_length (&rows))
    return;
  if (column->kind == OBSERVED)
    {
      gtk_editable_set_width_chars (GTK_EDITABLE (child), (int) column->characters);
      gtk_editable_set_max_width_chars (GTK_EDITABLE (child), (int) column->characters);
      pipsum_count_entry_show (PIPSUM_COUNT_ENTRY (child), row,
                               pipsum_tally_rows_get_sums (&rows, row), is_editable (&rows));
      return;
    }
  if (gtk_column_view_column_get_visible (column->column))
    text = dup_text (&rows, column->kind, row);
  gtk_inscription_set_text (GTK_INSCRIPTION (child), text);
  gtk_inscription_set_min_chars (GTK_INSCRIPTION (child), column->characters);
  if (column->kind == SHARE)
    draw_bracket (child, &rows, row);
}

static void
on_setup (const Column *column, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (
      item, column->kind == OBSERVED
                ? pipsum_count_entry_new (column->list->experiment, column->list->notice)
                : g_object_new (GTK_TYPE_INSCRIPTION, "xalign", 1.0, "wrap-mode", PANGO_WRAP_WORD,
                                "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
}

static void
on_bind (const Column *column, GtkListItem *item)
{
  fill (column, item);
  g_hash_table_add (column->bound, item);
}

static void
on_unbind (const Column *column, GtkListItem *item)
{
  g_hash_table_remove (column->bound, item);
}

/* Where the rolls are. Only theory that is on show may say where they will be. */
static gsize
choose_row (const PipsumTallyList *self, const PipsumTallyRows *rows)
{
  gsize n_seen = 0;
  const PipsumTallyRow *seen =
      pipsum_tally_get_rows (rows->results->tally, PIPSUM_RANGE_ALL, &n_seen);

  if (n_seen > 0)
    return pipsum_tally_rows_find (rows, seen[n_seen / 2].sum);
  if (!pipsum_experiment_get_theory (self->experiment))
    return 0;
  return pipsum_tally_rows_find (rows,
                                 pipsum_distribution_get_mode (rows->results->distribution, NULL));
}

/* The longest texts are at the ends, or where the rolls are. */
static void
refresh_column (Column *column, const PipsumTallyRows *rows, gsize middle)
{
  const gsize samples[] = { 0, middle, pipsum_tally_rows_get_length (rows) - 1 };
  GHashTableIter iter;
  gpointer item = NULL;

  column->characters = 4;
  for (guint i = 0;
       i < G_N_ELEMENTS (samples) && gtk_column_view_column_get_visible (column->column); i++)
    {
      g_autofree char *text = dup_text (rows, column->kind, samples[i]);

      column->characters = MAX (column->characters, (guint) g_utf8_strlen (text, -1) + 1);
    }
  g_hash_table_iter_init (&iter, column->bound);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    fill (column, item);
}

static void
scroll_to (PipsumTallyList *self, guint row)
{
  gtk_widget_activate_action (gtk_widget_get_last_child (GTK_WIDGET (self->view)),
                              "list.scroll-to-item", "u", row);
}

/* Until it has been laid out, a list cannot tell how far half a page is. */
static gboolean
centre_rolls (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  PipsumTallyList *self = PIPSUM_TALLY_LIST (widget);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  const PipsumTallyRows rows = get_rows (self);
  const double share =
      ((double) choose_row (self, &rows) + 0.5) / (double) pipsum_tally_rows_get_length (&rows);

  if (GPOINTER_TO_UINT (data) == (guint) gdk_frame_clock_get_frame_counter (clock)
      || gtk_adjustment_get_page_size (adjustment) <= 0)
    return G_SOURCE_CONTINUE;
  gtk_adjustment_set_value (adjustment, share * gtk_adjustment_get_upper (adjustment)
                                            - gtk_adjustment_get_page_size (adjustment) / 2);
  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
start_over (PipsumTallyList *self, gsize length)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));
  const guint next_frame =
      clock != NULL ? (guint) gdk_frame_clock_get_frame_counter (clock) + 1 : 0;

  if (self->scroll_tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->scroll_tick);
  self->scroll_tick = length <= SHORT_LIST
                          ? 0
                          : gtk_widget_add_tick_callback (GTK_WIDGET (self), centre_rolls,
                                                          GUINT_TO_POINTER (next_frame), NULL);
}

static gboolean
has_focus_within (PipsumTallyList *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
}

static void
refresh (PipsumTallyList *self)
{
  const PipsumTallyRows rows = get_rows (self);
  const gsize length = pipsum_tally_rows_get_length (&rows);
  const gboolean theory = pipsum_experiment_get_theory (self->experiment);
  const gboolean shrinks = length < g_list_model_get_n_items (G_LIST_MODEL (self->positions));
  g_autofree char *subject = g_strdup_printf (
      "%s %d %d %d %d", pipsum_lineup_get_name (rows.results->lineup, 0), theory, rows.cells,
      rows.results->source, pipsum_tally_get_n_rolls (rows.results->tally) > 0);

  gtk_column_view_column_set_visible (self->columns[EXPECTED].column, theory);
  gtk_column_view_column_set_visible (self->columns[SHARE].column, theory);

  /* A list that shrinks from under its view shows stale rows, or none. */
  if (shrinks
      && gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (self->scroller)) > 0)
    scroll_to (self, 0);
  pipsum_row_list_set_length (self->positions, (guint) length);
  for (Kind kind = 0; kind < N_COLUMNS; kind++)
    refresh_column (&self->columns[kind], &rows, choose_row (self, &rows));

  /* The first count that someone types must not scroll the list from under them. */
  if (g_strcmp0 (subject, self->subject) != 0 && !(has_focus_within (self) && is_editable (&rows)))
    start_over (self, length);
  g_free (self->subject);
  self->subject = g_steal_pointer (&subject);
}

void
pipsum_tally_list_show_cells (PipsumTallyList *self, gboolean cells)
{
  self->cells = cells;
  refresh (self);
}

static GtkWidget *
find_entry (const PipsumTallyList *self, guint row)
{
  GHashTableIter iter;
  gpointer item = NULL;

  g_hash_table_iter_init (&iter, self->columns[OBSERVED].bound);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    if (get_row (item) == row)
      return gtk_list_item_get_child (item);
  return NULL;
}

static gboolean
edit_row (PipsumTallyList *self, gint64 wanted)
{
  const gint64 last = (gint64) g_list_model_get_n_items (G_LIST_MODEL (self->positions)) - 1;
  const guint row = (guint) CLAMP (wanted, 0, last);
  GtkWidget *entry;

  scroll_to (self, row);
  entry = find_entry (self, row);
  return entry != NULL && gtk_widget_grab_focus (entry);
}

static void
on_edit_row (GtkWidget *widget, const char *action, GVariant *parameter)
{
  edit_row (PIPSUM_TALLY_LIST (widget), g_variant_get_int64 (parameter));
}

/* Tab stops here once, not at each of millions of rows. */
static gboolean
pipsum_tally_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  PipsumTallyList *self = PIPSUM_TALLY_LIST (widget);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  const double share =
      gtk_adjustment_get_value (adjustment) / MAX (1, gtk_adjustment_get_upper (adjustment));

  return !has_focus_within (self)
         && edit_row (self, (gint64) ceil (
                                share * g_list_model_get_n_items (G_LIST_MODEL (self->positions))));
}

void
pipsum_tally_list_commit (PipsumTallyList *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  while (widget != NULL && !PIPSUM_IS_COUNT_ENTRY (widget))
    widget = gtk_widget_get_focus_child (widget);
  if (widget != NULL)
    pipsum_count_entry_commit (PIPSUM_COUNT_ENTRY (widget));
}

void
pipsum_tally_list_bind (PipsumTallyList *self, PipsumExperiment *experiment)
{
  self->experiment = experiment;
  g_signal_connect_object (experiment, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
}

static void
pipsum_tally_list_finalize (GObject *object)
{
  PipsumTallyList *self = PIPSUM_TALLY_LIST (object);

  for (Kind kind = 0; kind < N_COLUMNS; kind++)
    g_hash_table_unref (self->columns[kind].bound);
  g_free (self->subject);

  G_OBJECT_CLASS (pipsum_tally_list_parent_class)->finalize (object);
}

static void
pipsum_tally_list_class_init (PipsumTallyListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pipsum_tally_list_finalize;
  widget_class->focus = pipsum_tally_list_focus;
  gtk_widget_class_install_action (widget_class, "tally.edit-row", "x", on_edit_row);

  g_type_ensure (PIPSUM_TYPE_NOTICE);
  g_type_ensure (PIPSUM_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/pipsum/Pipsum/experiment/tally-list.ui");
  gtk_widget_class_bind_template_child (widget_class, PipsumTallyList, scroller);
  gtk_widget_class_bind_template_child (widget_class, PipsumTallyList, view);
  gtk_widget_class_bind_template_child (widget_class, PipsumTallyList, notice);
  gtk_widget_class_bind_template_child (widget_class, PipsumTallyList, positions);
}

static void
pipsum_tally_list_init (PipsumTallyList *self)
{
  GtkWidget *title;

  gtk_widget_init_template (GTK_WIDGET (self));
  title = gtk_widget_get_first_child (gtk_widget_get_first_child (GTK_WIDGET (self->view)));

  for (Kind kind = 0; kind < N_COLUMNS; kind++, title = gtk_widget_get_next_sibling (title))
    {
      g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
      g_autoptr (GtkColumnViewColumn) view_column =
          g_list_model_get_item (gtk_column_view_get_columns (self->view), kind);
      Column *column = &self->columns[kind];

      *column = (Column){ self, kind, view_column, g_hash_table_new (NULL, NULL), 1 };
      g_object_connect (factory, "swapped-signal::setup", on_setup, column, "swapped-signal::bind",
                        on_bind, column, "swapped-signal::unbind", on_unbind, column, NULL);
      gtk_column_view_column_set_factory (view_column, factory);
      gtk_widget_set_halign (gtk_widget_get_first_child (title), GTK_ALIGN_END);
    }
}
