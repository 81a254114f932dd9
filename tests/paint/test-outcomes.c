/* Outcomes: where its cells go, and their pixels read back. */

#include <math.h>

#include "paint/outcomes.h"
#include "pixels.h"
#include "support/fixtures.h"

#define WIDTH 900
#define HEIGHT 480

typedef struct
{
  Pixels pixels;
  PipsumSelection *selection;
  PipsumBoard *board;
} Painted;

static void
painted_clear (Painted *self)
{
  g_clear_pointer (&self->board, pipsum_board_free);
  pipsum_selection_unref (self->selection);
  pixels_clear (&self->pixels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Painted, painted_clear)

static Painted
paint (const char *roll, const char *a, const char *b, PipsumRelation relation, gboolean blank)
{
  g_autoptr (PipsumDistribution) distribution = fixture_distribution (roll);
  g_autoptr (PipsumLineup) lineup = pipsum_lineup_new_single (distribution);
  g_autoptr (PipsumEvent) first = fixture_event (a);
  g_autoptr (PipsumEvent) second = b != NULL ? fixture_event (b) : NULL;
  Painted self = { pixels_start (WIDTH, HEIGHT),
                   pipsum_selection_new (lineup, first, second, relation, NULL, NULL) };
  g_autoptr (PipsumSecrets) secrets = blank ? pipsum_secrets_new () : NULL;
  const PipsumOutcomes outcomes = { self.selection, .secrets = secrets };
  g_autoptr (PipsumPicture) picture = pipsum_outcomes_dup_picture (&outcomes);

  self.board = pipsum_outcomes_lay_out (&outcomes, &self.pixels.canvas);
  picture->paint (picture->content, &self.pixels.canvas);
  return self;
}

static gboolean
is_near (PipsumColour a, PipsumColour b)
{
  return fabs (a.red - b.red) + fabs (a.green - b.green) + fabs (a.blue - b.blue) < 0.05;
}

static gboolean
is_a (PipsumColour colour)
{
  return is_near (colour, pipsum_palette_get (FALSE, FALSE)->series[0]);
}

static gboolean
is_b (PipsumColour colour)
{
  return is_near (colour, pipsum_palette_get (FALSE, FALSE)->series[PIPSUM_SERIES_B]);
}

static gboolean
is_black (PipsumColour colour)
{
  return is_near (colour, pipsum_palette_get (FALSE, FALSE)->text);
}

/* #767676 is the lightest grey with a contrast of 4.5 on white. */
static gboolean
is_readable (PipsumColour colour)
{
  return colour.green <= 0x76 / 255.0;
}

static gboolean
is_marked (PipsumColour colour)
{
  return colour.red < 0.9;
}

static void
check_spot (const PipsumBoard *board, guint index)
{
  const PipsumBoardSpot *spot = pipsum_board_get_spot (board, index);
  const PipsumBox box = spot->box;

  g_assert_true (box.x >= 0 && box.y >= 0 && box.x + box.width <= 0.8 * WIDTH
                 && box.y + box.height <= HEIGHT);
  g_assert_cmpint (pipsum_board_find (board, box.x, box.y), ==, index);
  g_assert_cmpint (pipsum_board_find (board, box.x + box.width - 1, box.y + box.height - 1), ==,
                   index);
}

/* The first die heading that is met on the way from the cell at @index. */
static const PipsumBoardSpot *
walk_to_heading (const PipsumBoard *board, guint index, int across, int down)
{
  while (pipsum_board_get_spot (board, index)->die == PIPSUM_SPOT_CELL)
    index = pipsum_board_step (board, index, across, down);
  return pipsum_board_get_spot (board, index);
}

static void
test_shapes (void)
{
  static const struct
  {
    const char *roll;
    guint n_cells;
    guint n_headings;
  } cases[] = {
    { "1d6", 6, 6 },
    { "1d100", 100, 100 },
    { "2d6", 36, 12 },
    { "d4+d20", 80, 24 },
    { "2d20", 400, 40 },
    { "3d6", 216, 78 },
    { "d4+d6+d2", 48, 22 },
    { "2d{1,2:0,3}", 4, 6 },
    { "2d{1..5,6:5}", 36, 12 },
    { "product(3d6)", 216, 78 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Painted) painted = paint (cases[i].roll, "same", NULL, 0, FALSE);
      const PipsumBoard *board = painted.board;
      guint n_cells = 0;

      for (guint index = 0; index < board->spots->len; index++)
        {
          const PipsumBoardSpot *spot = pipsum_board_get_spot (board, index);
          const guint top = board->n_dice > 1;

          check_spot (board, index);
          if (spot->die != PIPSUM_SPOT_CELL)
            continue;
          n_cells++;
          g_assert_cmpuint (walk_to_heading (board, index, 0, -1)->sides[top], ==,
                            spot->sides[top]);
          if (board->n_dice > 1)
            g_assert_cmpuint (walk_to_heading (board, index, -1, 0)->sides[0], ==, spot->sides[0]);
        }
      g_assert_cmpuint (n_cells, ==, cases[i].n_cells);
      g_assert_cmpuint (board->spots->len - n_cells, ==, cases[i].n_headings);
    }
}

/* An even sum, and a five. */
static void
test_marks (void)
{
  for (int relation = 0; relation <= PIPSUM_RELATION_GIVEN; relation++)
    {
      g_auto (Painted) painted = paint ("2d6", "sum even", "any = 5", relation, FALSE);
      const gboolean needs_b = relation == PIPSUM_RELATION_AND || relation == PIPSUM_RELATION_GIVEN;

      for (guint i = 0; i < painted.board->spots->len; i++)
        {
          const PipsumBoardSpot *cell = pipsum_board_get_spot (painted.board, i);
          const gboolean even = (cell->sides[0] + cell->sides[1]) % 2 == 0;
          const gboolean five = cell->sides[0] == 4 || cell->sides[1] == 4;
          const gboolean solid = even && (five || !needs_b);
          const gboolean faded = relation == PIPSUM_RELATION_GIVEN && !five;

          if (cell->die != PIPSUM_SPOT_CELL)
            continue;
          g_assert_cmpint (pixels_share (&painted.pixels, cell->box, is_a) > 0.3, ==, solid);
          g_assert_cmpint (pixels_share (&painted.pixels, cell->box, is_b) > 0.1, ==, five);
          g_assert_cmpint (pixels_share (&painted.pixels, cell->box, is_black) > 0, ==,
                           !solid && !faded);
          g_assert_cmpfloat (pixels_share (&painted.pixels, cell->box, is_readable), >, 0.005);
        }
    }
}

static void
test_weights (void)
{
  g_auto (Painted) painted = paint ("2d{1..5,6:5}", "sum = 12", NULL, 0, FALSE);
  const PipsumOutcomes outcomes = { painted.selection };
  const guint last = painted.board->spots->len - 1;
  const PipsumBox box = pipsum_board_get_spot (painted.board, last - 1)->box;
  g_autofree char *words = pipsum_outcomes_describe_board (&outcomes, painted.board, last);

  g_assert_cmpfloat (
      pixels_share (&painted.pixels,
                    (PipsumBox){ box.x, box.y + 0.65 * box.height, box.width, 0.3 * box.height },
                    is_readable),
      >, 0.005);
  assert_contains (words, "Die 1 shows 6. Die 2 shows 6. Its weight is 25. The score is 12. In A.");
  assert_contains (words, "not equally likely");
  assert_contains (words, "Sum 12: weight 25");
}

static void
test_blank (void)
{
  g_auto (Painted) painted = paint ("2d6", "sum even", "any = 5", PIPSUM_RELATION_OR, TRUE);
  g_autoptr (PipsumSecrets) secrets = pipsum_secrets_new ();
  const PipsumOutcomes outcomes = { painted.selection, .secrets = secrets };
  g_autofree char *words = pipsum_outcomes_describe_board (&outcomes, painted.board, 7);

  for (guint i = 0; i < painted.board->spots->len; i++)
    {
      const PipsumBoardSpot *spot = pipsum_board_get_spot (painted.board, i);
      const PipsumBox inside = { spot->box.x + 6, spot->box.y + 6, spot->box.width - 12,
                                 spot->box.height - 12 };
      const gboolean under_cover =
          spot->die == PIPSUM_SPOT_CELL && spot->sides[0] / 2 == 1 && spot->sides[1] / 2 == 1;

      g_assert_cmpint (pixels_share (&painted.pixels, inside, is_marked) > 0, ==,
                       spot->die != PIPSUM_SPOT_CELL || under_cover);
    }
  g_assert_cmpstr (words, ==,
                   "Die 1 shows 1. Die 2 shows 1. \nSum of 2 dice\nFirst die: rows\n"
                   "Second die: columns");
}

static void
test_combinations (void)
{
  static const char *const cases[][3] = {
    { "4d6", "sum = 6", "Sum 6: 2 combinations, 10 orderings" },
    { "2d100", "sum = 4", "Sum 4: 2 combinations, 3 orderings" },
    { "8d6", "sum > 8", "Sum 9: 1 combination, 8 orderings" },
    { "100d6", "sum = 350", "too many outcomes to draw or to list" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Painted) painted = paint (cases[i][0], cases[i][1], NULL, 0, FALSE);
      g_autoptr (PipsumWhy) why = pipsum_outcomes_find_combinations (painted.selection, NULL, NULL);
      g_autofree char *words =
          pipsum_outcomes_describe_combinations (&(PipsumOutcomes){ painted.selection }, why);

      g_assert_null (painted.board);
      assert_contains (words, cases[i][2]);
      g_assert_cmpint (pixels_share (&painted.pixels, (PipsumBox){ 0, 0, WIDTH, HEIGHT }, is_a) > 0,
                       ==, why->kind == PIPSUM_WHY_COMBINATIONS);
      g_assert_cmpfloat (
          pixels_share (&painted.pixels, (PipsumBox){ 0, HEIGHT - 1, WIDTH, 1 }, is_marked), ==, 0);
    }
}

/* Why takes the next explanation when Outcomes has the first. */
static void
test_not_repeated (void)
{
  g_auto (Painted) pair = paint ("2d6", "sum = 7", NULL, 0, FALSE);
  g_auto (Painted) four = paint ("4d6", "sum = 7", NULL, 0, FALSE);
  g_autoptr (PipsumWhy) beside_grid =
      pipsum_why_new_for_selection (pair.selection, 1 << PIPSUM_WHY_GRID, NULL, NULL, NULL);
  g_autoptr (PipsumWhy) beside_list =
      pipsum_why_new_for_selection (four.selection, 1 << PIPSUM_WHY_COMBINATIONS, NULL, NULL, NULL);

  g_assert_cmpuint (beside_grid->combinations->len, ==, 3);
  g_assert_cmpuint (beside_list->parts->len, ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/outcomes/shapes", test_shapes);
  g_test_add_func ("/outcomes/marks", test_marks);
  g_test_add_func ("/outcomes/weights", test_weights);
  g_test_add_func ("/outcomes/blank", test_blank);
  g_test_add_func ("/outcomes/combinations", test_combinations);
  g_test_add_func ("/outcomes/not-repeated", test_not_repeated);
  return g_test_run ();
}
