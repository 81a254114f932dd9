#include "paint/algorithm/strip.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/number/readable.h"

#define LEAST_ZOOM 0.7
#define MOST_ZOOM 2.25
/* A diagram is shrunk this far before it is folded. */
#define LEAST_WHOLE_ZOOM 0.8
/* A folded diagram grows with a canvas of more ems than this. */
#define ORDINARY_EMS 58
#define DOTS_EMS 0.9

static double
count (PipsumRange range)
{
  return (double) (range.to - range.from + 1);
}

PipsumCanvas
pipsum_strip_zoom (const PipsumCanvas *canvas, const PipsumStripPlan *plan, double height)
{
  const double ems = canvas->width / canvas->em;
  const double whole = ems / (plan->margin + count (plan->all) * plan->pitch + 0.1);
  const double lit = ems / (plan->margin + 2 * DOTS_EMS + count (plan->lit) * plan->pitch + 0.1);
  const double across = whole >= LEAST_WHOLE_ZOOM ? whole : MIN (lit, MAX (1, ems / ORDINARY_EMS));
  const double down = canvas->height / canvas->em / height;
  /* Few distinct sizes keep the font cache small. */
  const double zoom = CLAMP (floor (MIN (across, down) * 20) / 20, LEAST_ZOOM, MOST_ZOOM);
  PipsumCanvas zoomed = *canvas;

  zoomed.em *= zoom;
  zoomed.line *= zoom;
  return zoomed;
}

/* It turns like a page, so that the columns do not slide at every step. */
static PipsumRange
choose_shown (const PipsumStripPlan *plan, gint64 room)
{
  const gint64 stride = MAX (1, room - (gint64) count (plan->lit) + 1);
  gint64 first = plan->all.from + MAX (0, plan->lit.from - plan->all.from) / stride * stride;

  first = CLAMP (first, plan->focus - room + 1, plan->focus);
  first = CLAMP (first, plan->all.from, plan->all.to - room + 1);
  return PIPSUM_RANGE (first, first + room - 1);
}

PipsumStrip
pipsum_strip_fit (const PipsumCanvas *canvas, const PipsumStripPlan *plan, double centre)
{
  PipsumStrip self = { plan->all, plan->all, .pitch = MAX (1, floor (plan->pitch * canvas->em)),
                       .gap = round (0.2 * canvas->em), .margin = plan->margin * canvas->em };
  double left = self.margin;
  double right = canvas->width;
  double width;

  if (count (plan->all) * self.pitch > right - left && count (plan->all) > 1)
    {
      left += DOTS_EMS * canvas->em;
      right -= DOTS_EMS * canvas->em;
      self.shown = choose_shown (plan, MAX (1, (gint64) ((right - left) / self.pitch)));
    }
  width = count (self.shown) * self.pitch;
  self.x = round (MAX (left, MIN (centre - width / 2, right - width)));
  if (centre == canvas->width / 2 && pipsum_range_equal (self.shown, self.all))
    self.margin = self.x = MAX (self.x, round ((canvas->width + self.margin - width) / 2));
  return self;
}

PipsumBox
pipsum_strip_get_box (const PipsumStrip *self, gint64 column, double y, double height)
{
  const double x =
      self->x + (double) (MIN (column, self->shown.to + 1) - self->shown.from) * self->pitch;

  if (column < self->shown.from)
    return (PipsumBox){ self->x - 2 * self->gap, round (y), 0, round (height) };
  if (column > self->shown.to)
    return (PipsumBox){ x + 2 * self->gap, round (y), 0, round (height) };
  return (PipsumBox){ x, round (y), self->pitch - self->gap, round (height) };
}

void
pipsum_strip_paint_name (const PipsumStrip *self, const PipsumCanvas *canvas, double y,
                         const char *name, gboolean bold)
{
  const double right = self->margin - 0.3 * canvas->em;
  PipsumTextStyle style = { canvas->palette->text, 1, 0.5, 0.9, bold };

  while (style.scale > 0.7 && pipsum_canvas_measure (canvas, style, name).width > right)
    style.scale -= 0.05;
  pipsum_canvas_write (canvas, right, y, style, name);
}

static void
paint_dots (const PipsumCanvas *canvas, double x, double y)
{
  pipsum_canvas_set_colour (canvas, canvas->palette->caption);
  for (int i = -1; i <= 1; i++)
    {
      cairo_arc (canvas->cr, x + i * 0.27 * canvas->em, y, 0.09 * canvas->em, 0, 2 * G_PI);
      cairo_fill (canvas->cr);
    }
}

void
pipsum_strip_paint_dots (const PipsumStrip *self, const PipsumCanvas *canvas, double y,
                         PipsumRange columns)
{
  const double half = DOTS_EMS * canvas->em / 2;

  if (columns.from < self->shown.from)
    paint_dots (canvas, self->x - self->gap - half, y);
  if (columns.to > self->shown.to)
    paint_dots (canvas, self->x + count (self->shown) * self->pitch + half, y);
}

void
pipsum_strip_paint_sums (const PipsumStrip *self, const PipsumCanvas *canvas, double y, gint64 bold)
{
  pipsum_strip_paint_name (self, canvas, y, _ ("Sum"), FALSE);
  for (gint64 sum = self->shown.from; sum <= self->shown.to; sum++)
    {
      const PipsumBox box = pipsum_strip_get_box (self, sum, y, 0);
      const PipsumColour colour = sum == bold ? canvas->palette->text : canvas->palette->caption;
      g_autofree char *label = pipsum_readable_sum (sum);

      pipsum_canvas_write (canvas, box.x + box.width / 2, y,
                           (PipsumTextStyle){ colour, 0.5, 0.5, 0.95, sum == bold }, label);
    }
}
