#include "paint/canvas.h"

#include <math.h>

#define SMALLEST_SCALE 0.62

void
pipsum_canvas_init (PipsumCanvas *self, cairo_t *cr, double width, double height,
                    PangoContext *context, double em, const PipsumPalette *palette)
{
  *self = (PipsumCanvas){ cr, palette, width, height, em };
  self->font = pango_font_description_copy (pango_context_get_font_description (context));
  self->layout = pango_layout_new (context);
  pango_layout_set_wrap (self->layout, PANGO_WRAP_WORD_CHAR);
  self->line = pipsum_canvas_measure (self, (PipsumTextStyle){ 0 }, "0").height;
}

void
pipsum_canvas_init_paper (PipsumCanvas *self, cairo_t *cr, double width, double height, double em)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");
  PangoContext *context = pango_cairo_create_context (cr);
  cairo_font_options_t *options = cairo_font_options_create ();

  /* Paper has no pixels to hint to, and a picture may be shown on any screen. */
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);
  pango_context_set_font_description (context, font);
  pipsum_canvas_init (self, cr, width, height, context, em, pipsum_palette_get (FALSE, FALSE));
  g_object_unref (context);
}

void
pipsum_canvas_clear (PipsumCanvas *self)
{
  g_clear_object (&self->layout);
  g_clear_pointer (&self->font, pango_font_description_free);
}

PipsumBox
pipsum_canvas_measure (const PipsumCanvas *self, PipsumTextStyle style, const char *text)
{
  PangoRectangle extents;

  pango_font_description_set_absolute_size (
      self->font, self->em * (style.scale > 0 ? style.scale : 1) * PANGO_SCALE);
  pango_font_description_set_weight (self->font,
                                     style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (self->layout, self->font);
  pango_layout_set_width (self->layout, style.wrap > 0 ? pango_units_from_double (style.wrap) : -1);
  pango_layout_set_text (self->layout, text, -1);
  pango_layout_get_pixel_extents (self->layout, NULL, &extents);
  return (PipsumBox){ -style.xalign * extents.width, -style.yalign * extents.height, extents.width,
                      extents.height };
}

PipsumBox
pipsum_canvas_write (const PipsumCanvas *self, double x, double y, PipsumTextStyle style,
                     const char *text)
{
  PipsumBox box = pipsum_canvas_measure (self, style, text);

  box.x = round (box.x + x);
  box.y = round (box.y + y);
  pipsum_canvas_set_colour (self, style.colour);
  cairo_move_to (self->cr, box.x, box.y);
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
  if (self->on_written != NULL)
    self->on_written (self, box);
  return box;
}

gboolean
pipsum_canvas_write_inside (const PipsumCanvas *self, PipsumBox box, PipsumTextStyle style,
                            const char *text)
{
  const PipsumBox natural = pipsum_canvas_measure (self, style, text);
  /* Digits fill about two thirds of the height of a line. */
  const double room = MIN (0.9 * box.width / natural.width, 1.15 * box.height / natural.height);

  /* Few distinct sizes keep the font cache small. */
  style.scale = style.scale > 0 ? style.scale : 1;
  if (room < 1)
    style.scale = floor (style.scale * room * 16) / 16;
  if (style.scale < SMALLEST_SCALE)
    return FALSE;
  style.xalign = style.yalign = 0.5;
  pipsum_canvas_write (self, box.x + box.width / 2, box.y + box.height / 2, style, text);
  return TRUE;
}

void
pipsum_canvas_set_colour (const PipsumCanvas *self, PipsumColour colour)
{
  cairo_set_source_rgb (self->cr, colour.red, colour.green, colour.blue);
}

void
pipsum_canvas_trace_box (const PipsumCanvas *self, PipsumBox box, double radius)
{
  const double r = MIN (radius, MIN (box.width, box.height) / 2);

  if (r < 1)
    {
      cairo_rectangle (self->cr, box.x, box.y, box.width, box.height);
      return;
    }
  cairo_new_sub_path (self->cr);
  cairo_arc (self->cr, box.x + box.width - r, box.y + r, r, -G_PI_2, 0);
  cairo_arc (self->cr, box.x + box.width - r, box.y + box.height - r, r, 0, G_PI_2);
  cairo_arc (self->cr, box.x + r, box.y + box.height - r, r, G_PI_2, G_PI);
  cairo_arc (self->cr, box.x + r, box.y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (self->cr);
}

void
pipsum_canvas_fill_box (const PipsumCanvas *self, PipsumBox box, double radius, PipsumColour colour)
{
  pipsum_canvas_set_colour (self, colour);
  pipsum_canvas_trace_box (self, box, radius);
  cairo_fill (self->cr);
}

void
pipsum_canvas_outline_box (const PipsumCanvas *self, PipsumBox box, double radius, double thickness,
                           PipsumColour colour)
{
  const PipsumBox middle = { box.x + thickness / 2, box.y + thickness / 2, box.width - thickness,
                             box.height - thickness };

  pipsum_canvas_set_colour (self, colour);
  pipsum_canvas_trace_box (self, middle, radius);
  cairo_set_line_width (self->cr, thickness);
  cairo_stroke (self->cr);
}

double
pipsum_canvas_get_hairline (const PipsumCanvas *self)
{
  return MAX (1, floor (self->em / 14));
}
