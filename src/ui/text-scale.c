#include "ui/text-scale.h"

static const int percentages[] = { 100, 115, 130, 150, 175, 200, 230, 260, 300, 350, 400 };
/* Where each of the two starts in that list. */
static const int usual[2] = { 0, 5 };

static void
apply (PipsumTextScale *self)
{
  const int percent = percentages[usual[self->presenting] + self->steps[self->presenting]];
  g_autofree char *css = g_strdup_printf ("window.pipsum .scaled { font-size: %d%%; }", percent);

  if (self->provider == NULL)
    {
      self->provider = gtk_css_provider_new ();
      gtk_style_context_add_provider_for_display (gtk_widget_get_display (self->window),
                                                  GTK_STYLE_PROVIDER (self->provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
  gtk_css_provider_load_from_data (self->provider, css, -1);
}

void
pipsum_text_scale_init (PipsumTextScale *self, GtkWidget *window)
{
  *self = (PipsumTextScale){ window };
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
  const int start = usual[self->presenting];
  const int wanted = direction == 0 ? start : start + self->steps[self->presenting] + direction;

  self->steps[self->presenting] = CLAMP (wanted, 0, (int) G_N_ELEMENTS (percentages) - 1) - start;
  apply (self);
}
