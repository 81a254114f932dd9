#include "model/distribution/examples.h"

#include <glib/gi18n.h>

#include "core/query/contest.h"
#include "core/query/readable-chance.h"
#include "core/query/why.h"

static char *
dup_chance (const PipsumLineup *lineup, guint index, PipsumRange range, PipsumForm form)
{
  g_autoptr (PipsumChance) chance =
      pipsum_distribution_dup_chance (pipsum_lineup_get (lineup, index), range);

  return pipsum_readable_chance (chance, form);
}

static char *
dup_one_or_more (const PipsumLineup *lineup, guint index)
{
  return dup_chance (lineup, index, PIPSUM_RANGE (1, PIPSUM_OPEN_ABOVE), PIPSUM_FORM_PERCENT);
}

static char *
dup_mean (const PipsumLineup *lineup, guint index)
{
  return pipsum_readable_rational (pipsum_distribution_get_mean (pipsum_lineup_get (lineup, index)),
                                   2);
}

static char *
tell_two_dice (const PipsumLineup *lineup)
{
  g_autofree char *seven = dup_chance (lineup, 0, PIPSUM_RANGE (7, 7), PIPSUM_FORM_FRACTION);
  g_autofree char *twelve = dup_chance (lineup, 0, PIPSUM_RANGE (12, 12), PIPSUM_FORM_FRACTION);

  return g_strdup_printf (_ ("The cells of the grid are equally likely, but the sums are not. "
                             "Whatever the first die shows, the second can still make 7, so its "
                             "chance is %1$s. Only a double six makes 12, a chance of %2$s."),
                          seven, twelve);
}

static char *
tell_galileo (const PipsumLineup *lineup)
{
  g_autoptr (PipsumWhy) why =
      pipsum_why_new (pipsum_lineup_get (lineup, 0), PIPSUM_RANGE (9, 10), NULL, NULL, NULL);
  const PipsumSumTally *nine = &g_array_index (why->tallies, PipsumSumTally, 0);
  const PipsumSumTally *ten = nine + 1;

  return g_strdup_printf (
      _ ("With three dice, 9 has %1$u combinations and 10 has %2$u, yet gamblers found 10 the "
         "better bet. Galileo saw that it is the orderings that are equally likely: there are %3$u "
         "for 9, and %4$u for 10."),
      nine->n_combinations, ten->n_combinations, (guint) nine->n_orderings,
      (guint) ten->n_orderings);
}

static char *
tell_de_mere (const PipsumLineup *lineup)
{
  g_autofree char *single = dup_one_or_more (lineup, 0);
  g_autofree char *pair = dup_one_or_more (lineup, 1);

  return g_strdup_printf (
      _ ("De Méré expected a double six in 24 throws of two dice to be as good a bet as a six in 4 "
         "throws of one. The bet on one die "
         "wins %1$s of the time, and the bet on two only %2$s."),
      single, pair);
}

static char *
tell_pepys (const PipsumLineup *lineup)
{
  g_autofree char *six = dup_one_or_more (lineup, 0);
  g_autofree char *twelve = dup_one_or_more (lineup, 1);
  g_autofree char *eighteen = dup_one_or_more (lineup, 2);

  return g_strdup_printf (
      _ ("Pepys asked Newton which is likeliest: at least one six with 6 dice, two with 12, or "
         "three with 18. Each roll here counts its sixes and is shifted so that 1 or more wins. "
         "The chances are %1$s, %2$s and %3$s: the fewest dice do best."),
      six, twelve, eighteen);
}

static char *
tell_sicherman (const PipsumLineup *lineup)
{
  g_autofree char *odd = dup_chance (lineup, 0, PIPSUM_RANGE (7, 7), PIPSUM_FORM_FRACTION);
  g_autofree char *ordinary = dup_chance (lineup, 1, PIPSUM_RANGE (7, 7), PIPSUM_FORM_FRACTION);

  return g_strdup_printf (
      _ ("George Sicherman’s two dice have strange faces, yet every sum is as likely as with an "
         "ordinary pair. They make 7 with a chance of %1$s, and ordinary dice with %2$s. The grid "
         "shows that different cells do the work."),
      odd, ordinary);
}

static char *
tell_loaded (const PipsumLineup *lineup)
{
  g_autoptr (PipsumChance) chance =
      pipsum_distribution_dup_chance (pipsum_lineup_get (lineup, 0), PIPSUM_RANGE (6, 6));
  g_autoptr (PipsumDecimal) share =
      pipsum_chance_round (chance, PIPSUM_MEASURE_PROBABILITY, PIPSUM_SIGNIFICANT (2));
  g_autofree char *six = pipsum_readable_percent (share);
  g_autofree char *mean = dup_mean (lineup, 0);

  return g_strdup_printf (
      _ ("This die shows a six %1$s of the time and averages %2$s: nothing like a bell. Press the "
         "play button above the chart to add dice one at a time, and watch the sums settle under "
         "the normal curve all the same."),
      six, mean);
}

static char *
tell_best_three (const PipsumLineup *lineup)
{
  g_autoptr (PipsumContest) contest =
      pipsum_contest_new (pipsum_lineup_get (lineup, 0), pipsum_lineup_get (lineup, 1), NULL, NULL);
  g_autofree char *plain = dup_mean (lineup, 1);
  g_autofree char *best = dup_mean (lineup, 0);
  g_autofree char *win = pipsum_readable_chance (contest->win, PIPSUM_FORM_PERCENT);
  g_autofree char *lose = pipsum_readable_chance (contest->lose, PIPSUM_FORM_PERCENT);

  return g_strdup_printf (_ ("Rolling four dice and keeping the best three lifts the mean from "
                             "%1$s to %2$s, and tilts the bell. Thrown against three plain dice it "
                             "wins %3$s of the time, and still loses %4$s."),
                          plain, best, win, lose);
}

static const PipsumExample examples[] = {
  { "two-dice", N_ ("Two Dice"), { "2d6" }, { "score = 7" }, .tell = tell_two_dice },
  { "galileo",
    N_ ("Galileo’s 9 and 10"),
    { "3d6" },
    { "score = 9", "score = 10" },
    .tell = tell_galileo },
  { "de-mere",
    N_ ("De Méré’s Two Bets"),
    { "4d6cs6", "24d(2d6)cs12" },
    { "score >= 1" },
    PIPSUM_VIEW_AT_LEAST,
    .tell = tell_de_mere },
  { "newton-pepys",
    N_ ("Newton and Pepys"),
    { "6d6cs6", "12d6cs6-1", "18d6cs6-2" },
    { "score >= 1" },
    PIPSUM_VIEW_AT_LEAST,
    .tell = tell_pepys },
  { "sicherman",
    N_ ("Sicherman Dice"),
    { "1d{1,2,2,3,3,4}+1d{1,3,4,5,6,8}", "2d6" },
    { "score = 7" },
    .tell = tell_sicherman },
  { "loaded-die",
    N_ ("A Loaded Die Becomes Normal"),
    { "1d{1..5,6:5}" },
    { NULL },
    .normal_curve = TRUE,
    .details = PIPSUM_DETAIL_NORMAL,
    .tell = tell_loaded },
  { "best-three",
    N_ ("The Best Three of Four"),
    { "4d6kh3", "3d6" },
    { "score >= 15" },
    .details = PIPSUM_DETAIL_CONTEST,
    .tell = tell_best_three },
};

const PipsumExample *
pipsum_example_get (guint index)
{
  return index < G_N_ELEMENTS (examples) ? &examples[index] : NULL;
}

const PipsumExample *
pipsum_example_find (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    if (g_str_equal (examples[i].id, id))
      return &examples[i];
  return NULL;
}

gboolean
pipsum_example_matches (const PipsumExample *self, PipsumRolls *rolls)
{
  const guint n_rolls = pipsum_rolls_get_length (rolls);

  if (n_rolls != g_strv_length ((char **) self->rolls)
      || (pipsum_rolls_get_score (rolls) == PIPSUM_SCORING_MEAN && !self->normal_curve))
    return FALSE;
  for (guint i = 0; i < n_rolls; i++)
    {
      const PipsumRoll *roll = pipsum_rolls_get (rolls, i);
      /* The story about the normal curve holds for any number of its die. */
      g_autoptr (PipsumRoll) told =
          self->normal_curve ? pipsum_roll_with_count (roll, 1, NULL) : pipsum_roll_ref (roll);

      if (told == NULL || !g_str_equal (pipsum_roll_get_name (told), self->rolls[i]))
        return FALSE;
    }
  return TRUE;
}

char *
pipsum_example_dup_story (const PipsumExample *self)
{
  g_autoptr (GPtrArray) rolls = pipsum_roll_parse_all (self->rolls, NULL);
  g_autoptr (PipsumLineup) lineup =
      pipsum_lineup_new ((const PipsumRoll *const *) rolls->pdata, rolls->len, NULL, NULL, NULL);

  return self->tell (lineup);
}
