/* Where the outcomes of up to three dice go. One die is a row, two are a grid with the first down
 * and the second across, and three are such a grid for each side of the third. */

#pragma once

#include "core/query/distribution.h"
#include "paint/canvas.h"

#define PIPSUM_BOARD_MAX_DICE 3
#define PIPSUM_SPOT_CELL (-1)

/* A cell, or a die that heads some cells. Nothing that has the weight 0 gets a cell. */
typedef struct
{
  PipsumBox box;
  int die; /* counted from 0, or PIPSUM_SPOT_CELL */
  /* Which of its pipsum_dice_get_rows() each die shows; for a heading, only its own die. */
  guint sides[PIPSUM_BOARD_MAX_DICE];
} PipsumBoardSpot;

typedef struct
{
  PipsumDistribution *distribution;
  guint n_dice;
  const PipsumDice *dice[PIPSUM_BOARD_MAX_DICE];
  gboolean weighted;
  PipsumBox area; /* that it was fitted into */
  GArray *spots;

  double em;    /* of the canvas that it was laid out on */
  double pitch; /* from one row to the next */
  double scale; /* of the scores */
  /* Whether a cell has room for its score, and for that and any weight. */
  gboolean fits_scores;
  gboolean fits_all;
} PipsumBoard;

/* Whether there is one, however small its cells may have to be. */
gboolean pipsum_board_exists (const PipsumRoll *roll);
/* These two need one that exists. Its size is in cells, in lines of about @width at most. */
gboolean pipsum_board_is_weighted (const PipsumRoll *roll);
PipsumBox pipsum_board_measure (const PipsumRoll *roll, double width);

/* As large as fits @area, and centred in it. NULL if there is no grid. */
PipsumBoard *pipsum_board_new (const PipsumCanvas *canvas, PipsumBox area,
                               const PipsumDistribution *distribution);
void pipsum_board_free (PipsumBoard *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumBoard, pipsum_board_free)

static inline const PipsumBoardSpot *
pipsum_board_get_spot (const PipsumBoard *self, guint index)
{
  return &g_array_index (self->spots, PipsumBoardSpot, index);
}

/* What each die shows at @spot. */
void pipsum_board_get_faces (const PipsumBoard *self, const PipsumBoardSpot *spot,
                             gint64 faces[PIPSUM_BOARD_MAX_DICE]);
/* For people to read: the score of a cell, and how many outcomes any spot stands for. */
char *pipsum_board_dup_score (const PipsumBoard *self, const PipsumBoardSpot *cell);
char *pipsum_board_dup_weight (const PipsumBoard *self, const PipsumBoardSpot *spot);

/* The number of the spot at a point, or −1. */
int pipsum_board_find (const PipsumBoard *self, double x, double y);
/* The nearest spot in the same row or column as that at @index, in a direction such as (−1, 0); or
 * else @index. */
guint pipsum_board_step (const PipsumBoard *self, guint index, int across, int down);
