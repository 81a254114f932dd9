#include "core/query/mean.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/error.h"
#include "core/count/group.h"
#include "core/number/readable.h"

/* Whole numbers up to here are exact in a double. */
#define MAX_SCORE 0x1p53

guint
pipsum_mean_count_dice (const PipsumRoll *roll)
{
  guint count = 0;

  for (const PipsumDice *dice = pipsum_roll_get_first_dice (roll); dice != NULL; dice = dice->next)
    count += dice->kept;
  return count;
}

static gboolean
check_sum (const PipsumRoll *roll, GError **error)
{
  g_autofree char *name = pipsum_readable_name (pipsum_roll_get_name (roll), 30);

  if (!pipsum_roll_is_sum (roll))
    g_set_error (
        error, PIPSUM_ERROR, PIPSUM_ERROR_INVALID,
        _ ("The mean of the dice is for rolls that only add and subtract, and %s does more."),
        name);
  return pipsum_roll_is_sum (roll);
}

gint64
pipsum_mean_find_divisor (const PipsumRoll *const *rolls, guint n_rolls, GError **error)
{
  gint64 divisor = 1;
  double largest = 1;

  for (guint i = 0; i < n_rolls; i++)
    {
      const guint n_dice = pipsum_mean_count_dice (rolls[i]);
      const PipsumRange span = pipsum_roll_get_span (rolls[i]);
      const gint64 factor = n_dice / pipsum_step_join (divisor, n_dice);

      if (!check_sum (rolls[i], error))
        return 0;
      largest = fmax (largest, (double) MAX (-span.from, span.to) / n_dice);
      if (largest * (double) divisor * (double) factor > MAX_SCORE)
        {
          g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                               _ ("The means of these rolls lie too close together for one axis. "
                                  "Try rounder numbers of dice."));
          return 0;
        }
      divisor *= factor;
    }
  return divisor;
}
