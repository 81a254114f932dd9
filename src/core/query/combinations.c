#include "core/query/combinations.h"

#define MAX_SEARCHED 200000
#define MAX_LISTED 120

typedef struct
{
  PipsumRange range;
  gint64 modifier;
  guint n_dice;
  PipsumShownDie dice[PIPSUM_WHY_MAX_DICE];
  guint faces[PIPSUM_WHY_MAX_DICE]; /* indices, never rising within a term */
  guint ranks[PIPSUM_WHY_MAX_DICE]; /* of each die within its term */
} Search;

/* A combination in the little room needed to sort them all. */
typedef struct
{
  gint64 sum;
  guint16 faces[PIPSUM_WHY_MAX_DICE];
} Found;

gboolean
pipsum_combinations_are_few (const PipsumRoll *roll)
{
  double combinations = 1;

  if (pipsum_roll_get_n_dice (roll) > PIPSUM_WHY_MAX_DICE)
    return FALSE;
  for (guint i = 0; i < pipsum_roll_get_n_terms (roll); i++)
    {
      const PipsumTerm *term = pipsum_roll_get_term (roll, i);

      for (guint die = 1; die <= term->count; die++)
        combinations *= (double) (term->n_faces + die - 1) / die;
    }
  return combinations <= MAX_SEARCHED;
}

static Search
search_start (const PipsumRoll *roll, PipsumRange range)
{
  Search search = { .range = range };

  for (guint i = 0; i < pipsum_roll_get_n_terms (roll); i++)
    {
      const PipsumTerm *term = pipsum_roll_get_term (roll, i);
      const guint kept = pipsum_term_get_kept (term);

      search.modifier += term->sign * term->modifier;
      for (guint rank = 0; rank < term->count; rank++, search.n_dice++)
        {
          search.ranks[search.n_dice] = rank;
          search.dice[search.n_dice].term = term;
          search.dice[search.n_dice].kept =
              pipsum_term_keeps_lowest (term) ? rank >= term->count - kept : rank < kept;
        }
    }
  return search;
}

/* Moves on like an odometer. FALSE after the last combination. */
static gboolean
search_advance (Search *search)
{
  for (guint die = search->n_dice; die-- > 0;)
    {
      const guint highest =
          search->ranks[die] == 0 ? search->dice[die].term->n_faces - 1 : search->faces[die - 1];

      if (search->faces[die] < highest)
        {
          search->faces[die]++;
          return TRUE;
        }
      search->faces[die] = 0;
    }
  return FALSE;
}

static Found
search_read (const Search *search)
{
  Found found = { .sum = search->modifier };

  for (guint die = 0; die < search->n_dice; die++)
    {
      const PipsumTerm *term = search->dice[die].term;

      found.faces[die] = (guint16) search->faces[die];
      if (search->dice[die].kept)
        found.sum += term->sign * term->faces[search->faces[die]].value;
    }
  return found;
}

/* The product of each term's multinomial coefficient. */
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

static void
list_combination (PipsumWhy *why, const Search *search, const Found *found)
{
  PipsumCombination combination = { .sum = found->sum,
                                    .orderings = count_orderings (search, found) };

  mpz_init_set_ui (&combination.weight, 1);
  for (guint die = 0; die < search->n_dice; die++)
    {
      const PipsumFace *face = &search->dice[die].term->faces[found->faces[die]];

      combination.dice[die] = search->dice[die];
      combination.dice[die].value = face->value;
      mpz_mul_ui (&combination.weight, &combination.weight, face->weight);
    }
  g_array_append_val (why->combinations, combination);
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

void
pipsum_combinations_find (PipsumWhy *why)
{
  Search search = search_start (pipsum_distribution_get_roll (why->distribution), why->range);
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Found));
  PipsumSumTally *tally = NULL;

  do
    {
      const Found found = search_read (&search);

      if (pipsum_range_contains (search.range, found.sum))
        g_array_append_val (all, found);
    }
  while (search_advance (&search));
  g_array_sort (all, compare_sums);

  why->tallies = g_array_new (FALSE, TRUE, sizeof (PipsumSumTally));
  why->combinations = g_array_new (FALSE, FALSE, sizeof (PipsumCombination));
  g_array_set_clear_func (why->combinations, combination_clear);
  for (guint i = 0; i < all->len; i++)
    {
      const Found *found = &g_array_index (all, Found, i);

      if (tally == NULL || tally->sum != found->sum)
        {
          if (i >= MAX_LISTED)
            break;
          g_array_set_size (why->tallies, why->tallies->len + 1);
          tally = &g_array_index (why->tallies, PipsumSumTally, why->tallies->len - 1);
          tally->sum = found->sum;
        }
      tally->n_combinations++;
      tally->n_orderings += count_orderings (&search, found);
      if (i < MAX_LISTED)
        list_combination (why, &search, found);
    }
  why->n_left_out = all->len - why->combinations->len;
}
