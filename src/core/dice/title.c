#include "core/dice/title.h"

#include <glib/gi18n.h>

#include "core/dice/notation.h"
#include "core/dice/roll-private.h"
#include "core/dice/scoring.h"
#include "core/number/readable.h"

#define MAX_LISTED_SIDES 8

static gboolean
is_short_list (const PipsumTerm *term)
{
  return term->left == NULL && term->kind == PIPSUM_DIE_LISTED && term->sign > 0
         && term->dice.again == PIPSUM_AGAIN_NEVER && term->dice.n_sides <= MAX_LISTED_SIDES;
}

/* The values of the sides, if all have the weight 1; or their weights, if the values are 1, 2, 3
 * and so on. Otherwise NULL. */
static char *
dup_list (const PipsumDice *dice, gboolean weights)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < dice->n_sides; i++)
    {
      const PipsumFace side = dice->sides[i];
      g_autofree char *number = pipsum_readable_sum (weights ? (gint64) side.weight : side.value);

      if (weights ? side.value != i + 1 : side.weight != 1)
        return NULL;
      g_string_append_printf (list, "%s%s", i > 0 ? _ (", ") : "", number);
    }
  return g_string_free (g_steal_pointer (&list), FALSE);
}

static char *
describe_listed (const PipsumDice *dice, const char *count)
{
  g_autofree char *values = dup_list (dice, FALSE);
  g_autofree char *weights = dup_list (dice, TRUE);

  if (values != NULL)
    /* Translators: as in "2 dice marked 1, 2, 2, 3, 3, 4". */
    return g_strdup_printf (ngettext ("%1$s die marked %2$s", "%1$s dice marked %2$s", dice->count),
                            count, values);
  if (weights == NULL)
    return NULL;
  return g_strdup_printf (
      ngettext ("%1$s loaded die (weights %2$s)", "%1$s loaded dice (weights %2$s)", dice->count),
      count, weights);
}

char *
pipsum_roll_dup_dice_words (const PipsumRoll *self)
{
  static const char *const shapes[] = {
    /* Translators: this and the next few go into "3 four-sided dice". */
    [4] = N_ ("four-sided"),    [8] = N_ ("eight-sided"),   [10] = N_ ("ten-sided"),
    [12] = N_ ("twelve-sided"), [20] = N_ ("twenty-sided"),
  };
  const PipsumTerm *term = pipsum_roll_get_only_term (self);
  const PipsumDice *dice = self->first_dice;
  g_autofree char *count = pipsum_readable_integer (dice->count);
  g_autofree char *sides = pipsum_readable_integer (dice->n_sides);

  if (term != NULL && is_short_list (term))
    return describe_listed (dice, count);
  if (term == NULL || term->left != NULL || term->kind != PIPSUM_DIE_NUMBERED
      || dice->again != PIPSUM_AGAIN_NEVER)
    return NULL;
  if (dice->n_sides == 6)
    return g_strdup_printf (ngettext ("%s die", "%s dice", dice->count), count);
  if (dice->n_sides < G_N_ELEMENTS (shapes) && shapes[dice->n_sides] != NULL)
    /* Translators: as in "3 eight-sided dice". */
    return g_strdup_printf (ngettext ("%1$s %2$s die", "%1$s %2$s dice", dice->count), count,
                            _ (shapes[dice->n_sides]));
  /* Translators: as in "3 dice numbered 1 to 7". */
  return g_strdup_printf (
      ngettext ("%1$s die numbered 1 to %2$s", "%1$s dice numbered 1 to %2$s", dice->count), count,
      sides);
}

static char *
describe_count (const PipsumDice *dice, const char *words)
{
  const PipsumRange test = dice->passing;
  g_autofree char *face =
      pipsum_readable_sum (test.from == PIPSUM_OPEN_BELOW ? test.to : test.from);

  if (test.from == PIPSUM_OPEN_BELOW)
    /* Translators: as in "Number showing 2 or less among 4 dice". */
    return g_strdup_printf (_ ("Number showing %1$s or less among %2$s"), face, words);
  if (test.to == PIPSUM_OPEN_ABOVE)
    return g_strdup_printf (_ ("Number showing %1$s or more among %2$s"), face, words);
  if (test.from == 6)
    /* Translators: as in "Number of sixes in 4 dice". */
    return g_strdup_printf (_ ("Number of sixes in %s"), words);
  /* Translators: as in "Number of 1s in 4 dice". */
  return g_strdup_printf (_ ("Number of %1$ss in %2$s"), face, words);
}

static char *
describe_kept (const PipsumDice *dice, const char *words)
{
  g_autofree char *kept = pipsum_readable_integer (dice->kept);

  if (dice->kept == 1)
    /* Translators: as in "Lowest of 3 dice". */
    return g_strdup_printf (dice->keeps_lowest ? _ ("Lowest of %s") : _ ("Highest of %s"), words);
  /* Translators: as in "Sum of the lowest 3 of 4 dice". */
  return g_strdup_printf (dice->keeps_lowest ? _ ("Sum of the lowest %1$s of %2$s")
                                             : _ ("Sum of the highest %1$s of %2$s"),
                          kept, words);
}

/* NULL where no words fit. */
static char *
describe_pool (const PipsumTerm *term, const char *words)
{
  const PipsumDice *dice = &term->dice;

  if (term->rule != PIPSUM_KEEP_ALL)
    return dice->pool == PIPSUM_POOL_SUM ? describe_kept (dice, words) : NULL;
  switch (dice->pool)
    {
    case PIPSUM_POOL_COUNT:
      return describe_count (dice, words);
    case PIPSUM_POOL_PRODUCT:
      /* Translators: this and the next few are as in "Product of 2 dice". */
      return g_strdup_printf (_ ("Product of %s"), words);
    case PIPSUM_POOL_RANGE:
      return g_strdup_printf (
          dice->count > 2 ? _ ("Greatest difference among %s") : _ ("Difference of %s"), words);
    default:
      return g_strdup_printf (_ ("Sum of %s"), words);
    }
}

/* De Méré's second bet, with any number of throws. */
static gboolean
counts_double_sixes (const PipsumRoll *roll)
{
  const PipsumTerm *term = (const PipsumTerm *) roll->first_dice;

  return g_str_equal (term->die, "(2d6)") && term->dice.again == PIPSUM_AGAIN_NEVER
         && pipsum_roll_get_scoring (roll) == PIPSUM_SCORING_SIXES;
}

/* Two single dice with faces of their own, as Sicherman's are; otherwise NULL. */
static char *
describe_marked_pair (const PipsumRoll *roll)
{
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  if (roll->n_terms != 2 || roll->n_dice != 2 || !pipsum_roll_is_sum (roll)
      || !is_short_list (&roll->terms[0]) || !is_short_list (&roll->terms[1]))
    return NULL;
  first = dup_list (&roll->terms[0].dice, FALSE);
  second = dup_list (&roll->terms[1].dice, FALSE);
  if (first == NULL || second == NULL)
    return NULL;
  /* Translators: each is a list of faces, as in "1, 2, 2, 3, 3, 4". */
  return g_strdup_printf (_ ("Sum of dice marked %1$s and %2$s"), first, second);
}

/* NULL where no words fit. */
static char *
describe (const PipsumRoll *self)
{
  g_autofree char *words = pipsum_roll_dup_dice_words (self);
  g_autofree char *throws = pipsum_readable_integer (self->n_dice);
  char *title = words != NULL ? describe_pool (self->terms, words) : NULL;

  if (title == NULL && counts_double_sixes (self))
    return g_strdup_printf (ngettext ("Number of double sixes in %s throw of two dice",
                                      "Number of double sixes in %s throws of two dice",
                                      self->n_dice),
                            throws);
  return title != NULL ? title : describe_marked_pair (self);
}

PipsumRoll *
pipsum_roll_dup_unshifted (const PipsumRoll *self, gint64 *shift)
{
  const PipsumTerm *last = &self->terms[self->n_terms - 1];
  g_autofree char *name = NULL;
  PipsumRoll *rest = NULL;

  if (last->left == NULL && last->dice.count == 0 && last->modifier != 0)
    {
      name = pipsum_roll_spell (self, &last->dice, NULL);
      rest = pipsum_roll_parse (name, NULL, NULL);
    }
  *shift = rest != NULL ? last->sign * last->modifier : 0;
  return rest != NULL ? rest : pipsum_roll_ref (self);
}

char *
pipsum_roll_dup_title (const PipsumRoll *self)
{
  gint64 shift = 0;
  g_autoptr (PipsumRoll) rest = pipsum_roll_dup_unshifted (self, &shift);
  g_autofree char *title = describe (rest);
  g_autofree char *size = pipsum_readable_sum (ABS (shift));

  if (title == NULL)
    return g_strdup (self->name);
  if (shift == 0)
    return g_steal_pointer (&title);
  /* Translators: as in "Sum of 2 dice, plus 3". */
  return g_strdup_printf (shift > 0 ? _ ("%1$s, plus %2$s") : _ ("%1$s, minus %2$s"), title, size);
}

const char *
pipsum_roll_get_score_noun (const PipsumRoll *self)
{
  static const char *const nouns[] = {
    [PIPSUM_SCORING_SUM] = N_ ("Sum"),         [PIPSUM_SCORING_DIFFERENCE] = N_ ("Difference"),
    [PIPSUM_SCORING_PRODUCT] = N_ ("Product"), [PIPSUM_SCORING_HIGHEST] = N_ ("Highest"),
    [PIPSUM_SCORING_LOWEST] = N_ ("Lowest"),   [PIPSUM_SCORING_SIXES] = N_ ("Sixes"),
    [PIPSUM_SCORING_OTHER] = N_ ("Score"),
  };
  const PipsumScoring scoring = pipsum_roll_get_scoring (self);

  if (counts_double_sixes (self))
    return _ ("Double sixes");
  if (scoring == PIPSUM_SCORING_SIXES && self->first_dice->passing.from != 6)
    return _ ("Score");
  return _ (nouns[scoring]);
}
