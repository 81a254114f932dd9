#include "paint/chart.h"

#include <glib/gi18n.h>

#include "core/query/correction.h"
#include "core/query/label.h"
#include "core/query/readable-chance.h"

/* Returns the height that it takes at the foot of @canvas. */
static double
paint_working (const PipsumChart *self, const PipsumCanvas *canvas)
{
  const PipsumTextStyle style = { canvas->palette->text, .yalign = 1,
                                  .scale = pipsum_lineup_get_size (self->lineup) > 1 ? 0.75 : 1,
                                  .wrap = canvas->width };
  g_autofree char *working = pipsum_correction_dup_working (self->lineup, &self->selection);

  return pipsum_canvas_write (canvas, 0, canvas->height, style, working).height + canvas->em / 2;
}

static void
paint (gconstpointer content, const PipsumCanvas *canvas)
{
  const PipsumChart *self = content;
  PipsumCanvas above = *canvas;

  if (self->normal_curve && !pipsum_range_is_empty (self->selection))
    above.height -= paint_working (self, canvas);
  pipsum_chart_paint (self, &above);
}

static void
chart_free (gpointer content)
{
  pipsum_lineup_unref ((PipsumLineup *) ((PipsumChart *) content)->lineup);
  g_free (content);
}

/* The legend names compared rolls. */
static char *
dup_heading (const PipsumChart *self)
{
  g_autofree char *title =
      pipsum_lineup_get_size (self->lineup) > 1
          ? g_strdup (_ ("Rolls compared"))
          : pipsum_distribution_dup_title (pipsum_lineup_get (self->lineup, 0));

  if (self->view == PIPSUM_VIEW_AT_LEAST)
    return g_strdup_printf (_ ("%s: the chance of each score or more"), title);
  if (self->view == PIPSUM_VIEW_AT_MOST)
    return g_strdup_printf (_ ("%s: the chance of each score or less"), title);
  return g_strdup_printf (_ ("%s: the chance of each score"), title);
}

/* A second line says what the shaded band is. */
static char *
dup_title (const PipsumChart *self)
{
  g_autofree char *heading = dup_heading (self);
  g_autofree char *sums =
      pipsum_scale_dup_range (pipsum_lineup_get_scale (self->lineup), self->selection);
  g_autoptr (GString) chances = g_string_new (NULL);

  if (pipsum_range_is_empty (self->selection))
    return g_steal_pointer (&heading);
  for (guint i = 0; i < pipsum_lineup_get_size (self->lineup); i++)
    {
      g_autoptr (PipsumChance) chance =
          pipsum_distribution_dup_chance (pipsum_lineup_get (self->lineup, i), self->selection);
      g_autofree char *value = pipsum_readable_chance (chance, self->form);

      g_string_append_printf (chances, "%s%s", i > 0 ? "; " : "", value);
    }
  /* Translators: a title, and under it as in "At most 299: 0.151%". */
  return g_strdup_printf (_ ("%1$s\n%2$s: %3$s"), heading, sums, chances->str);
}

PipsumPicture *
pipsum_chart_dup_picture (const PipsumChart *self)
{
  pipsum_lineup_ref (self->lineup);
  return pipsum_picture_new_take (
      (PipsumPicture){ dup_title (self), pipsum_lineup_join_names (self->lineup, "-vs-"), paint,
                       g_memdup2 (self, sizeof *self), chart_free });
}
