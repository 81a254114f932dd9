#include "paint/render.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

#include "core/base/error.h"

/* In points, or in pairs of pixels for a PNG. */
#define PICTURE_WIDTH 900
#define PICTURE_HEIGHT 560
#define PICTURE_EM 16
#define PNG_SCALE 2

gboolean
pipsum_image_format_from_path (const char *path, PipsumImageFormat *format)
{
  static const char *const suffixes[] = {
    [PIPSUM_IMAGE_PNG] = ".png", [PIPSUM_IMAGE_SVG] = ".svg", [PIPSUM_IMAGE_PDF] = ".pdf"
  };
  const char *dot = strrchr (path, '.');

  for (guint i = 0; dot != NULL && i < G_N_ELEMENTS (suffixes); i++)
    if (g_ascii_strcasecmp (dot, suffixes[i]) == 0)
      {
        *format = i;
        return TRUE;
      }
  return FALSE;
}

static cairo_status_t
collect (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Takes @cr and @bytes, to which its surface writes. */
static GBytes *
finish (cairo_t *cr, GByteArray *bytes, GError **error)
{
  cairo_surface_t *surface = cairo_get_target (cr);
  cairo_status_t status = cairo_status (cr);

  if (status == CAIRO_STATUS_SUCCESS
      && cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_IMAGE)
    status = cairo_surface_write_to_png_stream (surface, collect, bytes);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_destroy (cr);

  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (bytes);
  g_byte_array_unref (bytes);
  g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT, _ ("The picture could not be drawn: %s."),
               cairo_status_to_string (status));
  return NULL;
}

static cairo_t *
start (PipsumImageFormat format, double width, double height, const char *title, GByteArray *bytes)
{
  cairo_surface_t *surface;
  cairo_t *cr;

  if (format == PIPSUM_IMAGE_PNG)
    {
      surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) width * PNG_SCALE,
                                            (int) height * PNG_SCALE);
      cairo_surface_set_device_scale (surface, PNG_SCALE, PNG_SCALE);
    }
  else if (format == PIPSUM_IMAGE_SVG)
    surface = cairo_svg_surface_create_for_stream (collect, bytes, width, height);
  else
    {
      surface = cairo_pdf_surface_create_for_stream (collect, bytes, width, height);
      cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
    }
  cr = cairo_create (surface);
  cairo_surface_destroy (surface);
  return cr;
}

GBytes *
pipsum_render_picture (const PipsumPicture *picture, PipsumImageFormat format, GError **error)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_t *cr = start (format, PICTURE_WIDTH, PICTURE_HEIGHT, picture->title, bytes);
  const double margin = 1.25 * PICTURE_EM;
  PipsumCanvas canvas;
  double top;

  pipsum_canvas_init_paper (&canvas, cr, PICTURE_WIDTH - 2 * margin, PICTURE_HEIGHT, PICTURE_EM);
  pipsum_canvas_set_colour (&canvas, canvas.palette->background);
  cairo_paint (cr);

  top = margin
        + pipsum_canvas_write (&canvas, margin, 0.75 * margin,
                               (PipsumTextStyle){ canvas.palette->text, .scale = 1.3, .bold = TRUE,
                                                  .wrap = canvas.width },
                               picture->title)
              .height;
  canvas.height = PICTURE_HEIGHT - top - 0.75 * margin;
  cairo_translate (cr, margin, top);
  picture->paint (picture->content, &canvas);
  pipsum_canvas_clear (&canvas);
  return finish (cr, bytes, error);
}

GBytes *
pipsum_render_document (const PipsumDocument *document, PipsumProgress *progress, GError **error)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_t *cr = start (PIPSUM_IMAGE_PDF, document->width, document->height, document->title, bytes);
  g_autoptr (GBytes) pdf = NULL;

  for (guint page = 0;
       page < document->n_pages
       && pipsum_progress_report (progress, (double) page / document->n_pages, NULL);
       page++)
    {
      document->paint (document->content, page, cr);
      cairo_show_page (cr);
    }
  pdf = finish (cr, bytes, error);
  return pdf != NULL && pipsum_progress_check (progress, error) ? g_steal_pointer (&pdf) : NULL;
}
