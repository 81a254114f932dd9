#include "algorithm/racer.h"

#include <glib/gi18n.h>

#include "algorithm/solution.h"
#include "core/dice/notation.h"
#include "core/query/distribution.h"

#define LEAST_TIMED (20 * G_TIME_SPAN_MILLISECOND)

/* The terms of its recurrence, which works out half of the symmetric table. */
static void
count_kernel_steps (mpfr_ptr steps, guint64 n, guint64 s)
{
  mpfr_set_ui (steps, n * (s - 1) / 2 + 1, MPFR_RNDN);
}

static double
estimate_kernel_ns (const PipsumWorkload *work)
{
  return work->steps * work->addition_ns;
}

const PipsumMethod pipsum_kernel_racer = {
  /* Translators: the method that the program itself uses. */
  .title = NC_ ("method", "Pipsum’s Kernel"),
  .count_steps = count_kernel_steps,
  .estimate_ns = estimate_kernel_ns,
};

/* Each returns the steps, or 0 on failure. */
static guint64
run_kernel (const PipsumRoll *roll, PipsumProgress *progress, GError **error)
{
  g_autoptr (PipsumDistribution) distribution = pipsum_distribution_new (roll, progress, error);

  return distribution != NULL ? (pipsum_distribution_get_n_rows (distribution) + 1) / 2 : 0;
}

static guint64
run_method (const PipsumExercise *exercise, PipsumProgress *progress, GError **error)
{
  g_autoptr (PipsumSolution) solution = pipsum_solution_new (exercise, NULL, progress, error);

  return solution != NULL ? pipsum_solution_get_steps (solution) : 0;
}

gboolean
pipsum_racer_run (const PipsumExercise *exercise, PipsumLap *lap, PipsumProgress *progress,
                  GError **error)
{
  g_autoptr (PipsumRoll) roll = pipsum_roll_new_plain (exercise->dice, exercise->sides, error);
  const gint64 start = g_get_monotonic_time ();
  GTimeSpan elapsed = 0;
  guint runs = 0;

  if (roll == NULL)
    return FALSE;
  for (; elapsed < LEAST_TIMED; runs++)
    {
      lap->steps = exercise->method == &pipsum_kernel_racer
                       ? run_kernel (roll, progress, error)
                       : run_method (exercise, progress, error);
      if (lap->steps == 0)
        return FALSE;
      elapsed = g_get_monotonic_time () - start;
    }
  lap->seconds = (double) elapsed / G_TIME_SPAN_SECOND / runs;
  return TRUE;
}
