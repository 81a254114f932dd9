/* A few figures under their headings, with a row for each roll when there are several. Columns
 * that do not fit go on further bands, so that no figure is cut. New figures are announced. */

#pragma once

#include <gtk/gtk.h>

#include "core/query/secrets.h"

#define PIPSUM_TYPE_FIGURE_GRID (pipsum_figure_grid_get_type ())
G_DECLARE_FINAL_TYPE (PipsumFigureGrid, pipsum_figure_grid, PIPSUM, FIGURE_GRID, GtkWidget)

void pipsum_figure_grid_set_headings (PipsumFigureGrid *self, const char *const *headings);
/* Hides the rows from @n_rows on. With a single row, its name is hidden too. */
void pipsum_figure_grid_set_n_rows (PipsumFigureGrid *self, guint n_rows);
/* Makes the values that are taken from now on answers of @topic, each with its own "?", apart from
 * the first @n_open of a row. */
void pipsum_figure_grid_set_secrets (PipsumFigureGrid *self, const PipsumSecrets *secrets,
                                     PipsumTopic topic, guint n_open);
/* Takes the strings of @values, which ends with NULL. */
void pipsum_figure_grid_take_row (PipsumFigureGrid *self, guint row, const char *name,
                                  char **values);
