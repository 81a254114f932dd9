#include "ui/experiment/record-preview.h"

#include "core/number/readable.h"

#define MOST_COLUMNS 40
#define CELL_CHARACTERS 20

static void
add_cell (GtkGrid *grid, guint column, guint row, const char *text, const char *style)
{
  g_autofree char *short_text = pipsum_readable_name (text, CELL_CHARACTERS);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", short_text, "xalign", 1.0,
                                   "single-line-mode", TRUE, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  gtk_grid_attach (grid, label, (int) column, (int) row, 1, 1);
}

static void
add_column (GtkGrid *grid, const PipsumRecord *record, const PipsumReading *reading, guint column)
{
  const gboolean unused = reading != NULL && reading->roles[column] == PIPSUM_ROLE_IGNORED;
  g_autofree char *name = pipsum_record_dup_column_name (record, column);

  add_cell (grid, column, 0, reading != NULL ? pipsum_role_get_label (reading->roles[column]) : "",
            unused ? "label-quiet" : "role");
  add_cell (grid, column, 1, name, "heading");
  for (guint row = 0; row < pipsum_record_get_n_preview_rows (record); row++)
    add_cell (grid, column, 2 + row, pipsum_record_get_preview (record, row, column),
              unused ? "label-quiet" : NULL);
}

GtkWidget *
pipsum_record_preview_new (const PipsumRecord *record, const PipsumReading *reading)
{
  const guint n_columns = pipsum_record_get_n_columns (record);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 18, "row-spacing", 2, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (grid), "record-preview");
  gtk_widget_add_css_class (GTK_WIDGET (grid), "panel");
  for (guint column = 0; column < MIN (n_columns, MOST_COLUMNS); column++)
    add_column (grid, record, reading, column);
  if (n_columns > MOST_COLUMNS)
    add_cell (grid, MOST_COLUMNS, 1, "…", "heading");
  return GTK_WIDGET (grid);
}
