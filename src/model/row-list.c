#include "model/row-list.h"

struct _PipsumListRow
{
  GObject parent_instance;

  guint position;
};

G_DEFINE_FINAL_TYPE (PipsumListRow, pipsum_list_row, G_TYPE_OBJECT)

static void
pipsum_list_row_class_init (PipsumListRowClass *klass)
{
}

static void
pipsum_list_row_init (PipsumListRow *self)
{
}

guint
pipsum_list_row_get_position (PipsumListRow *self)
{
  return self->position;
}

struct _PipsumRowList
{
  GObject parent_instance;

  guint length;
  /* A GListModel must give the same object again while anyone holds it. Keyed by position. */
  GHashTable *alive;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PipsumRowList, pipsum_row_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
forget_row (gpointer data, GObject *row)
{
  GHashTable *alive = data;

  g_hash_table_remove (alive, &((PipsumListRow *) row)->position);
  g_hash_table_unref (alive);
}

static GType
get_item_type (GListModel *model)
{
  return PIPSUM_TYPE_LIST_ROW;
}

static guint
get_n_items (GListModel *model)
{
  return PIPSUM_ROW_LIST (model)->length;
}

static gpointer
get_item (GListModel *model, guint position)
{
  PipsumRowList *self = PIPSUM_ROW_LIST (model);
  PipsumListRow *row = g_hash_table_lookup (self->alive, &position);

  if (position >= self->length)
    return NULL;
  if (row != NULL)
    return g_object_ref (row);

  row = g_object_new (PIPSUM_TYPE_LIST_ROW, NULL);
  row->position = position;
  g_hash_table_insert (self->alive, &row->position, row);
  g_object_weak_ref (G_OBJECT (row), forget_row, g_hash_table_ref (self->alive));
  return row;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
pipsum_row_list_finalize (GObject *object)
{
  g_hash_table_unref (PIPSUM_ROW_LIST (object)->alive);

  G_OBJECT_CLASS (pipsum_row_list_parent_class)->finalize (object);
}

static void
pipsum_row_list_class_init (PipsumRowListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pipsum_row_list_finalize;
}

static void
pipsum_row_list_init (PipsumRowList *self)
{
  self->alive = g_hash_table_new (g_int_hash, g_int_equal);
}

PipsumRowList *
pipsum_row_list_new (void)
{
  return g_object_new (PIPSUM_TYPE_ROW_LIST, NULL);
}

void
pipsum_row_list_set_length (PipsumRowList *self, guint length)
{
  const guint before = self->length;
  const guint kept = MIN (before, length);

  self->length = length;
  if (length != before)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, before - kept, length - kept);
}
