/* A roll is changed by spelling it anew and parsing that, so every limit is checked in one place.
 */

#include "core/dice/notation.h"

#include "core/base/limits.h"

static PipsumRoll *
replace_first_dice (const PipsumRoll *roll, const PipsumTerm *replacement, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < pipsum_roll_get_n_terms (roll); i++)
    {
      const PipsumTerm *term = pipsum_roll_get_term (roll, i);

      pipsum_term_print (term == pipsum_roll_get_first_dice (roll) ? replacement : term, text);
    }
  return pipsum_roll_parse (text->str, NULL, error);
}

PipsumRoll *
pipsum_roll_with_count (const PipsumRoll *self, guint count, GError **error)
{
  PipsumTerm term = *pipsum_roll_get_first_dice (self);
  const gboolean drops = term.rule == PIPSUM_DROP_HIGHEST || term.rule == PIPSUM_DROP_LOWEST;

  if (count == 0)
    return pipsum_roll_new_plain (count, term.n_sides, error);

  term.count = count;
  term.rule_count = MIN (term.rule_count, drops ? count - 1 : count);
  return replace_first_dice (self, &term, error);
}

static PipsumRoll *
replace_die (const PipsumRoll *roll, char *die, GError **error)
{
  PipsumTerm term = *pipsum_roll_get_first_dice (roll);

  term.die = die;
  return replace_first_dice (roll, &term, error);
}

PipsumRoll *
pipsum_roll_with_n_sides (const PipsumRoll *self, guint n_sides, GError **error)
{
  const PipsumTerm *term = pipsum_roll_get_first_dice (self);
  g_autofree PipsumFace *sides = NULL;
  gint64 highest = G_MININT64;

  if (n_sides == term->n_sides)
    return pipsum_roll_ref (self);
  if (term->kind == PIPSUM_DIE_NUMBERED || n_sides == 0 || n_sides > PIPSUM_MAX_SIDES)
    {
      g_autofree char *die = g_strdup_printf ("%u", n_sides);

      return replace_die (self, die, error);
    }

  sides = g_new (PipsumFace, n_sides);
  for (guint i = 0; i < n_sides; i++)
    {
      sides[i] = i < term->n_sides ? term->sides[i] : (PipsumFace){ highest + 1, 1 };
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

  if (n_sides == 0
      || (sides[0].value == 1 && sides[0].weight == 1 && measure_run (sides, n_sides) == n_sides))
    {
      g_string_printf (die, "%u", n_sides);
      return replace_die (self, die->str, error);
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
  return replace_die (self, die->str, error);
}
