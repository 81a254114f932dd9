#include "harness.h"

#include <stdio.h>
#include <stdlib.h>

/* Quick work gets more rounds, since one interruption is a larger part of it. */
#define MIN_ROUNDS 5
#define MAX_ROUNDS 201
#define ENOUGH_MILLISECONDS 2000

gboolean
bench_is_wanted (char *const *argv, const char *name)
{
  for (char *const *filter = argv + 1; *filter != NULL; filter++)
    if (strstr (name, *filter) != NULL)
      return TRUE;
  return argv[1] == NULL;
}

static int
compare_doubles (const void *a, const void *b)
{
  const double *left = a, *right = b;

  return (*left > *right) - (*left < *right);
}

double
bench_median (double *values, guint n_values)
{
  qsort (values, n_values, sizeof *values, compare_doubles);
  return (values[(n_values - 1) / 2] + values[n_values / 2]) / 2;
}

/* glibc sorts freed blocks only when it is next asked for one, 10,000 at a time, so one side would
 * pay for what the other freed. */
static void
settle_heap (void)
{
  for (int i = 0; i < 32; i++)
    g_free (g_malloc (100000));
}

static double
time_once (BenchWork work)
{
  gint64 start;

  settle_heap ();
  start = g_get_monotonic_time ();
  work.run (work.data);
  return (g_get_monotonic_time () - start) / 1e3;
}

BenchPair
bench_time (BenchWork ours, BenchWork reference)
{
  double our_times[MAX_ROUNDS], reference_times[MAX_ROUNDS];
  double spent = 0;
  guint n;

  for (n = 0; n < MIN_ROUNDS || (n < MAX_ROUNDS && spent < ENOUGH_MILLISECONDS); n++)
    {
      our_times[n] = time_once (ours);
      reference_times[n] = time_once (reference);
      spent += our_times[n] + reference_times[n];
    }
  return (BenchPair){ bench_median (our_times, n), bench_median (reference_times, n) };
}

void
bench_report (const char *name, BenchPair figures, const char *unit, BenchGoal goal, double target)
{
  const gboolean faster = goal == BENCH_TIMES_FASTER;
  const double ratio = faster ? figures.reference / figures.ours : figures.ours / figures.reference;
  const gboolean met = faster ? ratio >= target : ratio <= target;

  printf ("| %-44s | %8.2f %-3s | %8.2f %-3s | %6.2f× %-7s | %s %-5g | %-6s |\n", name,
          figures.ours, unit, figures.reference, unit, ratio, faster ? "as fast" : "as much",
          faster ? "≥" : "≤", target, met ? "met" : "missed");
  fflush (stdout);
}
