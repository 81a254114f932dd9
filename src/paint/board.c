#include "paint/board.h"

#include <math.h>

#include "core/query/readable-chance.h"
#include "core/query/subset.h"

#define MAX_CELLS 1000
#define WEIGHT_DIGITS 8
/* With more sides, a heading may be a number that needs a second cell. */
#define FEW_SIDES 10
/* In cells. */
#define BLOCK_GAP 0.5
/* The heights of cells, in ems. A single die's row is broken only to avoid less than roomy ones. */
#define LARGEST 4.5
#define ROOMY 2.2
#define LEAST_FOR_SCORE 0.8
#define LEAST_FOR_BOTH 1.4
#define SMALLEST_SCALE 0.625

/* The cells stand in blocks, one for each side of a first or a third die. */
typedef struct
{
  int n_blocks;
  int n_rows; /* of a block */
  int n_columns;
  int before; /* the columns that its headings take */
  int above;

  int per_line;
  PipsumBox pitch; /* its corner is that of the first block */
  double gap;
} Blocks;

gboolean
pipsum_board_exists (const PipsumRoll *roll)
{
  double n_cells = 1;

  for (const PipsumDice *dice = pipsum_roll_get_first_dice (roll); dice != NULL; dice = dice->next)
    n_cells *= pow (pipsum_dice_get_n_rows (dice), dice->count);
  return pipsum_roll_get_n_dice (roll) <= PIPSUM_BOARD_MAX_DICE && n_cells <= MAX_CELLS;
}

static gboolean
is_weighted (const PipsumDice *dice)
{
  for (guint i = 0; i < pipsum_dice_get_n_rows (dice); i++)
    if (pipsum_dice_get_rows (dice)[i].weight != 1)
      return TRUE;
  return FALSE;
}

static int
count_sides (const PipsumBoard *self, guint die)
{
  return die < self->n_dice ? (int) pipsum_dice_get_n_rows (self->dice[die]) : 1;
}

static Blocks
shape_blocks (const PipsumBoard *self)
{
  const gboolean pair = self->n_dice == 2;

  if (self->n_dice == 1)
    return (Blocks){ count_sides (self, 0), 1, 1, 0, 1 };
  return (Blocks){
    count_sides (self, 2),
    count_sides (self, 0),
    count_sides (self, 1),
    1 + (pair && (is_weighted (self->dice[0]) || count_sides (self, 0) > FEW_SIDES)),
    1 + (pair && is_weighted (self->dice[1])),
  };
}

/* In cells, from one block to the next. */
static PipsumBox
get_stride (const Blocks *blocks)
{
  return (PipsumBox){ .width = blocks->before + blocks->n_columns + blocks->before * BLOCK_GAP,
                      .height = blocks->above + blocks->n_rows + BLOCK_GAP };
}

/* In cells. */
static PipsumBox
measure_blocks (const Blocks *blocks, int per_line)
{
  const int n_lines = (blocks->n_blocks + per_line - 1) / per_line;

  return (PipsumBox){ .width = per_line * get_stride (blocks).width - blocks->before * BLOCK_GAP,
                      .height = n_lines * get_stride (blocks).height - BLOCK_GAP };
}

/* Whether shorter lines would have to be more. */
static gboolean
is_balanced (int n_blocks, int per_line)
{
  const int n_lines = (n_blocks + per_line - 1) / per_line;

  return (per_line - 1) * n_lines < n_blocks;
}

static void
break_lines (const PipsumBoard *self, const PipsumCanvas *canvas, PipsumBox area, Blocks *blocks)
{
  blocks->per_line = 1;
  for (int per_line = blocks->n_blocks; per_line > 0; per_line--)
    {
      const PipsumBox size = measure_blocks (blocks, per_line);
      const double fit = MIN (area.width / size.width, area.height / size.height);
      const double height = CLAMP (floor (fit), 2, floor (LARGEST * canvas->em));

      if (!is_balanced (blocks->n_blocks, per_line))
        continue;
      if (height >= blocks->pitch.height)
        {
          blocks->per_line = per_line;
          blocks->pitch.height = height;
        }
      if (self->n_dice == 1 && height >= ROOMY * canvas->em)
        break;
    }
}

/* Its box says where it is in cells, and its size which block it is in, until it is placed. */
static void
add_spot (PipsumBoard *self, int block, int row, int column)
{
  PipsumBoardSpot spot = { { column, row, block },
                           PIPSUM_SPOT_CELL,
                           { MAX (row, 0), MAX (column, 0), block } };

  if (self->n_dice == 1)
    {
      spot.sides[0] = block;
      spot.die = row < 0 ? 0 : PIPSUM_SPOT_CELL;
    }
  else if (row < 0 || column < 0)
    spot.die = row >= 0 ? 0 : (column >= 0 ? 1 : 2);

  for (guint die = 0; spot.die == PIPSUM_SPOT_CELL && die < self->n_dice; die++)
    if (pipsum_dice_get_rows (self->dice[die])[spot.sides[die]].weight == 0)
      return;
  if (spot.die < (int) self->n_dice)
    g_array_append_val (self->spots, spot);
}

static void
place_spots (PipsumBoard *self, const Blocks *blocks)
{
  const PipsumBox stride = get_stride (blocks);
  const PipsumBox pitch = blocks->pitch;

  for (guint i = 0; i < self->spots->len; i++)
    {
      PipsumBox *box = &g_array_index (self->spots, PipsumBoardSpot, i).box;
      const div_t block = div ((int) box->width, blocks->per_line);

      *box = (PipsumBox){
        round (pitch.x + (block.rem * stride.width + blocks->before + box->x) * pitch.width),
        round (pitch.y + (block.quot * stride.height + blocks->above + box->y) * pitch.height),
        pitch.width - blocks->gap, pitch.height - blocks->gap
      };
    }
}

/* The width at one em of the longest text that @dup gives for any cell. */
static double
measure_cells (const PipsumBoard *self, const PipsumCanvas *canvas,
               char *(*dup) (const PipsumBoard *, const PipsumBoardSpot *) )
{
  g_autofree char *digits = NULL;
  glong longest = 0;

  for (guint i = 0; i < self->spots->len; i++)
    if (pipsum_board_get_spot (self, i)->die == PIPSUM_SPOT_CELL)
      {
        g_autofree char *text = dup (self, pipsum_board_get_spot (self, i));

        longest = MAX (longest, g_utf8_strlen (text, -1));
      }
  digits = g_strnfill (longest + (dup == pipsum_board_dup_weight), '0');
  return pipsum_canvas_measure (canvas, (PipsumTextStyle){ .bold = TRUE }, digits).width / 0.9;
}

/* Cells are square, unless their text needs more width and the area has it. */
static void
size_cells (PipsumBoard *self, const PipsumCanvas *canvas, PipsumBox area, Blocks *blocks)
{
  const PipsumBox size = measure_blocks (blocks, blocks->per_line);
  const double gap = MAX (1, floor (blocks->pitch.height / 12));
  const double height = (blocks->pitch.height - gap) / canvas->em;
  const double score = measure_cells (self, canvas, pipsum_board_dup_score);
  const double weight = self->weighted ? measure_cells (self, canvas, pipsum_board_dup_weight) : 0;
  const double scale = MAX (0.75, round (8 * (self->weighted ? 0.42 : 0.52) * height) / 8);
  const double wanted = ceil (MAX (1.1 * scale * score, MAX (0.7, 0.6 * scale) * weight)) + gap;
  const double width = MAX (blocks->pitch.height, MIN (wanted, floor (area.width / size.width)));

  blocks->gap = gap;
  blocks->pitch.width = width;
  blocks->pitch.x = area.x + (area.width - size.width * width + gap) / 2;
  blocks->pitch.y = area.y + (area.height - size.height * blocks->pitch.height + gap) / 2;

  self->pitch = blocks->pitch.height;
  self->scale = MIN (scale, floor (16 * (width - gap) / score) / 16);
  self->fits_scores = height >= LEAST_FOR_SCORE && self->scale >= SMALLEST_SCALE;
  self->fits_all =
      self->fits_scores
      && (!self->weighted || (height >= LEAST_FOR_BOTH && SMALLEST_SCALE * weight <= width - gap));
}

static void
list_dice (PipsumBoard *self, const PipsumRoll *roll)
{
  for (const PipsumDice *dice = pipsum_roll_get_first_dice (roll); dice != NULL; dice = dice->next)
    {
      self->weighted = self->weighted || is_weighted (dice);
      for (guint i = 0; i < dice->count; i++)
        self->dice[self->n_dice++] = dice;
    }
}

gboolean
pipsum_board_is_weighted (const PipsumRoll *roll)
{
  PipsumBoard board = { 0 };

  list_dice (&board, roll);
  return board.weighted;
}

PipsumBox
pipsum_board_measure (const PipsumRoll *roll, double width)
{
  PipsumBoard board = { 0 };
  Blocks blocks;
  int per_line;

  list_dice (&board, roll);
  blocks = shape_blocks (&board);
  per_line = blocks.n_blocks;
  while (per_line > MIN (2, blocks.n_blocks)
         && (measure_blocks (&blocks, per_line).width > width
             || !is_balanced (blocks.n_blocks, per_line)))
    per_line--;
  return measure_blocks (&blocks, per_line);
}

PipsumBoard *
pipsum_board_new (const PipsumCanvas *canvas, PipsumBox area,
                  const PipsumDistribution *distribution)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (distribution);
  PipsumBoard *self;
  Blocks blocks;

  if (!pipsum_board_exists (roll))
    return NULL;
  self = g_new0 (PipsumBoard, 1);
  self->distribution = pipsum_distribution_ref (distribution);
  self->area = area;
  self->em = canvas->em;
  self->spots = g_array_new (FALSE, FALSE, sizeof (PipsumBoardSpot));
  list_dice (self, roll);

  blocks = shape_blocks (self);
  for (int block = 0; block < blocks.n_blocks; block++)
    for (int row = -1; row < blocks.n_rows; row++)
      for (int column = blocks.before > 0 ? -1 : 0; column < blocks.n_columns; column++)
        add_spot (self, block, row, column);
  break_lines (self, canvas, area, &blocks);
  size_cells (self, canvas, area, &blocks);
  place_spots (self, &blocks);
  return self;
}

void
pipsum_board_free (PipsumBoard *self)
{
  g_array_unref (self->spots);
  pipsum_distribution_unref (self->distribution);
  g_free (self);
}

void
pipsum_board_get_faces (const PipsumBoard *self, const PipsumBoardSpot *spot,
                        gint64 faces[PIPSUM_BOARD_MAX_DICE])
{
  for (guint die = 0; die < PIPSUM_BOARD_MAX_DICE; die++)
    faces[die] =
        die < self->n_dice ? pipsum_dice_get_rows (self->dice[die])[spot->sides[die]].value : 0;
}

char *
pipsum_board_dup_score (const PipsumBoard *self, const PipsumBoardSpot *cell)
{
  gint64 faces[PIPSUM_BOARD_MAX_DICE];

  pipsum_board_get_faces (self, cell, faces);
  return pipsum_scale_dup_score (pipsum_distribution_get_scale (self->distribution),
                                 pipsum_outcome_of_faces (self->distribution, faces).score);
}

char *
pipsum_board_dup_weight (const PipsumBoard *self, const PipsumBoardSpot *spot)
{
  g_auto (PipsumInteger) weight = PIPSUM_INTEGER_INIT;

  mpz_set_ui (&weight, 1);
  for (int die = 0; die < (int) self->n_dice; die++)
    if (spot->die == PIPSUM_SPOT_CELL || spot->die == die)
      mpz_mul_ui (&weight, &weight,
                  pipsum_dice_get_rows (self->dice[die])[spot->sides[die]].weight);
  return pipsum_readable_count (&weight, WEIGHT_DIGITS);
}

int
pipsum_board_find (const PipsumBoard *self, double x, double y)
{
  for (guint i = 0; i < self->spots->len; i++)
    {
      const PipsumBox box = pipsum_board_get_spot (self, i)->box;
      const double reach = (self->pitch - box.height) / 2;

      if (x >= box.x - reach && x < box.x + box.width + reach && y >= box.y - reach
          && y < box.y + box.height + reach)
        return (int) i;
    }
  return -1;
}

guint
pipsum_board_step (const PipsumBoard *self, guint index, int across, int down)
{
  const PipsumBox from = pipsum_board_get_spot (self, index)->box;
  double nearest = INFINITY;

  for (guint i = 0; i < self->spots->len; i++)
    {
      const PipsumBox to = pipsum_board_get_spot (self, i)->box;
      const double distance = across * (to.x - from.x) + down * (to.y - from.y);

      if ((across != 0 ? to.y == from.y : to.x == from.x) && distance > 0 && distance < nearest)
        {
          nearest = distance;
          index = i;
        }
    }
  return index;
}
