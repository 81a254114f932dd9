#include "paint/curve.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/query/correction.h"
#include "core/query/normal.h"

/* The bars on either side of the one that a close-up is about. */
#define NEIGHBOURS 2
/* In deviations from the mean. */
#define BELL_REACH 4
/* The height of a small chart, in lines of text. */
#define LEAST_LINES 4.5
#define MOST_LINES 10

static void
stroke_curve (const PipsumCanvas *canvas)
{
  pipsum_canvas_set_colour (canvas, canvas->palette->text);
  cairo_set_line_width (canvas->cr, 0.13 * canvas->em);
  cairo_stroke (canvas->cr);
}

static void
clip_to_plot (const PipsumCanvas *canvas, const PipsumPlot *plot)
{
  cairo_rectangle (canvas->cr, plot->box.x, plot->box.y - 2, plot->box.width, plot->box.height + 2);
  cairo_clip (canvas->cr);
}

static void
trace_curve (const PipsumCanvas *canvas, const PipsumPlot *plot, const PipsumCurve *curve,
             PipsumView view, double left, double right)
{
  const int n_pieces = (int) ((right - left) / 3) + 1;

  for (int i = 0; i <= n_pieces; i++)
    {
      const double x = left + (right - left) * i / n_pieces;
      const double height = pipsum_curve_get_log (curve, view, pipsum_plot_get_sum (plot, x));

      cairo_line_to (canvas->cr, x, pipsum_plot_get_y (plot, height));
    }
}

void
pipsum_paint_curve (const PipsumCanvas *canvas, const PipsumPlot *plot,
                    const PipsumDistribution *distribution, PipsumView view)
{
  const PipsumCurve curve = pipsum_normal_get_curve (distribution);

  cairo_save (canvas->cr);
  clip_to_plot (canvas, plot);
  trace_curve (canvas, plot, &curve, view, plot->box.x, plot->box.x + plot->box.width);
  stroke_curve (canvas);
  cairo_restore (canvas->cr);
}

/* Where a @share of the roll's step beyond @end lies, or the nearer side of the plot. */
static double
find_x (const PipsumPlot *plot, const PipsumCurve *curve, gint64 end, double share)
{
  const double right = plot->box.x + plot->box.width;
  const double step = pipsum_plot_get_pitch (plot) * curve->step / (double) plot->axes.step;

  if (end == PIPSUM_OPEN_BELOW || end == PIPSUM_OPEN_ABOVE)
    return end == PIPSUM_OPEN_BELOW ? plot->box.x : right;
  return fmin (fmax (pipsum_plot_get_x (plot, end) + share * step, plot->box.x), right);
}

static void
trace_area (const PipsumCanvas *canvas, const PipsumPlot *plot, const PipsumCurve *curve,
            double left, double right)
{
  cairo_move_to (canvas->cr, left, plot->box.y + plot->box.height);
  trace_curve (canvas, plot, curve, PIPSUM_VIEW_EXACTLY, left, right);
  cairo_line_to (canvas->cr, right, plot->box.y + plot->box.height);
  cairo_close_path (canvas->cr);
}

/* Fills the path, which lies in @box. Neighbouring rolls lean opposite ways. */
static void
hatch (const PipsumCanvas *canvas, PipsumBox box, guint series)
{
  const double pitch = round (0.6 * canvas->em);

  cairo_save (canvas->cr);
  cairo_clip (canvas->cr);
  for (int i = 0; i * pitch < box.width + box.height; i++)
    {
      cairo_move_to (canvas->cr, box.x + i * pitch, box.y + (series % 2) * box.height);
      cairo_rel_line_to (canvas->cr, -box.height, series % 2 == 0 ? box.height : -box.height);
    }
  pipsum_canvas_set_colour (canvas, canvas->palette->text);
  cairo_set_line_width (canvas->cr, pipsum_canvas_get_hairline (canvas));
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
}

/* The bars behind it show through. */
static void
fill_half_bar (const PipsumCanvas *canvas)
{
  const PipsumColour colour = canvas->palette->highlight;

  cairo_set_source_rgba (canvas->cr, colour.red, colour.green, colour.blue, 0.85);
  cairo_fill_preserve (canvas->cr);
  pipsum_canvas_set_colour (canvas, canvas->palette->text);
  cairo_set_line_width (canvas->cr, pipsum_canvas_get_hairline (canvas));
  cairo_stroke (canvas->cr);
}

void
pipsum_paint_curve_area (const PipsumCanvas *canvas, const PipsumPlot *plot,
                         const PipsumDistribution *distribution, guint series, PipsumRange range)
{
  const PipsumCurve curve = pipsum_normal_get_curve (distribution);
  const PipsumRange fitted = pipsum_correction_fit_range (distribution, range);
  const double edges[] = { find_x (plot, &curve, fitted.from, -0.5),
                           find_x (plot, &curve, fitted.from, 0),
                           find_x (plot, &curve, fitted.to, 0),
                           find_x (plot, &curve, fitted.to, 0.5) };

  if (pipsum_range_is_empty (fitted))
    return;
  cairo_save (canvas->cr);
  clip_to_plot (canvas, plot);
  for (guint i = 0; i < G_N_ELEMENTS (edges); i += 2)
    if (edges[i] < edges[i + 1])
      {
        trace_area (canvas, plot, &curve, edges[i], edges[i + 1]);
        fill_half_bar (canvas);
      }
  trace_area (canvas, plot, &curve, edges[0], edges[3]);
  hatch (canvas, plot->box, series);
  cairo_restore (canvas->cr);
}

/* A small chart of one roll. */
typedef struct
{
  const PipsumCanvas *canvas;
  const PipsumDistribution *distribution;
  PipsumRange range; /* fitted */
  PipsumCurve curve;
} CloseUp;

/* In @area, less a line above and one below: @reach on either side of @middle, and heights up to
 * 10^@highest. */
static PipsumPlot
make_plot (const CloseUp *self, PipsumBox area, gint64 middle, double reach, double highest)
{
  const double line = round (self->canvas->line);
  const double exponent = floor (highest) - 2;

  return (PipsumPlot){
    .axes = { PIPSUM_RANGE (middle, middle), pipsum_distribution_get_step (self->distribution) },
    .box = { area.x, area.y + line, area.width, area.height - 2 * line },
    .left = -reach,
    .right = reach,
    .last = llround (1.05 * pow (10, highest - exponent)),
    .exponent = (gint64) exponent,
  };
}

static void
finish_plot (const CloseUp *self, const PipsumPlot *plot)
{
  const PipsumBox baseline = { plot->box.x, plot->box.y + plot->box.height, plot->box.width,
                               pipsum_canvas_get_hairline (self->canvas) };

  pipsum_paint_curve_area (self->canvas, plot, self->distribution, 0, self->range);
  pipsum_paint_curve (self->canvas, plot, self->distribution, PIPSUM_VIEW_EXACTLY);
  pipsum_canvas_fill_box (self->canvas, baseline, 0, self->canvas->palette->caption);
}

/* As near to @x as keeps it within the plot's width. */
static void
write_label (const CloseUp *self, const PipsumPlot *plot, double x, gboolean above,
             const char *text)
{
  const PipsumTextStyle style = { self->canvas->palette->text, .bold = above };
  const double width =
      fmin (pipsum_canvas_measure (self->canvas, style, text).width / 0.89, plot->box.width);
  const PipsumBox box = { CLAMP (x - width / 2, plot->box.x, plot->box.x + plot->box.width - width),
                          plot->box.y + (above ? -self->canvas->line : plot->box.height), width,
                          self->canvas->line };

  pipsum_canvas_write_inside (self->canvas, box, style, text);
}

static void
paint_bell (const CloseUp *self, PipsumBox area)
{
  const PipsumPlot plot =
      make_plot (self, area, llround (self->curve.mean), BELL_REACH * self->curve.deviation,
                 pipsum_curve_get_log (&self->curve, PIPSUM_VIEW_EXACTLY, self->curve.mean));
  const double left = find_x (&plot, &self->curve, self->range.from, -0.5);
  const PipsumBox band = { left, plot.box.y,
                           find_x (&plot, &self->curve, self->range.to, 0.5) - left,
                           plot.box.height };
  const PipsumPalette *palette = self->canvas->palette;

  /* It shows where a tail is that is too thin to hatch. */
  pipsum_canvas_fill_box (self->canvas, band, 0,
                          pipsum_palette_tint (palette, palette->series[0], 0.2));
  finish_plot (self, &plot);
  write_label (self, &plot, area.x + area.width / 2, FALSE, _ ("The area used"));
}

static double
get_bar_height (const CloseUp *self, gint64 score)
{
  return pipsum_distribution_get_log (self->distribution, PIPSUM_RANGE (score, score));
}

/* The bars touch, since each stands for the scores up to half a step from its own. */
static void
paint_bar (const CloseUp *self, const PipsumPlot *plot, gint64 score)
{
  const PipsumPalette *palette = self->canvas->palette;
  const double left = round (find_x (plot, &self->curve, score, -0.5));
  const double top = round (pipsum_plot_get_y (plot, get_bar_height (self, score)));
  const PipsumBox bar = { left, top, round (find_x (plot, &self->curve, score, 0.5)) - left - 1,
                          plot->box.y + plot->box.height - top };

  pipsum_canvas_fill_box (
      self->canvas, bar, 0,
      pipsum_palette_tint (palette, palette->series[0],
                           pipsum_range_contains (self->range, score) ? 1 : 0.3));
}

static void
paint_end (const CloseUp *self, PipsumBox area, gint64 end, int side)
{
  const gint64 step = pipsum_distribution_get_step (self->distribution);
  g_autofree char *edge = pipsum_correction_dup_edge (self->distribution, end, side);
  g_autofree char *score =
      pipsum_scale_dup_score (pipsum_distribution_get_scale (self->distribution), end);
  /* Far from every score the curve is too low for the exponent of a plot. */
  double highest = G_MININT32;
  PipsumPlot plot;
  double x;

  for (gint64 at = end - NEIGHBOURS * step; at <= end + NEIGHBOURS * step; at += step)
    highest = fmax (fmax (highest, get_bar_height (self, at)),
                    pipsum_curve_get_log (&self->curve, PIPSUM_VIEW_EXACTLY, (double) at));
  plot = make_plot (self, area, end, (NEIGHBOURS + 0.5) * self->curve.step, highest);
  for (gint64 at = end - NEIGHBOURS * step; at <= end + NEIGHBOURS * step; at += step)
    paint_bar (self, &plot, at);
  finish_plot (self, &plot);

  x = round (find_x (&plot, &self->curve, end, side / 2.0));
  pipsum_canvas_fill_box (self->canvas,
                          (PipsumBox){ x - 1, plot.box.y,
                                       2 * pipsum_canvas_get_hairline (self->canvas),
                                       plot.box.height },
                          0, self->canvas->palette->text);
  write_label (self, &plot, x, TRUE, edge);
  write_label (self, &plot, pipsum_plot_get_x (&plot, end), FALSE, score);
}

void
pipsum_paint_close_ups (const PipsumCanvas *canvas, PipsumBox area,
                        const PipsumDistribution *distribution, PipsumRange range, gboolean whole)
{
  const CloseUp self = { canvas, distribution, pipsum_correction_fit_range (distribution, range),
                         pipsum_normal_get_curve (distribution) };
  const gboolean lower = self.range.from != PIPSUM_OPEN_BELOW;
  const gboolean upper = self.range.to != PIPSUM_OPEN_ABOVE;
  const int n_ends = lower + upper;
  const gboolean bell =
      n_ends == 0 || (whole && area.height >= (n_ends + 1) * LEAST_LINES * canvas->line);
  const double pitch = floor (fmin (area.height / (n_ends + bell), MOST_LINES * canvas->line));

  if (pipsum_range_is_empty (self.range) || pitch < (LEAST_LINES - 1) * canvas->line)
    return;
  area.height = pitch - round (0.3 * canvas->line);
  if (bell)
    paint_bell (&self, area);
  area.y += bell * pitch;
  if (lower)
    paint_end (&self, area, self.range.from, -1);
  area.y += lower * pitch;
  if (upper)
    paint_end (&self, area, self.range.to, 1);
}

void
pipsum_paint_curve_key (const PipsumCanvas *canvas, PipsumBox box, gboolean hatched)
{
  const PipsumBox under = { box.x, box.y + (hatched ? 0.25 : 0.5) * box.height, box.width,
                            0.55 * box.height };

  if (hatched)
    {
      pipsum_canvas_trace_box (canvas, under, 0);
      hatch (canvas, under, 0);
    }
  cairo_move_to (canvas->cr, under.x, under.y);
  cairo_rel_line_to (canvas->cr, under.width, 0);
  stroke_curve (canvas);
}

void
pipsum_paint_half_bar_key (const PipsumCanvas *canvas, PipsumBox box)
{
  cairo_rectangle (canvas->cr, box.x + box.width - 0.6 * canvas->em, box.y + 0.15 * box.height,
                   0.6 * canvas->em, 0.7 * box.height);
  fill_half_bar (canvas);
}
