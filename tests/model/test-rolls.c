#include "counting.h"

/* Whatever lands must be the last roll asked for, with that roll's own sums. */
static void
check_lineup (PipsumRolls *rolls, guint *n_changes)
{
  const PipsumRoll *asked = pipsum_rolls_get (rolls, 0);
  const PipsumDistribution *shown = pipsum_rolls_get_first (rolls);

  g_assert_true (pipsum_roll_equal (asked, pipsum_distribution_get_roll (shown)));
  g_assert_cmpuint (pipsum_distribution_get_n_rows (shown), ==,
                    5 * pipsum_roll_get_n_dice (asked) + 1);
  (*n_changes)++;
}

static void
test_rapid_changes (void)
{
  g_autoptr (PipsumRolls) rolls = pipsum_rolls_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (36);
  guint n_changes = 0;

  g_signal_connect (rolls, "counted", G_CALLBACK (check_lineup), &n_changes);
  for (guint i = 0; i < 400; i++)
    {
      g_autoptr (PipsumRoll) roll =
          pipsum_roll_new_plain (g_rand_int_range (random, 1, i % 2 == 0 ? 30 : 4000), 6, NULL);

      g_assert_true (pipsum_rolls_set (rolls, 0, roll, NULL));
      g_usleep (g_rand_int_range (random, 0, 1500));
      g_main_context_iteration (NULL, FALSE);
    }
  set_rolls (rolls, "77", NULL);
  g_assert_cmpstr (settle (rolls), ==, "77d6");

  n_changes = 0;
  set_rolls (rolls, "77D6", NULL);
  settle (rolls);
  g_assert_cmpuint (n_changes, ==, 0);
}

static void
test_refusal_changes_nothing (void)
{
  static const char *const refused[] = { "2000d10000", "3d6 10000d6+10000d8", "1 2 3 4 5 6 7" };
  g_autoptr (PipsumRolls) rolls = pipsum_rolls_new ();

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (set_rolls (rolls, refused[i], &error));
      g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT);
      g_assert_false (pipsum_rolls_are_counting (rolls));
      g_assert_cmpstr (pipsum_roll_get_name (pipsum_rolls_get (rolls, 0)), ==, "2d6");
    }
}

static void
test_cancel_goes_back (void)
{
  g_autoptr (PipsumRolls) rolls = pipsum_rolls_new ();

  set_rolls (rolls, "3000d6kh1500", NULL);
  pipsum_runner_cancel (pipsum_rolls_get_runner (rolls));
  g_assert_cmpstr (settle (rolls), ==, "2d6");
  g_assert_cmpstr (pipsum_roll_get_name (pipsum_rolls_get (rolls, 0)), ==, "2d6");
}

static void
test_close_mid_run (void)
{
  PipsumRolls *rolls = pipsum_rolls_new ();
  gpointer runner = pipsum_rolls_get_runner (rolls);

  g_object_add_weak_pointer (runner, &runner);
  set_rolls (rolls, "3000d6kh1500", NULL);
  g_assert_finalize_object (rolls);
  g_assert_nonnull (runner);
  while (g_atomic_pointer_get (&runner) != NULL)
    g_main_context_iteration (NULL, FALSE);
}

static void
test_mistyped (void)
{
  g_autoptr (PipsumRolls) rolls = pipsum_rolls_new ();

  g_assert_false (pipsum_rolls_type (rolls, 0, "3d", NULL, NULL));
  g_assert_true (pipsum_rolls_are_mistyped (rolls));
  g_assert_true (pipsum_rolls_type (rolls, 0, "2d6", NULL, NULL));
  g_assert_false (pipsum_rolls_are_mistyped (rolls));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rolls/rapid-changes", test_rapid_changes);
  g_test_add_func ("/rolls/refusal-changes-nothing", test_refusal_changes_nothing);
  g_test_add_func ("/rolls/cancel-goes-back", test_cancel_goes_back);
  g_test_add_func ("/rolls/close-mid-run", test_close_mid_run);
  g_test_add_func ("/rolls/mistyped", test_mistyped);
  return g_test_run ();
}
