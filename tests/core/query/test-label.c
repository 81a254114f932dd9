#include "core/dice/notation.h"
#include "core/query/label.h"
#include "support/fixtures.h"

static void
test_labels (void)
{
  static const struct
  {
    const char *rolls[3];
    gboolean mean;
    const char *noun;
    const char *title; /* of the first */
    const char *labels[2];
  } cases[] = {
    { { "2d6", "3d6" }, FALSE, "Sum", "Sum of 2 dice", { "2 dice", "3 dice" } },
    { { "16d6", "1d6" }, TRUE, "Mean", "Mean of 16 dice", { "16 dice", "1 die" } },
    { { "2d6+1", "2d6" }, TRUE, "Mean", "Mean of 2d6+1", { "2 dice + 1", "2 dice" } },
    { { "6d6cs6-1", "12d6cs6-2" },
      FALSE,
      "Score",
      "Number of sixes in 6 dice, minus 1",
      { "6 dice − 1", "12 dice − 2" } },
    { { "2d6cs6+1", "2d6kh1+1" },
      FALSE,
      "Score",
      "Number of sixes in 2 dice, plus 1",
      { "2d6cs6+1", "Sum" } },
    { { "2d{1,1,4}", "2d6" },
      FALSE,
      "Sum",
      "Sum of 2 dice marked 1, 1, 4",
      { "Special dice", "2 dice" } },
    { { "d{1,2:3}", "d{1,2:4}" },
      FALSE,
      "Sum",
      "Sum of 1 loaded die (weights 1, 3)",
      { "1d{1,2:3}", "1d{1,2:4}" } },
    { { "product(2d6)", "2d6" }, FALSE, "Score", "Product of 2 dice", { "Product", "Sum" } },
    { { "4d6kh3", "4d6" },
      FALSE,
      "Sum",
      "Sum of the highest 3 of 4 dice",
      { "Highest 3 of 4", "4 dice" } },
    { { "4d6cs6", "24d(2d6)cs12" },
      FALSE,
      "Score",
      "Number of sixes in 4 dice",
      { "Sixes", "Double sixes" } },
    { { "4d6cs1", "4d6cs2" }, FALSE, "Score", "Number of 1s in 4 dice", { "4d6cs1", "4d6cs2" } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) rolls = pipsum_roll_parse_all (cases[i].rolls, NULL);
      g_autoptr (PipsumLineup) lineup =
          (cases[i].mean ? pipsum_lineup_new_means : pipsum_lineup_new) (
              (const PipsumRoll *const *) rolls->pdata, rolls->len, NULL, NULL, NULL);

      g_assert_cmpstr (pipsum_lineup_get_scale (lineup).noun, ==, cases[i].noun);
      assert_take_string (pipsum_distribution_dup_title (pipsum_lineup_get (lineup, 0)),
                          cases[i].title);
      for (guint j = 0; j < rolls->len; j++)
        assert_take_string (pipsum_lineup_dup_label (lineup, j, 14), cases[i].labels[j]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/label/labels", test_labels);
  return g_test_run ();
}
