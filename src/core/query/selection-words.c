#include "core/query/selection-words.h"

#include <glib/gi18n.h>

#include "core/query/event-words.h"
#include "core/query/readable-chance.h"

#define COUNT_DIGITS 18
#define FRACTION_DIGITS 7

gboolean
pipsum_selection_is_plain (const PipsumSelection *self)
{
  PipsumRange range;

  return self->b == NULL && self->is_range && !pipsum_range_is_empty (self->range)
         && pipsum_event_get_range (
             self->a, pipsum_outcome_of_faces (pipsum_lineup_get (self->lineup, 0), NULL).units,
             &range);
}

const char *
pipsum_relation_get_symbol (PipsumRelation relation)
{
  const char *const symbols[] = { "P(A)", _ ("P(A and B)"), _ ("P(A or B)"), "P(A | B)" };

  return symbols[relation];
}

char *
pipsum_events_dup_question (const PipsumEvent *a, const PipsumEvent *b, PipsumScale scale)
{
  g_autofree char *first = pipsum_event_dup_words (a, scale);
  g_autofree char *second = b != NULL ? pipsum_event_dup_words (b, scale) : NULL;
  g_autofree char *line_a = g_strdup_printf (_ ("A: %s"), first);
  g_autofree char *line_b = b != NULL ? g_strdup_printf (_ ("B: %s"), second) : NULL;

  return g_strjoin ("\n", line_a, line_b, NULL);
}

/* Appends "24/36 = 2/3 ≈ 66.67%". */
static void
append_chance (GString *text, const PipsumChance *chance, PipsumForm form)
{
  g_autofree char *fraction = pipsum_readable_fraction (chance, FRACTION_DIGITS);
  g_auto (PipsumRational) lowest = PIPSUM_RATIONAL_INIT;
  g_autoptr (PipsumChance) reduced = NULL;
  g_autofree char *rest = NULL;

  if (fraction != NULL)
    {
      mpq_set_num (&lowest, pipsum_chance_get_ways (chance));
      mpq_set_den (&lowest, pipsum_chance_get_outcomes (chance));
      mpq_canonicalize (&lowest);
      reduced = pipsum_chance_new (mpq_numref (&lowest), mpq_denref (&lowest));
      if (mpz_cmp (mpq_denref (&lowest), pipsum_chance_get_outcomes (chance)) != 0)
        g_string_append_printf (text, "%s = ", fraction);
    }
  if (pipsum_chance_is_impossible (chance) || pipsum_chance_is_certain (chance))
    rest = pipsum_readable_chance (chance, PIPSUM_FORM_DECIMAL);
  else
    rest = pipsum_readable_equation (reduced != NULL ? reduced : chance, form);
  g_string_append (text, rest);
}

static void
append_equation (GString *text, const char *symbol, const PipsumChance *chance, PipsumForm form)
{
  g_autofree char *fraction = pipsum_readable_fraction (chance, FRACTION_DIGITS);
  const gboolean exact =
      fraction != NULL || pipsum_chance_is_impossible (chance) || pipsum_chance_is_certain (chance);

  g_string_append_printf (text, "%s %s ", symbol, exact ? "=" : "≈");
  append_chance (text, chance, form);
  g_string_replace (text, "≈ >", "> ", 0);
}

char *
pipsum_selection_dup_equation (const PipsumSelection *self, PipsumForm form)
{
  const char *symbol = pipsum_relation_get_symbol (self->relation);
  GString *text;

  if (self->rolls[0].chance == NULL)
    return g_strdup_printf (_ ("%s is not defined"), symbol);
  text = g_string_new (NULL);
  append_equation (text, symbol, self->rolls[0].chance, form);
  if (self->b != NULL && self->relation == PIPSUM_RELATION_EACH)
    {
      g_autoptr (PipsumChance) chance = pipsum_subset_dup_chance (self->rolls[0].b);

      append_equation (text, "\nP(B)", chance, form);
    }
  return g_string_free (text, FALSE);
}

/* @given may be NULL. */
static char *
dup_count (const PipsumChance *chance, const PipsumEvent *event, const PipsumEvent *given,
           PipsumScale scale)
{
  mpz_srcptr total = pipsum_chance_get_outcomes (chance);
  const gulong n = total != NULL && mpz_fits_ulong_p (total) ? mpz_get_ui (total) : 1000;
  g_autofree char *ways = pipsum_readable_chance_count (chance, PIPSUM_MEASURE_WAYS, COUNT_DIGITS);
  g_autofree char *outcomes =
      pipsum_readable_chance_count (chance, PIPSUM_MEASURE_OUTCOMES, COUNT_DIGITS);
  g_autofree char *words = pipsum_event_dup_words (event, scale);
  g_autofree char *condition = given != NULL ? pipsum_event_dup_words (given, scale) : NULL;

  if (given == NULL)
    /* Translators: as in "In 18 of the 36 outcomes, the sum is even." */
    return g_strdup_printf (
        ngettext ("In %1$s of the %2$s outcome, %3$s.", "In %1$s of the %2$s outcomes, %3$s.", n),
        ways, outcomes, words);
  /* Translators: as in "In 5 of the 11 outcomes in which die 1 is 5, the sum is even." */
  return g_strdup_printf (ngettext ("In %1$s of the %2$s outcome in which %3$s, %4$s.",
                                    "In %1$s of the %2$s outcomes in which %3$s, %4$s.", n),
                          ways, outcomes, condition, words);
}

static char *
dup_subset_count (const PipsumSubset *subset, PipsumScale scale)
{
  g_autoptr (PipsumChance) chance = pipsum_subset_dup_chance (subset);

  return dup_count (chance, pipsum_subset_get_event (subset), NULL, scale);
}

/* Whether @subset is "the count is at least 1", where each die counts 0 or 1. */
static gboolean
is_one_or_more (const PipsumSubset *subset, const PipsumRoll *roll, const PipsumDice *dice)
{
  PipsumRange range;

  return dice->pool == PIPSUM_POOL_COUNT && dice->again != PIPSUM_AGAIN_EXPLODE && dice->factor == 1
         && pipsum_roll_get_n_terms (roll) == 1 && pipsum_subset_get_range (subset, &range)
         && range.from == 1 && range.to >= dice->count;
}

/* For an event that needs just one of several equal dice to pass: the weight of a die's faces that
 * fail. Otherwise 0. */
static guint64
weigh_misses (const PipsumSubset *subset, const PipsumRoll *roll)
{
  const PipsumEvent *event = pipsum_subset_get_event (subset);
  const PipsumDice *dice = pipsum_roll_get_first_dice (roll);
  const gboolean any = event->is.subject == PIPSUM_SUBJECT_ANY && event->is.other_die == 0;
  guint64 misses = 0;

  if (dice->next != NULL || dice->count == 1 || !(any || is_one_or_more (subset, roll, dice)))
    return 0;
  for (const PipsumFace *face = dice->faces; face < dice->faces + dice->n_faces; face++)
    if (any ? !pipsum_event_holds (event, &(PipsumOutcome){ &face->value, 1 })
            : pipsum_dice_get_points (dice, face->value) == 0)
      misses += face->weight;
  return misses < dice->weight ? misses : 0;
}

char *
pipsum_subset_dup_complement (const PipsumSubset *subset)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (pipsum_subset_get_distribution (subset));
  const PipsumDice *dice = pipsum_roll_get_first_dice (roll);
  const PipsumValue miss =
      pipsum_value_new ((gint64) weigh_misses (subset, roll), (gint64) dice->weight);
  g_autofree char *ten_raised = NULL;
  g_autofree char *one = NULL;

  if (miss.top == 0)
    return NULL;
  ten_raised = pipsum_readable_power (dice->count);
  one = g_strdup_printf ("%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT, miss.top, miss.bottom);
  /* Translators: as in "Each die misses with the chance 5/6, so this is 1 − (5/6)⁴." */
  return g_strdup_printf (_ ("Each die misses with the chance %1$s, so this is 1 − (%1$s)%2$s."),
                          one, ten_raised + strlen ("10"));
}

static char *
dup_dependence (const PipsumSelection *self, gboolean independent)
{
  g_autoptr (PipsumChance) chance = pipsum_subset_dup_chance (self->rolls[0].a);
  g_autoptr (GString) alone = g_string_new (NULL);

  if (self->relation != PIPSUM_RELATION_GIVEN)
    return g_strdup (independent ? _ ("A and B are independent.")
                                 : _ ("A and B are not independent."));
  append_chance (alone, chance, PIPSUM_FORM_PERCENT);
  return g_strdup_printf (independent ? _ ("Without B it is %s too, so A and B are independent.")
                                      : _ ("Without B it is %s, so A and B are not independent."),
                          alone->str);
}

static char *
dup_relationship (const PipsumSelection *self)
{
  const PipsumFinding *finding = &self->rolls[0];
  const char *exclusion = pipsum_subset_meets (finding->both, PIPSUM_RANGE_ALL)
                              ? _ ("They can happen together.")
                              : _ ("They are mutually exclusive.");
  g_autoptr (PipsumTwoWay) table = NULL;
  g_autofree char *dependence = NULL;

  if (!pipsum_distribution_is_exact (pipsum_lineup_get (self->lineup, 0)))
    return g_strdup (exclusion);
  table = pipsum_two_way_new (finding, NULL, NULL);
  dependence = dup_dependence (self, pipsum_two_way_is_independent (table));
  /* Translators: two sentences on one line. */
  return g_strdup_printf (C_ ("sentences", "%1$s %2$s"), dependence, exclusion);
}

char *
pipsum_selection_dup_sentences (const PipsumSelection *self)
{
  const PipsumFinding *finding = &self->rolls[0];
  const PipsumScale scale = pipsum_lineup_get_scale (self->lineup);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  if (finding->chance == NULL)
    return g_strdup (_ ("The given event cannot happen, so it gives no chance."));
  g_ptr_array_add (lines, self->relation == PIPSUM_RELATION_GIVEN
                              ? dup_count (finding->chance, self->a, self->b, scale)
                              : dup_subset_count (finding->lit, scale));
  if (self->b != NULL && self->relation == PIPSUM_RELATION_EACH)
    g_ptr_array_add (lines, dup_subset_count (finding->b, scale));
  g_ptr_array_add (lines, self->b != NULL ? dup_relationship (self)
                                          : pipsum_subset_dup_complement (finding->a));
  return g_strjoinv ("\n", (GStrv) lines->pdata);
}
