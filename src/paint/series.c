#include "paint/series.h"

#include <math.h>

#include "core/query/readable-chance.h"
#include "paint/legend.h"

#define WAYS_DIGITS 9
#define UNSELECTED 0.42
#define NARROWEST_BAR 3.0

typedef struct
{
  const PipsumChart *chart;
  const PipsumCanvas *canvas;
  const PipsumPlot *plot;
  guint index;
  const PipsumSample *samples;
  guint n_samples;
} Series;

PipsumLook
pipsum_series_choose_look (const PipsumChart *chart, const PipsumAxes *axes,
                           const PipsumCanvas *canvas)
{
  const guint n_rolls = pipsum_lineup_get_size (chart->lineup);
  const double n_rows = (double) pipsum_lineup_find_rows (chart->lineup, chart->frame, NULL);
  const double n_steps = (double) (chart->frame.to - chart->frame.from)
                             / (double) pipsum_lineup_get_step (chart->lineup)
                         + 1;
  const double room = canvas->width - 4 * canvas->em;

  if (chart->secrets != NULL)
    return PIPSUM_LOOK_BARS;
  if (n_rolls == 1)
    return n_rows * (NARROWEST_BAR + 1) <= room ? PIPSUM_LOOK_BARS : PIPSUM_LOOK_COLUMNS;
  return (axes->n_slots > 0 ? axes->n_slots : n_steps) * n_rolls * 0.7 * canvas->em <= room
             ? PIPSUM_LOOK_BARS
             : PIPSUM_LOOK_LINES;
}

static void
add_sample (GArray *samples, const PipsumChart *chart, guint series, PipsumRange sums)
{
  const PipsumDistribution *distribution = pipsum_lineup_get (chart->lineup, series);
  PipsumSample sample = { sums, -INFINITY };

  /* A roll has a running chance even at a sum that only another roll can make. */
  if (chart->view == PIPSUM_VIEW_EXACTLY)
    sample.height = pipsum_distribution_get_log_peak (distribution, chart->view, sums);
  else if (pipsum_lineup_find_rows (chart->lineup, sums, NULL) > 0)
    sample.height = pipsum_distribution_get_log (
        distribution, pipsum_range_for_view (
                          chart->view, chart->view == PIPSUM_VIEW_AT_LEAST ? sums.from : sums.to));
  if (isfinite (sample.height))
    g_array_append_val (samples, sample);
}

static void
sample_revealed (GArray *samples, const PipsumChart *chart, guint series)
{
  const PipsumSecret *bar;

  for (guint i = 0; (bar = pipsum_secrets_get_revealed (chart->secrets, i)) != NULL; i++)
    if (bar->topic == (PipsumTopic) chart->view
        && pipsum_range_contains (chart->frame, bar->number))
      add_sample (samples, chart, series, PIPSUM_RANGE (bar->number, bar->number));
}

static void
sample_all (GArray *samples, const PipsumChart *chart, guint series, gsize most)
{
  const gint64 step = pipsum_lineup_get_step (chart->lineup);
  const gint64 n_steps = (chart->frame.to - chart->frame.from) / step + 1;
  const gint64 n_columns = (gint64) most;
  gsize first = 0;
  const gsize n_rows = pipsum_lineup_find_rows (chart->lineup, chart->frame, &first);

  for (gsize row = first; n_rows <= most && row < first + n_rows; row++)
    {
      const gint64 sum = pipsum_lineup_get_sum (chart->lineup, row);

      add_sample (samples, chart, series, PIPSUM_RANGE (sum, sum));
    }
  for (gint64 column = 0; n_rows > most && column < n_columns; column++)
    {
      const gint64 start = (gint64) ((__int128) n_steps * column / n_columns);
      const gint64 end = (gint64) ((__int128) n_steps * (column + 1) / n_columns);

      add_sample (
          samples, chart, series,
          PIPSUM_RANGE (chart->frame.from + start * step, chart->frame.from + (end - 1) * step));
    }
}

GArray *
pipsum_series_sample (const PipsumChart *chart, guint series, gsize most)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (PipsumSample));

  if (chart->secrets != NULL)
    sample_revealed (samples, chart, series);
  else
    sample_all (samples, chart, series, most);
  return samples;
}

static const PipsumFinding *
get_finding (const Series *self)
{
  return &self->chart->selection->rolls[self->index];
}

/* How much of a bar lies in @subset. A running bar is all in or all out. */
static double
get_share (const Series *self, const PipsumSubset *subset, guint i)
{
  const PipsumRange sums = self->samples[i].sums;
  PipsumRange range;

  if (pipsum_subset_get_range (subset, &range))
    return !pipsum_range_is_empty (pipsum_range_intersect (sums, range));
  return sums.from == sums.to && self->chart->view == PIPSUM_VIEW_EXACTLY
             ? pipsum_subset_get_share (subset, sums.from)
             : pipsum_subset_meets (subset, sums);
}

/* With nothing selected, as in a saved picture, no bar is held back. */
static double
get_lit_share (const Series *self, guint i)
{
  return self->chart->selection != NULL ? get_share (self, get_finding (self)->lit, i) : 1;
}

static gboolean
is_selected (const Series *self, guint i)
{
  return self->chart->selection != NULL && get_lit_share (self, i) > 0;
}

/* The foot of @bar. Any share above 0 shows. */
static PipsumBox
take_share (PipsumBox bar, double share)
{
  const double height = share > 0 ? fmax (1, round (share * bar.height)) : 0;

  return (PipsumBox){ bar.x, bar.y + bar.height - height, bar.width, height };
}

static PipsumBox
take_b (const Series *self, guint i, PipsumBox bar)
{
  const PipsumSubset *b = self->chart->selection != NULL ? get_finding (self)->b : NULL;

  return take_share (bar, b != NULL ? get_share (self, b, i) : 0);
}

static void
outline_b (const Series *self, guint i, PipsumBox bar)
{
  const PipsumCanvas *canvas = self->canvas;
  const PipsumBox part = take_b (self, i, bar);
  const double thickness = round (0.22 * canvas->em);

  if (MIN (part.width, part.height) > 2 * thickness)
    pipsum_canvas_outline_box (canvas, part, 0, thickness,
                               canvas->palette->series[PIPSUM_SERIES_B]);
  else if (part.height > 0)
    pipsum_canvas_fill_box (canvas,
                            (PipsumBox){ part.x, part.y, part.width, MIN (thickness, part.height) },
                            0, canvas->palette->series[PIPSUM_SERIES_B]);
}

static PipsumColour
get_colour (const Series *self, gboolean strong)
{
  const PipsumPalette *palette = self->canvas->palette;

  return pipsum_palette_tint (palette, palette->series[self->index], strong ? 1 : UNSELECTED);
}

static double
get_middle (const Series *self, guint i)
{
  return (pipsum_plot_get_x (self->plot, self->samples[i].sums.from)
          + pipsum_plot_get_x (self->plot, self->samples[i].sums.to))
         / 2;
}

/* A possible sum always shows, however unlikely. */
static PipsumBox
make_bar (const Series *self, guint i, double left, double right)
{
  const double baseline = self->plot->box.y + self->plot->box.height;
  const double top =
      fmin (round (pipsum_plot_get_y (self->plot, self->samples[i].height)), baseline - 1);

  return (PipsumBox){ round (left), top, fmax (1, round (right) - round (left)), baseline - top };
}

static gboolean
skips_sums (const Series *self)
{
  return self->plot->axes.step > 1 && self->plot->axes.n_slots == 0;
}

static PipsumBox
get_bar (const Series *self, guint i)
{
  const guint n_rolls = pipsum_lineup_get_size (self->chart->lineup);
  const double pitch = pipsum_plot_get_pitch (self->plot);
  /* Where only every other sum, or fewer, can occur, the gaps are as wide as the bars. */
  const double share = skips_sums (self) && n_rolls == 1 ? 0.5 : 0.86;
  const double width =
      CLAMP (floor (MIN (pitch * share, pitch - 1) / n_rolls), NARROWEST_BAR, 9 * self->canvas->em);
  const double left = round (get_middle (self, i) + width * (self->index - n_rolls / 2.0));

  /* Bars side by side must not run together when printed in grey. */
  return make_bar (self, i, left, left + width - (n_rolls > 1));
}

/* What stands over a bar: 27/216, the chart's own form, or 27. */
typedef enum
{
  VALUE_FRACTION,
  VALUE_CHANCE,
  VALUE_WAYS,
} Value;

static char *
dup_value (const Series *self, guint i, Value value)
{
  const PipsumRange range = pipsum_range_for_view (self->chart->view, self->samples[i].sums.from);
  g_autoptr (PipsumChance) chance =
      pipsum_distribution_dup_chance (pipsum_lineup_get (self->chart->lineup, self->index), range);

  if (value == VALUE_WAYS)
    return pipsum_readable_chance_count (chance, PIPSUM_MEASURE_WAYS, WAYS_DIGITS);
  return pipsum_readable_chance (chance, value == VALUE_FRACTION ? PIPSUM_FORM_FRACTION
                                                                 : self->chart->form);
}

/* Writes its value over every bar, unless any would touch the next. */
static gboolean
paint_values (const Series *self, Value value)
{
  const PipsumPalette *palette = self->canvas->palette;
  const double room = pipsum_plot_get_pitch (self->plot) - 0.2 * self->canvas->em;
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);
  PipsumTextStyle style = { .xalign = 0.5, .yalign = 1, .scale = 0.9, .bold = TRUE };

  for (guint i = 0; i < self->n_samples; i++)
    {
      g_ptr_array_add (values, dup_value (self, i, value));
      if (pipsum_canvas_measure (self->canvas, style, values->pdata[i]).width > room)
        return FALSE;
    }
  for (guint i = 0; i < self->n_samples; i++)
    {
      const double x = get_middle (self, i);
      const double y = get_bar (self, i).y - 0.1 * self->canvas->em;
      PipsumBox box;

      style.bold = is_selected (self, i);
      style.colour = style.bold ? palette->text : palette->caption;
      box = pipsum_canvas_measure (self->canvas, style, values->pdata[i]);
      /* Keep the grid from striking it through. */
      if (!style.bold)
        pipsum_canvas_fill_box (self->canvas,
                                (PipsumBox){ x + box.x, y + box.y, box.width, box.height }, 0,
                                palette->background);
      pipsum_canvas_write (self->canvas, x, y, style, values->pdata[i]);
    }
  return TRUE;
}

static void
paint_bars (const Series *self)
{
  const PipsumCanvas *canvas = self->canvas;
  const double hairline = pipsum_canvas_get_hairline (canvas);
  const gboolean alone = pipsum_lineup_get_size (self->chart->lineup) == 1;

  for (guint i = 0; i < self->n_samples; i++)
    {
      const PipsumBox bar = get_bar (self, i);
      const gboolean outlined = bar.width >= 8 * hairline;
      const PipsumBox inside = { bar.x + hairline, bar.y + hairline, bar.width - 2 * hairline,
                                 MAX (0, bar.height - hairline) };

      pipsum_canvas_fill_box (canvas, bar, 0, get_colour (self, outlined));
      if (outlined)
        pipsum_canvas_fill_box (canvas, inside, 0, get_colour (self, FALSE));
      if (alone)
        pipsum_canvas_fill_box (canvas, take_b (self, i, bar), 0,
                                pipsum_palette_tint (canvas->palette,
                                                     canvas->palette->series[PIPSUM_SERIES_B],
                                                     UNSELECTED));
      pipsum_canvas_fill_box (canvas, take_share (bar, get_lit_share (self, i)), 0,
                              get_colour (self, TRUE));
      outline_b (self, i, bar);
      if (!alone)
        pipsum_paint_marker (canvas, self->index, bar.x + bar.width / 2, bar.y - 0.5 * canvas->em,
                             MIN (0.65 * canvas->em, 0.9 * bar.width));
    }

  /* Counts say more than percentages while they are small, and the axis has the percentages. */
  if (alone && !self->chart->normal_curve
      && (self->chart->form != PIPSUM_FORM_PERCENT || !paint_values (self, VALUE_FRACTION))
      && !paint_values (self, VALUE_CHANCE) && self->chart->form != PIPSUM_FORM_DECIMAL)
    paint_values (self, VALUE_WAYS);
}

static PipsumBox
get_column (const Series *self, guint i)
{
  const double half = pipsum_plot_get_pitch (self->plot) * (skips_sums (self) ? 0.25 : 0.5);
  const double reach = half < 1 ? pipsum_plot_get_pitch (self->plot) / 2 : half;
  const PipsumRange sums = self->samples[i].sums;

  return make_bar (self, i, pipsum_plot_get_x (self->plot, sums.from) - reach,
                   pipsum_plot_get_x (self->plot, sums.to) + reach);
}

static void
paint_columns (const Series *self)
{
  for (gboolean strong = FALSE; strong <= TRUE; strong++)
    {
      for (guint i = 0; i < self->n_samples; i++)
        {
          const double share = get_lit_share (self, i);

          if (strong ? share > 0 : share < 1)
            pipsum_canvas_trace_box (self->canvas,
                                     take_share (get_column (self, i), strong ? share : 1), 0);
        }
      pipsum_canvas_set_colour (self->canvas, get_colour (self, strong));
      cairo_fill (self->canvas->cr);
    }
  for (guint i = 0;
       self->chart->selection != NULL && self->chart->selection->b != NULL && i < self->n_samples;
       i++)
    outline_b (self, i, get_column (self, i));
}

/* Whether sums that cannot occur leave a gap wide enough to see before sample @i. */
static gboolean
follows_gap (const Series *self, guint i)
{
  const gint64 step =
      pipsum_distribution_get_step (pipsum_lineup_get (self->chart->lineup, self->index));

  return i > 0 && i < self->n_samples && self->chart->view == PIPSUM_VIEW_EXACTLY
         && (self->plot->axes.n_slots == 0
             || pipsum_lineup_find_rows (
                    self->chart->lineup,
                    PIPSUM_RANGE (self->samples[i - 1].sums.to, self->samples[i].sums.from), NULL)
                    > 2)
         && self->samples[i].sums.from - self->samples[i - 1].sums.to
                > MAX (step, self->plot->axes.step)
         && get_middle (self, i) - get_middle (self, i - 1) > self->canvas->em / 2;
}

static void
paint_line (const Series *self)
{
  const PipsumCanvas *canvas = self->canvas;
  const guint n_rolls = pipsum_lineup_get_size (self->chart->lineup);
  /* Each roll takes its turn along the line, so equal rolls do not hide each other's markers. */
  const double spacing = MAX (n_rolls, 3) * 1.2 * canvas->em;
  double next = self->plot->box.x + spacing * self->index / n_rolls;

  cairo_save (canvas->cr);
  pipsum_set_series_line (canvas, self->index);
  for (guint i = 0; i < self->n_samples; i++)
    {
      if (follows_gap (self, i))
        cairo_new_sub_path (canvas->cr);
      cairo_line_to (canvas->cr, get_middle (self, i),
                     pipsum_plot_get_y (self->plot, self->samples[i].height));
    }
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);

  for (guint i = 0; i < self->n_samples; i++)
    {
      const double x = get_middle (self, i);
      /* A point with no line to show it needs its marker. Those of equal rolls stand side by side.
       */
      const gboolean apart =
          self->n_samples <= 2 || follows_gap (self, i) || follows_gap (self, i + 1);
      const double shift = apart ? 0.5 * canvas->em * (self->index - (n_rolls - 1) / 2.0) : 0;

      if (x < next && !apart)
        continue;
      pipsum_paint_marker (canvas, self->index, x + shift,
                           pipsum_plot_get_y (self->plot, self->samples[i].height),
                           0.7 * canvas->em);
      next += spacing * (floor ((x - next) / spacing) + 1);
    }
}

void
pipsum_series_paint (const PipsumChart *chart, guint series, const GArray *samples, PipsumLook look,
                     const PipsumCanvas *canvas, const PipsumPlot *plot)
{
  const Series self = { chart,       canvas, plot, series, (const PipsumSample *) samples->data,
                        samples->len };

  if (look == PIPSUM_LOOK_BARS)
    paint_bars (&self);
  else if (look == PIPSUM_LOOK_COLUMNS)
    paint_columns (&self);
  else
    paint_line (&self);
}
