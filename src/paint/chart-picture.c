#include "paint/chart.h"

#include <glib/gi18n.h>

static void
paint (gconstpointer content, const PipsumCanvas *canvas)
{
  pipsum_chart_paint (content, canvas);
}

static void
chart_free (gpointer content)
{
  pipsum_lineup_unref ((PipsumLineup *) ((PipsumChart *) content)->lineup);
  g_free (content);
}

static char *
dup_title (const PipsumChart *self)
{
  g_autofree char *all = pipsum_lineup_join_names (self->lineup, ", ");
  g_autofree char *names = pipsum_readable_name (all, 48);

  if (self->view == PIPSUM_VIEW_AT_LEAST)
    return g_strdup_printf (_ ("The chance of at least each sum of %s"), names);
  if (self->view == PIPSUM_VIEW_AT_MOST)
    return g_strdup_printf (_ ("The chance of at most each sum of %s"), names);
  return g_strdup_printf (_ ("The chance of each sum of %s"), names);
}

PipsumPicture *
pipsum_chart_dup_picture (const PipsumChart *self)
{
  pipsum_lineup_ref (self->lineup);
  return pipsum_picture_new_take (
      (PipsumPicture){ dup_title (self), pipsum_lineup_join_names (self->lineup, "-vs-"), paint,
                       g_memdup2 (self, sizeof *self), chart_free });
}
