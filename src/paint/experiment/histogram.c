#include <glib/gi18n.h>
#include <math.h>

#include "core/number/readable.h"
#include "core/query/frame.h"
#include "paint/experiment/bars.h"
#include "paint/experiment/observation.h"
#include "paint/legend.h"

/* Up to this many steps the whole span is shown, however few sums have come up. */
#define ALL_VISIBLE 100
/* In ems: the least room for a sum by itself, and for a group of sums. */
#define SUM_PITCH 0.3
#define GROUP_PITCH 0.6

typedef struct
{
  PipsumRange sums;
  guint64 count;
  double observed; /* log₁₀ of a share of the rolls */
  double theory;   /* the same; −∞ when it is hidden */
  guint predicted; /* the height of the shape, or the hands */
} Bar;

typedef enum
{
  KEY_ROLLS,
  KEY_A,
  KEY_B,
  KEY_PREDICTION,
  KEY_THEORY,
  N_KEYS
} Key;

static gboolean
predicts (const PipsumObservation *self, PipsumPredictionKind kind)
{
  return self->prediction != NULL && self->prediction->kind == kind;
}

/* log₁₀ of the share of a whole prediction. */
static double
get_log_predicted (const PipsumObservation *self, const Bar *bar)
{
  return log10 ((double) bar->predicted
                / pipsum_prediction_add_up (self->prediction, 0, self->prediction->n_values));
}

static PipsumRange
choose_frame (const PipsumObservation *self)
{
  const PipsumRange span = pipsum_lineup_get_span (self->lineup);
  const PipsumRange seen = pipsum_tally_get_span (self->tally);
  const gint64 step = pipsum_lineup_get_step (self->lineup);
  gint64 margin;

  if ((span.to - span.from) / step <= ALL_VISIBLE || pipsum_lineup_get_scale (self->lineup).mean
      || self->prediction != NULL || self->tapping)
    return span;
  if (self->theory)
    return pipsum_range_join (pipsum_frame_fit (self->lineup), seen);
  if (pipsum_range_is_empty (seen))
    return span;
  margin = step * MAX (10, (seen.to - seen.from) / step / 10);
  return pipsum_range_intersect (span, PIPSUM_RANGE (seen.from - margin, seen.to + margin));
}

/* How many steps one bar stands for. */
static gint64
choose_group (const PipsumCanvas *canvas, const PipsumAxes *axes)
{
  const double n_steps = (double) (axes->frame.to - axes->frame.from) / (double) axes->step + 1;
  const double room = MAX (canvas->width / canvas->em - 4, 4);

  return axes->n_slots > 0 || n_steps * SUM_PITCH <= room
             ? 1
             : pipsum_round_stride (n_steps * GROUP_PITCH / room);
}

/* Raises the height of @axes to hold it. */
static void
add_bar (const PipsumObservation *self, PipsumRange sums, GArray *bars, PipsumAxes *axes)
{
  Bar bar = { sums, pipsum_tally_count_range (self->tally, sums), -INFINITY, -INFINITY };
  gsize first = 0;
  const gsize n_rows = pipsum_lineup_find_rows (self->lineup, sums, &first);

  if (bar.count > 0)
    bar.observed = log10 ((double) bar.count / (double) pipsum_tally_get_n_rolls (self->tally));
  if (self->theory)
    bar.theory = pipsum_distribution_get_log (pipsum_lineup_get (self->lineup, 0), sums);
  axes->highest = fmax (axes->highest, fmax (bar.observed, bar.theory));
  if (self->prediction != NULL)
    bar.predicted = pipsum_prediction_add_up (self->prediction, first, n_rows);
  if (predicts (self, PIPSUM_PREDICT_SHAPE))
    axes->highest = fmax (axes->highest, get_log_predicted (self, &bar));
  bar.theory += log10 (1 - self->sunk);
  g_array_append_val (bars, bar);
}

/* Widens the frame of @axes to whole groups. */
static GArray *
make_bars (const PipsumObservation *self, gint64 group, PipsumAxes *axes)
{
  const gint64 width = group * axes->step;
  const gint64 end = axes->frame.to;
  GArray *bars = g_array_new (FALSE, FALSE, sizeof (Bar));

  for (guint i = 0; i < axes->n_slots; i++)
    add_bar (self, PIPSUM_RANGE (axes->slots[i], axes->slots[i]), bars, axes);
  if (axes->n_slots > 0)
    return bars;

  /* Groups are counted from the lowest sum, so that 1 to 1000 falls into 1–10, 11–20 and so on. */
  axes->frame.from -= (axes->frame.from - pipsum_lineup_get_span (self->lineup).from) % width;
  for (gint64 from = axes->frame.from; from <= end; from += width)
    {
      axes->frame.to = from + width - axes->step;
      add_bar (self, PIPSUM_RANGE (from, axes->frame.to), bars, axes);
    }
  return bars;
}

/* A stroke at height @y, edged so that it stands out from a bar in grey too. */
static void
fill_mark (const PipsumCanvas *canvas, double left, double width, double y)
{
  const double hairline = pipsum_canvas_get_hairline (canvas);
  const double thickness = MAX (2, round (0.26 * canvas->em));
  const double top = round (y - thickness / 2);

  pipsum_canvas_fill_box (canvas,
                          (PipsumBox){ left, top - hairline, width, thickness + 2 * hairline }, 0,
                          canvas->palette->background);
  pipsum_canvas_fill_box (canvas, (PipsumBox){ left, top, width, thickness }, 0,
                          canvas->palette->series[0]);
}

/* Strokes the path, edged in the same way. */
static void
stroke_prediction (const PipsumCanvas *canvas)
{
  const double dashes[] = { 0.45 * canvas->em, 0.2 * canvas->em };
  const double thickness = MAX (2, round (0.18 * canvas->em));

  cairo_save (canvas->cr);
  cairo_set_dash (canvas->cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_set_line_width (canvas->cr, thickness + 2 * pipsum_canvas_get_hairline (canvas));
  pipsum_canvas_set_colour (canvas, canvas->palette->background);
  cairo_stroke_preserve (canvas->cr);
  cairo_set_line_width (canvas->cr, thickness);
  pipsum_canvas_set_colour (canvas, canvas->palette->series[PIPSUM_SERIES_PREDICTION]);
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
}

static void
paint_key (const PipsumCanvas *canvas, guint index, PipsumBox box, gconstpointer keys)
{
  const Key key = ((const Key *) keys)[index];
  const double middle = round (box.y + box.height / 2);
  const double size = round (canvas->em);

  if (key == KEY_THEORY)
    fill_mark (canvas, box.x, box.width, middle);
  else if (key == KEY_PREDICTION)
    {
      cairo_move_to (canvas->cr, box.x, middle);
      cairo_rel_line_to (canvas->cr, box.width, 0);
      stroke_prediction (canvas);
    }
  else
    pipsum_paint_rolls_bar (
        canvas, (PipsumBox){ box.x + box.width - size, middle - round (size / 2), size, size - 1 },
        key == KEY_A, key == KEY_B);
}

static gboolean
counts_event (const PipsumObservation *self, PipsumHit hit)
{
  return self->events != NULL && self->events->hits[hit] != NULL;
}

/* Returns the height taken. */
static double
paint_legend (const PipsumObservation *self, const PipsumCanvas *canvas)
{
  const char *const names[N_KEYS] = {
    [KEY_ROLLS] = self->label,
    [KEY_A] = counts_event (self, PIPSUM_HIT_A) ? "A" : NULL,
    [KEY_B] = counts_event (self, PIPSUM_HIT_B) ? "B" : NULL,
    [KEY_PREDICTION] = predicts (self, PIPSUM_PREDICT_SHAPE)   ? _ ("Prediction")
                       : predicts (self, PIPSUM_PREDICT_HANDS) ? _ ("Show of hands")
                                                               : NULL,
    [KEY_THEORY] = self->theory ? _ ("Theory") : NULL,
  };
  const char *labels[N_KEYS + 1] = { NULL };
  Key keys[N_KEYS];
  guint n_keys = 0;

  for (Key key = 0; key < N_KEYS; key++)
    if (names[key] != NULL)
      {
        labels[n_keys] = names[key];
        keys[n_keys++] = key;
      }
  return pipsum_paint_legend (canvas, (PipsumBox){ 0, 0, canvas->width, 0 }, labels, paint_key,
                              keys);
}

static double
get_share (const PipsumObservation *self, PipsumHit hit, const Bar *bar)
{
  return self->events != NULL ? pipsum_frequencies_get_share (self->events, hit, bar->sums) : 0;
}

static void
paint_bar (const PipsumObservation *self, const Bar *bar, const PipsumCanvas *canvas,
           const PipsumPlot *plot)
{
  const PipsumBox column = pipsum_plot_get_column (plot, bar->sums);
  const PipsumBox box =
      pipsum_column_get_bar (canvas, column, pipsum_plot_get_y (plot, bar->observed));
  const double overhang = ceil (0.07 * MIN (column.width, 10 * canvas->em));

  if (bar->count > 0)
    pipsum_paint_rolls_bar (canvas, box, get_share (self, PIPSUM_HIT_A, bar),
                            get_share (self, PIPSUM_HIT_B, bar));
  if (isfinite (bar->theory))
    fill_mark (canvas, box.x - overhang, box.width + 2 * overhang,
               pipsum_plot_get_y (plot, bar->theory));
}

/* Their numbers, in a line at @y. */
static void
paint_hands (const GArray *bars, const PipsumCanvas *canvas, const PipsumPlot *plot, double y)
{
  const PipsumTextStyle style = { canvas->palette->series[PIPSUM_SERIES_PREDICTION], .bold = TRUE };

  for (guint i = 0; i < bars->len; i++)
    {
      const Bar *bar = &g_array_index (bars, Bar, i);
      const PipsumBox column = pipsum_plot_get_column (plot, bar->sums);
      g_autofree char *number = pipsum_readable_integer (bar->predicted);

      if (bar->predicted > 0)
        pipsum_canvas_write_inside (canvas, (PipsumBox){ column.x, y, column.width, canvas->line },
                                    style, number);
    }
}

/* Hands are no shares of the rolls, so the most of them reach the top. */
static void
paint_prediction (const PipsumObservation *self, const GArray *bars, const PipsumCanvas *canvas,
                  const PipsumPlot *plot)
{
  const Bar *first = (const Bar *) bars->data;
  const gboolean hands = predicts (self, PIPSUM_PREDICT_HANDS);
  const double baseline = plot->box.y + plot->box.height;
  guint most = 1;

  for (const Bar *bar = first; bar < first + bars->len; bar++)
    most = MAX (most, bar->predicted);
  for (const Bar *bar = first; bar < first + bars->len; bar++)
    {
      const PipsumBox column = pipsum_plot_get_column (plot, bar->sums);
      const double y = round (hands ? baseline - column.height * bar->predicted / most
                                    : pipsum_plot_get_y (plot, get_log_predicted (self, bar)));

      if (bar == first)
        cairo_move_to (canvas->cr, round (column.x), baseline);
      cairo_line_to (canvas->cr, round (column.x), y);
      cairo_line_to (canvas->cr, round (column.x + column.width), y);
      if (bar == first + bars->len - 1)
        cairo_line_to (canvas->cr, round (column.x + column.width), baseline);
    }
  stroke_prediction (canvas);
}

/* Over the bar, or over the theory if that is in the way. */
static void
paint_count (const PipsumObservation *self, const Bar *bar, const PipsumCanvas *canvas,
             const PipsumPlot *plot)
{
  const PipsumPalette *palette = canvas->palette;
  const gboolean last = self->tapping && self->n_throws > 0
                        && pipsum_range_contains (bar->sums, self->throws[self->n_throws - 1]);
  const PipsumTextStyle style = { last ? palette->background : palette->text, 0.5, 1,
                                  .bold = TRUE };
  const PipsumBox column = pipsum_plot_get_column (plot, bar->sums);
  const double mark = pipsum_plot_get_y (plot, bar->theory) - 0.15 * canvas->em;
  double y = pipsum_plot_get_y (plot, bar->observed) - 1;
  g_autofree char *count = pipsum_readable_integer ((gint64) bar->count);
  PipsumBox box = pipsum_canvas_measure (canvas, style, count);

  if (isfinite (bar->theory) && mark < y && mark > y - 1.2 * canvas->line)
    y = mark;
  box = (PipsumBox){ round (column.x + column.width / 2 + box.x - 0.15 * canvas->em),
                     round (y + 0.9 * box.y), round (box.width + 0.3 * canvas->em),
                     round (0.8 * box.height) };
  pipsum_canvas_fill_box (canvas, box, 0.25 * canvas->em,
                          last ? palette->text : palette->background);
  pipsum_canvas_write (canvas, column.x + column.width / 2, y, style, count);
}

/* All of them, or none. */
static void
paint_counts (const PipsumObservation *self, const GArray *bars, const PipsumCanvas *canvas,
              const PipsumPlot *plot)
{
  const Bar *first = (const Bar *) bars->data;
  g_autofree char *longest = NULL;
  guint64 most = 0;

  for (const Bar *bar = first; bar < first + bars->len; bar++)
    most = MAX (most, bar->count);
  longest = pipsum_readable_integer ((gint64) most);
  if (pipsum_canvas_measure (canvas, (PipsumTextStyle){ .bold = TRUE }, longest).width
          + 0.3 * canvas->em
      > pipsum_plot_get_column (plot, first->sums).width)
    return;
  for (const Bar *bar = first; bar < first + bars->len; bar++)
    if (bar->count > 0)
      paint_count (self, bar, canvas, plot);
}

static char *
dup_caption (const PipsumAxes *axes, gint64 group)
{
  const char *noun = axes->scale.noun;
  g_autofree char *width = pipsum_scale_dup_score (axes->scale, group * axes->step);

  if (group == 1)
    return pipsum_axes_dup_caption (axes, noun);
  /* Translators: under a chart in which each bar is %2$s wide, as in "Sum, in groups of 10". */
  return g_strdup_printf (_ ("%1$s, in groups of %2$s"), noun, width);
}

PipsumAxes
pipsum_histogram_get_axes (const PipsumObservation *self)
{
  PipsumAxes axes = {
    .frame = choose_frame (self),
    .step = pipsum_lineup_get_step (self->lineup),
    .highest = -INFINITY,
    .emphasis = PIPSUM_RANGE_NONE,
    .scale = pipsum_lineup_get_scale (self->lineup),
  };

  pipsum_axes_close_gaps (&axes, self->lineup);
  return axes;
}

/* Lowers the top of @plot until a line of text fits over the tallest bar, if it is tall enough. */
static gboolean
make_headroom (PipsumPlot *plot, const PipsumCanvas *canvas)
{
  const double room = pipsum_plot_get_y (plot, plot->axes.highest) - plot->box.y;
  const double drop = ceil (fmax (0, 0.6 * canvas->line - room));

  if (plot->box.height < 3 * canvas->line)
    return FALSE;
  plot->box.y += drop;
  plot->box.height -= drop;
  return TRUE;
}

PipsumPlot
pipsum_paint_histogram (const PipsumObservation *self, const PipsumCanvas *canvas)
{
  const double legend = paint_legend (self, canvas);
  const gboolean hands = predicts (self, PIPSUM_PREDICT_HANDS);
  const double top = legend + (hands ? round (canvas->line) : 0);
  const PipsumBox area = { 0, top, canvas->width, canvas->height - top };
  PipsumAxes axes = pipsum_histogram_get_axes (self);
  const gint64 group = choose_group (canvas, &axes);
  g_autoptr (GArray) bars = make_bars (self, group, &axes);
  g_autofree char *caption = dup_caption (&axes, group);
  gboolean counts;
  PipsumPlot plot;

  /* In a short chart the bars need the room more. */
  axes.caption = group > 1 || axes.n_slots > 0 || area.height > 10 * canvas->line ? caption : NULL;
  if (self->pointed != NULL)
    axes.emphasis = PIPSUM_RANGE (*self->pointed, *self->pointed);
  plot = pipsum_plot_fit (canvas, area, &axes);
  counts = self->counts && make_headroom (&plot, canvas);

  if (self->pointed != NULL)
    pipsum_canvas_fill_box (canvas, pipsum_plot_get_column (&plot, axes.emphasis), 0,
                            canvas->palette->cell);
  pipsum_plot_paint_axes (&plot, canvas);
  for (guint i = 0; i < bars->len; i++)
    paint_bar (self, &g_array_index (bars, Bar, i), canvas, &plot);
  if (self->prediction != NULL)
    paint_prediction (self, bars, canvas, &plot);
  if (hands)
    paint_hands (bars, canvas, &plot, legend);
  if (counts)
    paint_counts (self, bars, canvas, &plot);
  plot.axes.caption = NULL;
  return plot;
}
