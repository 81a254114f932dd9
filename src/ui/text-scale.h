/* How large a window's text is. Everything is sized in ems, so the pictures follow. There is one
 * size for presenting, which grows with the screen, and one for the rest of the time. */

#pragma once

#include <gtk/gtk.h>

typedef struct
{
  GtkWidget *window;
  GtkCssProvider *provider;
  gboolean presenting;
  int steps[2]; /* from the usual size, by @presenting */
  int percent;
  guint idle;
} PipsumTextScale;

/* @self must last as long as @window. */
void pipsum_text_scale_init (PipsumTextScale *self, GtkWidget *window);
void pipsum_text_scale_clear (PipsumTextScale *self);

void pipsum_text_scale_set_presenting (PipsumTextScale *self, gboolean presenting);
/* One step larger or smaller for 1 or −1; 0 goes back to the usual size. */
void pipsum_text_scale_step (PipsumTextScale *self, int direction);
