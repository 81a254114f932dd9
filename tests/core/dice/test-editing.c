/* The changes that the spin buttons and the die editor make to a roll. */

#include "core/base/error.h"
#include "core/dice/notation.h"
#include "support/fixtures.h"
#include "support/random-roll.h"

typedef PipsumRoll *(*Edit) (const PipsumRoll *roll, guint number, GError **error);

/* The new roll's name, or the message that refuses it. */
static char *
apply (Edit edit, const char *text, guint number)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PipsumRoll) before = fixture_roll (text);
  g_autoptr (PipsumRoll) after = edit (before, number, &error);

  return g_strdup (after != NULL ? pipsum_roll_get_name (after) : error->message);
}

static void
test_count (void)
{
  const char *refusal = "The number of dice must be from 1 to 1,000,000.";

  assert_take_string (apply (pipsum_roll_with_count, "2d6", 1000000), "1000000d6");
  assert_take_string (apply (pipsum_roll_with_count, "3-2dF+2dF", 5), "3-5dF+2dF");
  assert_take_string (apply (pipsum_roll_with_count, "4d6kh3", 9), "9d6kh3");
  assert_take_string (apply (pipsum_roll_with_count, "4d6kh3", 2), "2d6kh2");
  assert_take_string (apply (pipsum_roll_with_count, "5d6dl3", 3), "3d6dl2");
  assert_take_string (apply (pipsum_roll_with_count, "2d6+d8", 0), refusal);
  assert_take_string (apply (pipsum_roll_with_count, "2d6+d8", 1000000), refusal);
  assert_take_string (apply (pipsum_roll_with_count, "2d6", G_MAXUINT), refusal);
}

static void
test_number_of_sides (void)
{
  const char *refusal = "The number of sides must be from 1 to 10,000.";

  assert_take_string (apply (pipsum_roll_with_n_sides, "4d6kh3+d6", 20), "4d20kh3+1d6");
  assert_take_string (apply (pipsum_roll_with_n_sides, "4dF", 3), "4dF");
  assert_take_string (apply (pipsum_roll_with_n_sides, "4dF", 4), "4d{-1..2}");
  assert_take_string (apply (pipsum_roll_with_n_sides, "d{9,1:2,4}", 2), "1d{9,1:2}");
  assert_take_string (apply (pipsum_roll_with_n_sides, "d{9,1:2,4}", 5), "1d{9,1:2,4,10,11}");
  assert_take_string (apply (pipsum_roll_with_n_sides, "d{1:0,2}", 1),
                      "At least one face needs a weight above 0.");
  assert_take_string (apply (pipsum_roll_with_n_sides, "2d6", 0), refusal);
  assert_take_string (apply (pipsum_roll_with_n_sides, "2d{1,5}", 10001), refusal);
}

/* Gives the first dice of @text the sides of the first dice of @donor. */
static PipsumRoll *
transplant (const char *text, const PipsumRoll *donor)
{
  const PipsumDice *term = pipsum_roll_get_first_dice (donor);
  g_autoptr (PipsumRoll) before = fixture_roll (text);
  g_autoptr (GError) error = NULL;
  PipsumRoll *after = pipsum_roll_with_sides (before, term->sides, term->n_sides, &error);

  g_assert_no_error (error);
  return after;
}

static void
test_sides_are_spelt_briefly (void)
{
  static const struct
  {
    const char *donor, *name;
  } cases[] = {
    { "d{1,2,3,4}", "3d4kh2+1" },
    { "d{1,2,3,4,5,6:3}", "3d{1..5,6:3}kh2+1" },
    { "d{3,2,1}", "3d{3,2,1}kh2+1" },
    { "d{1,2,2,3,3,4}", "3d{1,2,2,3,3,4}kh2+1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumRoll) donor = fixture_roll (cases[i].donor);
      g_autoptr (PipsumRoll) roll = transplant ("3d6kh2+1", donor);

      g_assert_cmpstr (pipsum_roll_get_name (roll), ==, cases[i].name);
    }
}

static void
test_random_edits (void)
{
  g_autoptr (GRand) source = random_source_new ();

  for (guint i = 0; i < 1000; i++)
    {
      g_autoptr (PipsumRoll) donor = random_roll_new (source, RANDOM_ROLL_LARGE);
      g_autoptr (PipsumRoll) resided = transplant ("2d6", donor);
      g_autoptr (PipsumRoll) recounted = pipsum_roll_with_count (donor, 1 + i % 7, NULL);
      const PipsumDice *given = pipsum_roll_get_first_dice (donor);
      const PipsumDice *taken = pipsum_roll_get_first_dice (resided);

      g_assert_cmpmem (taken->sides, taken->n_sides * sizeof (PipsumFace), given->sides,
                       given->n_sides * sizeof (PipsumFace));
      g_assert_nonnull (recounted);
      g_assert_cmpuint (pipsum_roll_get_n_dice (recounted), ==,
                        pipsum_roll_get_n_dice (donor) - given->count + 1 + i % 7);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editing/count", test_count);
  g_test_add_func ("/editing/number-of-sides", test_number_of_sides);
  g_test_add_func ("/editing/sides-are-spelt-briefly", test_sides_are_spelt_briefly);
  g_test_add_func ("/editing/random", test_random_edits);
  return g_test_run ();
}
