/* Simulation against a plain loop, and how the time to import grows. */

#include "experiment/simulation.h"
#include "files/import/propose/propose.h"
#include "harness.h"
#include "support/fixtures.h"

#define MILLION 1000000
#define DICE 10
#define SIDES 6

typedef struct
{
  const PipsumDistribution *distribution;
  GBytes *bytes;
  guint64 n_rolls;
} Import;

static void
simulate (gconstpointer roll)
{
  g_autoptr (PipsumSimulation) simulation = pipsum_simulation_new (roll, 1);

  g_assert_true (pipsum_simulation_run (simulation, MILLION, NULL, NULL));
}

static void
loop_plainly (gconstpointer unused)
{
  g_autoptr (GRand) source = g_rand_new_with_seed (1);
  guint64 counts[DICE * SIDES + 1] = { 0 };

  for (int i = 0; i < MILLION; i++)
    {
      int sum = 0;

      for (int die = 0; die < DICE; die++)
        sum += g_rand_int_range (source, 1, SIDES + 1);
      counts[sum]++;
    }
  g_assert_cmpuint (counts[DICE * (SIDES + 1) / 2], >, 0);
}

static GBytes *
write_rolls (const PipsumRoll *roll, guint64 n_rolls)
{
  g_autoptr (PipsumThrower) thrower = pipsum_thrower_new (roll, 1);
  GString *text = g_string_new ("roll\n");

  for (guint64 i = 0; i < n_rolls; i++)
    {
      char line[24];
      gint64 sum;

      pipsum_thrower_next_sums (thrower, &sum, 1);
      g_snprintf (line, sizeof line, "%" G_GINT64_FORMAT "\n", sum);
      g_string_append (text, line);
    }
  return g_string_free_to_bytes (text);
}

static void
import (gconstpointer data)
{
  const Import *self = data;
  g_autoptr (PipsumGrid) table = pipsum_grid_new (self->bytes, PIPSUM_SEPARATOR_ANY, NULL, NULL);
  g_autoptr (GPtrArray) readings =
      pipsum_propose (table, self->distribution, &PIPSUM_HINTS_NONE, NULL, NULL);
  const PipsumReading *reading = readings->pdata[0];

  g_assert_cmpuint (pipsum_tally_get_n_rolls (reading->tally), ==, self->n_rolls);
}

static void
measure_simulation (const char *name)
{
  g_autoptr (PipsumRoll) roll = fixture_roll (G_STRINGIFY (DICE) "d" G_STRINGIFY (SIDES));

  bench_report (name, bench_time ((BenchWork){ simulate, roll }, (BenchWork){ loop_plainly, NULL }),
                "ms", BENCH_TIMES_FASTER, 2);
}

static void
measure_import (const char *name)
{
  g_autoptr (PipsumRoll) roll = fixture_roll ("2d6");
  g_autoptr (PipsumDistribution) distribution = fixture_distribution_for (roll);
  g_autoptr (GBytes) many = write_rolls (roll, 10 * MILLION);
  g_autoptr (GBytes) few = write_rolls (roll, MILLION);
  const Import large = { distribution, many, 10 * MILLION };
  const Import small = { distribution, few, MILLION };

  bench_report (name, bench_time ((BenchWork){ import, &large }, (BenchWork){ import, &small }),
                "ms", BENCH_SHARE, 12);
}

int
main (int argc, char **argv)
{
  const char *simulation = "simulate 10d6 against g_rand_int_range";
  const char *growth = "import ten million rolls against one million";

  if (bench_is_wanted (argv, simulation))
    measure_simulation (simulation);
  if (bench_is_wanted (argv, growth))
    measure_import (growth);
  return 0;
}
