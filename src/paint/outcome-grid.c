#include "paint/outcome-grid.h"

#include <math.h>

#include "core/number/readable.h"
#include "paint/die.h"
#include "paint/legend.h"

/* Where dice are too small to draw, every so many sides get a number. */
#define NUMBERED_EVERY 5
/* Of a weighted cell's height, for its score. */
#define SCORE_SHARE 0.56

static PipsumColour
get_die_colour (const PipsumCanvas *canvas, int die)
{
  static const guint series[PIPSUM_BOARD_MAX_DICE] = { 1, 0, 3 };

  return canvas->palette->series[series[die]];
}

/* The third is solid, to stand out from the rows and columns that it heads. */
void
pipsum_paint_outcome_die (const PipsumCanvas *canvas, PipsumBox box, int die, gint64 face,
                          gboolean pips)
{
  PipsumPalette palette = *canvas->palette;
  PipsumCanvas inked = *canvas;

  inked.palette = &palette;
  if (die == 2)
    palette.background = get_die_colour (canvas, die);
  pipsum_paint_wide_die (&inked, box, face, pips,
                         die == 2 ? canvas->palette->background : get_die_colour (canvas, die));
}

static double
get_radius (const PipsumCanvas *canvas, PipsumBox box)
{
  return box.height >= canvas->em ? 0.16 * box.height : 0;
}

static PipsumBox
shrink (PipsumBox box, double by)
{
  return (PipsumBox){ box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by };
}

static gboolean
needs_both (PipsumRelation relation)
{
  return relation == PIPSUM_RELATION_AND || relation == PIPSUM_RELATION_GIVEN;
}

static gboolean
is_solid (PipsumRelation relation, gboolean in_a, gboolean in_b)
{
  return in_a && (in_b || !needs_both (relation));
}

static gboolean
is_faded (PipsumRelation relation, gboolean in_b)
{
  return relation == PIPSUM_RELATION_GIVEN && !in_b;
}

/* No two kinds of cell differ by colour alone. */
void
pipsum_paint_outcome_cell (const PipsumCanvas *canvas, PipsumBox box, PipsumRelation relation,
                           gboolean in_a, gboolean in_b)
{
  const PipsumPalette *palette = canvas->palette;
  const PipsumColour b = palette->series[PIPSUM_SERIES_B];
  const double radius = get_radius (canvas, box);
  const double thickness = MAX (1.5, round (0.08 * box.height));
  /* B's outline stands clear of A's fill. */
  const double inset = in_b ? thickness + MIN (thickness / 2, box.height / 20) : 0;

  if (in_b)
    {
      pipsum_canvas_fill_box (canvas, box, radius,
                              pipsum_palette_tint (palette, b, needs_both (relation) ? 0 : 0.2));
      pipsum_canvas_outline_box (canvas, box, radius, thickness, b);
    }
  if (is_solid (relation, in_a, in_b))
    pipsum_canvas_fill_box (canvas, shrink (box, inset), radius - inset / 2, palette->series[0]);
  else if (is_faded (relation, in_b))
    pipsum_canvas_fill_box (canvas, box, radius,
                            pipsum_palette_tint (palette, palette->cell, 0.55));
  else if (in_a)
    {
      pipsum_canvas_fill_box (canvas, box, radius,
                              pipsum_palette_tint (palette, palette->series[0], 0.25));
      pipsum_canvas_outline_box (canvas, box, radius, pipsum_canvas_get_hairline (canvas),
                                 palette->series[0]);
    }
  else if (!in_b)
    pipsum_canvas_fill_box (canvas, box, radius, palette->cell);
}

static char *
dup_multiplier (const PipsumBoard *self, const PipsumBoardSpot *spot)
{
  g_autofree char *weight = pipsum_board_dup_weight (self, spot);

  return g_strconcat ("×", weight, NULL);
}

static void
write_cell (const PipsumBoard *self, const PipsumCanvas *canvas, const PipsumBoardSpot *cell,
            PipsumTextStyle style)
{
  g_autofree char *score = pipsum_board_dup_score (self, cell);
  g_autofree char *weight = self->weighted && self->fits_all ? dup_multiplier (self, cell) : NULL;
  PipsumBox box = cell->box;

  style.xalign = style.yalign = 0.5;
  pipsum_canvas_write (canvas, box.x + box.width / 2,
                       box.y + box.height * (weight != NULL ? 0.33 : 0.5), style, score);
  if (weight == NULL)
    return;
  box.y += (SCORE_SHARE - 0.08) * cell->box.height;
  box.height *= 1.04 - SCORE_SHARE;
  style.scale = MAX (0.7, 0.625 * style.scale);
  style.bold = FALSE;
  pipsum_canvas_write_inside (canvas, box, style, weight);
}

static void
paint_cell (const PipsumBoard *self, const PipsumCanvas *canvas, const PipsumBoardSpot *cell,
            PipsumMarks marks)
{
  const PipsumPalette *palette = canvas->palette;
  PipsumTextStyle style = { palette->text, .scale = self->scale };
  gint64 faces[PIPSUM_BOARD_MAX_DICE];
  gboolean in_a;
  gboolean in_b;

  pipsum_board_get_faces (self, cell, faces);
  in_a = marks.a != NULL && pipsum_subset_holds (marks.a, faces);
  in_b = marks.b != NULL && pipsum_subset_holds (marks.b, faces);
  pipsum_paint_outcome_cell (canvas, cell->box, marks.relation, in_a, in_b);

  style.bold = in_b || is_solid (marks.relation, in_a, in_b);
  if (is_solid (marks.relation, in_a, in_b))
    style.colour = palette->background;
  else if (is_faded (marks.relation, in_b))
    style.colour = pipsum_palette_tint (palette, palette->caption, 0.82);
  if (self->fits_scores)
    write_cell (self, canvas, cell, style);
}

static void
paint_heading (const PipsumBoard *self, const PipsumCanvas *canvas, const PipsumBoardSpot *spot)
{
  const PipsumDice *dice = self->dice[spot->die];
  const guint side = spot->sides[spot->die];
  const PipsumFace face = pipsum_dice_get_rows (dice)[side];
  const gboolean across = spot->die == 1;
  const PipsumTextStyle style = { get_die_colour (canvas, spot->die), across ? 0.5 : 1,
                                  across ? 1 : 0.5, 0.8 };
  const gboolean pips = pipsum_dice_have_pips (dice);
  g_autofree char *value = pipsum_readable_sum (face.value);
  g_autofree char *weight = dup_multiplier (self, spot);
  PipsumBox box = spot->box;

  if (!self->fits_scores && self->pitch < (pips ? 0.55 : 1) * canvas->em)
    {
      if (side == 0 || (side + 1) % NUMBERED_EVERY == 0)
        pipsum_canvas_write (canvas, box.x + style.xalign * box.width,
                             box.y + style.yalign * box.height, style, value);
      return;
    }
  box.width = MIN (box.width, pipsum_measure_die (canvas, box.height, face.value));
  box.x += round ((spot->box.width - box.width) / 2);
  pipsum_paint_outcome_die (canvas, box, spot->die, face.value, pips);

  box = spot->box;
  if (across)
    box.y -= self->pitch;
  else
    box.x -= box.width + self->pitch - box.height;
  if (self->n_dice == 2 && face.weight != 1)
    pipsum_canvas_write_inside (
        canvas, box, (PipsumTextStyle){ style.colour, .scale = MAX (0.8, 0.8 * self->scale) },
        weight);
}

/* In the middle of the cells. */
static void
paint_cover (const PipsumBoard *self, const PipsumCanvas *canvas)
{
  double x = 0;
  double y = 0;
  guint n_cells = 0;

  for (guint i = 0; i < self->spots->len; i++)
    {
      const PipsumBoardSpot *spot = pipsum_board_get_spot (self, i);

      if (spot->die != PIPSUM_SPOT_CELL)
        continue;
      x += spot->box.x + spot->box.width / 2;
      y += spot->box.y + spot->box.height / 2;
      n_cells++;
    }
  pipsum_paint_cover (canvas, x / n_cells, y / n_cells);
}

void
pipsum_board_paint (const PipsumBoard *self, const PipsumCanvas *canvas, PipsumMarks marks)
{
  PipsumCanvas sized = *canvas;

  sized.em = self->em;
  for (guint i = 0; i < self->spots->len; i++)
    {
      const PipsumBoardSpot *spot = pipsum_board_get_spot (self, i);

      if (spot->die != PIPSUM_SPOT_CELL)
        paint_heading (self, &sized, spot);
      else if (marks.blank)
        pipsum_canvas_outline_box (canvas, spot->box, get_radius (canvas, spot->box),
                                   0.05 * canvas->em, canvas->palette->caption);
      else
        paint_cell (self, &sized, spot, marks);
    }
  if (marks.covered)
    paint_cover (self, canvas);
}

void
pipsum_paint_outcome_grid (const PipsumCanvas *canvas, PipsumBox area,
                           const PipsumDistribution *distribution, PipsumMarks marks)
{
  g_autoptr (PipsumBoard) board = pipsum_board_new (canvas, area, distribution);

  if (board != NULL)
    pipsum_board_paint (board, canvas, marks);
}
