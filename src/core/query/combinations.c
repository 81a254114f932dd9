#include "core/query/combinations.h"

#define MAX_SEARCHED 200000
#define MAX_LISTED 120

typedef struct
{
  const PipsumRoll *roll;
  const PipsumSubset *subset;
  guint n_dice;
  const PipsumDice *dice[PIPSUM_WHY_MAX_DICE];
  guint ranks[PIPSUM_WHY_MAX_DICE]; /* of each die among its equals */
  /* Where each is scored: the best first, so that the dropped dice end up side by side. */
  guint places[PIPSUM_WHY_MAX_DICE];
} Search;

/* A combination in the little room needed to sort them all. */
typedef struct
{
  gint64 sum;
  guint64 orderings;
  guint faces[PIPSUM_WHY_MAX_DICE]; /* indices, never rising among equal dice */
} Found;

gboolean
pipsum_combinations_are_few (const PipsumRoll *roll)
{
  double combinations = 1;

  if (pipsum_roll_get_n_dice (roll) > PIPSUM_WHY_MAX_DICE)
    return FALSE;
  for (const PipsumDice *dice = pipsum_roll_get_first_dice (roll); dice != NULL; dice = dice->next)
    for (guint die = 1; die <= dice->count; die++)
      combinations *= (double) (dice->n_faces + die - 1) / die;
  return combinations <= MAX_SEARCHED;
}

static Search
search_start (const PipsumSubset *subset)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (pipsum_subset_get_distribution (subset));
  Search search = { roll, subset };

  for (const PipsumDice *dice = pipsum_roll_get_first_dice (roll); dice != NULL; dice = dice->next)
    for (guint rank = 0, first = search.n_dice; rank < dice->count; rank++, search.n_dice++)
      {
        search.dice[search.n_dice] = dice;
        search.ranks[search.n_dice] = rank;
        search.places[search.n_dice] = first + (dice->keeps_lowest ? dice->count - 1 - rank : rank);
      }
  return search;
}

/* Moves on like an odometer. FALSE after the last combination. */
static gboolean
advance (const Search *search, Found *found)
{
  for (guint die = search->n_dice; die-- > 0;)
    {
      const guint highest =
          search->ranks[die] == 0 ? search->dice[die]->n_faces - 1 : found->faces[die - 1];

      if (found->faces[die]++ < highest)
        return TRUE;
      found->faces[die] = 0;
    }
  return FALSE;
}

static gint64
score (const Search *search, const Found *found, gboolean *kept)
{
  gint64 faces[PIPSUM_WHY_MAX_DICE] = { 0 };

  for (guint die = 0; die < search->n_dice; die++)
    faces[search->places[die]] = search->dice[die]->faces[found->faces[die]].value;
  return pipsum_roll_score (search->roll, faces, kept);
}

/* The product of the multinomial coefficients of each set of equal dice. */
static guint64
count_orderings (const Search *search, const Found *found)
{
  guint64 orderings = 1;
  guint repeats = 0;

  for (guint die = 0; die < search->n_dice; die++)
    {
      repeats =
          search->ranks[die] > 0 && found->faces[die] == found->faces[die - 1] ? repeats + 1 : 1;
      orderings = orderings * (search->ranks[die] + 1) / repeats;
    }
  return orderings;
}

/* Tries every order of the dice from @die on, within each set of equal dice. */
static guint64
try_orderings (const Search *search, gint64 *faces, guint die)
{
  guint64 inside = 0;

  if (die == search->n_dice)
    return pipsum_subset_holds (search->subset, faces);
  for (guint other = die; other < search->n_dice && search->dice[other] == search->dice[die];
       other++)
    {
      const gint64 face = faces[other];
      guint first = die;

      while (faces[first] != face)
        first++;
      if (first < other)
        continue;
      faces[other] = faces[die];
      faces[die] = face;
      inside += try_orderings (search, faces, die + 1);
      faces[die] = faces[other];
      faces[other] = face;
    }
  return inside;
}

static guint64
count_orderings_inside (const Search *search, const Found *found)
{
  gint64 faces[PIPSUM_WHY_MAX_DICE] = { 0 };

  for (guint die = 0; die < search->n_dice; die++)
    faces[die] = search->dice[die]->faces[found->faces[die]].value;
  if (pipsum_subset_get_event (search->subset)->need == PIPSUM_NEED_ORDER)
    return try_orderings (search, faces, 0);
  return pipsum_subset_holds (search->subset, faces) ? count_orderings (search, found) : 0;
}

static void
list_combination (GArray *combinations, const Search *search, const Found *found)
{
  gboolean kept[PIPSUM_WHY_MAX_DICE];
  PipsumCombination combination = { .sum = score (search, found, kept),
                                    .orderings = found->orderings };

  mpz_init_set_ui (&combination.weight, 1);
  for (guint die = 0; die < search->n_dice; die++)
    {
      const PipsumFace *face = &search->dice[die]->faces[found->faces[die]];

      combination.faces[die] = face->value;
      combination.kept[die] = kept[search->places[die]];
      mpz_mul_ui (&combination.weight, &combination.weight, face->weight);
    }
  g_array_append_val (combinations, combination);
}

static void
combination_clear (gpointer data)
{
  mpz_clear (&((PipsumCombination *) data)->weight);
}

static int
compare_sums (gconstpointer a, gconstpointer b)
{
  const Found *first = a;
  const Found *second = b;

  return (first->sum > second->sum) - (first->sum < second->sum);
}

guint
pipsum_combinations_find (const PipsumSubset *subset, GArray **combinations, GArray **tallies)
{
  const Search search = search_start (subset);
  Found next = { 0 };
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Found));
  PipsumSumTally *tally = NULL;

  do
    {
      next.orderings = count_orderings_inside (&search, &next);
      if (next.orderings == 0)
        continue;
      next.sum = score (&search, &next, NULL);
      g_array_append_val (all, next);
    }
  while (advance (&search, &next));
  g_array_sort (all, compare_sums);

  *tallies = g_array_new (FALSE, TRUE, sizeof (PipsumSumTally));
  *combinations = g_array_new (FALSE, FALSE, sizeof (PipsumCombination));
  g_array_set_clear_func (*combinations, combination_clear);
  for (guint i = 0; i < all->len; i++)
    {
      const Found *found = &g_array_index (all, Found, i);

      if (tally == NULL || tally->sum != found->sum)
        {
          if (i >= MAX_LISTED)
            break;
          g_array_set_size (*tallies, (*tallies)->len + 1);
          tally = &g_array_index (*tallies, PipsumSumTally, (*tallies)->len - 1);
          tally->sum = found->sum;
        }
      tally->n_combinations++;
      tally->n_orderings += found->orderings;
      if (i < MAX_LISTED)
        list_combination (*combinations, &search, found);
    }
  return all->len - (*combinations)->len;
}
