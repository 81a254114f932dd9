/* The parts of a diagram: a box with a number in it, and the marks that join such boxes. */

#pragma once

#include "core/base/integer.h"
#include "paint/canvas.h"

/* Those that appear together differ in outline or in darkness as well as in hue. */
typedef enum
{
  PIPSUM_TILE_EMPTY,
  PIPSUM_TILE_FILLED,
  PIPSUM_TILE_READ,
  PIPSUM_TILE_WRITTEN,
  PIPSUM_TILE_WRITTEN_WRONG,
  PIPSUM_TILE_ASKED,
  PIPSUM_TILE_THIS_ROUND,
  PIPSUM_TILE_LAST_ROUND,
  PIPSUM_TILE_STALE,
  PIPSUM_TILE_RIGHT,
  PIPSUM_TILE_REPEATED,
} PipsumTileLook;

/* Returns the style for text on it. */
PipsumTextStyle pipsum_paint_tile (const PipsumCanvas *canvas, PipsumBox box, PipsumTileLook look);
/* A tile that holds @count, or nothing if that is NULL. One that is written with no count
 * asks for it. */
void pipsum_paint_count (const PipsumCanvas *canvas, PipsumBox box, PipsumTileLook look,
                         mpz_srcptr count);
/* A PipsumKeyFunc whose data is an array of PipsumTileLook. */
void pipsum_paint_tile_key (const PipsumCanvas *canvas, guint index, PipsumBox box,
                            gconstpointer looks);
/* A count as a tile shows it: ungrouped, to save room. NULL is "?". */
char *pipsum_tile_dup_text (mpz_srcptr count);
/* The width that a tile needs for @count, in ems. */
double pipsum_tile_measure (mpz_srcptr count);

/* A curve from the bottom of @from to the top of @to. */
void pipsum_paint_link (const PipsumCanvas *canvas, PipsumBox from, PipsumBox to, gboolean lit);
/* A triangle under @box, for a branch that is folded away. */
void pipsum_paint_fold (const PipsumCanvas *canvas, PipsumBox box, PipsumColour colour);
/* A small die, centred just above @box. */
void pipsum_paint_face (const PipsumCanvas *canvas, PipsumBox box, gint64 face, int sides);
/* A cross over a cell that the bound keeps from being read. */
void pipsum_paint_cross (const PipsumCanvas *canvas, PipsumBox box);
/* A bar that stands on @box and is @height tall. */
void pipsum_paint_bar (const PipsumCanvas *canvas, PipsumBox box, double height,
                       PipsumTileLook look);

/* The room that pipsum_paint_face() takes, in ems. */
#define PIPSUM_FACE_EMS 1.75
