#include "support/random-roll.h"

#include <math.h>

#include "core/base/limits.h"
#include "core/dice/roll-private.h"

#define MAX_SMALL_THROWS 5000

GRand *
random_source_new (void)
{
  const char *seed = g_getenv ("PIPSUM_TEST_SEED");

  return g_rand_new_with_seed (seed != NULL ? g_ascii_strtoull (seed, NULL, 10) : 216);
}

static int
pick (GRand *source, int lowest, int highest)
{
  return g_rand_int_range (source, lowest, highest + 1);
}

static gboolean
one_in (GRand *source, int n)
{
  return pick (source, 1, n) == 1;
}

static void
add_sides (GArray *sides, int from, int to, guint64 weight)
{
  for (int value = from; value <= to; value++)
    g_array_append_vals (sides, &(PipsumFace){ value, weight }, 1);
}

static int
pick_weight (GRand *source, gboolean may_be_zero)
{
  if (one_in (source, 8))
    return PIPSUM_MAX_NUMBER - pick (source, 0, 2);
  return pick (source, may_be_zero ? 0 : 1, 5);
}

/* Any of: runs, repeats, gaps, a common step, negative faces, weights, one weight for all. */
static char *
list_sides (GRand *source, GArray *sides)
{
  const int n_items = pick (source, 1, 5);
  const int step = one_in (source, 3) ? pick (source, 2, 4) : 1;
  const int offset = one_in (source, 8) ? pick (source, -999999900, 999999900) : 0;
  const int common_weight = one_in (source, 4) ? pick_weight (source, FALSE) : 1;
  const gboolean loaded = one_in (source, 2);
  GString *text = g_string_new ("{");

  for (int i = 0; i < n_items; i++)
    {
      const int from = offset + step * pick (source, -3, 6);
      const int weight = loaded ? pick_weight (source, i != n_items / 2) : common_weight;
      const int to = weight == 1 && one_in (source, 4) ? from + pick (source, 2, 4) : from;

      g_string_append_printf (text, "%s%d", i > 0 ? "," : "", from);
      if (to != from)
        g_string_append_printf (text, "..%d", to);
      if (weight != 1)
        g_string_append_printf (text, ":%d", weight);
      add_sides (sides, from, to, weight);
    }
  return g_string_free (g_string_append_c (text, '}'), FALSE);
}

static void
choose_die (GRand *source, RandomRollSize size, PipsumTerm *term)
{
  GArray *sides = g_array_new (FALSE, FALSE, sizeof (PipsumFace));

  if (one_in (source, 10))
    {
      term->kind = PIPSUM_DIE_FUDGE;
      term->die = g_strdup ("F");
      add_sides (sides, -1, 1, 1);
    }
  else if (one_in (source, 2))
    {
      term->kind = PIPSUM_DIE_NUMBERED;
      add_sides (sides, 1, pick (source, 1, size == RANDOM_ROLL_SMALL ? 8 : 14), 1);
      term->die = g_strdup_printf ("%u", sides->len);
    }
  else
    {
      term->kind = PIPSUM_DIE_LISTED;
      term->die = list_sides (source, sides);
    }
  term->dice.n_sides = sides->len;
  term->dice.sides = (PipsumFace *) g_array_free (sides, FALSE);
}

static void
choose_dice (GRand *source, RandomRollSize size, PipsumTerm *term)
{
  const gboolean keeps = one_in (source, 3);
  const int most_dice = keeps || one_in (source, 2) ? 12 : 70;
  const int count = pick (source, 1, size == RANDOM_ROLL_SMALL ? 5 : most_dice);

  choose_die (source, size, term);
  term->dice.count = count;
  if (keeps)
    {
      const PipsumKeepRule last_rule = count > 1 ? PIPSUM_DROP_LOWEST : PIPSUM_KEEP_LOWEST;

      term->rule = pick (source, PIPSUM_KEEP_HIGHEST, last_rule);
      term->rule_count = pick (source, 1, term->rule >= PIPSUM_DROP_HIGHEST ? count - 1 : count);
    }
}

PipsumRoll *
random_roll_new (GRand *source, RandomRollSize size)
{
  GArray *terms = g_array_new (FALSE, FALSE, sizeof (PipsumTerm));
  const guint n_terms = pick (source, 1, 4);
  const guint surely_dice = pick (source, 0, n_terms - 1);
  double throws = 1;

  g_array_set_clear_func (terms, (GDestroyNotify) pipsum_term_clear);
  while (terms->len < n_terms)
    {
      PipsumTerm term = { .sign = one_in (source, 4) ? -1 : 1 };

      if (terms->len != surely_dice && one_in (source, 5))
        term.modifier = pick (source, 0, one_in (source, 4) ? PIPSUM_MAX_NUMBER : 9);
      else
        choose_dice (source, size, &term);

      if (size == RANDOM_ROLL_SMALL
          && throws * pow (term.dice.n_sides, term.dice.count) > MAX_SMALL_THROWS)
        {
          pipsum_term_clear (&term);
          continue;
        }
      throws *= pow (term.dice.n_sides, term.dice.count);
      g_array_append_val (terms, term);
    }
  return pipsum_roll_new_take (terms);
}

PipsumRange
random_range (GRand *source, PipsumRange span)
{
  const int width = span.to - span.from;
  const gint64 from = span.from + pick (source, -2, width + 2);
  const gint64 to = from + pick (source, -1, one_in (source, 2) ? 3 : width);

  return PIPSUM_RANGE (one_in (source, 5) ? PIPSUM_OPEN_BELOW : from,
                       one_in (source, 5) ? PIPSUM_OPEN_ABOVE : to);
}
