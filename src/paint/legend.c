#include "paint/legend.h"

#include <math.h>

#include "core/query/secrets.h"

void
pipsum_paint_marker (const PipsumCanvas *canvas, guint series, double x, double y, double size)
{
  /* Circle, square, triangle, diamond, upturned triangle and star, of about equal weight. */
  static const struct
  {
    int corners;
    double turn;
    double radius;
    double waist;
  } shapes[PIPSUM_MAX_ROLLS] = {
    { 0, 0, 0.5, 1 },  { 4, 0.125, 0.62, 1 }, { 3, 0, 0.68, 1 },
    { 4, 0, 0.64, 1 }, { 3, 0.5, 0.68, 1 },   { 10, 0, 0.74, 0.48 },
  };
  const double radius = shapes[series].radius * size;
  cairo_t *cr = canvas->cr;

  cairo_save (cr);
  cairo_new_path (cr);
  if (shapes[series].corners == 0)
    cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  for (int i = 0; i < shapes[series].corners; i++)
    {
      const double angle = 2 * G_PI * (shapes[series].turn + (double) i / shapes[series].corners);
      const double reach = i % 2 == 1 ? radius * shapes[series].waist : radius;

      cairo_line_to (cr, x + reach * sin (angle), y - reach * cos (angle));
    }
  cairo_close_path (cr);

  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_line_width (cr, 2 * pipsum_canvas_get_hairline (canvas));
  pipsum_canvas_set_colour (canvas, canvas->palette->background);
  cairo_stroke_preserve (cr);
  pipsum_canvas_set_colour (canvas, canvas->palette->series[series]);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
pipsum_set_series_line (const PipsumCanvas *canvas, guint series)
{
  /* In ems. Only the first is solid, so a line that lies on another lets it show through. */
  static const double patterns[PIPSUM_MAX_ROLLS][4] = {
    { 0 },
    { 0.7, 0.5, 0.7, 0.5 },
    { 0.2, 0.5, 0.2, 0.5 },
    { 0.8, 0.4, 0.2, 0.5 },
    { 0.4, 1.3, 0.4, 1.3 },
    { 0.2, 0.3, 0.2, 1.6 },
  };
  double dashes[4];

  for (guint i = 0; i < G_N_ELEMENTS (dashes); i++)
    dashes[i] = patterns[series][i] * canvas->em;
  pipsum_canvas_set_colour (canvas, canvas->palette->series[series]);
  cairo_set_line_width (canvas->cr, 0.18 * canvas->em);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (canvas->cr, dashes, series == 0 ? 0 : 4, 0);
}

double
pipsum_paint_legend (const PipsumCanvas *canvas, PipsumBox area, const char *const *labels,
                     PipsumKeyFunc paint_key, gconstpointer data)
{
  const double key_width = round (2 * canvas->em);
  const double indent = key_width + 0.4 * canvas->em;
  const double pitch = round (1.1 * canvas->line);
  const PipsumTextStyle style = { canvas->palette->text, .yalign = 0.5, .bold = TRUE,
                                  .wrap = MAX (area.width - indent, 8 * canvas->em) };
  double x = area.x;
  double y = area.y;
  double bottom = y + pitch;

  for (guint i = 0; labels[i] != NULL; i++)
    {
      const PipsumBox label = pipsum_canvas_measure (canvas, style, labels[i]);
      const double height = pitch * pango_layout_get_line_count (canvas->layout);

      if (x > area.x && x + indent + label.width > area.x + area.width)
        {
          x = area.x;
          y = bottom;
        }
      cairo_save (canvas->cr);
      paint_key (canvas, i, (PipsumBox){ x, y, key_width, pitch }, data);
      cairo_restore (canvas->cr);
      pipsum_canvas_write (canvas, x + indent, y + height / 2, style, labels[i]);
      x = round (x + indent + label.width + canvas->em);
      bottom = MAX (bottom, y + height);
    }
  return bottom - area.y;
}

void
pipsum_paint_cover (const PipsumCanvas *canvas, double x, double y)
{
  const PipsumPalette *palette = canvas->palette;
  const double half = round (1.2 * canvas->em);

  pipsum_canvas_fill_box (canvas,
                          (PipsumBox){ round (x) - half, round (y) - half, 2 * half, 2 * half },
                          half / 3, pipsum_palette_tint (palette, palette->series[0], 0.2));
  pipsum_canvas_write (canvas, x, y, (PipsumTextStyle){ palette->text, 0.5, 0.5, 1.7, TRUE },
                       PIPSUM_HIDDEN);
}
