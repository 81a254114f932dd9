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
} ThrowLine;

static PipsumTextStyle
get_style (const ThrowLine *line)
{
  return (PipsumTextStyle){ line->canvas->palette->text, 0, 0.5, TEXT_SCALE, TRUE };
}

static double
measure (const ThrowLine *line, const char *text)
{
  return pipsum_canvas_measure (line->canvas, get_style (line), text).width + line->gap;
}

static void
write_text (ThrowLine *line, const char *text)
{
  pipsum_canvas_write (line->canvas, line->x, line->canvas->height / 2, get_style (line), text);
  line->x += measure (line, text);
}

/* Each of these is FALSE, and draws nothing, when the line is full. */
static gboolean
add_text (ThrowLine *line, const char *text)
{
  if (line->x + measure (line, text) > line->limit)
    return FALSE;
  write_text (line, text);
  return TRUE;
}

static gboolean
add_die (ThrowLine *line, gint64 face, gboolean kept, gboolean pips, guint series)
{
  const PipsumCanvas *canvas = line->canvas;
  const PipsumBox box = { round (line->x), round ((canvas->height - line->size) / 2),
                          pipsum_measure_die (canvas, line->size, face), line->size };

  if (box.x + box.width > line->limit)
    return FALSE;
  pipsum_paint_wide_die (canvas, box, face, pips,
                         kept ? canvas->palette->series[series]
                              : pipsum_palette_tint (canvas->palette, canvas->palette->text, 0.5));
  if (!kept)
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
add_working (ThrowLine *line, const PipsumRoll *roll, const PipsumThrow *throw)
{
  g_auto (GStrv) words = pipsum_roll_dup_working (roll);
  const PipsumDice *dice = pipsum_roll_get_first_dice (roll);
  const gboolean alone = dice->next == NULL;
  guint die = 0, set = 0;

  for (char **word = words; *word != NULL; word++)
    if (**word == '\0')
      {
        const gboolean pips = pipsum_dice_have_pips (dice);

        /* Colours tell the sets of equal dice apart, or else the dice of the only set. */
        for (guint n = 0; n < dice->count; n++, die++)
          if (!add_die (line, throw->faces[die], throw->kept[die], pips, (alone ? n : set) % 2))
            return FALSE;
        dice = dice->next;
        set++;
      }
    else if (!add_text (line, *word))
      return FALSE;
  return TRUE;
}

void
pipsum_paint_throw (const PipsumCanvas *canvas, const PipsumRoll *roll, const PipsumThrow *throw)
{
  g_autofree char *sum = pipsum_readable_sum (throw->sum);
  g_autofree char *result = g_strconcat ("= ", sum, NULL);
  ThrowLine line = { canvas, .gap = round (0.3 * canvas->em) };

  line.limit = canvas->width - measure (&line, result) - measure (&line, "…");
  /* Dice shrink somewhat before any is left out. */
  line.size =
      floor (fmin (canvas->height, fmax (line.limit / throw->n_dice - line.gap, 1.5 * canvas->em)));
  if (!add_working (&line, roll, throw))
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
      g_autofree char *value = pipsum_readable_sum (throw->faces[i]);

      if (i > 0)
        g_string_append (dice, ", ");
      /* Translators: the face of a die that does not count towards the sum. */
      g_string_append_printf (dice, throw->kept[i] ? "%s" : _ ("%s (dropped)"), value);
    }
  return g_strdup_printf (_ ("The dice show %1$s, and the sum is %2$s."), dice->str, sum);
}
