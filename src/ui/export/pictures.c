#include "ui/export/pictures.h"

#include <glib/gi18n.h>

#include "paint/render.h"

static gboolean
write_picture (gconstpointer content, const PipsumSaveChoices *choices, GOutputStream *output,
               GError **error)
{
  PipsumImageFormat format = PIPSUM_IMAGE_PNG;
  g_autoptr (GBytes) bytes = NULL;

  if (choices->path != NULL)
    pipsum_image_format_from_path (choices->path, &format);
  bytes = pipsum_render_picture (content, format, error);
  return bytes != NULL && pipsum_progress_check (choices->progress, error)
         && pipsum_write_bytes (output, bytes, error);
}

PipsumExport *
pipsum_export_new_picture (PipsumPicture *picture)
{
  static const PipsumFileType file_types[] = { { "png", N_ ("PNG image") },
                                               { "svg", N_ ("SVG image") },
                                               { "pdf", N_ ("PDF document") },
                                               { NULL } };
  static const PipsumExportType type = { PIPSUM_EXPORT_IMAGE, N_ ("Export Picture"), file_types,
                                         write_picture, (GDestroyNotify) pipsum_picture_free };

  return pipsum_export_new (&type, picture, picture->subject);
}
