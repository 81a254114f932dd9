#include <math.h>

#include "core/query/frame.h"
#include "core/query/normal.h"
#include "handout/figure.h"
#include "paint/axes.h"

#define MAX_BARS 200
#define FEW_BARS 16
#define N_BLANK_LINES 10
/* In ems. Those of compared rolls are small, and stand two to a row. */
#define HEIGHT 13
#define NARROW_WIDTH 31
#define SMALL_WIDTH 21
#define SMALL_HEIGHT 11

typedef struct
{
  PipsumRange sums;
  double height; /* as a logarithm */
  gboolean pale;
} Bar;

typedef struct
{
  PipsumFigure figure;
  PipsumAxes axes;
  gboolean small;
  GArray *bars; /* NULL if it is blank */
  PipsumView view;
  PipsumCurve curve; /* with no deviation if there is none */
} Graph;

static PipsumBox
measure (const PipsumFigure *figure, PipsumBox room)
{
  const Graph *self = (const Graph *) figure;
  const gboolean few = (self->axes.frame.to - self->axes.frame.from) / self->axes.step < FEW_BARS;

  if (self->small)
    return (PipsumBox){ .width = MIN (SMALL_WIDTH, room.width / 2 - 1), .height = SMALL_HEIGHT };
  return (PipsumBox){ .width = few ? MIN (NARROW_WIDTH, room.width) : room.width,
                      .height = HEIGHT };
}

/* The heights have no numbers, since those would tell how tall the tallest bar is. */
static void
paint_blank (const PipsumPlot *plot, const PipsumCanvas *canvas)
{
  const PipsumBox box = plot->box;
  const PipsumRange frame = plot->axes.frame;
  const double pitch = pipsum_plot_get_pitch (plot);

  for (int i = 0; i < N_BLANK_LINES; i++)
    pipsum_paint_rule (canvas,
                       (PipsumBox){ box.x, box.y + i * box.height / N_BLANK_LINES, box.width, 0 },
                       canvas->palette->grid);
  for (gint64 sum = frame.from; sum <= frame.to && pitch > 0.6 * canvas->em; sum += plot->axes.step)
    pipsum_paint_rule (
        canvas, (PipsumBox){ pipsum_plot_get_x (plot, sum) + pitch / 2, box.y, 0, box.height },
        canvas->palette->grid);
}

static void
paint_bars (const Graph *self, const PipsumPlot *plot, const PipsumCanvas *canvas)
{
  const double pitch = pipsum_plot_get_pitch (plot);
  const double half = MAX (pitch > canvas->em / 2 ? 0.4 * pitch : pitch / 2, canvas->em / 15);

  for (guint i = 0; i < self->bars->len; i++)
    {
      const Bar *bar = &g_array_index (self->bars, Bar, i);
      const double left = pipsum_plot_get_x (plot, bar->sums.from) - half;
      const double top = pipsum_plot_get_y (plot, bar->height);

      pipsum_canvas_fill_box (canvas,
                              (PipsumBox){ left, top,
                                           pipsum_plot_get_x (plot, bar->sums.to) + half - left,
                                           plot->box.y + plot->box.height - top },
                              0, bar->pale ? canvas->palette->grid : canvas->palette->series[0]);
    }
}

static void
paint_curve (const Graph *self, const PipsumPlot *plot, const PipsumCanvas *canvas)
{
  for (int i = 0; i <= MAX_BARS; i++)
    {
      const double x = plot->box.x + plot->box.width * i / MAX_BARS;
      const double height =
          pipsum_curve_get_log (&self->curve, self->view, pipsum_plot_get_sum (plot, x));

      cairo_line_to (canvas->cr, x, MAX (plot->box.y, pipsum_plot_get_y (plot, height)));
    }
  pipsum_canvas_set_colour (canvas, canvas->palette->text);
  cairo_set_line_width (canvas->cr, canvas->em / 8);
  cairo_stroke (canvas->cr);
}

static void
paint (const PipsumFigure *figure, const PipsumCanvas *page, PipsumBox box)
{
  const Graph *self = (const Graph *) figure;
  PipsumCanvas canvas = *page;
  PipsumPlot plot;

  canvas.width = box.x + box.width;
  canvas.em *= 0.85;
  canvas.line *= 0.85;
  plot = pipsum_plot_fit (&canvas, box, &self->axes);
  if (self->bars != NULL)
    {
      pipsum_plot_paint_heights (&plot, &canvas);
      paint_bars (self, &plot, &canvas);
    }
  else
    paint_blank (&plot, &canvas);
  if (self->curve.deviation > 0)
    paint_curve (self, &plot, &canvas);
  pipsum_plot_paint_scores (&plot, &canvas);
  box = plot.box;
  pipsum_paint_rule (page, (PipsumBox){ box.x, box.y, 0, box.height }, page->palette->text);
  pipsum_paint_rule (page, (PipsumBox){ box.x, box.y + box.height, box.width, 0 },
                     page->palette->text);
}

static void
clear (PipsumFigure *figure)
{
  g_clear_pointer (&((Graph *) figure)->bars, g_array_unref);
}

static void
add_bar (Graph *self, const PipsumExhibit *exhibit, guint index, PipsumRange sums)
{
  const PipsumSubset *lit =
      exhibit->selection != NULL ? exhibit->selection->rolls[index].lit : NULL;
  const Bar bar = {
    sums,
    pipsum_distribution_get_log_peak (pipsum_lineup_get (exhibit->lineup, index), exhibit->view,
                                      sums),
    lit != NULL ? !pipsum_subset_meets (lit, sums) : self->curve.deviation > 0,
  };

  g_array_append_val (self->bars, bar);
}

static void
solve (Graph *self, const PipsumExhibit *exhibit, guint index)
{
  const PipsumDistribution *distribution = pipsum_lineup_get (exhibit->lineup, index);
  const PipsumRange frame = pipsum_frame_fit (exhibit->lineup);
  const gint64 width = (frame.to - frame.from) / MAX_BARS + 1;
  gsize first = 0;
  const gsize n_rows = pipsum_distribution_find_rows (distribution, frame, &first);

  self->axes.frame = frame;
  self->axes.step = pipsum_distribution_get_step (distribution);
  self->axes.highest = -INFINITY;
  for (guint i = 0; i < pipsum_lineup_get_size (exhibit->lineup); i++)
    self->axes.highest = fmax (self->axes.highest,
                               pipsum_distribution_get_log_peak (
                                   pipsum_lineup_get (exhibit->lineup, i), exhibit->view, frame));
  self->bars = g_array_new (FALSE, FALSE, sizeof (Bar));
  if (pipsum_exhibit_is_on (exhibit, "normal-curve") && pipsum_normal_exists (distribution))
    self->curve = pipsum_normal_get_curve (distribution);
  for (gsize row = first; n_rows <= MAX_BARS && row < first + n_rows; row++)
    add_bar (self, exhibit, index,
             PIPSUM_RANGE (pipsum_distribution_get_sum (distribution, row),
                           pipsum_distribution_get_sum (distribution, row)));
  for (gint64 from = frame.from; n_rows > MAX_BARS && from <= frame.to; from += width)
    add_bar (self, exhibit, index, PIPSUM_RANGE (from, MIN (from + width - 1, frame.to)));
  if (self->curve.deviation > 0)
    self->axes.highest = fmax (self->axes.highest,
                               pipsum_curve_get_log (&self->curve, self->view, self->curve.mean));
}

PipsumFigure *
pipsum_graph_new (const PipsumExhibit *exhibit, guint index, gboolean solved)
{
  static const PipsumFigureType type = { measure, paint, clear };
  const PipsumDistribution *distribution = pipsum_lineup_get (exhibit->lineup, index);
  Graph *self = g_new (Graph, 1);

  *self =
      (Graph){ { &type },
               { pipsum_lineup_get_span (exhibit->lineup), pipsum_lineup_get_step (exhibit->lineup),
                 .caption = pipsum_distribution_get_scale (distribution).noun,
                 .emphasis = PIPSUM_RANGE_NONE,
                 .scale = pipsum_lineup_get_scale (exhibit->lineup) },
               pipsum_lineup_get_size (exhibit->lineup) > 1,
               .view = exhibit->view };
  if (solved)
    solve (self, exhibit, index);
  return &self->figure;
}
