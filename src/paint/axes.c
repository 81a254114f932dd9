#include "paint/axes.h"

#include <math.h>

#include "core/number/readable.h"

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
  const double margin =
      (double) axes->step / 2 + (double) (axes->frame.to - axes->frame.from) / 200;
  const double below = (axes->caption != NULL ? 2.3 : 1.3) * canvas->line;
  PipsumPlot self = { *axes, .left = -margin,
                      .right = (double) (axes->frame.to - axes->frame.from) + margin };

  self.box.y = round (area.y + 0.6 * canvas->line);
  self.box.height = MAX (1, round (area.y + area.height - below - self.box.y));
  choose_height_ticks (&self, CLAMP (self.box.height / (2.2 * canvas->line), 2, 8));
  self.box.x = round (area.x + pipsum_plot_paint_heights (&self, canvas) + 0.5 * canvas->em);
  self.box.width = MAX (1, round (area.x + area.width - self.box.x));
  return self;
}

double
pipsum_plot_get_x (const PipsumPlot *self, gint64 sum)
{
  return self->box.x
         + self->box.width * ((double) (sum - self->axes.frame.from) - self->left)
               / (self->right - self->left);
}

double
pipsum_plot_get_sum (const PipsumPlot *self, double x)
{
  return (double) self->axes.frame.from + self->left
         + (x - self->box.x) / self->box.width * (self->right - self->left);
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
  return get_tick_y (self, self->axes.log_scale ? log_height
                                                : pow (10, log_height - (double) self->exponent));
}

double
pipsum_plot_get_pitch (const PipsumPlot *self)
{
  return self->box.width * (double) self->axes.step / (self->right - self->left);
}

double
pipsum_plot_paint_heights (const PipsumPlot *self, const PipsumCanvas *canvas)
{
  double widest = 0;

  for (gint64 tick = self->first; tick <= self->last; tick += self->stride)
    {
      g_autofree char *label = dup_height_label (self, tick);

      widest = fmax (widest,
                     pipsum_axis_paint_level (canvas, self->box, get_tick_y (self, (double) tick),
                                              label, tick == self->first));
    }
  return widest;
}

static double
measure_sum_label (const PipsumCanvas *canvas, gint64 sum)
{
  g_autofree char *label = pipsum_readable_sum (sum);

  return pipsum_canvas_measure (canvas, (PipsumTextStyle){ .bold = TRUE }, label).width;
}

static void
paint_sums (const PipsumPlot *self, const PipsumCanvas *canvas)
{
  const PipsumRange frame = self->axes.frame;
  const double first_width = measure_sum_label (canvas, frame.from);
  const double last_width = measure_sum_label (canvas, frame.to);
  const double widest = MAX (first_width, last_width);
  const double pitch = pipsum_plot_get_pitch (self);
  /* Every bar has its label if there is room, and otherwise round numbers do. */
  const gboolean every_bar = pitch >= widest + 0.4 * canvas->em;
  const gint64 stride =
      every_bar
          ? self->axes.step
          : pipsum_round_stride ((widest + 1.2 * canvas->em) / pitch * (double) self->axes.step);
  const double baseline = self->box.y + self->box.height;

  for (gint64 sum = every_bar ? frame.from : frame.from + (stride - frame.from % stride) % stride;
       sum <= frame.to; sum += stride)
    {
      const gboolean bold = pipsum_range_contains (self->axes.emphasis, sum);
      const double x = pipsum_plot_get_x (self, sum);
      g_autofree char *label = pipsum_readable_sum (sum);

      if (every_bar)
        pipsum_canvas_write (canvas, x, baseline + 0.25 * canvas->line,
                             (PipsumTextStyle){ canvas->palette->text, 0.5, .bold = bold }, label);
      else if (x >= widest / 2 && x + widest / 2 <= canvas->width)
        pipsum_axis_paint_tick (canvas, self->box, x, label);
    }
}

void
pipsum_plot_paint_axes (const PipsumPlot *self, const PipsumCanvas *canvas)
{
  const PipsumTextStyle style = { canvas->palette->caption, 0.5, 0.5 };

  pipsum_plot_paint_heights (self, canvas);
  paint_sums (self, canvas);
  if (self->axes.caption != NULL)
    pipsum_canvas_write (canvas, self->box.x + self->box.width / 2,
                         self->box.y + self->box.height + 1.75 * canvas->line, style,
                         self->axes.caption);
}
