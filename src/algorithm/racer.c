#include "algorithm/racer.h"

#include <glib/gi18n.h>
#include <math.h>

#include "algorithm/cost.h"
#include "algorithm/narration.h"
#include "algorithm/solution.h"
#include "core/dice/notation.h"
#include "core/number/readable.h"
#include "core/query/distribution.h"

#define LEAST_TIMED (20 * G_TIME_SPAN_MILLISECOND)

const char *
pipsum_racer_get_title (guint racer)
{
  /* Translators: the method that the program itself uses. */
  return racer == PIPSUM_RACER_KERNEL ? _ ("Pipsum’s Kernel") : pipsum_method_get_title (racer);
}

static gint64
count_kernel_terms (int dice, int sides)
{
  return (gint64) dice * (sides - 1) / 2 + 1;
}

double
pipsum_racer_predict_log_steps (guint racer, int dice, int sides)
{
  if (racer == PIPSUM_RACER_KERNEL)
    return log10 ((double) count_kernel_terms (dice, sides));
  return pipsum_exercise_predict_log_steps (&(PipsumExercise){ dice, sides, racer });
}

char *
pipsum_racer_dup_readable_steps (guint racer, int dice, int sides)
{
  if (racer == PIPSUM_RACER_KERNEL)
    return pipsum_readable_integer (count_kernel_terms (dice, sides));
  return pipsum_exercise_dup_readable_steps (&(PipsumExercise){ dice, sides, racer });
}

/* Each returns the steps, or 0 on failure. */
static guint64
run_kernel (const PipsumRoll *roll, PipsumProgress *progress, GError **error)
{
  g_autoptr (PipsumDistribution) distribution = pipsum_distribution_new (roll, progress, error);

  return distribution != NULL ? (pipsum_distribution_get_n_rows (distribution) + 1) / 2 : 0;
}

static guint64
run_method (PipsumExercise exercise, PipsumProgress *progress, GError **error)
{
  g_autoptr (PipsumSolution) solution = pipsum_solution_new (&exercise, NULL, progress, error);

  return solution != NULL ? pipsum_solution_get_steps (solution) : 0;
}

gboolean
pipsum_racer_run (guint racer, int dice, int sides, PipsumLap *lap, PipsumProgress *progress,
                  GError **error)
{
  g_autoptr (PipsumRoll) roll = pipsum_roll_new_plain (dice, sides, error);
  const gint64 start = g_get_monotonic_time ();
  GTimeSpan elapsed = 0;
  guint runs = 0;

  if (roll == NULL)
    return FALSE;
  for (; elapsed < LEAST_TIMED; runs++)
    {
      lap->steps = racer == PIPSUM_RACER_KERNEL
                       ? run_kernel (roll, progress, error)
                       : run_method ((PipsumExercise){ dice, sides, racer }, progress, error);
      if (lap->steps == 0)
        return FALSE;
      elapsed = g_get_monotonic_time () - start;
    }
  lap->seconds = (double) elapsed / G_TIME_SPAN_SECOND / runs;
  return TRUE;
}
