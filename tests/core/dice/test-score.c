/* What a roll means, and that the kernels count just that. */

#include "support/fixtures.h"
#include "support/random-roll.h"
#include "support/random-score.h"

#define MOST_DICE 8

static void
test_worked_by_hand (void)
{
  static const struct
  {
    const char *roll;
    gint64 faces[MOST_DICE];
    const char *kept;
    gint64 score;
  } cases[] = {
    { "2d6", { 3, 5 }, "++", 8 },
    { "10-d4+2dF-3", { 4, -1, 0 }, "+++", 2 },
    { "4d6kh3", { 2, 6, 1, 5 }, "++.+", 13 },
    { "4d6dl1", { 2, 6, 2, 5 }, "++.+", 13 },
    { "4d6kl2", { 4, 4, 1, 4 }, "+.+.", 5 },
    { "3d6dh1", { 6, 6, 6 }, "++.", 12 },
    { "2d20kh1-3d{-5,0,7:2}kl2+1", { 3, 20, 7, -5, 0 }, ".+.++", 26 },
    { "(2d6+6)*d4-(d4-1)", { 1, 2, 3, 4 }, "++++", 24 },
    { "abs(d6-d6)+max(d4,2,d4)-min(d6,3)", { 2, 6, 1, 1, 5 }, "+++++", 3 },
    { "floor((d6-6)/2)*10+ceil((d6-6)/2)", { 3, 3 }, "++", -21 },
    { "product(4d6kh3)", { 2, 6, 2, 5 }, "++.+", 60 },
    { "range(4d6kl3)", { 2, 6, 1, 5 }, "+.++", 4 },
    { "5d6kh3cs4", { 4, 6, 4, 4, 1 }, "+++..", 2 },
    { "3d6!!cs>=5", { 14, 5, 4 }, "+++", 2 },
    { "3d6!cs>=5", { 2, 1, 0 }, "+++", 3 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumRoll) roll = fixture_roll (cases[i].roll);
      gboolean kept[MOST_DICE];
      char marks[MOST_DICE + 1] = "";

      g_assert_cmpint (pipsum_roll_score (roll, cases[i].faces, NULL), ==, cases[i].score);
      g_assert_cmpint (pipsum_roll_score (roll, cases[i].faces, kept), ==, cases[i].score);
      for (guint die = 0; die < pipsum_roll_get_n_dice (roll); die++)
        marks[die] = kept[die] ? '+' : '.';
      g_assert_cmpstr (marks, ==, cases[i].kept);
    }
}

static void
check_working (const char *text, const char *expected)
{
  static const gint64 faces[] = { 3, 5, 2 };
  g_autoptr (PipsumRoll) roll = fixture_roll (text);
  g_auto (GStrv) words = pipsum_roll_dup_working (roll, faces);

  assert_take_string (g_strjoinv ("_", words), expected);
}

static void
test_working (void)
{
  check_working ("-2d6kh+3-d4", "−__+_3_−__= −4");
  check_working ("d6*d6", "_×__= 15");
  check_working ("2*2d6", "2_×_(__)_= 16");
  check_working ("range(3d6)", "_→_5_−_2_= 3");
  check_working ("3d6cs>=3", "_→ 2");
  check_working ("1+2d6cs5", "1_+_(__→_1_)_= 2");
  check_working ("floor(abs(d6-d6)/2)", "⌊_|__−__|_÷_2_⌋_= 1");
}

/* Sets @faces and @weight to those of the throw numbered @index. FALSE past the last. */
static gboolean
find_throw (const PipsumRoll *roll, guint index, gint64 *faces, mpz_ptr weight)
{
  mpz_set_ui (weight, 1);
  for (const PipsumDice *dice = pipsum_roll_get_first_dice (roll); dice != NULL; dice = dice->next)
    for (guint die = 0; die < dice->count; die++, index /= dice->n_faces)
      {
        *faces++ = dice->faces[index % dice->n_faces].value;
        mpz_mul_ui (weight, weight, dice->faces[index % dice->n_faces].weight);
      }
  return index == 0;
}

static void
check_kernels (const PipsumRoll *roll)
{
  const PipsumRange span = pipsum_roll_get_span (roll);
  g_autoptr (PipsumDistribution) distribution = fixture_distribution_for (roll);
  g_autofree gint64 *faces = g_new (gint64, pipsum_roll_get_n_dice (roll));
  g_autofree PipsumInteger *ways = g_new (PipsumInteger, span.to - span.from + 1);
  g_auto (PipsumInteger) weight = PIPSUM_INTEGER_INIT;
  PipsumRange reached = PIPSUM_RANGE_NONE;

  for (gint64 sum = span.from; sum <= span.to; sum++)
    mpz_init (&ways[sum - span.from]);
  for (guint index = 0; find_throw (roll, index, faces, &weight); index++)
    {
      const gint64 score = pipsum_roll_score (roll, faces, NULL);

      g_assert_true (pipsum_range_contains (span, score));
      reached = pipsum_range_join (reached, PIPSUM_RANGE (score, score));
      mpz_add (&ways[score - span.from], &ways[score - span.from], &weight);
    }
  for (gint64 sum = span.from; sum <= span.to; sum++)
    {
      pipsum_distribution_count_ways (distribution, PIPSUM_RANGE (sum, sum), &weight);
      assert_integers_equal (&weight, &ways[sum - span.from]);
      mpz_clear (&ways[sum - span.from]);
    }
  g_assert_true (pipsum_range_equal (pipsum_distribution_get_span (distribution), reached));
}

static void
test_kernels_agree (void)
{
  g_autoptr (GRand) source = random_source_new ();

  for (int i = 0; i < 1000; i++)
    {
      g_autoptr (PipsumRoll) roll = random_roll_new (source, RANDOM_ROLL_SMALL);

      g_test_message ("%s", pipsum_roll_get_name (roll));
      check_kernels (roll);
    }
}

static void
test_whole_grammar (void)
{
  g_autoptr (GRand) source = random_source_new ();

  for (int i = 0; i < 4000; i++)
    {
      g_autoptr (PipsumRoll) roll = random_score_new (source);

      g_test_message ("%s", pipsum_roll_get_name (roll));
      check_kernels (roll);
    }
}

/* The faces of a die are worked out without the kernels. */
static void
test_roll_as_die (void)
{
  g_autoptr (GRand) source = random_source_new ();
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;

  for (int i = 0; i < 1000; i++)
    {
      g_autoptr (PipsumRoll) inner = random_score_new (source);
      g_autoptr (PipsumDistribution) distribution = fixture_distribution_for (inner);
      g_autofree char *text = g_strdup_printf ("d(%s)", pipsum_roll_get_name (inner));
      g_autoptr (PipsumRoll) roll = NULL;
      const PipsumDice *die;

      if (mpz_sizeinbase (pipsum_distribution_get_outcomes (distribution), 10) > 18)
        continue;
      roll = fixture_roll (text);
      die = pipsum_roll_get_first_dice (roll);
      g_assert_cmpuint (die->n_faces, ==, pipsum_distribution_get_n_rows (distribution));
      for (const PipsumFace *face = die->faces; face < die->faces + die->n_faces; face++)
        {
          pipsum_distribution_count_ways (distribution, PIPSUM_RANGE (face->value, face->value),
                                          &ways);
          g_assert_cmpuint (face->weight, ==, mpz_get_ui (&ways));
        }
    }
}

/* Goes through all the throws of a die with three sides, spare ones too. */
static void
check_throws (const char *text, gboolean (*goes_on) (gint64 side), gint64 (*worth) (gint64 side))
{
  static const PipsumFace sides[] = { { -2, 1 }, { 1, 3 }, { 3, 2 } };
  g_autoptr (PipsumDistribution) distribution = fixture_distribution (text);
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  guint64 expected[21] = { 0 };

  for (guint throws = 0; throws < 3 * 3 * 3 * 3; throws++)
    {
      gboolean going = TRUE;
      guint64 weight = 1;
      gint64 score = 0;

      for (guint i = 0, rest = throws; i < 4; i++, rest /= 3)
        {
          weight *= sides[rest % 3].weight;
          score += going ? worth (sides[rest % 3].value) : 0;
          going = going && goes_on (sides[rest % 3].value);
        }
      expected[score + 8] += weight;
    }
  for (gint64 score = -8; score <= 12; score++)
    {
      pipsum_distribution_count_ways (distribution, PIPSUM_RANGE (score, score), &ways);
      g_assert_cmpuint (mpz_get_ui (&ways), ==, expected[score + 8]);
    }
}

static gboolean
is_low (gint64 side)
{
  return side <= 1;
}

static gint64
as_it_falls (gint64 side)
{
  return side;
}

static gint64
count_positive (gint64 side)
{
  return side >= 1;
}

static void
test_explosions (void)
{
  check_throws ("d{-2,1:3,3:2}!<=1depth3", is_low, as_it_falls);
  check_throws ("d{-2,1:3,3:2}!<=1depth3cs>=1", is_low, count_positive);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/score/worked-by-hand", test_worked_by_hand);
  g_test_add_func ("/score/working", test_working);
  g_test_add_func ("/score/kernels-agree", test_kernels_agree);
  g_test_add_func ("/score/whole-grammar", test_whole_grammar);
  g_test_add_func ("/score/roll-as-die", test_roll_as_die);
  g_test_add_func ("/score/explosions", test_explosions);
  return g_test_run ();
}
