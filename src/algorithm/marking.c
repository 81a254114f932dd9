#include "algorithm/marking.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/error.h"
#include "core/dice/notation.h"
#include "core/number/readable.h"
#include "core/query/distribution.h"

/* 10⁻⁵, and what reading a decimal into a double can add to it. */
#define TOLERANCE (1e-5 + 1e-15)
/* The fewest dice that leave a stale cell. */
#define TELLING_DICE 3

static void
count_chance (const PipsumDistribution *distribution, int sum, mpq_ptr chance)
{
  pipsum_distribution_count_ways (distribution, PIPSUM_RANGE (sum, sum), mpq_numref (chance));
  mpq_set_den (chance, pipsum_distribution_get_outcomes (distribution));
}

static void
compare (PipsumMarking *self, const PipsumDistribution *distribution, const GArray *values)
{
  const PipsumRange sums = pipsum_distribution_get_span (distribution);
  const guint length = (guint) (sums.to - sums.from + 1);
  char got[G_ASCII_DTOSTR_BUF_SIZE];
  mpq_t chance;
  guint i;

  mpq_init (chance);
  for (i = 0; i < length; i++)
    {
      count_chance (distribution, (int) (sums.from + i), chance);
      if (i == values->len
          || !(fabs (g_array_index (values, double, i) - mpq_get_d (chance)) <= TOLERANCE))
        break;
    }
  self->right = i == length && i == values->len;
  self->first_wrong_sum = (int) (sums.from + i);
  if (i < length)
    self->expected = pipsum_decimal_new_rational (chance, PIPSUM_FILE_PRECISION);
  if (i < values->len)
    self->got =
        g_strdup (g_ascii_formatd (got, sizeof got, "%.15g", g_array_index (values, double, i)));
  mpq_clear (chance);
}

static void
advise_on_length (PipsumMarking *self, int wanted, int sides, int length)
{
  /* Translators: "it" is the learner's array. */
  self->advice = g_strdup_printf (
      ngettext ("It has %1$d entry, and should have %2$d: one for each possible sum.",
                "It has %1$d entries, and should have %2$d: one for each possible sum.", length),
      length, wanted);
  if (sides > 1 && (length - 1) % (sides - 1) == 0)
    self->dice_to_try = (length - 1) / (sides - 1);
}

static void
advise (PipsumMarking *self, int dice, int sides, const GArray *values)
{
  const int wanted = dice * (sides - 1) + 1;

  self->variant = pipsum_variant_recognise (dice, sides, values);
  if (self->variant != NULL)
    self->advice = g_strdup (_ (self->variant->advice));
  else if ((int) values->len != wanted)
    advise_on_length (self, wanted, sides, (int) values->len);
  else
    self->advice = g_strdup (_ ("This is none of the usual mistakes. Print at least five decimals, "
                                "and compare your counts with the table’s, die by die."));
}

PipsumMarking *
pipsum_marking_new (int dice, int sides, const GArray *values, GError **error)
{
  g_autoptr (PipsumRoll) roll = NULL;
  g_autoptr (PipsumDistribution) distribution = NULL;
  PipsumMarking *self;

  if ((gint64) dice * sides > PIPSUM_MAX_MARKED_SUM)
    {
      g_autofree char *limit = pipsum_readable_integer (PIPSUM_MAX_MARKED_SUM);

      g_set_error (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                   _ ("An answer can be checked for dice whose highest sum is at most %s."), limit);
      return NULL;
    }
  roll = pipsum_roll_new_plain (dice, sides, error);
  distribution = roll != NULL ? pipsum_distribution_new (roll, NULL, error) : NULL;
  if (distribution == NULL)
    return NULL;

  self = g_new0 (PipsumMarking, 1);
  compare (self, distribution, values);
  if (!self->right)
    advise (self, dice, sides, values);
  else if (dice < TELLING_DICE)
    {
      self->dice_to_try = TELLING_DICE;
      self->advice =
          g_strdup (_ ("Now try three dice: code that reads stale cells is right until then."));
    }
  return self;
}

void
pipsum_marking_free (PipsumMarking *self)
{
  g_clear_pointer (&self->expected, pipsum_decimal_free);
  g_free (self->got);
  g_free (self->advice);
  g_free (self);
}

char *
pipsum_marking_dup_sentence (const PipsumMarking *self)
{
  g_autofree char *exact = NULL;
  char expected[G_ASCII_DTOSTR_BUF_SIZE];

  if (self->right)
    return g_strdup (_ ("Your answer is right."));
  if (self->expected == NULL)
    return g_strdup_printf (_ ("Wrong: the array goes on to sum %d, which is impossible."),
                            self->first_wrong_sum);
  if (self->got == NULL)
    return g_strdup_printf (_ ("Wrong: the array ends before sum %d."), self->first_wrong_sum);

  /* As a program prints it, like the learner's own. */
  exact = pipsum_decimal_to_string (self->expected);
  g_ascii_formatd (expected, sizeof expected, "%.5g", g_ascii_strtod (exact, NULL));
  return g_strdup_printf (_ ("The first wrong sum is %1$d: it should be %2$s, not %3$s."),
                          self->first_wrong_sum, expected, self->got);
}
