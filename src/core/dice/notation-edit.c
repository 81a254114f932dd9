/* A roll is changed by spelling it anew and parsing that, so every limit is checked in one place.
 */

#include "core/dice/notation.h"

#include "core/base/limits.h"
#include "core/dice/roll-private.h"

static const PipsumTerm *
get_term (const PipsumDice *dice)
{
  return (const PipsumTerm *) dice;
}

/* With no @replacement, @dice are left out. */
static PipsumRoll *
replace_dice (const PipsumRoll *roll, const PipsumDice *dice, const PipsumTerm *replacement,
              GError **error)
{
  g_autofree char *text = pipsum_roll_spell (roll, dice, replacement);

  return pipsum_roll_parse (text, NULL, error);
}

PipsumRoll *
pipsum_roll_with_count (const PipsumRoll *self, guint count, GError **error)
{
  PipsumTerm term = *get_term (self->first_dice);

  if (count == 0)
    return pipsum_roll_new_plain (count, term.dice.n_sides, error);

  term.dice.count = count;
  term.rule_count = MIN (term.rule_count, count - pipsum_term_drops (&term));
  return replace_dice (self, self->first_dice, &term, error);
}

guint
pipsum_roll_get_least_count (const PipsumRoll *self)
{
  const PipsumTerm *term = get_term (self->first_dice);

  return MAX (1, term->rule_count + pipsum_term_drops (term));
}

PipsumRoll *
pipsum_roll_without_die (const PipsumRoll *self, const PipsumDice *dice, GError **error)
{
  PipsumTerm term = *get_term (dice);

  term.rule = PIPSUM_KEEP_ALL;
  term.dice.count--;
  return replace_dice (self, dice, term.dice.count > 0 ? &term : NULL, error);
}

/* What went by the old die goes by the new one, whose highest side is @top. */
static PipsumRoll *
replace_die (const PipsumRoll *roll, char *die, gint64 top, GError **error)
{
  PipsumTerm term = *get_term (roll->first_dice);
  const gint64 old_top = pipsum_dice_get_top_side (&term.dice);

  term.die = die;
  if (pipsum_range_equal (term.dice.passing, PIPSUM_RANGE (old_top, old_top)))
    term.dice.passing = PIPSUM_RANGE (top, top);
  if (term.dice.depth == pipsum_dice_get_usual_depth (&term.dice))
    term.dice.depth = PIPSUM_USUAL_DEPTH;
  return replace_dice (roll, roll->first_dice, &term, error);
}

PipsumRoll *
pipsum_roll_with_n_sides (const PipsumRoll *self, guint n_sides, GError **error)
{
  const PipsumDice *dice = self->first_dice;
  g_autofree PipsumFace *sides = NULL;
  gint64 highest = G_MININT64;

  if (n_sides == dice->n_sides)
    return pipsum_roll_ref (self);
  if (get_term (dice)->kind == PIPSUM_DIE_NUMBERED || n_sides == 0 || n_sides > PIPSUM_MAX_SIDES)
    {
      g_autofree char *die = g_strdup_printf ("%u", n_sides);

      return replace_die (self, die, n_sides, error);
    }

  sides = g_new (PipsumFace, n_sides);
  for (guint i = 0; i < n_sides; i++)
    {
      sides[i] = i < dice->n_sides ? dice->sides[i] : (PipsumFace){ highest + 1, 1 };
      highest = MAX (highest, sides[i].value);
    }
  return pipsum_roll_with_sides (self, sides, n_sides, error);
}

/* How many sides from the first count up by one with the same weight. */
static guint
measure_run (const PipsumFace *sides, guint n_sides)
{
  guint length = MIN (n_sides, 1);

  while (length < n_sides && sides[length].value == sides[length - 1].value + 1
         && sides[length].weight == sides[0].weight)
    length++;
  return length;
}

PipsumRoll *
pipsum_roll_with_sides (const PipsumRoll *self, const PipsumFace *sides, guint n_sides,
                        GError **error)
{
  g_autoptr (GString) die = g_string_new (NULL);
  gint64 top = G_MININT64;

  for (guint i = 0; i < n_sides; i++)
    top = MAX (top, sides[i].value);
  if (n_sides == 0
      || (sides[0].value == 1 && sides[0].weight == 1 && measure_run (sides, n_sides) == n_sides))
    {
      g_string_printf (die, "%u", n_sides);
      return replace_die (self, die->str, top, error);
    }

  for (guint i = 0; i < n_sides; i++)
    {
      const guint run = measure_run (sides + i, n_sides - i);

      g_string_append_printf (die, "%c%" G_GINT64_FORMAT, i == 0 ? '{' : ',', sides[i].value);
      if (run > 2)
        {
          i += run - 1;
          g_string_append_printf (die, "..%" G_GINT64_FORMAT, sides[i].value);
        }
      if (sides[i].weight != 1)
        g_string_append_printf (die, ":%" G_GUINT64_FORMAT, sides[i].weight);
    }
  g_string_append_c (die, '}');
  return replace_die (self, die->str, top, error);
}
