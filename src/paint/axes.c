#include "paint/axes.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/number/readable.h"

/* Up to this many steps, every bar is readable with the gaps left in. */
#define FEW_STEPS 24
#define LABEL_GAP 0.4

gint64
pipsum_round_stride (double least)
{
  gint64 power = 1;

  while (5 * (double) power < least)
    power *= 10;
  if ((double) power >= least)
    return power;
  return 2 * (double) power >= least ? 2 * power : 5 * power;
}

double
pipsum_axis_paint_level (const PipsumCanvas *canvas, PipsumBox box, double y, const char *label,
                         gboolean base)
{
  const PipsumTextStyle style = { canvas->palette->caption, 1, 0.5 };

  if (box.width <= 0)
    return pipsum_canvas_measure (canvas, style, label).width;
  pipsum_canvas_fill_box (
      canvas, (PipsumBox){ box.x, round (y), box.width, pipsum_canvas_get_hairline (canvas) }, 0,
      base ? style.colour : canvas->palette->grid);
  return pipsum_canvas_write (canvas, box.x - 0.5 * canvas->em, round (y), style, label).width;
}

void
pipsum_axis_paint_tick (const PipsumCanvas *canvas, PipsumBox box, double x, const char *label)
{
  const double baseline = box.y + box.height;

  pipsum_canvas_fill_box (
      canvas,
      (PipsumBox){ floor (x), baseline, pipsum_canvas_get_hairline (canvas), 0.3 * canvas->em }, 0,
      canvas->palette->caption);
  pipsum_canvas_write (canvas, x, baseline + 0.25 * canvas->line,
                       (PipsumTextStyle){ canvas->palette->text, 0.5 }, label);
}

static gboolean
has_wide_gaps (const PipsumDistribution *distribution)
{
  const PipsumRange span = pipsum_distribution_get_span (distribution);
  const gint64 n_steps = (span.to - span.from) / pipsum_distribution_get_step (distribution);

  return n_steps > FEW_STEPS
         && 2 * n_steps >= 3 * (gint64) pipsum_distribution_get_n_rows (distribution);
}

void
pipsum_axes_close_gaps (PipsumAxes *self, const PipsumLineup *lineup)
{
  gsize first = 0;
  const gsize n_rows = pipsum_lineup_find_rows (lineup, self->frame, &first);
  gboolean wide = FALSE;

  for (guint i = 0; i < pipsum_lineup_get_size (lineup); i++)
    wide = wide || has_wide_gaps (pipsum_lineup_get (lineup, i));
  self->n_slots = wide && !self->scale.mean && n_rows <= PIPSUM_MAX_SLOTS ? n_rows : 0;
  for (guint i = 0; i < self->n_slots; i++)
    self->slots[i] = pipsum_lineup_get_sum (lineup, first + i);
}

char *
pipsum_axes_dup_caption (const PipsumAxes *self, const char *subject)
{
  /* Translators: under a chart whose bars stand side by side, as for 20, 24, 25, 30 and 36. */
  return self->n_slots > 0 ? g_strdup_printf (_ ("%s (possible values only)"), subject)
                           : g_strdup (subject);
}

/* Of the labels at the ends of the frame and next to them, where a mean has its decimals. */
static double
measure_labels (const PipsumAxes *axes, const PipsumCanvas *canvas)
{
  const PipsumRange frame = axes->frame;
  const gint64 samples[] = { frame.from, MIN (frame.from + axes->step, frame.to),
                             MAX (frame.to - axes->step, frame.from), frame.to };
  double widest = 0;

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *label = pipsum_scale_dup_score (axes->scale, samples[i]);

      widest = fmax (
          widest, pipsum_canvas_measure (canvas, (PipsumTextStyle){ .bold = TRUE }, label).width);
    }
  return widest;
}

/* How many slots a label needs, if they share @width. */
static guint
count_slots_per_label (const PipsumAxes *axes, const PipsumCanvas *canvas, double width)
{
  return (guint) ceil ((measure_labels (axes, canvas) + LABEL_GAP * canvas->em) * axes->n_slots
                       / MAX (width, 1));
}

static void
choose_edges (PipsumPlot *self)
{
  const PipsumAxes *axes = &self->axes;
  const double width = (double) (axes->frame.to - axes->frame.from);
  /* The axis of a mean holds still as its bars narrow: half a step of one d6 is a tenth of it. */
  const double margin =
      fmax ((double) axes->step / 2, axes->scale.mean ? width / 10 : 0) + width / 200;

  self->left = axes->n_slots > 0 ? -0.6 : -margin;
  self->right = axes->n_slots > 0 ? axes->n_slots - 0.4 : width + margin;
}

static void
choose_height_ticks (PipsumPlot *self, double n_ticks)
{
  /* Rounding in a logarithm must not push 100% up to the next tick. */
  const double highest = (isfinite (self->axes.highest) ? self->axes.highest : 0) - 1e-9;

  if (self->axes.log_scale)
    {
      const double lowest = MIN (self->axes.lowest, highest) - 0.05;

      self->stride = pipsum_round_stride ((highest - lowest) / n_ticks);
      self->first = self->stride * (gint64) floor (lowest / (double) self->stride);
      self->last = self->stride * (gint64) ceil (highest / (double) self->stride);
    }
  else
    {
      double top;

      self->exponent = (gint64) floor (highest) - 2;
      top = pow (10, highest - (double) self->exponent);
      self->stride = pipsum_round_stride (top / n_ticks);
      self->last = self->stride * (gint64) ceil (top / (double) self->stride);
    }
}

static char *
dup_height_label (const PipsumPlot *self, gint64 tick)
{
  g_autofree char *digits = g_strdup_printf ("%" G_GINT64_FORMAT, self->axes.log_scale ? 1 : tick);
  PipsumDecimal value = { FALSE, digits,
                          self->axes.log_scale ? tick
                                               : self->exponent + (gint64) strlen (digits) - 1 };

  if (self->axes.log_scale && self->first < (self->axes.decimals ? -4 : -6))
    return tick == 0 ? g_strdup ("1") : pipsum_readable_power (tick);

  for (gsize length = strlen (digits); length > 0 && digits[length - 1] == '0'; length--)
    digits[length - 1] = '\0';
  if (digits[0] == '\0')
    value.exponent = 0;
  return self->axes.decimals ? pipsum_readable_decimal (&value, 0)
                             : pipsum_readable_percent (&value);
}

PipsumPlot
pipsum_plot_fit (const PipsumCanvas *canvas, PipsumBox area, const PipsumAxes *axes)
{
  PipsumPlot self = { *axes, .n_lines = 1 };
  double below;

  self.axes.scale.divisor = MAX (axes->scale.divisor, 1);
  if (axes->n_slots > 0 && count_slots_per_label (axes, canvas, area.width - 4 * canvas->em) > 1)
    self.n_lines = 2;
  below = (self.n_lines + (axes->caption != NULL) + 0.3) * canvas->line;
  choose_edges (&self);
  self.box.y = round (area.y + 0.6 * canvas->line);
  self.box.height = MAX (1, round (area.y + area.height - below - self.box.y));
  choose_height_ticks (&self, CLAMP (self.box.height / (2.2 * canvas->line), 2, 8));
  self.box.x = round (area.x + pipsum_plot_paint_heights (&self, canvas) + 0.5 * canvas->em);
  self.box.width = MAX (1, round (area.x + area.width - self.box.x));
  return self;
}

static double
get_x (const PipsumPlot *self, double offset)
{
  return self->box.x + self->box.width * (offset - self->left) / (self->right - self->left);
}

double
pipsum_plot_get_x (const PipsumPlot *self, gint64 sum)
{
  guint slot = 0;

  while (slot + 1 < self->axes.n_slots && self->axes.slots[slot] < sum)
    slot++;
  return get_x (self, (double) (self->axes.n_slots > 0 ? slot : sum - self->axes.frame.from));
}

double
pipsum_plot_get_sum (const PipsumPlot *self, double x)
{
  const double offset =
      self->left + (x - self->box.x) / self->box.width * (self->right - self->left);

  if (self->axes.n_slots == 0)
    return (double) self->axes.frame.from + offset;
  return (double) self->axes.slots[lround (fmin (fmax (offset, 0), self->axes.n_slots - 1))];
}

static double
get_tick_y (const PipsumPlot *self, double tick)
{
  const double share = (tick - (double) self->first) / (double) (self->last - self->first);

  return self->box.y + self->box.height * (1 - CLAMP (share, 0, 2));
}

double
pipsum_plot_get_y (const PipsumPlot *self, double log_height)
{
  const double tick =
      self->axes.log_scale ? log_height : pow (10, log_height - (double) self->exponent);

  return get_tick_y (self,
                     (double) self->first + (tick - (double) self->first) * (1 - self->axes.sunk));
}

double
pipsum_plot_get_pitch (const PipsumPlot *self)
{
  return self->box.width * (double) (self->axes.n_slots > 0 ? 1 : self->axes.step)
         / (self->right - self->left);
}

double
pipsum_plot_paint_heights (const PipsumPlot *self, const PipsumCanvas *canvas)
{
  double widest = 0;

  if (self->axes.bare)
    return pipsum_axis_paint_level (canvas, self->box, get_tick_y (self, (double) self->first), "",
                                    TRUE);
  for (gint64 tick = self->first; tick <= self->last; tick += self->stride)
    {
      g_autofree char *label = dup_height_label (self, tick);

      /* A squat chart has room to name its top alone. */
      if (tick != self->last
          && self->box.height * (double) self->stride
                 < 0.8 * canvas->line * (double) (self->last - self->first))
        label[0] = '\0';
      widest = fmax (widest,
                     pipsum_axis_paint_level (canvas, self->box, get_tick_y (self, (double) tick),
                                              label, tick == self->first));
    }
  return widest;
}

/* One on a lower @line has a stroke up to its bar. */
static void
label_bar (const PipsumPlot *self, const PipsumCanvas *canvas, gint64 sum, guint line)
{
  const PipsumTextStyle style = { canvas->palette->text, 0.5,
                                  .bold = pipsum_range_contains (self->axes.emphasis, sum) };
  const double baseline = self->box.y + self->box.height;
  const double x = pipsum_plot_get_x (self, sum);
  g_autofree char *label = pipsum_scale_dup_score (self->axes.scale, sum);
  const double half = pipsum_canvas_measure (canvas, style, label).width / 2;

  if (line > 0)
    pipsum_canvas_fill_box (canvas,
                            (PipsumBox){ floor (x), baseline, pipsum_canvas_get_hairline (canvas),
                                         (line + 0.25) * canvas->line },
                            0, canvas->palette->grid);
  pipsum_canvas_write (canvas, fmin (x, canvas->width - half),
                       baseline + (line + 0.25) * canvas->line, style, label);
}

/* Labels take turns on the lines, and only then are some left out. */
static void
label_slots (const PipsumPlot *self, const PipsumCanvas *canvas)
{
  const guint needed = count_slots_per_label (&self->axes, canvas, self->box.width);
  const guint stride = (needed + self->n_lines - 1) / self->n_lines;

  for (guint i = 0; i < self->axes.n_slots; i += stride)
    label_bar (self, canvas, self->axes.slots[i], i / stride % self->n_lines);
}

/* These need not be possible sums, and among means they can be tenths or less. */
static void
label_round_numbers (const PipsumPlot *self, const PipsumCanvas *canvas, double widest)
{
  const PipsumAxes *axes = &self->axes;
  const double least = (widest + 1.2 * canvas->em) / self->box.width * (self->right - self->left)
                       / (double) axes->scale.divisor;
  const PipsumScale decimals = { axes->scale.mean && least < 1
                                     ? llround (pow (10, ceil (-log10 (least))))
                                     : 1 };
  const gint64 stride = pipsum_round_stride (least * (double) decimals.divisor);
  const PipsumRange ticks = pipsum_scale_convert (axes->scale, axes->frame, decimals);

  for (gint64 tick = ticks.from + (stride - ticks.from % stride) % stride; tick <= ticks.to;
       tick += stride)
    {
      const double sum = (double) tick / (double) decimals.divisor * (double) axes->scale.divisor;
      const double x = get_x (self, sum - (double) axes->frame.from);
      g_autofree char *label = pipsum_scale_dup_score (decimals, tick);

      if (x >= widest / 2 && x + widest / 2 <= canvas->width)
        pipsum_axis_paint_tick (canvas, self->box, x, label);
    }
}

static void
paint_sums (const PipsumPlot *self, const PipsumCanvas *canvas)
{
  const double widest = measure_labels (&self->axes, canvas);

  if (self->axes.n_slots > 0)
    label_slots (self, canvas);
  else if (pipsum_plot_get_pitch (self) < widest + LABEL_GAP * canvas->em)
    label_round_numbers (self, canvas, widest);
  else
    for (gint64 sum = self->axes.frame.from; sum <= self->axes.frame.to; sum += self->axes.step)
      label_bar (self, canvas, sum, 0);
}

void
pipsum_plot_paint_scores (const PipsumPlot *self, const PipsumCanvas *canvas)
{
  const PipsumTextStyle style = { canvas->palette->caption, 0.5, 0.5 };

  paint_sums (self, canvas);
  if (self->axes.caption != NULL)
    pipsum_canvas_write (canvas, self->box.x + self->box.width / 2,
                         self->box.y + self->box.height + (self->n_lines + 0.75) * canvas->line,
                         style, self->axes.caption);
}

void
pipsum_plot_paint_axes (const PipsumPlot *self, const PipsumCanvas *canvas)
{
  pipsum_plot_paint_heights (self, canvas);
  pipsum_plot_paint_scores (self, canvas);
}
