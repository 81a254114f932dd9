#include "handout/roll-words.h"

#include <glib/gi18n.h>

#include "core/dice/notation.h"
#include "core/dice/title.h"
#include "core/number/readable.h"
#include "core/query/event-words.h"

#define MAX_LISTED_SIDES 12
#define MAX_CHARACTERS 160

static gboolean
is_numbered (const PipsumDice *dice)
{
  for (guint i = 0; i < dice->n_sides; i++)
    if (dice->sides[i].value != i + 1 || dice->sides[i].weight != 1)
      return FALSE;
  return TRUE;
}

/* "1, 2, 2, 6 (×5)" */
static char *
dup_sides (const PipsumDice *dice)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (dice->n_sides, MAX_LISTED_SIDES); i++)
    {
      g_autofree char *value = pipsum_readable_sum (dice->sides[i].value);

      g_string_append_printf (text, "%s%s", i > 0 ? _ (", ") : "", value);
      if (dice->sides[i].weight != 1)
        g_string_append_printf (text, " (×%" G_GUINT64_FORMAT ")", dice->sides[i].weight);
    }
  return g_string_free (g_string_append (text, dice->n_sides > MAX_LISTED_SIDES ? "…" : ""), FALSE);
}

static char *
dup_dice (const PipsumDice *dice)
{
  g_autoptr (PipsumRoll) plain =
      is_numbered (dice) ? pipsum_roll_new_plain (dice->count, dice->n_sides, NULL) : NULL;
  g_autofree char *count = pipsum_readable_integer (dice->count);
  g_autofree char *sides = dup_sides (dice);

  if (plain != NULL)
    return pipsum_roll_dup_dice_words (plain);
  /* Translators: as in "2 dice marked 1, 2, 2, 3, 3, 4". */
  return g_strdup_printf (ngettext ("%1$s die marked %2$s", "%1$s dice marked %2$s", dice->count),
                          count, sides);
}

/* Whether the score is the faces of all the dice added up, and then a @bonus. */
static gboolean
only_adds (const PipsumRoll *roll, gint64 *bonus)
{
  *bonus = pipsum_roll_get_span (roll).from;
  for (const PipsumDice *dice = pipsum_roll_get_first_dice (roll); dice != NULL; dice = dice->next)
    {
      if (dice->factor != 1 || dice->kept < dice->count || dice->again != PIPSUM_AGAIN_NEVER)
        return FALSE;
      *bonus -= dice->count * dice->faces[0].value;
    }
  return pipsum_roll_is_sum (roll);
}

static char *
dup_all_dice (const PipsumRoll *roll)
{
  const PipsumDice *dice = pipsum_roll_get_first_dice (roll);
  g_autofree char *words = dup_dice (dice);

  while ((dice = dice->next) != NULL)
    {
      g_autofree char *before = g_steal_pointer (&words);
      g_autofree char *more = dup_dice (dice);

      /* Translators: as in "2 dice and 1 four-sided die". */
      words = g_strdup_printf (C_ ("dice", "%1$s and %2$s"), before, more);
    }
  return pipsum_readable_name (words, MAX_CHARACTERS);
}

char *
pipsum_distribution_dup_words (const PipsumDistribution *self)
{
  const PipsumRoll *roll = pipsum_distribution_get_roll (self);
  const gboolean mean = pipsum_distribution_get_scale (self).mean;
  g_autofree char *title = pipsum_roll_dup_title (roll);
  g_autofree char *dice = dup_all_dice (roll);
  gint64 bonus = 0;
  const gboolean adds = only_adds (roll, &bonus);
  g_autofree char *size = pipsum_readable_sum (ABS (bonus));
  g_autofree char *sum = g_strdup_printf (mean ? _ ("Mean of %s") : _ ("Sum of %s"), dice);

  if (!mean && !g_str_equal (title, pipsum_roll_get_name (roll)))
    return g_steal_pointer (&title);
  if (adds && bonus == 0)
    return g_steal_pointer (&sum);
  if (adds && !mean)
    return g_strdup_printf (bonus > 0 ? _ ("%1$s, plus %2$s") : _ ("%1$s, minus %2$s"), sum, size);
  /* Translators: for a rule that has no name. %s is as in "2 dice". */
  return g_strdup_printf (_ ("%s, scored by your teacher’s rule"), dice);
}

char *
pipsum_selection_dup_definitions (const PipsumSelection *self)
{
  const PipsumScale scale = pipsum_lineup_get_scale (self->lineup);
  g_autofree char *a = pipsum_event_dup_all_words (self->a, scale);
  g_autofree char *b = self->b != NULL ? pipsum_event_dup_all_words (self->b, scale) : NULL;
  g_autofree char *line_a = g_strdup_printf (_ ("A: %s"), a);
  g_autofree char *line_b = b != NULL ? g_strdup_printf (_ ("B: %s"), b) : NULL;

  return g_strjoin ("\n", line_a, line_b, NULL);
}
