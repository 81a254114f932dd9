#include <glib/gi18n.h>
#include <math.h>

#include "core/number/readable.h"
#include "paint/experiment/running.h"
#include "paint/legend.h"

#define FEWEST_ROLLS 10
#define STANDARD_ERRORS 2
/* The wild start of a run, as a share of its length, is allowed to leave the chart. */
#define WILD_START 0.04

typedef struct
{
  const PipsumCanvas *canvas;
  const PipsumTracePoint *points;
  gsize n_points;
  double divisor; /* of their means */
  gboolean percent;
  gboolean theory;
  double mean;
  double deviation;

  double n_rolls; /* at the right edge */
  double low;
  double high;
  double stride; /* between the labels of the averages */
  PipsumBox box;
} Graph;

static double
get_x (const Graph *self, double n_rolls)
{
  return self->box.x + self->box.width * n_rolls / self->n_rolls;
}

/* Kept within what Cairo's fixed-point numbers can hold. */
static double
get_y (const Graph *self, double average)
{
  const double share = (self->high - average) / (self->high - self->low);

  return self->box.y + self->box.height * CLAMP (share, -100, 100);
}

static double
get_average (const Graph *self, gsize point)
{
  return self->points[point].mean / self->divisor;
}

static double
get_reach (const Graph *self, double n_rolls)
{
  return STANDARD_ERRORS * self->deviation / sqrt (MAX (n_rolls, 1));
}

static void
choose_heights (Graph *self, PipsumRange span)
{
  const double start = WILD_START * self->n_rolls;
  double margin;

  self->low = self->theory ? self->mean - get_reach (self, start) : INFINITY;
  self->high = self->theory ? self->mean + get_reach (self, start) : -INFINITY;
  for (gsize i = 0; i < self->n_points; i++)
    if ((double) self->points[i].n_rolls >= start)
      {
        self->low = fmin (self->low, get_average (self, i));
        self->high = fmax (self->high, get_average (self, i));
      }
  if (self->low > self->high)
    {
      self->low = (double) span.from / self->divisor;
      self->high = (double) span.to / self->divisor;
    }

  margin = self->high > self->low ? (self->high - self->low) / 12 : 1;
  /* Labels must differ within the digits of a double. */
  margin = fmax (margin, 1e-13 * fabs (self->high));
  self->low -= margin;
  self->high += margin;
  if (self->percent)
    {
      self->low = fmax (self->low, 0);
      self->high = fmin (self->high, 100);
    }
}

static void
choose_stride (Graph *self)
{
  const double n_labels = CLAMP (self->box.height / (1.1 * self->canvas->line), 2.5, 7);
  const double least = (self->high - self->low) / n_labels;
  const double unit = pow (10, floor (log10 (least)));

  self->stride = unit * (double) pipsum_round_stride (least / unit);
}

/* Returns the width of the widest label. Until the box has a width, it only measures. */
static double
paint_heights (const Graph *self)
{
  double widest = 0;

  for (gint64 tick = (gint64) ceil (self->low / self->stride);
       (double) tick * self->stride <= self->high; tick++)
    {
      g_autofree char *number = pipsum_readable_double ((double) tick * self->stride, 15);
      g_autofree char *label = g_strconcat (number, self->percent ? "%" : "", NULL);
      const double y = get_y (self, (double) tick * self->stride);

      widest = fmax (widest, pipsum_axis_paint_level (self->canvas, self->box, y, label, FALSE));
    }
  return widest;
}

static void
paint_roll_counts (const Graph *self)
{
  const PipsumCanvas *canvas = self->canvas;
  const PipsumTextStyle style = { canvas->palette->caption, 1 };
  const double hairline = pipsum_canvas_get_hairline (canvas);
  const double baseline = self->box.y + self->box.height;
  const double caption = pipsum_canvas_write (canvas, canvas->width, baseline + 0.25 * canvas->line,
                                              style, C_ ("number of", "Rolls"))
                             .x;
  g_autofree char *last = pipsum_readable_integer (llround (self->n_rolls));
  const double widest = pipsum_canvas_measure (canvas, style, last).width;
  const gint64 stride =
      pipsum_round_stride (self->n_rolls * (widest + 2 * canvas->em) / self->box.width);

  pipsum_canvas_fill_box (canvas, (PipsumBox){ self->box.x, baseline, self->box.width, hairline },
                          0, style.colour);
  for (gint64 n = 0; get_x (self, (double) n) + widest / 2 + 0.6 * canvas->em < caption;
       n += stride)
    {
      g_autofree char *label = pipsum_readable_integer (n);

      pipsum_axis_paint_tick (canvas, self->box, get_x (self, (double) n), label);
    }
}

static void
fill_band (const PipsumCanvas *canvas)
{
  const PipsumPalette *palette = canvas->palette;

  pipsum_canvas_set_colour (canvas, pipsum_palette_tint (palette, palette->series[0], 0.22));
  cairo_fill (canvas->cr);
}

static void
stroke_mean (const PipsumCanvas *canvas, double x, double y, double width)
{
  const double dashes[] = { 0.6 * canvas->em, 0.3 * canvas->em };

  cairo_save (canvas->cr);
  cairo_move_to (canvas->cr, x, round (y));
  cairo_rel_line_to (canvas->cr, width, 0);
  cairo_set_dash (canvas->cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_set_line_width (canvas->cr, 2 * pipsum_canvas_get_hairline (canvas));
  pipsum_canvas_set_colour (canvas, canvas->palette->series[0]);
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
}

static void
stroke_trace (const PipsumCanvas *canvas)
{
  cairo_set_line_width (canvas->cr, 0.17 * canvas->em);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  pipsum_canvas_set_colour (canvas, canvas->palette->series[1]);
  cairo_stroke (canvas->cr);
}

static void
clip (const Graph *self)
{
  cairo_save (self->canvas->cr);
  pipsum_canvas_trace_box (self->canvas, self->box, 0);
  cairo_clip (self->canvas->cr);
}

static void
paint_band (const Graph *self)
{
  const int n_corners = 100;

  clip (self);
  /* Along the top from right to left and back along the bottom, with more corners where it bends.
   */
  for (int i = -n_corners; i <= n_corners; i++)
    {
      const double n_rolls = 1 + (self->n_rolls - 1) * pow ((double) i / n_corners, 2);

      cairo_line_to (self->canvas->cr, get_x (self, n_rolls),
                     get_y (self, self->mean + copysign (get_reach (self, n_rolls), i)));
      if (i == -1)
        cairo_line_to (self->canvas->cr, get_x (self, 1),
                       get_y (self, self->mean - get_reach (self, 1)));
    }
  fill_band (self->canvas);
  cairo_restore (self->canvas->cr);
}

static void
paint_trace (const Graph *self)
{
  const PipsumTracePoint *last = &self->points[self->n_points - 1];

  clip (self);
  for (gsize i = 0; i < self->n_points; i++)
    cairo_line_to (self->canvas->cr, get_x (self, (double) self->points[i].n_rolls),
                   get_y (self, get_average (self, i)));
  stroke_trace (self->canvas);
  cairo_restore (self->canvas->cr);
  pipsum_paint_marker (self->canvas, 1, get_x (self, (double) last->n_rolls),
                       get_y (self, get_average (self, self->n_points - 1)),
                       0.65 * self->canvas->em);
}

static void
paint_key (const PipsumCanvas *canvas, guint index, PipsumBox box, gconstpointer data)
{
  const double middle = box.y + box.height / 2;

  if (index == 0)
    {
      pipsum_paint_marker (canvas, 1, box.x + box.width - 0.5 * canvas->em, middle,
                           0.65 * canvas->em);
      return;
    }
  pipsum_canvas_trace_box (
      canvas, (PipsumBox){ box.x, round (middle - canvas->em / 2), box.width, round (canvas->em) },
      0);
  fill_band (canvas);
  stroke_mean (canvas, box.x, middle, box.width);
}

static Graph
graph_average (const PipsumObservation *self)
{
  const PipsumDistribution *distribution = pipsum_lineup_get (self->lineup, 0);

  return (Graph){
    .divisor = (double) pipsum_lineup_get_scale (self->lineup).divisor,
    .theory = self->theory,
    .mean = mpq_get_d (pipsum_distribution_get_mean (distribution)),
    .deviation = sqrt (mpq_get_d (pipsum_distribution_get_variance (distribution))),
  };
}

static Graph
graph_event (const PipsumObservation *self)
{
  const double chance = self->chance != NULL ? *self->chance : 0;

  return (Graph){
    .divisor = 0.01,
    .percent = TRUE,
    .theory = self->chance != NULL,
    .mean = 100 * chance,
    .deviation = 100 * sqrt (chance * (1 - chance)),
  };
}

void
pipsum_paint_average (const PipsumObservation *self, const PipsumCanvas *canvas)
{
  g_autoptr (GArray) points = pipsum_running_dup_points (self);
  Graph graph = self->follow_event ? graph_event (self) : graph_average (self);
  const char *band =
      graph.percent ? _ ("Chance ± 2 standard errors") : _ ("Mean ± 2 standard errors");
  const char *const labels[] = { graph.percent ? _ ("Relative frequency of A")
                                               : _ ("Average so far"),
                                 graph.theory ? band : NULL, NULL };

  graph.canvas = canvas;
  graph.points = (const PipsumTracePoint *) points->data;
  graph.n_points = points->len;
  graph.n_rolls = (double) MAX (pipsum_tally_get_n_rolls (self->tally), FEWEST_ROLLS);
  graph.box.y = round (
      pipsum_paint_legend (canvas, (PipsumBox){ 0, 0, canvas->width, 0 }, labels, paint_key, NULL)
      + 0.4 * canvas->line);
  graph.box.height = MAX (1, round (canvas->height - 1.45 * canvas->line - graph.box.y));
  choose_heights (&graph,
                  graph.percent ? PIPSUM_RANGE (0, 1) : pipsum_lineup_get_span (self->lineup));
  choose_stride (&graph);
  graph.box.x = round (fmax (paint_heights (&graph), 2 * canvas->em) + 0.5 * canvas->em);
  graph.box.width = MAX (1, round (canvas->width - 0.5 * canvas->em - graph.box.x));

  if (graph.theory)
    paint_band (&graph);
  paint_heights (&graph);
  paint_roll_counts (&graph);
  if (graph.theory)
    stroke_mean (canvas, graph.box.x, get_y (&graph, graph.mean), graph.box.width);
  if (graph.n_points > 0)
    paint_trace (&graph);
}
