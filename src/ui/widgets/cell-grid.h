/* A table whose outer rows and columns stay in view while the rest scrolls, by whole cells. Only
 * the cells in view have widgets, and one editor stands on the cell of the cursor.
 *
 * Inner rows and columns count from 0. The outer ones are −1, and the one after the last. */

#pragma once

#include <gtk/gtk.h>

typedef struct
{
  int row;
  int column;
} PipsumCellPlace;

typedef enum
{
  PIPSUM_CELL_LOOK_FIELD,
  PIPSUM_CELL_LOOK_PLAIN,
  PIPSUM_CELL_LOOK_STRONG,
  PIPSUM_CELL_LOOK_CURRENT,
  PIPSUM_N_CELL_LOOKS,
} PipsumCellLook;

/* No inner cell may be wider than both ends of its column. */
typedef struct
{
  char *(*dup_text) (gpointer owner, PipsumCellPlace place);
  char *(*dup_label) (gpointer owner, PipsumCellPlace place); /* for screen readers */
  PipsumCellLook (*get_look) (gpointer owner, PipsumCellPlace place);
} PipsumCellSource;

#define PIPSUM_TYPE_CELL_GRID (pipsum_cell_grid_get_type ())
G_DECLARE_FINAL_TYPE (PipsumCellGrid, pipsum_cell_grid, PIPSUM, CELL_GRID, GtkWidget)

PipsumCellGrid *pipsum_cell_grid_new (const PipsumCellSource *source, gpointer owner,
                                      GtkWidget *editor);

/* Asks again for all that is in view. @size counts the inner rows and columns. */
void pipsum_cell_grid_refresh (PipsumCellGrid *self, PipsumCellPlace size, PipsumCellPlace cursor);
/* Scrolls to the cursor: no further than it must, or to have its row in the middle. */
void pipsum_cell_grid_reveal (PipsumCellGrid *self, gboolean centred);
/* FALSE if no cell is at that point. */
gboolean pipsum_cell_grid_pick (PipsumCellGrid *self, double x, double y, PipsumCellPlace *place);
