#include "paint/chart.h"

#include <glib/gi18n.h>

#include "core/query/correction.h"
#include "core/query/label.h"
#include "core/query/readable-chance.h"
#include "core/query/selection-words.h"

/* Returns the height that it takes at the foot of @canvas. */
static double
paint_working (const PipsumChart *self, const PipsumCanvas *canvas)
{
  const PipsumTextStyle style = { canvas->palette->text, .yalign = 1,
                                  .scale = pipsum_lineup_get_size (self->lineup) > 1 ? 0.75 : 1,
                                  .wrap = canvas->width };
  g_autofree char *working =
      pipsum_correction_dup_working (self->lineup, pipsum_selection_get_range (self->selection));

  return pipsum_canvas_write (canvas, 0, canvas->height, style, working).height + canvas->em / 2;
}

static void
paint (gconstpointer content, const PipsumCanvas *canvas)
{
  const PipsumChart *self = content;
  PipsumCanvas above = *canvas;

  if (self->normal_curve && self->secrets == NULL && self->selection != NULL)
    above.height -= paint_working (self, canvas);
  pipsum_chart_paint (self, &above);
}

static void
chart_free (gpointer content)
{
  const PipsumChart *self = content;

  if (self->selection != NULL)
    pipsum_selection_unref ((PipsumSelection *) self->selection);
  pipsum_secrets_unref ((PipsumSecrets *) self->secrets);
  pipsum_lineup_unref ((PipsumLineup *) self->lineup);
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

static char *
dup_chances (const PipsumChart *self, const char *name)
{
  g_autoptr (GString) chances = g_string_new (NULL);

  for (guint i = 0; i < pipsum_lineup_get_size (self->lineup); i++)
    {
      const PipsumChance *chance = self->selection->rolls[i].chance;
      g_autofree char *value =
          chance != NULL ? pipsum_readable_chance (chance, self->form) : g_strdup ("—");

      g_string_append_printf (chances, "%s%s", i > 0 ? "; " : "", value);
    }
  /* Translators: as in "At most 299: 0.151%". */
  return g_strdup_printf (C_ ("chance", "%1$s: %2$s"), name, chances->str);
}

static char *
describe_selection (const PipsumChart *self)
{
  const PipsumSelection *selection = self->selection;
  const PipsumScale scale = pipsum_lineup_get_scale (self->lineup);
  const gboolean plain = pipsum_selection_is_plain (selection);
  g_autofree char *question = plain
                                  ? pipsum_scale_dup_range (scale, selection->range)
                                  : pipsum_events_dup_question (selection->a, selection->b, scale);
  g_autofree char *answer = NULL;

  /* Each number of a table is revealed by itself, so none is given here. */
  if (pipsum_secrets_hide (self->secrets, PIPSUM_EVENT_SECRET)
      || (self->secrets != NULL && pipsum_lineup_get_size (self->lineup) > 1))
    return g_strconcat (question, "\n" PIPSUM_HIDDEN, NULL);
  if (plain)
    return dup_chances (self, question);
  answer = pipsum_lineup_get_size (self->lineup) > 1
               ? dup_chances (self, pipsum_relation_get_symbol (selection->relation))
               : pipsum_selection_dup_equation (selection, self->form);
  return g_strconcat (question, "\n", answer, NULL);
}

/* Further lines say what is selected. */
static char *
dup_title (const PipsumChart *self)
{
  g_autofree char *heading = dup_heading (self);
  g_autofree char *selected = self->selection != NULL ? describe_selection (self) : NULL;

  return g_strjoin ("\n", heading, selected, NULL);
}

PipsumPicture *
pipsum_chart_dup_picture (const PipsumChart *self)
{
  pipsum_lineup_ref (self->lineup);
  pipsum_secrets_ref (self->secrets);
  if (self->selection != NULL)
    pipsum_selection_ref (self->selection);
  return pipsum_picture_new_take (
      (PipsumPicture){ dup_title (self), pipsum_lineup_join_names (self->lineup, "-vs-"), paint,
                       g_memdup2 (self, sizeof *self), chart_free });
}
