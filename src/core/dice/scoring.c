#include "core/dice/scoring.h"

#include "core/dice/notation.h"
#include "core/dice/roll-private.h"

/* Those that are spelt with one term. */
static const struct
{
  PipsumPool pool;
  PipsumKeepRule rule;
} forms[PIPSUM_SCORING_OTHER] = {
  [PIPSUM_SCORING_SUM] = { PIPSUM_POOL_SUM, PIPSUM_KEEP_ALL },
  [PIPSUM_SCORING_DIFFERENCE] = { PIPSUM_POOL_RANGE, PIPSUM_KEEP_ALL },
  [PIPSUM_SCORING_PRODUCT] = { PIPSUM_POOL_PRODUCT, PIPSUM_KEEP_ALL },
  [PIPSUM_SCORING_HIGHEST] = { PIPSUM_POOL_SUM, PIPSUM_KEEP_HIGHEST },
  [PIPSUM_SCORING_LOWEST] = { PIPSUM_POOL_SUM, PIPSUM_KEEP_LOWEST },
  [PIPSUM_SCORING_SIXES] = { PIPSUM_POOL_COUNT, PIPSUM_KEEP_ALL },
};

static char *
spell_under (const PipsumRoll *roll, PipsumScoring scoring)
{
  PipsumTerm term = *(const PipsumTerm *) roll->first_dice;
  const PipsumRoll alone = { &term, 1 };
  const gint64 top = pipsum_dice_get_top_side (&term.dice);

  term.sign = 1;
  term.dice.pool = forms[scoring].pool;
  term.dice.passing = PIPSUM_RANGE (top, top);
  term.rule = forms[scoring].rule;
  term.rule_count = term.rule != PIPSUM_KEEP_ALL;
  /* Dice are kept by their totals, but sixes are counted throw by throw. */
  if (pipsum_dice_explode (&term.dice) && term.rule != PIPSUM_KEEP_ALL)
    term.dice.again = PIPSUM_AGAIN_COMPOUND;
  if (pipsum_dice_explode (&term.dice) && scoring == PIPSUM_SCORING_SIXES)
    term.dice.again = PIPSUM_AGAIN_EXPLODE;
  return pipsum_roll_spell (&alone, NULL, NULL);
}

PipsumScoring
pipsum_roll_get_scoring (const PipsumRoll *self)
{
  for (PipsumScoring scoring = 0; scoring < PIPSUM_SCORING_OTHER; scoring++)
    {
      g_autofree char *name = spell_under (self, scoring);

      if (g_str_equal (name, self->name))
        return scoring;
    }
  return pipsum_roll_is_sum (self) ? PIPSUM_SCORING_SUM : PIPSUM_SCORING_OTHER;
}

PipsumRoll *
pipsum_roll_with_scoring (const PipsumRoll *self, PipsumScoring scoring, GError **error)
{
  g_autofree char *name = NULL;

  g_return_val_if_fail (scoring < PIPSUM_SCORING_OTHER, NULL);

  if (pipsum_roll_get_scoring (self) == scoring)
    return pipsum_roll_ref (self);
  name = spell_under (self, scoring);
  return pipsum_roll_parse (name, NULL, error);
}
