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

static GtkBitset *
get_selection_in_range (GtkSelectionModel *selection, guint position, guint n_items)
{
  const PipsumRangeSelection *self = PIPSUM_RANGE_SELECTION (selection);
  gsize first = 0;
  const gsize n_rows =
      pipsum_lineup_find_rows (self->state->lineup, self->state->selection, &first);

  return gtk_bitset_new_range ((guint) first, (guint) n_rows);
}

static gboolean
is_selected (GtkSelectionModel *selection, guint position)
{
  const PipsumRangeSelection *self = PIPSUM_RANGE_SELECTION (selection);
  const PipsumLineup *lineup = self->state->lineup;

  return position < pipsum_lineup_get_n_rows (lineup)
         && pipsum_range_contains (self->state->selection,
                                   pipsum_lineup_get_sum (lineup, position));
}

static gboolean
set_selection (GtkSelectionModel *selection, GtkBitset *selected, GtkBitset *mask)
{
  PipsumRangeSelection *self = PIPSUM_RANGE_SELECTION (selection);
  const PipsumLineup *lineup = self->state->lineup;
  g_autoptr (GtkBitset) rows = get_selection_in_range (selection, 0, 0);
  g_autoptr (GtkBitset) added = gtk_bitset_copy (selected);

  gtk_bitset_intersect (added, mask);
  gtk_bitset_subtract (rows, mask);
  gtk_bitset_union (rows, added);
  if (gtk_bitset_is_empty (rows))
    return TRUE;

  self->choosing = TRUE;
  pipsum_distribution_model_select (
      self->model, PIPSUM_RANGE (pipsum_lineup_get_sum (lineup, gtk_bitset_get_minimum (rows)),
                                 pipsum_lineup_get_sum (lineup, gtk_bitset_get_maximum (rows))));
  self->choosing = FALSE;
  return TRUE;
}

static void
selection_model_init (GtkSelectionModelInterface *iface)
{
  iface->is_selected = is_selected;
  iface->get_selection_in_range = get_selection_in_range;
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
