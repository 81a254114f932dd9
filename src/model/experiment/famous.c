#include "model/experiment/famous.h"

#include <glib/gi18n.h>

#include "core/dice/notation.h"
#include "core/number/readable.h"
#include "model/experiment/verdict.h"

#define WELDON_DICE 12

static char *
tell_weldon (const PipsumTally *tally, const PipsumFit *fit)
{
  g_autofree char *throws = pipsum_readable_integer ((gint64) pipsum_tally_get_n_rolls (tally));
  g_autofree char *p_value = pipsum_verdict_dup_p_value (fit);
  g_autofree char *share = NULL;
  g_autoptr (PipsumDecimal) rounded = NULL;
  mpq_t mean;

  mpq_init (mean);
  pipsum_tally_compute_mean (tally, mean);
  mpz_mul_ui (mpq_denref (mean), mpq_denref (mean), WELDON_DICE);
  mpq_canonicalize (mean);
  rounded = pipsum_decimal_new_rational (mean, PIPSUM_SIGNIFICANT (4));
  mpq_clear (mean);
  share = pipsum_readable_percent (rounded);

  return g_strdup_printf (
      _ ("In 1894 W. F. R. Weldon reported %1$s throws of twelve dice, counting the fives and "
         "sixes. Fair dice show them a third of the time; his did %2$s of the time. That small "
         "bias gives a p-value of %3$s. Karl Pearson published the counts in 1900, with his new χ² "
         "test."),
      throws, share, p_value);
}

static char *
tell_wolf (const PipsumTally *tally, const PipsumFit *fit)
{
  gsize n_cells = 0;
  const PipsumFitCell *cells = pipsum_fit_get_cells (fit, &n_cells);
  const PipsumFitCell *worst = cells;
  g_autofree char *throws = pipsum_readable_integer ((gint64) pipsum_tally_get_n_rolls (tally));
  g_autofree char *p_value = pipsum_verdict_dup_p_value (fit);
  g_autofree char *observed = NULL;
  g_autofree char *expected = NULL;

  for (gsize i = 1; i < n_cells; i++)
    if (cells[i].share > worst->share)
      worst = &cells[i];
  observed = pipsum_readable_integer ((gint64) worst->observed);
  expected = pipsum_readable_double (worst->expected, 4);

  return g_strdup_printf (
      _ ("The astronomer Rudolf Wolf threw a red die %1$s times. Face %2$d came up %3$s times, "
         "where a fair die would give about %4$s. The p-value is %5$s: chance alone hardly ever "
         "strays so far. The counts are as E. T. Jaynes gave them."),
      throws, (int) worst->sums.from, observed, expected, p_value);
}

static const PipsumFamous famous[] = {
  {
      .id = "weldon",
      .title = N_ ("Weldon’s Dice"),
      .roll = "12d6cs>=5",
      .lowest = 0,
      .counts = { 185, 1149, 3265, 5475, 6114, 5194, 3067, 1331, 403, 105, 14, 4, 0 },
      .tell = tell_weldon,
  },
  {
      .id = "wolf",
      .title = N_ ("Wolf’s Red Die"),
      .roll = "1d6",
      .lowest = 1,
      .counts = { 3407, 3631, 3176, 2916, 3448, 3422 },
      .tell = tell_wolf,
  },
};

const PipsumFamous *
pipsum_famous_find (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (famous); i++)
    if (g_str_equal (famous[i].id, id))
      return &famous[i];
  return NULL;
}

PipsumRoll *
pipsum_famous_dup_roll (const PipsumFamous *self)
{
  return pipsum_roll_parse (self->roll, NULL, NULL);
}

PipsumTally *
pipsum_famous_dup_tally (const PipsumFamous *self)
{
  PipsumTally *tally = pipsum_tally_new ();

  for (guint i = 0; i < G_N_ELEMENTS (self->counts); i++)
    pipsum_tally_set (tally, self->lowest + i, self->counts[i], NULL);
  return tally;
}

char *
pipsum_famous_dup_story (const PipsumFamous *self)
{
  g_autoptr (PipsumRoll) roll = pipsum_famous_dup_roll (self);
  g_autoptr (PipsumDistribution) distribution = pipsum_distribution_new (roll, NULL, NULL);
  g_autoptr (PipsumTally) tally = pipsum_famous_dup_tally (self);
  g_autoptr (PipsumFit) fit = pipsum_fit_new (distribution, tally, NULL, NULL);

  return self->tell (tally, fit);
}
