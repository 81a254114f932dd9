#include "paint/chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/query/label.h"
#include "core/query/normal.h"
#include "core/query/readable-chance.h"
#include "paint/curve.h"
#include "paint/hidden-bars.h"
#include "paint/legend.h"
#include "paint/series.h"

#define LABEL_CHARACTERS 24
/* In ems: the key and the gaps that go with a label. */
#define KEY_WIDTH 3.4
/* With more bars, half of one is too thin to see. */
#define FEW_BARS 24
/* In ems: the least chart that has room for close-ups, and their greatest width. */
#define CLOSE_UPS_FROM 28
#define CLOSE_UPS_WIDTH 11

typedef struct
{
  const PipsumChart *chart;
  PipsumLook look;
} Keys;

static char *
dup_caption (const PipsumAxes *axes, PipsumView view)
{
  const char *noun = axes->scale.noun;
  g_autofree char *subject = NULL;

  if (view == PIPSUM_VIEW_AT_LEAST)
    /* Translators: under a chart. %s is a heading such as "Sum" or "Product". */
    subject = g_strdup_printf (_ ("%s: this or more"), noun);
  else if (view == PIPSUM_VIEW_AT_MOST)
    subject = g_strdup_printf (_ ("%s: this or less"), noun);
  return pipsum_axes_dup_caption (axes, subject != NULL ? subject : noun);
}

/* What is selected if that is one range of scores; otherwise an empty range. */
static PipsumRange
get_range (const PipsumChart *self)
{
  const PipsumRange *range =
      self->selection != NULL ? pipsum_selection_get_range (self->selection) : NULL;

  return range != NULL ? *range : PIPSUM_RANGE_NONE;
}

static gboolean
shows_curve (const PipsumChart *self, guint series)
{
  return self->normal_curve && pipsum_normal_exists (pipsum_lineup_get (self->lineup, series));
}

/* Whether an area under the curve is being used. */
static gboolean
shows_area (const PipsumChart *self)
{
  return self->normal_curve && !pipsum_range_is_empty (get_range (self));
}

static void
paint_key (const PipsumCanvas *canvas, guint index, PipsumBox box, gconstpointer data)
{
  const Keys *keys = data;
  const guint n_rolls = pipsum_lineup_get_size (keys->chart->lineup);
  const double middle = box.y + box.height / 2;

  if (index == n_rolls)
    pipsum_paint_curve_key (canvas, box, shows_area (keys->chart));
  else if (index > n_rolls)
    pipsum_paint_half_bar_key (canvas, box);
  else if (keys->look == PIPSUM_LOOK_LINES)
    {
      cairo_move_to (canvas->cr, box.x, middle);
      cairo_rel_line_to (canvas->cr, box.width, 0);
      pipsum_set_series_line (canvas, index);
      cairo_stroke (canvas->cr);
      pipsum_paint_marker (canvas, index, box.x + box.width / 2, middle, 0.7 * canvas->em);
    }
  else if (n_rolls > 1)
    pipsum_paint_marker (canvas, index, box.x + box.width - 0.5 * canvas->em, middle,
                         0.8 * canvas->em);
  else
    pipsum_canvas_fill_box (canvas,
                            (PipsumBox){ box.x + box.width - canvas->em, middle - 0.4 * canvas->em,
                                         canvas->em, 0.8 * canvas->em },
                            0, canvas->palette->series[0]);
}

/* Whether all take about two lines at most, and each of several has a line's room. */
static gboolean
titles_fit (const PipsumChart *self, const PipsumCanvas *canvas)
{
  const double room = canvas->width - self->corner;
  double total = 0;

  for (guint i = 0; i < pipsum_lineup_get_size (self->lineup); i++)
    {
      g_autofree char *title = pipsum_distribution_dup_title (pipsum_lineup_get (self->lineup, i));
      const double width =
          pipsum_canvas_measure (canvas, (PipsumTextStyle){ .bold = TRUE }, title).width
          + KEY_WIDTH * canvas->em;

      if (width > room + canvas->em && pipsum_lineup_get_size (self->lineup) > 1)
        return FALSE;
      total += width;
    }
  return total <= 2 * room;
}

static double
paint_legend (const PipsumChart *self, const PipsumCanvas *canvas, PipsumLook look)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  const guint characters =
      (guint) CLAMP ((canvas->width - self->corner) / (0.7 * canvas->em) - 4, 8, LABEL_CHARACTERS);
  const gboolean titled = titles_fit (self, canvas);
  const Keys keys = { self, look };
  gboolean any_curve = FALSE;

  for (guint i = 0; i < pipsum_lineup_get_size (self->lineup); i++)
    {
      g_ptr_array_add (labels,
                       titled ? pipsum_distribution_dup_title (pipsum_lineup_get (self->lineup, i))
                              : pipsum_lineup_dup_label (self->lineup, i, characters));
      any_curve = any_curve || shows_curve (self, i);
    }
  if (any_curve)
    g_ptr_array_add (labels, g_strdup (_ ("Normal curve")));
  if (any_curve && shows_area (self))
    /* Translators: in a legend, what the continuity correction adds to an area. */
    g_ptr_array_add (labels, g_strdup (_ ("Half bar added")));
  return pipsum_paint_legend (canvas, (PipsumBox){ 0, 0, canvas->width - self->corner, 0 },
                              (const char *const *) labels->pdata, paint_key, &keys);
}

/* Widens @axes to hold a roll's samples and its curve. */
static void
fit_heights (const PipsumChart *self, guint series, const GArray *samples, PipsumAxes *axes)
{
  double highest = -INFINITY;

  for (guint i = 0; i < samples->len; i++)
    {
      highest = fmax (highest, g_array_index (samples, PipsumSample, i).height);
      axes->lowest = fmin (axes->lowest, g_array_index (samples, PipsumSample, i).height);
    }
  if (shows_curve (self, series) && self->view == PIPSUM_VIEW_EXACTLY)
    {
      const PipsumCurve curve = pipsum_normal_get_curve (pipsum_lineup_get (self->lineup, series));
      const double peak = pipsum_curve_get_log (
          &curve, self->view,
          CLAMP (curve.mean, (double) self->frame.from, (double) self->frame.to));

      /* A curve that is far off the bars may leave the chart, but not flatten them. */
      highest = fmax (highest, fmin (fmin (peak, 0), highest + 0.3));
    }
  axes->highest = fmax (axes->highest, highest);
}

static PipsumRange
narrow_to_rows (const PipsumLineup *lineup, PipsumRange range)
{
  gsize first = 0;
  const gsize n_rows = pipsum_lineup_find_rows (lineup, range, &first);

  return n_rows == 0 ? PIPSUM_RANGE_NONE
                     : PIPSUM_RANGE (pipsum_lineup_get_sum (lineup, first),
                                     pipsum_lineup_get_sum (lineup, first + n_rows - 1));
}

static void
paint_selection (const PipsumChart *self, const PipsumCanvas *canvas, const PipsumPlot *plot)
{
  PipsumRange shown = pipsum_range_intersect (get_range (self), self->frame);
  const double reach = MAX (pipsum_plot_get_pitch (plot) / 2, 1.5);
  double left;
  double right;

  if (plot->axes.n_slots > 0)
    shown = narrow_to_rows (self->lineup, shown);
  if (pipsum_range_is_empty (shown))
    return;
  left = round (pipsum_plot_get_x (plot, shown.from) - reach);
  right = round (pipsum_plot_get_x (plot, shown.to) + reach);
  pipsum_canvas_fill_box (canvas, (PipsumBox){ left, plot->box.y, right - left, plot->box.height },
                          0,
                          pipsum_palette_tint (canvas->palette, canvas->palette->series[0], 0.13));
}

/* A running curve has no area to shade, so the close-ups show it. */
static void
paint_curves (const PipsumChart *self, const PipsumCanvas *canvas, const PipsumPlot *plot)
{
  for (guint i = 0; i < pipsum_lineup_get_size (self->lineup); i++)
    {
      const PipsumDistribution *member = pipsum_lineup_get (self->lineup, i);

      if (!shows_curve (self, i))
        continue;
      if (shows_area (self) && self->view == PIPSUM_VIEW_EXACTLY)
        pipsum_paint_curve_area (canvas, plot, member, i, self->selection->range);
      pipsum_paint_curve (canvas, plot, member, self->view);
    }
}

/* The room for the first roll's close-ups is the same whatever is selected, so that no bar moves
 * under the pointer. */
static double
measure_close_ups (const PipsumChart *self, const PipsumCanvas *canvas)
{
  if (!shows_curve (self, 0) || self->selection == NULL
      || canvas->width < CLOSE_UPS_FROM * canvas->em
      || (self->view == PIPSUM_VIEW_EXACTLY && pipsum_lineup_get_n_rows (self->lineup) <= FEW_BARS))
    return 0;
  return round (MIN (CLOSE_UPS_WIDTH * canvas->em, canvas->width / 4));
}

static void
paint_close_ups (const PipsumChart *self, const PipsumCanvas *canvas, double left, double top)
{
  const PipsumBox area = { left + round (canvas->em), top,
                           canvas->width - left - round (canvas->em), canvas->height - top };

  if (area.width > 0 && shows_area (self))
    pipsum_paint_close_ups (canvas, area, pipsum_lineup_get (self->lineup, 0),
                            self->selection->range, self->view != PIPSUM_VIEW_EXACTLY);
}

static PipsumAxes
make_axes (const PipsumChart *self)
{
  PipsumAxes axes = {
    .frame = self->frame,
    .step = pipsum_lineup_get_step (self->lineup),
    .log_scale = self->log_scale,
    .highest = self->secrets != NULL ? pipsum_hidden_bars_guess_height (self) : -INFINITY,
    .sunk = self->sunk,
    .bare = self->secrets != NULL,
    .decimals = self->form == PIPSUM_FORM_DECIMAL,
    .emphasis = get_range (self),
    .scale = pipsum_lineup_get_scale (self->lineup),
  };

  /* A curve needs true distances. */
  if (!self->normal_curve)
    pipsum_axes_close_gaps (&axes, self->lineup);
  return axes;
}

static PipsumPlot
paint (const PipsumChart *self, const PipsumCanvas *whole)
{
  const guint n_rolls = pipsum_lineup_get_size (self->lineup);
  PipsumCanvas canvas = *whole;
  PipsumAxes axes = make_axes (self);
  g_autoptr (GPtrArray) samples = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree char *caption = dup_caption (&axes, self->view);
  PipsumLook look;
  PipsumPlot plot;
  gsize most;
  double top;

  canvas.width -= measure_close_ups (self, whole);
  look = pipsum_series_choose_look (self, &axes, &canvas);
  most = (gsize) MAX (canvas.width / (look == PIPSUM_LOOK_LINES ? 3 : 1), MAX (axes.n_slots, 1));
  /* Values and markers stand over the bars, which may reach the top of the scale. */
  top = paint_legend (self, whole, look) + 0.4 * canvas.line;
  for (guint i = 0; i < n_rolls; i++)
    {
      g_ptr_array_add (samples, pipsum_series_sample (self, i, most));
      fit_heights (self, i, samples->pdata[i], &axes);
    }

  axes.caption = canvas.height > 12 * canvas.line ? caption : NULL;
  plot = pipsum_plot_fit (&canvas, (PipsumBox){ 0, top, canvas.width, canvas.height - top }, &axes);
  paint_selection (self, &canvas, &plot);
  pipsum_plot_paint_axes (&plot, &canvas);
  if (self->secrets != NULL)
    pipsum_hidden_bars_paint (self, &canvas, &plot);
  for (guint i = 0; i < n_rolls; i++)
    pipsum_series_paint (self, i, samples->pdata[i], look, &canvas, &plot);
  paint_curves (self, &canvas, &plot);
  paint_close_ups (self, whole, canvas.width, round (top));
  plot.axes.caption = NULL;
  return plot;
}

PipsumPlot
pipsum_chart_paint (const PipsumChart *self, const PipsumCanvas *canvas)
{
  const PipsumChart censored = pipsum_hidden_bars_censor (self);

  return paint (&censored, canvas);
}

/* What the bars at @sum say, as lines of text. */
char *
pipsum_chart_describe_bar (const PipsumChart *self, gint64 sum)
{
  const PipsumRange range = pipsum_range_for_view (self->view, sum);
  g_autofree char *heading = pipsum_scale_dup_range (pipsum_lineup_get_scale (self->lineup), range);
  GString *text = g_string_new (heading);

  for (guint i = 0; i < pipsum_lineup_get_size (self->lineup); i++)
    {
      g_autoptr (PipsumChance) chance =
          pipsum_distribution_dup_chance (pipsum_lineup_get (self->lineup, i), range);
      g_autofree char *name = pipsum_lineup_dup_label (self->lineup, i, LABEL_CHARACTERS);
      g_autofree char *value = pipsum_readable_equation (chance, self->form);

      g_string_append_c (text, '\n');
      if (pipsum_lineup_get_size (self->lineup) > 1)
        g_string_append_printf (text, "%s: ", name);
      g_string_append (text, pipsum_chart_hides (self, sum) ? PIPSUM_HIDDEN : value);
    }
  return g_string_free (text, FALSE);
}

char *
pipsum_chart_describe (const PipsumChart *self)
{
  const PipsumScale scale = pipsum_lineup_get_scale (self->lineup);
  g_autoptr (GString) titles = g_string_new (NULL);
  g_autofree char *lowest =
      pipsum_scale_dup_score (scale, pipsum_lineup_get_span (self->lineup).from);
  g_autofree char *highest =
      pipsum_scale_dup_score (scale, pipsum_lineup_get_span (self->lineup).to);

  for (guint i = 0; i < pipsum_lineup_get_size (self->lineup); i++)
    {
      g_autofree char *title = pipsum_distribution_dup_title (pipsum_lineup_get (self->lineup, i));

      g_string_append_printf (titles, "%s%s", i > 0 ? "; " : "", title);
    }
  /* Translators: read out by a screen reader. The first part names the rolls. */
  return g_strdup_printf (_ ("%1$s: the chances from %2$s to %3$s."), titles->str, lowest, highest);
}

void
pipsum_chart_paint_readout (const PipsumChart *self, const PipsumCanvas *canvas,
                            const PipsumPlot *plot, gint64 sum)
{
  const PipsumTextStyle style = { canvas->palette->background, .bold = TRUE };
  const double padding = round (0.5 * canvas->em);
  const double x = floor (pipsum_plot_get_x (plot, sum));
  g_autofree char *text = pipsum_chart_describe_bar (self, sum);
  PipsumBox label = pipsum_canvas_measure (canvas, style, text);

  label.width += 2 * padding;
  label.height += padding;
  label.x =
      x + padding + label.width <= canvas->width ? x + padding : MAX (0, x - padding - label.width);
  label.y = CLAMP (canvas->height - label.height, 0, plot->box.y);

  pipsum_canvas_fill_box (
      canvas, (PipsumBox){ x, plot->box.y, pipsum_canvas_get_hairline (canvas), plot->box.height },
      0, canvas->palette->text);
  pipsum_canvas_fill_box (canvas, label, padding, canvas->palette->text);
  pipsum_canvas_write (canvas, label.x + padding, label.y + padding / 2, style, text);
}
