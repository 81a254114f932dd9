/* Each fast path on random dice, called directly so that the plan cannot choose another. */

#include "core/count/kernels.h"
#include "core/count/quotient.h"
#include "support/fixtures.h"
#include "support/oracle.h"
#include "support/random-roll.h"

typedef PipsumTable *(*Kernel) (const PipsumGroup *group, PipsumProgress *progress, GError **error);

static guint n_threads;

/* The kernels are linked to this in place of GLib's. */
GThread *
g_thread_new (const char *name, GThreadFunc func, gpointer data)
{
  n_threads++;
  return g_thread_try_new (name, func, data, NULL);
}

static PipsumTable *
kernel_mixed (const PipsumGroup *group, PipsumProgress *progress, GError **error)
{
  return pipsum_kernel_mixed (group, 1, progress, error);
}

static void
check_kernel (Kernel kernel, const char *text)
{
  g_autoptr (PipsumRoll) roll = fixture_roll (text);
  g_autoptr (GArray) groups = pipsum_roll_dup_groups (roll);
  g_autoptr (Oracle) oracle = oracle_new_by_table (roll);
  g_autoptr (PipsumTable) table = kernel ((const PipsumGroup *) groups->data, NULL, NULL);
  g_auto (PipsumInteger) total = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) ways = PIPSUM_INTEGER_INIT;
  gsize row = 0;

  g_test_message ("%s", text);
  for (gint64 sum = oracle->span.from; sum <= oracle->span.to; sum++)
    if (oracle_is_possible (oracle, sum))
      {
        g_assert_cmpint (pipsum_table_get_place (table, row) * table->step, ==,
                         sum - oracle->span.from);
        mpz_add (&total, &total, oracle_get_ways (oracle, sum));
        pipsum_table_count (table, (PipsumRows){ 0, ++row }, &ways);
        assert_integers_equal (&ways, &total);
      }
  g_assert_cmpuint (table->n_rows, ==, row);
  assert_integers_equal (table->outcomes, &total);
}

/* Fair or not, with gaps, runs and weights of any size. A @lopsided one is not symmetric. */
static char *
random_die (GRand *source, gboolean lopsided)
{
  const gint32 heaviest = 1 << (g_rand_int_range (source, 0, 3) * 14 + 1);
  GString *die = g_string_new ("{");
  int face = g_rand_int_range (source, -5, 5);

  if (!lopsided && g_rand_boolean (source))
    g_string_append_printf (die, "1..%d}", g_rand_int_range (source, 2, 12));
  else
    {
      for (int runs = g_rand_int_range (source, 1, 4); runs > 0; runs--)
        {
          const int end = face + g_rand_int_range (source, 0, 3) * 2;

          g_string_append_printf (die, "%d..%d:%d,", face, end,
                                  g_rand_int_range (source, 1, heaviest));
          face = end + g_rand_int_range (source, 1, 4);
        }
      g_string_append_printf (die, "%d:%d}", face, heaviest);
    }
  return g_string_free (die, FALSE);
}

static void
test_drop (void)
{
  g_autoptr (GRand) source = random_source_new ();

  for (int i = 0; i < 300; i++)
    {
      g_autofree char *die = random_die (source, FALSE);
      const int count = g_rand_int_range (source, 2, 40);
      g_autofree char *text = g_strdup_printf ("%s%dd%s%s%d", g_rand_boolean (source) ? "-" : "",
                                               count, die, g_rand_boolean (source) ? "dl" : "dh",
                                               g_rand_int_range (source, 1, MIN (count, 8)));

      check_kernel (pipsum_kernel_drop, text);
    }
}

/* As few of @die as will make @kernel start a thread. */
static void
check_two_threads (Kernel kernel, double (*cost) (const PipsumGroup *), const char *die)
{
  const guint before = n_threads;

  for (guint count = 20; n_threads == before; count += count / 8)
    {
      g_autofree char *text = g_strdup_printf ("%ud%s", count, die);
      g_autoptr (PipsumRoll) roll = fixture_roll (text);
      g_autoptr (GArray) groups = pipsum_roll_dup_groups (roll);

      if (cost ((const PipsumGroup *) groups->data) > PIPSUM_THREAD_WORTHY_COST)
        {
          check_kernel (kernel, text);
          g_assert_cmpuint (n_threads, ==, before + 1);
        }
    }
}

static double
mixed_cost (const PipsumGroup *group)
{
  return pipsum_kernel_mixed_cost (group, 1);
}

static void
test_both_ends (void)
{
  g_autoptr (GRand) source = random_source_new ();

  for (int i = 0; i < (g_test_slow () ? 40 : 10); i++)
    {
      g_autofree char *die = random_die (source, TRUE);

      check_two_threads (kernel_mixed, mixed_cost, die);
    }
  check_two_threads (kernel_mixed, mixed_cost, "{0,7,100:2}");
}

static void
test_split_limbs (void)
{
  g_autoptr (GRand) source = random_source_new ();

  for (int i = 0; i < (g_test_slow () ? 3 : 1); i++)
    {
      g_autofree char *die = g_strdup_printf ("%d", g_rand_int_range (source, 2, 7));

      check_two_threads (pipsum_kernel_fair, pipsum_kernel_fair_cost, die);
    }
}

static void
test_small_rolls_start_no_thread (void)
{
  static const char *const texts[] = { "2d6", "1000d6", "100d{1..5,6:5}", "100d6dl1", "9d6+9d8" };

  n_threads = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    pipsum_distribution_unref (fixture_distribution (texts[i]));
  g_assert_cmpuint (n_threads, ==, 0);
}

/* Long runs of ones and zeros, and the widest factors, try the carries hardest. */
static void
check_quotient (GRand *source, gmp_randstate_t state)
{
  const gint64 widest = ((gint64) 1 << PIPSUM_FACTOR_BITS) - 1;
  const mp_limb_t divisor = (widest >> g_rand_int_range (source, 1, PIPSUM_FACTOR_BITS))
                            + g_rand_int_range (source, 0, 8);
  const guint n = g_rand_int_range (source, 1, 9);
  g_auto (PipsumInteger) expected = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) quotient = PIPSUM_INTEGER_INIT;
  g_auto (PipsumInteger) part = PIPSUM_INTEGER_INIT;
  PipsumMultiple multiples[8];
  mpz_t numbers[8];

  /* The first number makes up the difference. */
  mpz_rrandomb (&expected, state, g_rand_int_range (source, 0, 400));
  mpz_init (numbers[0]);
  mpz_mul_ui (numbers[0], &expected, divisor);
  multiples[0] = (PipsumMultiple){ numbers[0], 1 };
  for (guint i = 1; i < n; i++)
    {
      mpz_init (numbers[i]);
      mpz_rrandomb (numbers[i], state, g_rand_int_range (source, 0, 400));
      multiples[i] = (PipsumMultiple){ numbers[i], g_rand_int_range (source, -1, 2) * widest };
      mpz_mul_si (&part, numbers[i], multiples[i].factor);
      mpz_sub (numbers[0], numbers[0], &part);
    }

  pipsum_quotient_set (&quotient, multiples, n, divisor);
  assert_integers_equal (&quotient, &expected);
  for (guint i = 0; i < n; i++)
    mpz_clear (numbers[i]);
}

static void
test_quotient (void)
{
  g_autoptr (GRand) source = random_source_new ();
  gmp_randstate_t state;

  gmp_randinit_default (state);
  gmp_randseed_ui (state, g_rand_int (source));
  for (int i = 0; i < 20000; i++)
    check_quotient (source, state);
  gmp_randclear (state);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kernels/quotient", test_quotient);
  g_test_add_func ("/kernels/drop", test_drop);
  g_test_add_func ("/kernels/both-ends", test_both_ends);
  g_test_add_func ("/kernels/split-limbs", test_split_limbs);
  g_test_add_func ("/kernels/small-rolls-start-no-thread", test_small_rolls_start_no_thread);
  return g_test_run ();
}
