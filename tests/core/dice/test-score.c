/* What a roll means, and that the kernels count just that. */

#include "support/fixtures.h"
#include "support/random-roll.h"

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
test_working (void)
{
  g_autoptr (PipsumRoll) roll = fixture_roll ("-2d6kh+3-d4");
  g_auto (GStrv) words = pipsum_roll_dup_working (roll);

  assert_take_string (g_strjoinv ("|", words), "−||+|3|−|");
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

  for (gint64 sum = span.from; sum <= span.to; sum++)
    mpz_init (&ways[sum - span.from]);
  for (guint index = 0; find_throw (roll, index, faces, &weight); index++)
    {
      const gint64 score = pipsum_roll_score (roll, faces, NULL);

      g_assert_true (pipsum_range_contains (span, score));
      mpz_add (&ways[score - span.from], &ways[score - span.from], &weight);
    }
  for (gint64 sum = span.from; sum <= span.to; sum++)
    {
      g_autoptr (PipsumChance) chance =
          pipsum_distribution_dup_chance (distribution, PIPSUM_RANGE (sum, sum));

      assert_integers_equal (pipsum_chance_get_ways (chance), &ways[sum - span.from]);
      mpz_clear (&ways[sum - span.from]);
    }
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/score/worked-by-hand", test_worked_by_hand);
  g_test_add_func ("/score/working", test_working);
  g_test_add_func ("/score/kernels-agree", test_kernels_agree);
  return g_test_run ();
}
