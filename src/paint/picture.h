/* A page's picture, taken out of the window: a snapshot that owns all that it shows, so that a
 * worker thread can paint it while the window moves on. */

#pragma once

#include "paint/canvas.h"

typedef struct
{
  char *title;   /* set above the picture; translated */
  char *subject; /* for the name of a file, such as "2d6" or "table-3d6" */
  /* The painter that draws the screen. It fills the canvas, and includes any legend. */
  void (*paint) (gconstpointer content, const PipsumCanvas *canvas);
  gpointer content;
  GDestroyNotify free_content;
} PipsumPicture;

/* Takes the contents of @picture. */
PipsumPicture *pipsum_picture_new_take (PipsumPicture picture);
void pipsum_picture_free (PipsumPicture *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumPicture, pipsum_picture_free)
