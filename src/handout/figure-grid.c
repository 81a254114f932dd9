#include "handout/figure.h"
#include "paint/outcome-grid.h"

/* By the number of dice. With more sides, the cells are too small to write in. */
static const guint most_sides[PIPSUM_BOARD_MAX_DICE + 1] = { 0, 20, 12, 6 };
/* From one cell to the next, in ems. */
static const double pitches[PIPSUM_BOARD_MAX_DICE + 1] = { 0, 2.8, 2.2, 1.8 };
#define WEIGHTED_PITCH 3

typedef struct
{
  PipsumFigure figure;
  PipsumDistribution *distribution;
  PipsumSubset *a;
  PipsumSubset *b;
  gboolean solved;
} Grid;

gboolean
pipsum_grid_fits_paper (const PipsumRoll *roll)
{
  if (!pipsum_board_exists (roll))
    return FALSE;
  for (const PipsumDice *dice = pipsum_roll_get_first_dice (roll); dice != NULL; dice = dice->next)
    if (pipsum_dice_get_n_rows (dice) > most_sides[pipsum_roll_get_n_dice (roll)])
      return FALSE;
  return TRUE;
}

static PipsumBox
measure (const PipsumFigure *figure, PipsumBox room)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (((const Grid *) figure)->distribution);
  const double pitch =
      pipsum_board_is_weighted (roll) ? WEIGHTED_PITCH : pitches[pipsum_roll_get_n_dice (roll)];
  const PipsumBox cells = pipsum_board_measure (roll, room.width / pitch);
  const double fit = MIN (pitch, MIN (room.width / cells.width, room.height / cells.height));

  return (PipsumBox){ .width = fit * cells.width, .height = fit * cells.height };
}

static void
paint (const PipsumFigure *figure, const PipsumCanvas *canvas, PipsumBox box)
{
  const Grid *self = (const Grid *) figure;

  pipsum_paint_outcome_grid (canvas, box, self->distribution,
                             (PipsumMarks){ self->a, self->b, .blank = !self->solved });
}

static void
clear (PipsumFigure *figure)
{
  Grid *self = (Grid *) figure;

  g_clear_pointer (&self->a, pipsum_subset_unref);
  g_clear_pointer (&self->b, pipsum_subset_unref);
  pipsum_distribution_unref (self->distribution);
}

PipsumFigure *
pipsum_grid_figure_new (const PipsumExhibit *exhibit, guint index, gboolean solved)
{
  static const PipsumFigureType type = { measure, paint, clear };
  Grid *self = g_new (Grid, 1);

  *self = (Grid){ { &type },
                  pipsum_distribution_ref (pipsum_lineup_get (exhibit->lineup, index)),
                  .solved = solved };
  if (solved && exhibit->selection != NULL)
    {
      const PipsumFinding *finding = &exhibit->selection->rolls[index];

      self->a = pipsum_subset_ref (finding->a);
      self->b = finding->b != NULL ? pipsum_subset_ref (finding->b) : NULL;
    }
  return &self->figure;
}
