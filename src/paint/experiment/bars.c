#include "paint/experiment/bars.h"

#include <math.h>

#define BAR_TINT 0.66

static PipsumBox
take_foot (PipsumBox bar, double share)
{
  const double height = fmax (1, round (share * bar.height));

  return (PipsumBox){ bar.x, bar.y + bar.height - height, bar.width, height };
}

static void
outline (const PipsumCanvas *canvas, PipsumBox box, PipsumColour colour)
{
  const double hairline = pipsum_canvas_get_hairline (canvas);

  if (box.width >= 4 * hairline)
    pipsum_canvas_outline_box (
        canvas, (PipsumBox){ box.x, box.y, box.width, box.height + hairline }, 0, hairline, colour);
}

static void
paint_stripes (const PipsumCanvas *canvas, PipsumBox box)
{
  const PipsumColour colour = canvas->palette->series[0];
  const double pitch = round (0.55 * canvas->em);
  const int n_stripes = (int) ((box.width + box.height) / pitch);

  pipsum_canvas_fill_box (canvas, box, 0, pipsum_palette_tint (canvas->palette, colour, 0.3));
  cairo_save (canvas->cr);
  pipsum_canvas_trace_box (canvas, box, 0);
  cairo_clip (canvas->cr);
  for (int i = 0; i <= n_stripes; i++)
    {
      cairo_move_to (canvas->cr, box.x, box.y + i * pitch);
      cairo_rel_line_to (canvas->cr, box.width, -box.width);
    }
  cairo_set_line_width (canvas->cr, 1.5 * pipsum_canvas_get_hairline (canvas));
  pipsum_canvas_set_colour (canvas, pipsum_palette_tint (canvas->palette, colour, 0.7));
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
  outline (canvas, box, colour);
}

static void
paint_frame (const PipsumCanvas *canvas, PipsumBox box)
{
  const PipsumColour colour = canvas->palette->series[PIPSUM_SERIES_B];
  const double thickness = round (0.22 * canvas->em);

  if (MIN (box.width, box.height) > 2 * thickness)
    pipsum_canvas_outline_box (canvas, box, 0, thickness, colour);
  else
    pipsum_canvas_fill_box (
        canvas, (PipsumBox){ box.x, box.y, box.width, MIN (thickness, box.height) }, 0, colour);
}

void
pipsum_paint_rolls_bar (const PipsumCanvas *canvas, PipsumBox box, double in_a, double in_b)
{
  /* The palette's own orange turns brown when it is thinned. */
  static const PipsumColour amber = { 1, 0.55, 0.15 };

  pipsum_canvas_fill_box (canvas, box, 0, pipsum_palette_tint (canvas->palette, amber, BAR_TINT));
  outline (canvas, box, canvas->palette->series[1]);
  if (in_a > 0)
    paint_stripes (canvas, take_foot (box, in_a));
  if (in_b > 0)
    paint_frame (canvas, take_foot (box, in_b));
}

PipsumBox
pipsum_plot_get_column (const PipsumPlot *plot, PipsumRange sums)
{
  const double pitch = pipsum_plot_get_pitch (plot);
  const double left = pipsum_plot_get_x (plot, sums.from) - pitch / 2;

  return (PipsumBox){ left, plot->box.y, pipsum_plot_get_x (plot, sums.to) + pitch / 2 - left,
                      plot->box.height };
}

PipsumBox
pipsum_column_get_bar (const PipsumCanvas *canvas, PipsumBox column, double top)
{
  const double baseline = column.y + column.height;
  const double room = MIN (column.width, 10 * canvas->em);
  const double width = MAX (1, floor (MIN (0.78 * room, room - 1)));
  const double y = fmin (round (top), baseline - 2);

  return (PipsumBox){ round (column.x + (column.width - width) / 2), y, width, baseline - y };
}

guint
pipsum_plot_find_row (const PipsumPlot *plot, const PipsumLineup *lineup, double x)
{
  guint row = 0;

  while (row + 1 < pipsum_lineup_get_n_rows (lineup)
         && pipsum_plot_get_x (plot, pipsum_lineup_get_sum (lineup, row))
                    + pipsum_plot_get_x (plot, pipsum_lineup_get_sum (lineup, row + 1))
                < 2 * x)
    row++;
  return row;
}
