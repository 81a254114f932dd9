#include "core/query/label.h"

#include <glib/gi18n.h>

#include "core/dice/title.h"
#include "core/number/readable.h"

#define TITLE_CHARACTERS 64

static gboolean
adds_all_dice (const PipsumRoll *roll)
{
  const PipsumDice *dice = pipsum_roll_get_first_dice (roll);

  return pipsum_roll_is_sum (roll) && dice->kept == dice->count;
}

/* The dice in words, if they and the heading of the scores say all that there is to the roll. */
static char *
dup_plain_dice (const PipsumRoll *roll)
{
  const PipsumScoring scoring = pipsum_roll_get_scoring (roll);

  if (scoring == PIPSUM_SCORING_OTHER || (scoring == PIPSUM_SCORING_SUM && !adds_all_dice (roll)))
    return NULL;
  return pipsum_roll_dup_dice_words (roll);
}

static char *
dup_kept_dice (const PipsumRoll *roll)
{
  const PipsumDice *dice = pipsum_roll_get_first_dice (roll);
  g_autofree char *words = pipsum_roll_dup_dice_words (roll);

  if (words == NULL || !pipsum_roll_is_sum (roll) || dice->kept == dice->count
      || dice->n_sides != 6)
    return NULL;
  /* Translators: the dice that are kept, as in "Lowest 3 of 4". Keep it short. */
  return g_strdup_printf (dice->keeps_lowest ? _ ("Lowest %1$u of %2$u")
                                             : _ ("Highest %1$u of %2$u"),
                          dice->kept, dice->count);
}

char *
pipsum_distribution_dup_title (const PipsumDistribution *self)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (self);
  const gboolean mean = pipsum_distribution_get_scale (self).mean;
  g_autofree char *whole = NULL;
  g_autofree char *title = NULL;

  if (!mean)
    whole = pipsum_roll_dup_title (roll);
  else if (adds_all_dice (roll))
    whole = pipsum_roll_dup_dice_words (roll);
  title =
      pipsum_readable_name (whole != NULL ? whole : pipsum_roll_get_name (roll), TITLE_CHARACTERS);
  /* Translators: as in "Mean of 16 dice". */
  return mean ? g_strdup_printf (_ ("Mean of %s"), title) : g_steal_pointer (&title);
}

static const char *
get_noun (const PipsumLineup *lineup, guint index)
{
  return pipsum_distribution_get_scale (pipsum_lineup_get (lineup, index)).noun;
}

static guint
count_with_noun (const PipsumLineup *lineup, const char *noun)
{
  guint count = 0;

  for (guint i = 0; i < pipsum_lineup_get_size (lineup); i++)
    count += g_str_equal (get_noun (lineup, i), noun);
  return count;
}

static const PipsumRoll *
get_roll (const PipsumLineup *lineup, guint index)
{
  return pipsum_distribution_get_roll (pipsum_lineup_get (lineup, index));
}

/* "12 dice − 2", if the rolls are all scored alike but for such a number. */
static char *
dup_shifted_dice (const PipsumLineup *lineup, guint index)
{
  gint64 shift = 0;
  g_autoptr (PipsumRoll) rest = pipsum_roll_dup_unshifted (get_roll (lineup, index), &shift);
  g_autofree char *words = shift != 0 ? dup_plain_dice (rest) : NULL;
  g_autofree char *size = pipsum_readable_sum (ABS (shift));

  for (guint i = 0; words != NULL && i < pipsum_lineup_get_size (lineup); i++)
    {
      gint64 other_shift = 0;
      g_autoptr (PipsumRoll) other = pipsum_roll_dup_unshifted (get_roll (lineup, i), &other_shift);

      if (pipsum_roll_get_scoring (other) != pipsum_roll_get_scoring (rest))
        return NULL;
    }
  return words != NULL ? g_strjoin (" ", words, shift > 0 ? "+" : "−", size, NULL) : NULL;
}

/* Whether it is the one roll of several that lists the faces of a die. */
static gboolean
is_special (const PipsumLineup *lineup, guint index)
{
  for (guint i = 0; i < pipsum_lineup_get_size (lineup); i++)
    if ((strchr (pipsum_lineup_get_name (lineup, i), '{') != NULL) != (i == index))
      return FALSE;
  return pipsum_lineup_get_size (lineup) > 1;
}

char *
pipsum_lineup_dup_label (const PipsumLineup *self, guint index, guint max_chars)
{
  const PipsumDistribution *member = pipsum_lineup_get (self, index);
  const PipsumRoll *roll = pipsum_distribution_get_roll (member);
  const char *noun = get_noun (self, index);
  const guint n_alike = count_with_noun (self, noun);
  g_autofree char *dice = n_alike == pipsum_lineup_get_size (self) ? dup_plain_dice (roll) : NULL;
  g_autofree char *shifted = dup_shifted_dice (self, index);
  g_autofree char *kept = dup_kept_dice (roll);
  g_autofree char *title = pipsum_distribution_dup_title (member);
  const gboolean named =
      n_alike == 1 && pipsum_lineup_get_size (self) > 1 && !g_str_equal (noun, _ ("Score"));
  g_autofree char *place =
      pipsum_lineup_get_size (self) > 1 ? g_strdup_printf (_ ("Roll %u"), index + 1) : NULL;
  const char *special = is_special (self, index) ? _ ("Special dice") : NULL;
  const char *const choices[] = {
    dice, shifted, named ? noun : NULL, title, kept, special, pipsum_roll_get_name (roll), place,
  };

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    if (choices[i] != NULL && g_utf8_strlen (choices[i], -1) <= max_chars)
      return g_strdup (choices[i]);
  return pipsum_readable_name (pipsum_roll_get_name (roll), max_chars);
}
