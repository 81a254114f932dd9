#include "paint/algorithm/tile.h"

#include <math.h>

#include "algorithm/narration.h"
#include "core/query/readable-chance.h"
#include "paint/die.h"

typedef struct
{
  PipsumColour fill;
  const PipsumColour *outline;
  gboolean dashed;
  gboolean lit;
} Finish;

static Finish
get_finish (const PipsumPalette *palette, PipsumTileLook look)
{
  const PipsumColour *series = palette->series;

  switch (look)
    {
    case PIPSUM_TILE_EMPTY:
      return (Finish){ pipsum_palette_tint (palette, palette->cell, 0.45), &palette->grid };
    case PIPSUM_TILE_READ:
      return (Finish){ series[0], .lit = TRUE };
    case PIPSUM_TILE_WRITTEN:
      return (Finish){ series[1], &palette->text, .lit = TRUE };
    case PIPSUM_TILE_WRITTEN_WRONG:
      return (Finish){ palette->error, &palette->text, .lit = TRUE };
    case PIPSUM_TILE_ASKED:
      return (Finish){ palette->background, &series[1] };
    case PIPSUM_TILE_THIS_ROUND:
      return (Finish){ pipsum_palette_tint (palette, series[1], 0.28) };
    case PIPSUM_TILE_LAST_ROUND:
      return (Finish){ palette->background, &series[0] };
    case PIPSUM_TILE_STALE:
      return (Finish){ palette->background, &palette->caption, .dashed = TRUE };
    case PIPSUM_TILE_RIGHT:
      return (Finish){ pipsum_palette_tint (palette, series[2], 0.16), &series[2] };
    case PIPSUM_TILE_REPEATED:
      return (Finish){ pipsum_palette_tint (palette, series[3], 0.2), &series[3], .dashed = TRUE };
    default:
      return (Finish){ palette->cell };
    }
}

PipsumTextStyle
pipsum_paint_tile (const PipsumCanvas *canvas, PipsumBox box, PipsumTileLook look)
{
  const Finish finish = get_finish (canvas->palette, look);
  const double radius = 0.3 * canvas->em;
  const double dash = 0.3 * canvas->em;

  pipsum_canvas_fill_box (canvas, box, radius, finish.fill);
  if (finish.outline != NULL)
    {
      cairo_set_dash (canvas->cr, &dash, finish.dashed ? 1 : 0, 0);
      pipsum_canvas_outline_box (canvas, box, 0.8 * radius, round (MAX (1, canvas->em / 8)),
                                 *finish.outline);
      cairo_set_dash (canvas->cr, NULL, 0, 0);
    }
  if (look == PIPSUM_TILE_EMPTY)
    return (PipsumTextStyle){ canvas->palette->caption };
  return (PipsumTextStyle){ finish.lit ? canvas->palette->background : canvas->palette->text,
                            .bold = finish.lit || look == PIPSUM_TILE_ASKED };
}

void
pipsum_paint_tile_key (const PipsumCanvas *canvas, guint index, PipsumBox box, gconstpointer looks)
{
  box.y += round (0.15 * box.height);
  box.height = round (0.7 * box.height);
  pipsum_paint_tile (canvas, box, ((const PipsumTileLook *) looks)[index]);
}

char *
pipsum_tile_dup_text (mpz_srcptr count)
{
  g_autofree char *digits = NULL;

  if (count == NULL)
    return g_strdup ("?");
  digits = pipsum_integer_to_string (count);
  if (strlen (digits) > PIPSUM_LESSON_DIGITS)
    return pipsum_readable_count (count, PIPSUM_LESSON_DIGITS);
  return digits[0] == '-' ? g_strconcat ("−", digits + 1, NULL) : g_steal_pointer (&digits);
}

double
pipsum_tile_measure (mpz_srcptr count)
{
  g_autofree char *text = pipsum_tile_dup_text (count);

  return MAX (2.2, 0.56 * (double) g_utf8_strlen (text, -1) + 0.7);
}

void
pipsum_paint_count (const PipsumCanvas *canvas, PipsumBox box, PipsumTileLook look,
                    mpz_srcptr count)
{
  const gboolean asked = count == NULL && look == PIPSUM_TILE_WRITTEN;
  const PipsumTextStyle style = pipsum_paint_tile (canvas, box, asked ? PIPSUM_TILE_ASKED : look);
  g_autofree char *text = count != NULL || asked ? pipsum_tile_dup_text (count) : NULL;

  if (text != NULL)
    pipsum_canvas_write_inside (canvas, box, style, text);
}

void
pipsum_paint_link (const PipsumCanvas *canvas, PipsumBox from, PipsumBox to, gboolean lit)
{
  const PipsumPalette *palette = canvas->palette;
  const double x0 = from.x + from.width / 2;
  const double y0 = from.y + from.height;
  const double x1 = to.x + to.width / 2;
  const double middle = (y0 + to.y) / 2;

  pipsum_canvas_set_colour (canvas, lit ? palette->series[0]
                                        : pipsum_palette_tint (palette, palette->caption, 0.45));
  cairo_set_line_width (canvas->cr, (lit ? 0.13 : 0.07) * canvas->em);
  cairo_move_to (canvas->cr, x0, y0);
  cairo_curve_to (canvas->cr, x0, middle, x1, middle, x1, to.y);
  cairo_stroke (canvas->cr);
}

void
pipsum_paint_fold (const PipsumCanvas *canvas, PipsumBox box, PipsumColour colour)
{
  const double size = 0.5 * canvas->em;

  pipsum_canvas_set_colour (canvas, colour);
  cairo_move_to (canvas->cr, box.x + box.width / 2, box.y + box.height);
  cairo_rel_line_to (canvas->cr, size, size);
  cairo_rel_line_to (canvas->cr, -2 * size, 0);
  cairo_fill (canvas->cr);
}

void
pipsum_paint_face (const PipsumCanvas *canvas, PipsumBox box, gint64 face, int sides)
{
  const double size = (PIPSUM_FACE_EMS - 0.3) * canvas->em;

  pipsum_paint_die (canvas, box.x + (box.width - size) / 2, box.y - size - 0.15 * canvas->em, size,
                    face, sides <= 6, canvas->palette->series[0]);
}

void
pipsum_paint_cross (const PipsumCanvas *canvas, PipsumBox box)
{
  pipsum_canvas_set_colour (canvas, canvas->palette->error);
  cairo_set_line_width (canvas->cr, 0.13 * canvas->em);
  cairo_move_to (canvas->cr, box.x, box.y);
  cairo_rel_line_to (canvas->cr, box.width, box.height);
  cairo_move_to (canvas->cr, box.x + box.width, box.y);
  cairo_rel_line_to (canvas->cr, -box.width, box.height);
  cairo_stroke (canvas->cr);
}

void
pipsum_paint_bar (const PipsumCanvas *canvas, PipsumBox box, double height, PipsumTileLook look)
{
  const double tall = round (MAX (height, 2));
  const Finish finish = get_finish (canvas->palette, look);
  const PipsumBox bar = { box.x, box.y - 0.2 * canvas->em - tall, box.width, tall };

  pipsum_canvas_fill_box (
      canvas, bar, 0.15 * canvas->em,
      finish.lit ? finish.fill
                 : pipsum_palette_tint (canvas->palette, canvas->palette->series[0], 0.55));
}
