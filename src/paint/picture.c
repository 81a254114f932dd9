#include "paint/picture.h"

PipsumPicture *
pipsum_picture_new_take (PipsumPicture picture)
{
  return g_memdup2 (&picture, sizeof picture);
}

void
pipsum_picture_free (PipsumPicture *self)
{
  self->free_content (self->content);
  g_free (self->title);
  g_free (self->subject);
  g_free (self);
}
