#include "pixels.h"

Pixels
pixels_start (int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  Pixels self;

  pipsum_canvas_init_paper (&self.canvas, cairo_create (surface), width, height, 14);
  pipsum_canvas_set_colour (&self.canvas, self.canvas.palette->background);
  cairo_paint (self.canvas.cr);
  cairo_surface_destroy (surface);
  return self;
}

void
pixels_clear (Pixels *self)
{
  g_assert_cmpint (cairo_status (self->canvas.cr), ==, CAIRO_STATUS_SUCCESS);
  pipsum_canvas_clear (&self->canvas);
  cairo_destroy (self->canvas.cr);
}

PipsumColour
pixels_read (const Pixels *self, double x, double y)
{
  cairo_surface_t *surface = cairo_get_target (self->canvas.cr);
  const guint32 *all = (const guint32 *) cairo_image_surface_get_data (surface);
  guint32 pixel;

  g_assert_true (x >= 0 && x < self->canvas.width && y >= 0 && y < self->canvas.height);
  cairo_surface_flush (surface);
  pixel = all[(int) y * cairo_image_surface_get_width (surface) + (int) x];
  return (PipsumColour){ (pixel >> 16 & 0xff) / 255.0, (pixel >> 8 & 0xff) / 255.0,
                         (pixel & 0xff) / 255.0 };
}

double
pixels_share (const Pixels *self, PipsumBox box, gboolean (*test) (PipsumColour colour))
{
  int passed = 0;

  for (int y = 0; y < (int) box.height; y++)
    for (int x = 0; x < (int) box.width; x++)
      passed += test (pixels_read (self, box.x + x, box.y + y));
  return (double) passed / ((int) box.width * (int) box.height);
}
