/* A dictionary from sum to probability. After d dice every probability is a whole number of parts
 * in sides^d, and that number is what an entry holds, so nothing is ever rounded. Dividing it by
 * the sides leaves it the same number of the next round's smaller parts. */

#include "algorithm/methods.h"

static int
compare_sums (gconstpointer a, gconstpointer b, gpointer data)
{
  return GPOINTER_TO_INT (a) - GPOINTER_TO_INT (b);
}

static void
parts_free (gpointer parts)
{
  mpz_clear (parts);
  g_free (parts);
}

static GTree *
map_new (void)
{
  return g_tree_new_full (compare_sums, NULL, NULL, parts_free);
}

/* The entry for @sum, which is added as 0 if it is missing. */
static mpz_ptr
map_ensure (GTree *map, int sum)
{
  mpz_ptr parts = g_tree_lookup (map, GINT_TO_POINTER (sum));

  if (parts == NULL)
    {
      parts = g_new (PipsumInteger, 1);
      mpz_init (parts);
      g_tree_insert (map, GINT_TO_POINTER (sum), parts);
    }
  return parts;
}

static GTree *
add_die (PipsumRun *run, GTree *map, int dice)
{
  GTree *next = map_new ();

  for (GTreeNode *entry = g_tree_node_first (map); entry != NULL && !run->cancelled;
       entry = g_tree_node_next (entry))
    {
      const int sum = GPOINTER_TO_INT (g_tree_node_key (entry));

      for (int face = 1; face <= run->exercise.sides; face++)
        {
          mpz_ptr parts = map_ensure (next, sum + face);

          mpz_add (parts, parts, g_tree_node_value (entry));
          pipsum_run_count (run);
          pipsum_run_report (run, PIPSUM_STEP_SHARE, dice, sum + face, face, parts,
                             PIPSUM_RANGE (sum, sum));
        }
    }
  return next;
}

PipsumCells *
pipsum_method_map (PipsumRun *run)
{
  g_autoptr (GTree) map = map_new ();
  PipsumCells *ways =
      pipsum_cells_new (pipsum_exercise_get_sums (&run->exercise, run->exercise.dice));

  mpz_set_ui (map_ensure (map, 0), 1);
  pipsum_run_report (run, PIPSUM_STEP_SEED, 0, 0, 0, map_ensure (map, 0));
  for (int dice = 1; dice <= run->exercise.dice && !run->cancelled; dice++)
    {
      g_autoptr (GTree) last = map;

      map = add_die (run, last, dice);
    }

  for (gint64 sum = ways->sums.from; sum <= ways->sums.to && !run->cancelled; sum++)
    mpz_swap (pipsum_cells_at (ways, sum), map_ensure (map, (int) sum));
  return ways;
}
