/* A list of up to millions of rows of numbers. A subclass says what is in a cell, and is asked only
 * about the rows in view. Tab stops at the list once. */

#pragma once

#include "core/base/range.h"
#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_NUMBER_LIST (pipsum_number_list_get_type ())
G_DECLARE_DERIVABLE_TYPE (PipsumNumberList, pipsum_number_list, PIPSUM, NUMBER_LIST, PipsumPane)

struct _PipsumNumberListClass
{
  PipsumPaneClass parent_class;

  char *(*dup_title) (PipsumNumberList *self, guint column);
  char *(*dup_text) (PipsumNumberList *self, guint column, guint row);
  /* Optional. A GtkEditable that shows the cell in place of plain text, or NULL for this column. */
  GtkWidget *(*new_cell) (PipsumNumberList *self, guint column);
  /* Optional. Brings up to date a widget from new_cell(), or the style of a plain cell. */
  void (*update_cell) (PipsumNumberList *self, GtkWidget *cell, guint column, guint row);
};

/* Each of its items is a PipsumListRow. */
GListModel *pipsum_number_list_get_rows (PipsumNumberList *self);
/* Called once. @selection is a view of those rows, and @label is for screen readers. */
void pipsum_number_list_set_up (PipsumNumberList *self, GtkSelectionModel *selection,
                                const char *label);

/* Asks again for all that is in view. A long list fits its columns to @typical_row. */
void pipsum_number_list_refresh (PipsumNumberList *self, guint n_columns, guint n_rows,
                                 guint typical_row);

/* Unless some of @rows are in view, brings the nearest of them to the middle: @now, and whenever
 * the list changes its height. */
void pipsum_number_list_reveal (PipsumNumberList *self, PipsumRange rows, gboolean now);
/* Brings @row to the middle, even if it is in view. */
void pipsum_number_list_centre (PipsumNumberList *self, guint row);

/* Gives the focus to the widget that new_cell() made for @row, or else to the row. */
gboolean pipsum_number_list_focus_row (PipsumNumberList *self, guint row);
/* The row that @widget is or is in, or −1. It may be NULL. */
gint64 pipsum_number_list_find_row (PipsumNumberList *self, GtkWidget *widget);
guint pipsum_number_list_get_n_columns (PipsumNumberList *self);
