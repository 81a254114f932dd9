/* Peak resident memory, against FLINT or a budget. A child starts with its parent's peak, so this
 * program does nothing large itself. */

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "files/import/propose/propose.h"
#include "harness.h"
#include "peer.h"
#include "support/fixtures.h"

#define IMPORT_BYTES 100000000

static double
measure_mebibytes (BenchWork work)
{
  const pid_t child = fork ();
  struct rusage usage;
  int status;

  g_assert_cmpint (child, >=, 0);
  if (child == 0)
    {
      work.run (work.data);
      _exit (0);
    }
  g_assert_cmpint (wait4 (child, &status, 0, &usage), ==, child);
  g_assert_cmpint (status, ==, 0);
  return usage.ru_maxrss / 1024.0;
}

static void
compare_with_flint (char *const *argv, const char *text, double share)
{
  g_autofree char *name = g_strdup_printf ("memory %s against FLINT", text);
  g_autoptr (PipsumRoll) roll = fixture_roll (text);
  BenchPair peaks;

  if (!bench_is_wanted (argv, name))
    return;
  peaks.ours = measure_mebibytes ((BenchWork){ peer_run_pipsum, roll });
  peaks.reference = measure_mebibytes ((BenchWork){ peer_run_flint, roll });
  bench_report (name, peaks, "MiB", BENCH_SHARE, share);
}

static void
compare_with_budget (char *const *argv, const char *text, double megabytes)
{
  g_autofree char *name = g_strdup_printf ("memory %s against %g MB", text, megabytes);
  g_autoptr (PipsumRoll) roll = fixture_roll (text);

  if (bench_is_wanted (argv, name))
    bench_report (name,
                  (BenchPair){ measure_mebibytes ((BenchWork){ peer_run_pipsum, roll }),
                               megabytes * 1e6 / (1 << 20) },
                  "MiB", BENCH_SHARE, 1);
}

/* A file of @piece over and over. */
static void
import (gconstpointer piece)
{
  const gsize length = strlen (piece), size = IMPORT_BYTES / length * length;
  char *text = g_malloc (size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, size);
  g_autoptr (PipsumDistribution) distribution = fixture_distribution ("2d6");
  g_autoptr (PipsumGrid) table = NULL;
  g_autoptr (GPtrArray) readings = NULL;

  for (gsize i = 0; i < size; i++)
    text[i] = ((const char *) piece)[i % length];
  table = pipsum_grid_new (bytes, PIPSUM_SEPARATOR_ANY, NULL, NULL);
  readings = pipsum_propose (table, distribution, &PIPSUM_HINTS_NONE, NULL, NULL);
  g_assert_cmpuint (pipsum_tally_get_n_rolls (((PipsumReading *) readings->pdata[0])->tally), ==,
                    size / length);
}

static void
compare_with_file (char *const *argv, const char *name, const char *piece)
{
  if (bench_is_wanted (argv, name))
    bench_report (name,
                  (BenchPair){ measure_mebibytes ((BenchWork){ import, piece }),
                               (double) IMPORT_BYTES / (1 << 20) },
                  "MiB", BENCH_SHARE, 3);
}

int
main (int argc, char **argv)
{
  compare_with_flint (argv, "10000d6", 0.6);
  compare_with_budget (argv, "1000000d6", 200);
  compare_with_file (argv, "memory to import 100 MB of lines against its size", "7\n");
  compare_with_file (argv, "memory to import 100 MB on one line against its size", "7,");
  return 0;
}
