#include "paint/outcome-grid.h"

#include <math.h>

#include "core/number/readable.h"
#include "paint/die.h"

typedef struct
{
  const PipsumCanvas *canvas;
  double x; /* of the first cell */
  double y;
  double pitch;
  double gap;
} Grid;

static gboolean
is_weighted (const PipsumDice *dice)
{
  for (guint i = 0; i < pipsum_dice_get_n_rows (dice); i++)
    if (pipsum_dice_get_rows (dice)[i].weight != 1)
      return TRUE;
  return FALSE;
}

/* The faces are in row and column −1, and their weights in −2. */
static PipsumBox
get_cell (const Grid *grid, int row, int column)
{
  return (PipsumBox){ grid->x + column * grid->pitch, grid->y + row * grid->pitch,
                      grid->pitch - grid->gap, grid->pitch - grid->gap };
}

/* The sides of the first die go down, and those of the second across. */
static void
paint_heading (const Grid *grid, const PipsumDice *dice, gboolean across)
{
  const PipsumCanvas *canvas = grid->canvas;
  const PipsumTextStyle style = { canvas->palette->series[across ? 0 : 1], across ? 0.5 : 1,
                                  across ? 1 : 0.5, 0.8 };
  /* Too small to be drawn as dice, every few sides get a number. */
  const int every = grid->pitch >= (pipsum_dice_have_pips (dice) ? 0.55 : 1) * canvas->em ? 0 : 5;

  for (int i = 0; i < (int) pipsum_dice_get_n_rows (dice); i++)
    {
      const PipsumBox box = get_cell (grid, across ? -1 : i, across ? i : -1);
      g_autofree char *value = pipsum_readable_sum (pipsum_dice_get_rows (dice)[i].value);
      g_autofree char *weight =
          g_strdup_printf ("×%" G_GUINT64_FORMAT, pipsum_dice_get_rows (dice)[i].weight);

      if (every == 0)
        pipsum_paint_die (canvas, box.x, box.y, box.width, pipsum_dice_get_rows (dice)[i].value,
                          pipsum_dice_have_pips (dice), style.colour);
      else if (i == 0 || (i + 1) % every == 0)
        pipsum_canvas_write (canvas, box.x + style.xalign * box.width,
                             box.y + style.yalign * box.height, style, value);
      if (every == 0 && pipsum_dice_get_rows (dice)[i].weight != 1)
        pipsum_canvas_write_inside (canvas, get_cell (grid, across ? -2 : i, across ? i : -2),
                                    style, weight);
    }
}

static void
paint_cell (const Grid *grid, const PipsumWhy *why, int row, int column)
{
  const PipsumPalette *palette = grid->canvas->palette;
  const gint64 faces[] = { pipsum_dice_get_rows (why->grid[0])[row].value,
                           pipsum_dice_get_rows (why->grid[1])[column].value };
  const gint64 sum =
      pipsum_roll_score (pipsum_distribution_get_roll (why->distribution), faces, NULL);
  const gboolean lit = pipsum_subset_holds (why->lit, faces);
  const PipsumBox box = get_cell (grid, row, column);
  const PipsumTextStyle style = {
    lit ? palette->background : palette->text,
    .scale = MAX (0.7, round (8 * 0.55 * box.height / grid->canvas->em) / 8), .bold = lit
  };
  g_autofree char *label = NULL;

  pipsum_canvas_fill_box (grid->canvas, box, box.height >= grid->canvas->em ? 0.18 * box.height : 0,
                          lit ? palette->series[0] : palette->cell);
  if (why->outlined != NULL && pipsum_subset_holds (why->outlined, faces))
    pipsum_canvas_outline_box (grid->canvas, box, 0.18 * box.height, MAX (1.5, 0.1 * box.height),
                               palette->series[PIPSUM_SERIES_B]);
  if (box.height < 0.8 * grid->canvas->em)
    return;
  label = pipsum_scale_dup_score (pipsum_distribution_get_scale (why->distribution), sum);
  pipsum_canvas_write_inside (grid->canvas, box, style, label);
}

void
pipsum_paint_outcome_grid (const PipsumCanvas *canvas, PipsumBox area, const PipsumWhy *why,
                           gboolean blank)
{
  const int n_rows = (int) pipsum_dice_get_n_rows (why->grid[0]);
  const int n_columns = (int) pipsum_dice_get_n_rows (why->grid[1]);
  const int before = is_weighted (why->grid[0]) || n_rows > 10 ? 2 : 1;
  const int above = is_weighted (why->grid[1]) || n_columns > 10 ? 2 : 1;
  const double fit =
      MIN (area.width / (n_columns + before), area.height / (n_rows + above + (n_rows > 10)));
  Grid grid = { canvas, .pitch = CLAMP (floor (fit), 2, floor (3.5 * canvas->em)) };

  grid.gap = MAX (1, floor (grid.pitch / 12));
  grid.x = round (area.x + (area.width - grid.pitch * (n_columns - before)) / 2);
  grid.y = round (area.y + (area.height - grid.pitch * (n_rows - above)) / 2);

  paint_heading (&grid, why->grid[0], FALSE);
  paint_heading (&grid, why->grid[1], TRUE);
  for (int row = 0; row < n_rows; row++)
    for (int column = 0; column < n_columns; column++)
      if (blank)
        pipsum_canvas_outline_box (canvas, get_cell (&grid, row, column), 0.15 * grid.pitch,
                                   0.05 * canvas->em, canvas->palette->caption);
      else if (pipsum_dice_get_rows (why->grid[0])[row].weight > 0
               && pipsum_dice_get_rows (why->grid[1])[column].weight > 0)
        paint_cell (&grid, why, row, column);
}
