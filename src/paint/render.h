/* Pictures and handouts as files, on white whatever the theme. */

#pragma once

#include "paint/handout.h"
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
/* A PDF with every page, on US Letter if @letter is set and otherwise on A4. */
GBytes *pipsum_render_handout (const PipsumHandout *handout, gboolean letter, GError **error);
