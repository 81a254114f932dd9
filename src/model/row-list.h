/* A GListModel of any length that costs nothing: its items are made on demand and hold only their
 * position. Whoever shows a row asks the lineup what is in it. */

#pragma once

#include <gio/gio.h>

#define PIPSUM_TYPE_LIST_ROW (pipsum_list_row_get_type ())
G_DECLARE_FINAL_TYPE (PipsumListRow, pipsum_list_row, PIPSUM, LIST_ROW, GObject)

guint pipsum_list_row_get_position (PipsumListRow *self);

#define PIPSUM_TYPE_ROW_LIST (pipsum_row_list_get_type ())
G_DECLARE_FINAL_TYPE (PipsumRowList, pipsum_row_list, PIPSUM, ROW_LIST, GObject)

PipsumRowList *pipsum_row_list_new (void);

/* Signals only the change at the end. Told that every row changed, a list view would fetch them
 * all, which takes seconds for five million. */
void pipsum_row_list_set_length (PipsumRowList *self, guint length);
