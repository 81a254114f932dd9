#include "core/base/error.h"
#include "experiment/fit.h"
#include "experiment/simulation.h"
#include "support/fixtures.h"
#include "support/random-roll.h"
#include "support/random-score.h"
#include "support/watch.h"

static const char *const kinds[] = {
  "d2",
  "d6",
  "10d6",
  "d10000",
  "4dF",
  "2d{1,2,2,3,3,4}",
  "3d{1..5,6:3}",
  "2d{-5,0:0,7:2,100}",
  "d{1..9999:1000000000,10000:3}",
  "2d6+d8-3",
  "9d4-6d6",
  "4d6kh3",
  "2d20kl",
  "4d6dl1",
  "5d10dh2",
  "-3d{1:5,2,9:2}kl2+d{4}",
  "60d3kh45",
  "2d1000kh1",
  "d{0,10000000}",
  "(d4-2)*(2d6-3)",
  "abs(d6-d6)",
  "max(d8!,d6!)-min(d4,2)",
  "floor(8d6/3)-ceil(d6/2)",
  "product(3d6kh2)",
  "range(4d6)",
  "10d10kh6cs8",
  "24d(2d6)cs12",
  "2d{1..5,0:0,6:3}ro>=5",
  "4d6rr1dl1",
  "d{1:1000000000,2,3:2}rr1",
  "3d6!",
  "d6!>=3depth2",
  "6d10!>=9cs>=8",
  "6d10!!kh3",
  "2d(d(d4!depth2)ro1*d2)!!depth1",
};

static PipsumSimulation *
simulate (const PipsumRoll *roll, guint32 seed, guint64 n_rolls)
{
  PipsumSimulation *simulation = pipsum_simulation_new (roll, seed);

  g_assert_true (pipsum_simulation_run (simulation, n_rolls, NULL, NULL));
  g_assert_cmpuint (pipsum_tally_get_n_rolls (pipsum_simulation_get_tally (simulation)), ==,
                    n_rolls);
  return simulation;
}

static double
find_p_value (const PipsumRoll *thrown, const PipsumRoll *theory, guint32 seed, guint64 n_rolls)
{
  g_autoptr (PipsumSimulation) simulation = simulate (thrown, seed, n_rolls);
  g_autoptr (PipsumDistribution) distribution = fixture_distribution_for (theory);
  g_autoptr (GError) error = NULL;
  g_autoptr (PipsumFit) fit =
      pipsum_fit_new (distribution, pipsum_simulation_get_tally (simulation), NULL, &error);

  g_assert_no_error (error);
  return pipsum_fit_get_df (fit) > 0 ? pipsum_fit_get_p_value (fit) : 1;
}

static void
test_each_kind_fits (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (PipsumRoll) roll = fixture_roll (kinds[i]);

      g_test_message ("%s", kinds[i]);
      g_assert_cmpfloat (find_p_value (roll, roll, i, 200000), >, 1e-4);
    }
}

static void
test_random_rolls_fit (void)
{
  g_autoptr (GRand) source = random_source_new ();

  for (guint i = 0; i < 400; i++)
    {
      g_autoptr (PipsumRoll) roll =
          i < 100 ? random_roll_new (source, RANDOM_ROLL_SMALL) : random_score_new (source);

      g_test_message ("%s", pipsum_roll_get_name (roll));
      g_assert_cmpfloat (find_p_value (roll, roll, i, 10000), >, 1e-6);
    }
}

static void
test_a_million_dice_fit (void)
{
  g_autoptr (PipsumRoll) roll = fixture_roll ("1000000d6");

  g_assert_cmpfloat (find_p_value (roll, roll, 1, 60), >, 1e-4);
}

/* So that the tests above are known to be able to fail. */
static void
test_slight_loading_is_caught (void)
{
  g_autoptr (PipsumRoll) loaded = fixture_roll ("d{1..5:20,6:22}");
  g_autoptr (PipsumRoll) fair = fixture_roll ("d6");

  g_assert_cmpfloat (find_p_value (loaded, fair, 1, 200000), <, 1e-10);
}

static void
assert_same_run (const PipsumSimulation *a, const PipsumSimulation *b)
{
  gsize n_a, n_b;
  const PipsumTracePoint *trace_a = pipsum_simulation_get_trace (a, &n_a);
  const PipsumTracePoint *trace_b = pipsum_simulation_get_trace (b, &n_b);

  g_assert_true (
      pipsum_tally_equal (pipsum_simulation_get_tally (a), pipsum_simulation_get_tally (b)));
  g_assert_cmpmem (trace_a, n_a * sizeof *trace_a, trace_b, n_b * sizeof *trace_b);
}

static void
test_batches_change_nothing (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (PipsumRoll) roll = fixture_roll (kinds[i]);
      g_autoptr (PipsumSimulation) whole = simulate (roll, 9, 1234);
      g_autoptr (PipsumSimulation) start = simulate (roll, 9, 333);
      g_autoptr (PipsumSimulation) pieces = pipsum_simulation_copy (start);

      for (int n = 0; n < 101; n++)
        pipsum_throw_free (pipsum_simulation_throw (pieces, NULL));
      g_assert_true (pipsum_simulation_run (pieces, 800, NULL, NULL));
      assert_same_run (whole, pieces);
    }
}

static void
test_seeds_differ (void)
{
  g_autoptr (PipsumRoll) roll = fixture_roll ("2d6");
  g_autoptr (PipsumSimulation) one = simulate (roll, 0, 1000);
  g_autoptr (PipsumSimulation) other = simulate (roll, 1, 1000);

  g_assert_false (
      pipsum_tally_equal (pipsum_simulation_get_tally (one), pipsum_simulation_get_tally (other)));
}

static void
test_throw_shows_its_dice (void)
{
  g_autoptr (PipsumRoll) roll = fixture_roll ("5+4d6dl1-2d20kl1");
  g_autoptr (PipsumSimulation) simulation = pipsum_simulation_new (roll, 3);

  for (int n = 0; n < 200; n++)
    {
      g_autoptr (PipsumThrow) shown = pipsum_simulation_throw (simulation, NULL);
      gint64 total = 0, kept = 0, lowest = 6;

      g_assert_cmpuint (shown->n_dice, ==, 6);
      for (int i = 0; i < 4; i++)
        {
          total += shown->faces[i];
          kept += shown->kept[i] ? shown->faces[i] : 0;
          lowest = MIN (lowest, shown->faces[i]);
        }
      g_assert_cmpint (kept, ==, total - lowest);
      g_assert_cmpint (shown->kept[4], ==, shown->faces[4] <= shown->faces[5]);
      g_assert_cmpint (shown->kept[5], !=, shown->kept[4]);
      g_assert_cmpint (shown->sum, ==, 5 + kept - MIN (shown->faces[4], shown->faces[5]));
    }
}

static void
test_trace (void)
{
  g_autoptr (PipsumRoll) roll = fixture_roll ("3d6-20");
  g_autoptr (PipsumSimulation) simulation = simulate (roll, 5, 1000003);
  g_autoptr (PipsumThrower) thrower = pipsum_thrower_new (roll, 5);
  gsize n_points;
  const PipsumTracePoint *trace = pipsum_simulation_get_trace (simulation, &n_points);
  guint64 n_rolls = 0;
  double total = 0;

  g_assert_cmpuint (n_points, <, 1400);
  for (gsize i = 0; i < n_points; i++)
    {
      g_assert_cmpuint (trace[i].n_rolls, >, n_rolls);
      g_assert_cmpuint (trace[i].n_rolls, <=, n_rolls + 1 + n_rolls / 100);
      for (gint64 sum; n_rolls < trace[i].n_rolls; n_rolls++)
        {
          pipsum_thrower_next_sums (thrower, &sum, 1);
          total += sum;
        }
      g_assert_cmpfloat_with_epsilon (trace[i].mean, total / n_rolls, 1e-12);
    }
  g_assert_cmpuint (n_rolls, ==, 1000003);
}

static void
test_cancelled_run_is_a_shorter_run (void)
{
  g_autoptr (PipsumRoll) roll = fixture_roll ("10d6");
  g_autoptr (PipsumSimulation) cancelled = pipsum_simulation_new (roll, 2);
  g_autoptr (PipsumSimulation) shorter = NULL;
  g_autoptr (GError) error = NULL;
  PipsumProgress progress = PIPSUM_PROGRESS_INIT;

  watch_progress (watch_cancel_once_begun, NULL);
  g_assert_false (
      pipsum_simulation_run (cancelled, pipsum_simulation_get_max_batch (roll), &progress, &error));
  watch_progress (NULL, NULL);
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_CANCELLED);

  shorter = simulate (roll, 2, pipsum_tally_get_n_rolls (pipsum_simulation_get_tally (cancelled)));
  assert_same_run (shorter, cancelled);
}

static void
test_limit_on_work (void)
{
  g_autoptr (PipsumRoll) roll = fixture_roll ("1000000d6");
  g_autoptr (PipsumSimulation) simulation = pipsum_simulation_new (roll, 1);
  g_autoptr (GError) error = NULL;

  g_assert_true (
      pipsum_simulation_check (simulation, pipsum_simulation_get_max_batch (roll), NULL));
  g_assert_false (pipsum_simulation_run (simulation, 1000000, NULL, &error));
  g_assert_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT);
  g_assert_cmpuint (pipsum_tally_get_n_rolls (pipsum_simulation_get_tally (simulation)), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/simulation/each-kind-fits", test_each_kind_fits);
  g_test_add_func ("/simulation/random-rolls-fit", test_random_rolls_fit);
  g_test_add_func ("/simulation/a-million-dice-fit", test_a_million_dice_fit);
  g_test_add_func ("/simulation/slight-loading-is-caught", test_slight_loading_is_caught);
  g_test_add_func ("/simulation/batches-change-nothing", test_batches_change_nothing);
  g_test_add_func ("/simulation/seeds-differ", test_seeds_differ);
  g_test_add_func ("/simulation/throw-shows-its-dice", test_throw_shows_its_dice);
  g_test_add_func ("/simulation/trace", test_trace);
  g_test_add_func ("/simulation/cancelled", test_cancelled_run_is_a_shorter_run);
  g_test_add_func ("/simulation/limit-on-work", test_limit_on_work);
  return g_test_run ();
}
