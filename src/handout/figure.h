/* The figures of a handout. Each is made blank for the pupils or @solved for the answer sheet, and
 * a blank one is the same whatever the answer. None keeps a large table of counts alive. */

#pragma once

#include "handout/exhibit.h"
#include "paint/canvas.h"

/* The least room that a figure is given, in ems. */
#define PIPSUM_FIGURE_LEAST_WIDTH 28

typedef struct PipsumFigure PipsumFigure;

typedef struct
{
  /* Both sizes are in ems, and the result is no larger than @room. */
  PipsumBox (*measure) (const PipsumFigure *self, PipsumBox room);
  /* @box has the size that was measured, in the units of @canvas. */
  void (*paint) (const PipsumFigure *self, const PipsumCanvas *canvas, PipsumBox box);
  void (*clear) (PipsumFigure *self);
} PipsumFigureType;

/* Each type of figure starts with this. */
struct PipsumFigure
{
  const PipsumFigureType *type;
  char *label; /* which of several rolls it is for, or NULL */
};

/* @index says which of the exhibit's rolls. */
PipsumFigure *pipsum_graph_new (const PipsumExhibit *exhibit, guint index, gboolean solved);
gboolean pipsum_grid_fits_paper (const PipsumRoll *roll);
PipsumFigure *pipsum_grid_figure_new (const PipsumExhibit *exhibit, guint index, gboolean solved);
PipsumFigure *pipsum_blank_track_new (const PipsumExhibit *exhibit);

/* A table whose first row and column are headings, filled row by row. The column @wide, unless it
 * is 0, takes all the room that is left. One that is too wide is turned to run down the page. */
PipsumFigure *pipsum_table_figure_new (guint n_columns, guint wide);
/* Takes @text, which is NULL for a blank. */
void pipsum_table_figure_add (PipsumFigure *figure, char *text);

/* A thin line with no width or no height. */
void pipsum_paint_rule (const PipsumCanvas *canvas, PipsumBox line, PipsumColour colour);
