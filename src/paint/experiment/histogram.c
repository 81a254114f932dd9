#include <glib/gi18n.h>
#include <math.h>

#include "core/query/frame.h"
#include "paint/axes.h"
#include "paint/experiment/observation.h"
#include "paint/legend.h"

/* Up to this many steps the whole span is shown, however few sums have come up. */
#define ALL_VISIBLE 100
/* In ems: the least room for a sum by itself, and for a group of sums. */
#define SUM_PITCH 0.3
#define GROUP_PITCH 0.6
#define BAR_TINT 0.66

typedef struct
{
  PipsumRange sums;
  guint64 count;
  double observed; /* log₁₀ of a share of the rolls */
  double theory;   /* the same; −∞ when it is hidden */
} Bar;

static PipsumRange
choose_frame (const PipsumObservation *self)
{
  const PipsumRange span = pipsum_lineup_get_span (self->lineup);
  const PipsumRange seen = pipsum_tally_get_span (self->tally);
  const gint64 step = pipsum_lineup_get_step (self->lineup);
  gint64 margin;

  if ((span.to - span.from) / step <= ALL_VISIBLE || pipsum_lineup_get_scale (self->lineup).mean)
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

  if (bar.count > 0)
    bar.observed = log10 ((double) bar.count / (double) pipsum_tally_get_n_rolls (self->tally));
  if (self->theory)
    bar.theory = pipsum_distribution_get_log (pipsum_lineup_get (self->lineup, 0), sums);
  axes->highest = fmax (axes->highest, fmax (bar.observed, bar.theory));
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

static void
fill_bar (const PipsumCanvas *canvas, PipsumBox box)
{
  /* The palette's own orange turns brown when it is thinned. */
  static const PipsumColour amber = { 1, 0.55, 0.15 };
  const PipsumColour colour = canvas->palette->series[1];
  const double hairline = pipsum_canvas_get_hairline (canvas);

  pipsum_canvas_fill_box (canvas, box, 0, pipsum_palette_tint (canvas->palette, amber, BAR_TINT));
  if (box.width >= 4 * hairline)
    pipsum_canvas_outline_box (
        canvas, (PipsumBox){ box.x, box.y, box.width, box.height + hairline }, 0, hairline, colour);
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

static void
paint_key (const PipsumCanvas *canvas, guint index, PipsumBox box, gconstpointer data)
{
  const double middle = round (box.y + box.height / 2);
  const double size = round (canvas->em);

  if (index == 0)
    fill_bar (canvas,
              (PipsumBox){ box.x + box.width - size, middle - round (size / 2), size, size - 1 });
  else
    fill_mark (canvas, box.x, box.width, middle);
}

static void
paint_bar (const Bar *bar, const PipsumCanvas *canvas, const PipsumPlot *plot, double pitch)
{
  const double middle =
      (pipsum_plot_get_x (plot, bar->sums.from) + pipsum_plot_get_x (plot, bar->sums.to)) / 2;
  const double baseline = plot->box.y + plot->box.height;
  const double room = MIN (pitch, 10 * canvas->em);
  const double width = MAX (1, floor (MIN (0.78 * room, room - 1)));
  const double overhang = ceil (0.07 * room);
  const double left = round (middle - width / 2);
  const double top = fmin (round (pipsum_plot_get_y (plot, bar->observed)), baseline - 2);

  if (bar->count > 0)
    fill_bar (canvas, (PipsumBox){ left, top, width, baseline - top });
  if (isfinite (bar->theory))
    fill_mark (canvas, left - overhang, width + 2 * overhang,
               pipsum_plot_get_y (plot, bar->theory));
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

static PipsumAxes
make_axes (const PipsumObservation *self)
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

void
pipsum_paint_histogram (const PipsumObservation *self, const PipsumCanvas *canvas)
{
  const char *const labels[] = { self->label, self->theory ? _ ("Theory") : NULL, NULL };
  const double top =
      pipsum_paint_legend (canvas, (PipsumBox){ 0, 0, canvas->width, 0 }, labels, paint_key, NULL);
  PipsumAxes axes = make_axes (self);
  const gint64 group = choose_group (canvas, &axes);
  g_autoptr (GArray) bars = make_bars (self, group, &axes);
  g_autofree char *caption = dup_caption (&axes, group);
  PipsumPlot plot;

  axes.caption = caption;
  plot =
      pipsum_plot_fit (canvas, (PipsumBox){ 0, top, canvas->width, canvas->height - top }, &axes);
  pipsum_plot_paint_axes (&plot, canvas);
  for (guint i = 0; i < bars->len; i++)
    paint_bar (&g_array_index (bars, Bar, i), canvas, &plot,
               pipsum_plot_get_pitch (&plot) * (double) group);
}
