#include "ui/text-scale.h"

#include <math.h>

#include "ui/widgets/drawing.h"

#define STEP 1.15
#define MOST_STEPS 10
/* The room that a page needs on a projector. Its gaps and margins do not grow with the text. */
#define WIDTH_EMS 44
#define HEIGHT_EMS 29
#define GAPS 110

static GdkSurface *
get_surface (const PipsumTextScale *self)
{
  return gtk_native_get_surface (GTK_NATIVE (self->window));
}

/* As a multiple of the desktop's size, which is also the least. */
static double
get_usual (const PipsumTextScale *self)
{
  GdkSurface *surface = get_surface (self);
  double em;

  if (!self->presenting || surface == NULL)
    return 1;
  em = MIN ((double) gdk_surface_get_width (surface) / WIDTH_EMS,
            (double) (gdk_surface_get_height (surface) - GAPS) / HEIGHT_EMS);
  return MAX (1, em / pipsum_widget_get_em (self->window));
}

static void
apply (PipsumTextScale *self)
{
  const int percent =
      (int) MAX (100, 100 * get_usual (self) * pow (STEP, self->steps[self->presenting]));
  g_autofree char *css = g_strdup_printf ("window.pipsum .scaled { font-size: %d%%; }", percent);

  if (percent == self->percent)
    return;
  self->percent = percent;
  if (self->provider == NULL)
    {
      self->provider = gtk_css_provider_new ();
      gtk_style_context_add_provider_for_display (gtk_widget_get_display (self->window),
                                                  GTK_STYLE_PROVIDER (self->provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
  gtk_css_provider_load_from_data (self->provider, css, -1);
}

static gboolean
follow_size (gpointer data)
{
  ((PipsumTextScale *) data)->idle = 0;
  apply (data);
  return G_SOURCE_REMOVE;
}

/* This comes in the middle of a layout, when styles must not change. */
static void
on_resized (PipsumTextScale *self)
{
  if (self->presenting && self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, follow_size, self, NULL);
}

static void
on_realized (PipsumTextScale *self)
{
  g_object_connect (get_surface (self), "swapped-signal::notify::width", on_resized, self,
                    "swapped-signal::notify::height", on_resized, self, NULL);
}

static void
on_unrealized (PipsumTextScale *self)
{
  g_clear_handle_id (&self->idle, g_source_remove);
  g_signal_handlers_disconnect_by_data (get_surface (self), self);
}

void
pipsum_text_scale_init (PipsumTextScale *self, GtkWidget *window)
{
  *self = (PipsumTextScale){ window, .percent = 100 };
  g_object_connect (window, "swapped-signal::realize", on_realized, self,
                    "swapped-signal::unrealize", on_unrealized, self, NULL);
}

void
pipsum_text_scale_clear (PipsumTextScale *self)
{
  if (self->provider != NULL)
    gtk_style_context_remove_provider_for_display (gtk_widget_get_display (self->window),
                                                   GTK_STYLE_PROVIDER (self->provider));
  g_clear_object (&self->provider);
}

void
pipsum_text_scale_set_presenting (PipsumTextScale *self, gboolean presenting)
{
  self->presenting = presenting;
  apply (self);
}

void
pipsum_text_scale_step (PipsumTextScale *self, int direction)
{
  int *steps = &self->steps[self->presenting];

  if (direction == 0)
    *steps = 0;
  else if (direction > 0 || self->percent > 100)
    *steps = MIN (*steps + direction, MOST_STEPS);
  apply (self);
}
