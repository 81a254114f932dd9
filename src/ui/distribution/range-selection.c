#include "ui/distribution/range-selection.h"

struct _PipsumRangeSelection
{
  GObject parent_instance;

  PipsumDistributionModel *model;
  const PipsumDistributionState *state;
  GListModel *rows;
  gboolean choosing;
};

static void list_model_init (GListModelInterface *iface);
static void selection_model_init (GtkSelectionModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PipsumRangeSelection, pipsum_range_selection, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                   G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL,
                                                          selection_model_init))

static GType
get_item_type (GListModel *list)
{
  return g_list_model_get_item_type (PIPSUM_RANGE_SELECTION (list)->rows);
}

static guint
get_n_items (GListModel *list)
{
  return g_list_model_get_n_items (PIPSUM_RANGE_SELECTION (list)->rows);
}

static gpointer
get_item (GListModel *list, guint position)
{
  return g_list_model_get_item (PIPSUM_RANGE_SELECTION (list)->rows, position);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_n_items = get_n_items;
  iface->get_item_type = get_item_type;
  iface->get_item = get_item;
}

static gboolean
is_selected (GtkSelectionModel *selection, guint position)
{
  const PipsumSelection *shown = PIPSUM_RANGE_SELECTION (selection)->state->selection;

  return position < pipsum_lineup_get_n_rows (shown->lineup)
         && pipsum_selection_shows (shown, pipsum_lineup_get_sum (shown->lineup, position));
}

/* One row that leaves the rest as they are is a click with Ctrl. Anything else makes a range. */
static gboolean
set_selection (GtkSelectionModel *selection, GtkBitset *selected, GtkBitset *mask)
{
  PipsumRangeSelection *self = PIPSUM_RANGE_SELECTION (selection);
  const PipsumLineup *lineup = self->state->lineup;

  self->choosing = TRUE;
  if (gtk_bitset_get_size (mask) == 1 && pipsum_lineup_get_n_rows (lineup) > 1)
    pipsum_distribution_model_toggle_score (
        self->model, pipsum_lineup_get_sum (lineup, gtk_bitset_get_minimum (mask)));
  else if (!gtk_bitset_is_empty (selected))
    pipsum_distribution_model_select (
        self->model,
        PIPSUM_RANGE (pipsum_lineup_get_sum (lineup, gtk_bitset_get_minimum (selected)),
                      pipsum_lineup_get_sum (lineup, gtk_bitset_get_maximum (selected))));
  self->choosing = FALSE;
  return TRUE;
}

static void
selection_model_init (GtkSelectionModelInterface *iface)
{
  iface->is_selected = is_selected;
  iface->set_selection = set_selection;
}

static void
on_selection_changed (PipsumRangeSelection *self)
{
  gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self), 0,
                                         g_list_model_get_n_items (self->rows));
}

static void
pipsum_range_selection_finalize (GObject *object)
{
  g_object_unref (PIPSUM_RANGE_SELECTION (object)->rows);

  G_OBJECT_CLASS (pipsum_range_selection_parent_class)->finalize (object);
}

static void
pipsum_range_selection_class_init (PipsumRangeSelectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pipsum_range_selection_finalize;
}

static void
pipsum_range_selection_init (PipsumRangeSelection *self)
{
}

PipsumRangeSelection *
pipsum_range_selection_new (PipsumDistributionModel *model, GListModel *rows)
{
  PipsumRangeSelection *self = g_object_new (PIPSUM_TYPE_RANGE_SELECTION, NULL);

  self->model = model;
  self->state = pipsum_distribution_model_get_state (model);
  self->rows = g_object_ref (rows);
  g_signal_connect_object (rows, "items-changed", G_CALLBACK (g_list_model_items_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "selection-changed", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

gboolean
pipsum_range_selection_is_choosing (PipsumRangeSelection *self)
{
  return self->choosing;
}
