/* The figures are the published ones; see tests/data/reference-values.tsv. */

#include "core/dice/notation.h"
#include "core/query/why.h"
#include "model/distribution/distribution-model.h"

static void
test_stories (void)
{
  static const char *const figures[][2] = {
    { "two-dice", "chance is 6/36" },
    { "galileo", "9 has 6 combinations and 10 has 6" },
    { "galileo", "25 for 9, and 27 for 10" },
    { "de-mere", "51.77%" },
    { "de-mere", "49.14%" },
    { "newton-pepys", "66.51%, 61.87% and 59.73%" },
    { "sicherman", "6/36, and ordinary dice with 6/36" },
    { "loaded-die", "averages 4.5" },
    { "best-three", "from 10.5 to 12.24" },
  };
  g_autoptr (PipsumRolls) rolls = pipsum_rolls_new ();
  g_autoptr (PipsumDistributionModel) model = pipsum_distribution_model_new (rolls);

  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    {
      const PipsumExample *example = pipsum_example_find (figures[i][0]);
      g_autofree char *story = pipsum_example_dup_story (example);

      g_assert_nonnull (strstr (story, figures[i][1]));
      pipsum_distribution_model_show_example (model, example);
      g_assert_true (pipsum_example_matches (example, rolls));
    }
  g_assert_false (pipsum_example_matches (pipsum_example_find ("galileo"), rolls));
  while (pipsum_rolls_are_counting (rolls))
    g_main_context_iteration (NULL, TRUE);
}

/* Adds up the ways that @why shows. */
static void
count_explained (const PipsumWhy *why, mpz_ptr ways)
{
  const PipsumDice *first = pipsum_roll_get_first_dice (pipsum_distribution_get_roll (why->asked));
  const PipsumDice *second = first->next != NULL ? first->next : first;
  g_auto (PipsumInteger) weight = PIPSUM_INTEGER_INIT;

  for (guint i = 0; why->kind == PIPSUM_WHY_GRID && i < first->n_sides; i++)
    for (guint j = 0; j < second->n_sides; j++)
      if (pipsum_range_contains (
              why->range, pipsum_roll_score (
                              pipsum_distribution_get_roll (why->distribution),
                              (gint64[]){ first->sides[i].value, second->sides[j].value }, NULL)))
        {
          mpz_set_ui (&weight, first->sides[i].weight);
          mpz_addmul_ui (ways, &weight, second->sides[j].weight);
        }
  for (guint i = 0; why->combinations != NULL && i < why->combinations->len; i++)
    mpz_addmul_ui (ways, &g_array_index (why->combinations, PipsumCombination, i).weight,
                   g_array_index (why->combinations, PipsumCombination, i).orderings);
  for (guint i = 0; why->parts != NULL && i < why->parts->len; i++)
    mpz_addmul_ui (ways, pipsum_chance_get_ways (g_array_index (why->parts, PipsumPart, i).chance),
                   g_array_index (why->parts, PipsumPart, i).face.weight);
}

static void
test_explanations_add_up (void)
{
  static const struct
  {
    const char *roll;
    PipsumRange range;
    PipsumWhyKind kind;
  } cases[] = {
    { "2d6", { 9, 10 }, PIPSUM_WHY_GRID },
    { "1-2d20kl1", { -5, 0 }, PIPSUM_WHY_GRID },
    { "d{1,1,2:3,4:0}-d4+2", { 1, 2 }, PIPSUM_WHY_GRID },
    { "d6", { 5, PIPSUM_OPEN_ABOVE }, PIPSUM_WHY_COMBINATIONS },
    { "3d6", { 9, 10 }, PIPSUM_WHY_COMBINATIONS },
    { "4d{1..5,6:3}dl1", { 14, 16 }, PIPSUM_WHY_COMBINATIONS },
    { "3d4kl2-2dF+1", { PIPSUM_OPEN_BELOW, 4 }, PIPSUM_WHY_COMBINATIONS },
    { "8d4dh5", { 6, 6 }, PIPSUM_WHY_COMBINATIONS },
    { "30d6", { 100, 104 }, PIPSUM_WHY_LAST_DIE },
    { "30d6kh30", { PIPSUM_OPEN_BELOW, 33 }, PIPSUM_WHY_LAST_DIE },
    { "20d6kh3-d{0,2:7,5}+4", { 17, PIPSUM_OPEN_ABOVE }, PIPSUM_WHY_LAST_DIE },
    { "20d6kh3", { 1, 2 }, PIPSUM_WHY_NONE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PipsumRoll) roll = pipsum_roll_parse (cases[i].roll, NULL, NULL);
      g_autoptr (PipsumDistribution) distribution = pipsum_distribution_new (roll, NULL, NULL);
      g_autoptr (PipsumWhy) why = pipsum_why_new (distribution, cases[i].range, NULL, NULL, NULL);
      g_auto (PipsumInteger) explained = PIPSUM_INTEGER_INIT;
      g_auto (PipsumInteger) counted = PIPSUM_INTEGER_INIT;

      g_test_message ("%s", cases[i].roll);
      g_assert_cmpint (why->kind, ==, cases[i].kind);
      g_assert_cmpuint (why->n_left_out, ==, 0);
      count_explained (why, &explained);
      pipsum_distribution_count_ways (distribution, cases[i].range, &counted);
      g_assert_cmpint (mpz_cmp (&explained, &counted), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/examples/stories", test_stories);
  g_test_add_func ("/examples/explanations-add-up", test_explanations_add_up);
  return g_test_run ();
}
