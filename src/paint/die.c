#include "paint/die.h"

#include <math.h>

#include "core/number/readable.h"

static void
paint_pips (const PipsumCanvas *canvas, PipsumBox box, gint64 value)
{
  /* A bit for each place in a 3×3 grid, row by row. */
  static const guint patterns[] = { 0020, 0104, 0124, 0505, 0525, 0555 };
  const double pitch = 0.25 * box.height;

  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      if (patterns[value - 1] & (1U << (3 * row + column)))
        {
          cairo_new_sub_path (canvas->cr);
          cairo_arc (canvas->cr, box.x + box.width / 2 + (column - 1) * pitch,
                     box.y + box.height / 2 + (row - 1) * pitch, 0.095 * box.height, 0, 2 * G_PI);
        }
  cairo_fill (canvas->cr);
}

static PipsumTextStyle
get_number_style (const PipsumCanvas *canvas, double size, PipsumColour colour)
{
  return (PipsumTextStyle){ colour, .scale = MAX (0.7, round (8 * 0.62 * size / canvas->em) / 8),
                            .bold = TRUE };
}

void
pipsum_paint_wide_die (const PipsumCanvas *canvas, PipsumBox box, gint64 value, gboolean pips,
                       PipsumColour colour)
{
  g_autofree char *number = NULL;

  pipsum_canvas_fill_box (canvas, box, 0.2 * box.height, canvas->palette->background);
  pipsum_canvas_outline_box (canvas, box, 0.18 * box.height, MAX (1, box.height / 16), colour);
  if (pips && value >= 1 && value <= 6)
    {
      paint_pips (canvas, box, value);
      return;
    }
  number = pipsum_readable_sum (value);
  pipsum_canvas_write_inside (canvas, box, get_number_style (canvas, box.height, colour), number);
}

void
pipsum_paint_die (const PipsumCanvas *canvas, double x, double y, double size, gint64 value,
                  gboolean pips, PipsumColour colour)
{
  pipsum_paint_wide_die (canvas, (PipsumBox){ round (x), round (y), round (size), round (size) },
                         value, pips, colour);
}

double
pipsum_measure_die (const PipsumCanvas *canvas, double size, gint64 value)
{
  g_autofree char *number = NULL;

  if (value >= 0 && value <= 9)
    return size;
  number = pipsum_readable_sum (value);
  return MAX (size,
              ceil (pipsum_canvas_measure (
                        canvas, get_number_style (canvas, size, canvas->palette->text), number)
                        .width
                    + 0.3 * size));
}

static gboolean
are_pips (const PipsumFace *faces, guint n_faces)
{
  for (guint i = 0; i < n_faces; i++)
    if (faces[i].value < 1 || faces[i].value > 6)
      return FALSE;
  return TRUE;
}

gboolean
pipsum_dice_throw_pips (const PipsumDice *dice)
{
  return dice->inner == NULL && are_pips (dice->sides, dice->n_sides);
}

gboolean
pipsum_dice_have_pips (const PipsumDice *dice)
{
  return are_pips (pipsum_dice_get_rows (dice), pipsum_dice_get_n_rows (dice))
         && pipsum_dice_throw_pips (dice);
}
