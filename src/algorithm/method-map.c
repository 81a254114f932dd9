/* A dictionary from sum to probability. After d dice every probability is a whole number of parts
 * in sides^d, and that number is what an entry holds, so nothing is ever rounded. Dividing it by
 * the sides leaves it the same number of the next round's smaller parts. */

#include <glib/gi18n.h>

#include "algorithm/solver.h"

#define NS_PER_LOOKUP 45.0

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
add_die (PipsumSolver *solver, GTree *map, int dice)
{
  GTree *next = map_new ();

  for (GTreeNode *entry = g_tree_node_first (map); entry != NULL && !solver->cancelled;
       entry = g_tree_node_next (entry))
    {
      const int sum = GPOINTER_TO_INT (g_tree_node_key (entry));

      for (int face = 1; face <= solver->exercise.sides; face++)
        {
          mpz_ptr parts = map_ensure (next, sum + face);

          mpz_add (parts, parts, g_tree_node_value (entry));
          pipsum_solver_count (solver);
          pipsum_solver_report (solver, PIPSUM_STEP_SHARE, dice, sum + face, face, parts,
                                PIPSUM_RANGE (sum, sum));
        }
    }
  return next;
}

static PipsumCells *
solve (PipsumSolver *solver)
{
  g_autoptr (GTree) map = map_new ();
  PipsumCells *ways =
      pipsum_cells_new (pipsum_exercise_get_sums (&solver->exercise, solver->exercise.dice));

  mpz_set_ui (map_ensure (map, 0), 1);
  pipsum_solver_report (solver, PIPSUM_STEP_SEED, 0, 0, 0, map_ensure (map, 0));
  for (int dice = 1; dice <= solver->exercise.dice && !solver->cancelled; dice++)
    {
      g_autoptr (GTree) last = map;

      map = add_die (solver, last, dice);
    }

  for (gint64 sum = ways->sums.from; sum <= ways->sums.to && !solver->cancelled; sum++)
    mpz_swap (pipsum_cells_at (ways, sum), map_ensure (map, (int) sum));
  return ways;
}

static void
count_steps (mpfr_ptr steps, guint64 n, guint64 s)
{
  mpfr_set_ui (steps, pipsum_count_cells (n - 1, s) + 1, MPFR_RNDN);
  mpfr_mul_ui (steps, steps, s, MPFR_RNDN);
}

static double
estimate_ns (const PipsumWorkload *work)
{
  return work->cells_ns + work->steps * (work->addition_ns + NS_PER_LOOKUP);
}

/* The last two maps. */
static guint64
count_numbers (guint64 n, guint64 s)
{
  return (2 * n - 1) * (s - 1) + 2;
}

const PipsumMethod pipsum_method_map = {
  .name = "map",
  /* Translators: the data structure, a dictionary. */
  .title = NC_ ("method", "Map"),
  .key = '5',
  .run = solve,
  .holds_probabilities = TRUE,
  .count_steps = count_steps,
  .estimate_ns = estimate_ns,
  .diagram = PIPSUM_DIAGRAM_MAP,
  .recurrence = "dp[s] = (last[s−1] + … + last[s−6]) / 6",
  .time = "O(n²)",
  .memory = "O(n)",
  .count_numbers = count_numbers,
  .introduction = N_ (
      "Each sum hands an equal share of its probability to the sums that one more die can reach."),
};
