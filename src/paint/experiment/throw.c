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
  double limit; /* for all but the result */
  const PipsumThrow *throw;
  guint die;  /* the next to be shown */
  guint fall; /* likewise */
} ThrowLine;

typedef enum
{
  LOOK_PLAIN,
  LOOK_STRUCK, /* dropped or rerolled */
  LOOK_MISSED, /* these two are for dice that are counted */
  LOOK_PASSED,
} Look;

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

/* Each of these is FALSE, and draws no more, when the line is full. */
static gboolean
add_text (ThrowLine *line, const char *text)
{
  if (line->x + measure (line, text) > line->limit)
    return FALSE;
  write_text (line, text);
  return TRUE;
}

static gboolean
add_die (ThrowLine *line, gint64 face, Look look, gboolean pips, PipsumColour colour)
{
  const PipsumCanvas *canvas = line->canvas;
  const PipsumBox box = { round (line->x), round ((canvas->height - line->size) / 2),
                          pipsum_measure_die (canvas, line->size, face), line->size };

  if (box.x + box.width > line->limit)
    return FALSE;
  if (look == LOOK_STRUCK || look == LOOK_MISSED)
    colour = pipsum_palette_tint (canvas->palette, canvas->palette->text, 0.5);
  pipsum_paint_wide_die (canvas, box, face, pips, colour);
  if (look == LOOK_PASSED)
    pipsum_canvas_outline_box (canvas, box, 0.2 * box.height, 0.12 * box.height, colour);
  if (look == LOOK_STRUCK)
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

/* The fall numbered @index, if it is one of @die. */
static const PipsumFall *
find_fall (const PipsumThrow *throw, guint die, guint index)
{
  const PipsumFall *fall =
      index < throw->falls->len ? &g_array_index (throw->falls, PipsumFall, index) : NULL;

  return fall != NULL && fall->die == die ? fall : NULL;
}

static Look
choose_look (const PipsumDice *dice, gboolean counts, gint64 points)
{
  if (!counts)
    return LOOK_STRUCK;
  if (dice->pool != PIPSUM_POOL_COUNT)
    return LOOK_PLAIN;
  return points > 0 ? LOOK_PASSED : LOOK_MISSED;
}

/* The next die: each rerolled fall struck out, and each explosion after a plus sign. */
static gboolean
add_falls (ThrowLine *line, const PipsumDice *dice, PipsumColour colour)
{
  const guint die = line->die++;
  const gint64 face = line->throw->faces[die];
  const gboolean kept = line->throw->kept[die];
  const gint64 points = pipsum_dice_get_points (dice, face);
  const gboolean apart = dice->pool == PIPSUM_POOL_COUNT && dice->again == PIPSUM_AGAIN_EXPLODE;
  const gboolean adds = pipsum_dice_explode (dice) && !apart;
  const gboolean bracketed =
      adds && dice->pool == PIPSUM_POOL_PRODUCT && find_fall (line->throw, die, line->fall + 1);
  const PipsumFall *fall = find_fall (line->throw, die, line->fall);

  if (fall == NULL)
    return add_die (line, face, choose_look (dice, kept, points), pipsum_dice_have_pips (dice),
                    colour);

  if (bracketed && !add_text (line, "("))
    return FALSE;
  while (fall != NULL)
    {
      const Look look = choose_look (dice, kept && fall->stands,
                                     apart ? pipsum_dice_read_throw (dice, fall->side) : points);

      if (!add_die (line, fall->side, look, pipsum_dice_throw_pips (dice), colour))
        return FALSE;
      fall = find_fall (line->throw, die, ++line->fall);
      if (fall != NULL && adds && !add_text (line, "+"))
        return FALSE;
    }
  return !bracketed || add_text (line, ")");
}

/* Colours tell the sets of equal dice apart, or else the dice of the only set. */
static gboolean
add_dice (ThrowLine *line, const PipsumDice *dice, guint set)
{
  const gboolean alone = set == 0 && dice->next == NULL && dice->pool != PIPSUM_POOL_COUNT;
  gboolean has_factor = FALSE;

  for (guint n = 0; n < dice->count; n++)
    {
      const gboolean is_factor = dice->pool == PIPSUM_POOL_PRODUCT && line->throw->kept[line->die];

      if (is_factor && has_factor && !add_text (line, "×"))
        return FALSE;
      has_factor = has_factor || is_factor;
      if (!add_falls (line, dice, line->canvas->palette->series[(alone ? n : set) % 2]))
        return FALSE;
    }
  return TRUE;
}

/* All of @words but the last. */
static gboolean
add_working (ThrowLine *line, const PipsumDice *dice, GStrv words)
{
  guint set = 0;

  for (char **word = words; word[1] != NULL; word++)
    if (**word == '\0')
      {
        if (!add_dice (line, dice, set++))
          return FALSE;
        dice = dice->next;
      }
    else if (!add_text (line, *word))
      return FALSE;
  return TRUE;
}

/* Dice shrink somewhat before any is left out. */
static double
choose_size (const ThrowLine *line, const PipsumDice *dice, GStrv words)
{
  const GArray *falls = line->throw->falls;
  double room = line->limit;
  guint n_shown = line->throw->n_dice;

  for (char **word = words; word[1] != NULL; word++)
    room -= **word != '\0' ? measure (line, *word) : 0;
  for (; dice != NULL; dice = dice->next)
    room -= dice->pool == PIPSUM_POOL_PRODUCT ? (dice->kept - 1) * measure (line, "×") : 0;
  for (guint i = 1; i < falls->len; i++)
    if (find_fall (line->throw, g_array_index (falls, PipsumFall, i - 1).die, i) != NULL)
      {
        n_shown++;
        room -= g_array_index (falls, PipsumFall, i - 1).stands ? measure (line, "+") : 0;
      }
  return floor (
      fmin (line->canvas->height, fmax (room / n_shown - line->gap, 1.5 * line->canvas->em)));
}

void
pipsum_paint_throw (const PipsumCanvas *canvas, const PipsumRoll *roll, const PipsumThrow *throw,
                    PipsumScale scale)
{
  g_auto (GStrv) words = pipsum_roll_dup_working (roll, throw->faces);
  const char *last = words[g_strv_length (words) - 1];
  g_autofree char *mean = pipsum_scale_dup_score (scale, throw->sum);
  /* Translators: after some dice, as in "= 14, mean 3.5". */
  g_autofree char *result =
      scale.mean ? g_strdup_printf (_ ("%1$s, mean %2$s"), last, mean) : g_strdup (last);
  ThrowLine line = { canvas, .gap = round (0.3 * canvas->em), .throw = throw };

  line.limit = canvas->width - measure (&line, result) - measure (&line, "…");
  line.size = choose_size (&line, pipsum_roll_get_first_dice (roll), words);
  if (!add_working (&line, pipsum_roll_get_first_dice (roll), words))
    write_text (&line, "…");
  write_text (&line, result);
}

/* Moves @index past the falls of @die. */
static char *
describe_die (const PipsumThrow *throw, guint die, guint *index)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (const PipsumFall *fall; (fall = find_fall (throw, die, *index)) != NULL;)
    {
      g_autofree char *side = pipsum_readable_sum (fall->side);

      /* Translators: a face that was thrown again. The face that took its place follows. */
      g_string_append_printf (text, fall->stands ? "%s" : _ ("%s rerolled to"), side);
      if (find_fall (throw, die, ++*index) != NULL)
        g_string_append (text, fall->stands ? " + " : " ");
    }
  return text->len > 0 ? g_strdup (text->str) : pipsum_readable_sum (throw->faces[die]);
}

char *
pipsum_throw_describe (const PipsumThrow *throw, const PipsumRoll *roll)
{
  const gboolean adds = pipsum_roll_is_sum (roll);
  g_autofree char *score = pipsum_readable_sum (throw->sum);
  g_autoptr (GString) dice = g_string_new (NULL);

  if (throw->n_dice > MOST_SPOKEN)
    return g_strdup_printf (adds ? _ ("The sum is %s.") : _ ("The score is %s."), score);
  for (guint i = 0, fall = 0; i < throw->n_dice; i++)
    {
      g_autofree char *value = describe_die (throw, i, &fall);

      if (i > 0)
        g_string_append (dice, ", ");
      /* Translators: the face of a die that does not count towards the score. */
      g_string_append_printf (dice, throw->kept[i] ? "%s" : _ ("%s (dropped)"), value);
    }
  return g_strdup_printf (adds ? _ ("The dice show %1$s, and the sum is %2$s.")
                               : _ ("The dice show %1$s, and the score is %2$s."),
                          dice->str, score);
}
