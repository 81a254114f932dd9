#include "paint/experiment/throw.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/number/readable.h"
#include "paint/die.h"

#define TEXT_SCALE 1.3
#define MOST_SPOKEN 12

typedef struct
{
  const PipsumCanvas *canvas;
  double size; /* of a die */
  double gap;
  double x;
  double limit; /* for all but the sum */
} Line;

static PipsumTextStyle
get_style (const Line *line)
{
  return (PipsumTextStyle){ line->canvas->palette->text, 0, 0.5, TEXT_SCALE, TRUE };
}

static double
measure (const Line *line, const char *text)
{
  return pipsum_canvas_measure (line->canvas, get_style (line), text).width + line->gap;
}

static void
write_text (Line *line, const char *text)
{
  pipsum_canvas_write (line->canvas, line->x, line->canvas->height / 2, get_style (line), text);
  line->x += measure (line, text);
}

/* Each of these is FALSE, and draws nothing, when the line is full. */
static gboolean
add_text (Line *line, const char *text)
{
  if (line->x + measure (line, text) > line->limit)
    return FALSE;
  write_text (line, text);
  return TRUE;
}

static gboolean
add_die (Line *line, const PipsumThrownDie *die, gboolean pips, guint series)
{
  const PipsumCanvas *canvas = line->canvas;
  const PipsumBox box = { round (line->x), round ((canvas->height - line->size) / 2),
                          pipsum_measure_die (canvas, line->size, die->value), line->size };

  if (box.x + box.width > line->limit)
    return FALSE;
  pipsum_paint_wide_die (canvas, box, die->value, pips,
                         die->kept
                             ? canvas->palette->series[series]
                             : pipsum_palette_tint (canvas->palette, canvas->palette->text, 0.5));
  if (!die->kept)
    {
      cairo_move_to (canvas->cr, box.x, box.y + box.height);
      cairo_rel_line_to (canvas->cr, box.width, -box.height);
      cairo_set_line_width (canvas->cr, 2 * pipsum_canvas_get_hairline (canvas));
      pipsum_canvas_set_colour (canvas, canvas->palette->text);
      cairo_stroke (canvas->cr);
    }
  line->x = box.x + box.width + line->gap;
  return TRUE;
}

static gboolean
add_terms (Line *line, const PipsumRoll *roll, const PipsumThrownDie *die)
{
  const gboolean alone = pipsum_roll_get_first_dice (roll)->count == pipsum_roll_get_n_dice (roll);

  for (guint i = 0; i < pipsum_roll_get_n_terms (roll); i++)
    {
      const PipsumTerm *term = pipsum_roll_get_term (roll, i);
      const gboolean pips = term->count > 0 && pipsum_term_has_pips (term);
      g_autofree char *modifier = pipsum_readable_sum (term->modifier);

      if ((term->sign < 0 || i > 0) && !add_text (line, term->sign < 0 ? "−" : "+"))
        return FALSE;
      if (term->count == 0 && !add_text (line, modifier))
        return FALSE;
      /* Colours tell the terms apart, or else the dice of the only term. */
      for (guint n = 0; n < term->count; n++)
        if (!add_die (line, die++, pips, (alone ? n : i) % 2))
          return FALSE;
    }
  return TRUE;
}

void
pipsum_paint_throw (const PipsumCanvas *canvas, const PipsumRoll *roll, const PipsumThrow *throw)
{
  g_autofree char *sum = pipsum_readable_sum (throw->sum);
  g_autofree char *result = g_strconcat ("= ", sum, NULL);
  Line line = { canvas, .gap = round (0.3 * canvas->em) };

  line.limit = canvas->width - measure (&line, result) - measure (&line, "…");
  /* Dice shrink somewhat before any is left out. */
  line.size =
      floor (fmin (canvas->height, fmax (line.limit / throw->n_dice - line.gap, 1.5 * canvas->em)));
  if (!add_terms (&line, roll, throw->dice))
    write_text (&line, "…");
  write_text (&line, result);
}

char *
pipsum_throw_describe (const PipsumThrow *throw)
{
  g_autofree char *sum = pipsum_readable_sum (throw->sum);
  g_autoptr (GString) dice = g_string_new (NULL);

  if (throw->n_dice > MOST_SPOKEN)
    return g_strdup_printf (_ ("The sum is %s."), sum);
  for (guint i = 0; i < throw->n_dice; i++)
    {
      g_autofree char *value = pipsum_readable_sum (throw->dice[i].value);

      if (i > 0)
        g_string_append (dice, ", ");
      /* Translators: the face of a die that does not count towards the sum. */
      g_string_append_printf (dice, throw->dice[i].kept ? "%s" : _ ("%s (dropped)"), value);
    }
  return g_strdup_printf (_ ("The dice show %1$s, and the sum is %2$s."), dice->str, sum);
}
