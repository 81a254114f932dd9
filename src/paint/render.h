/* Pictures and pages as files, on white whatever the theme. */

#pragma once

#include "core/base/progress.h"
#include "paint/picture.h"

typedef enum
{
  PIPSUM_IMAGE_PNG,
  PIPSUM_IMAGE_SVG,
  PIPSUM_IMAGE_PDF,
} PipsumImageFormat;

/* From the suffix of @path, in any case. FALSE if it is none of the three. */
gboolean pipsum_image_format_from_path (const char *path, PipsumImageFormat *format);

/* With its title above it. */
GBytes *pipsum_render_picture (const PipsumPicture *picture, PipsumImageFormat format,
                               GError **error);

typedef struct
{
  const char *title;
  double width; /* in points */
  double height;
  guint n_pages;
  void (*paint) (gconstpointer content, guint page, cairo_t *cr);
  gconstpointer content;
} PipsumDocument;

/* As a PDF. */
GBytes *pipsum_render_document (const PipsumDocument *document, PipsumProgress *progress,
                                GError **error);
