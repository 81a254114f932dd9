#include "core/dice/roll-private.h"

#include <math.h>

#include "core/base/limits.h"

#define TOO_GREAT PIPSUM_RANGE (0, PIPSUM_MAX_SCORE + 1)

static double
get_reach (PipsumRange span)
{
  return (double) MAX (-span.from, span.to);
}

gboolean
pipsum_size_is_too_great (PipsumSize self)
{
  return get_reach (self.span) > PIPSUM_MAX_SCORE;
}

/* With one operand fixed, every operation but abs only rises or only falls. */
static PipsumRange
combine_spans (PipsumOperation operation, PipsumRange left, PipsumRange right)
{
  PipsumRange span = PIPSUM_RANGE_NONE;

  if (MAX (get_reach (left), get_reach (right)) > PIPSUM_MAX_SCORE
      || (operation == PIPSUM_OPERATION_MULTIPLY
          && get_reach (left) * get_reach (right) > PIPSUM_MAX_SCORE))
    return TOO_GREAT;

  for (guint corner = 0; corner < 4; corner++)
    {
      const gint64 score = pipsum_operation_apply (operation, corner % 2 ? left.to : left.from,
                                                   corner / 2 ? right.to : right.from);

      span = pipsum_range_join (span, PIPSUM_RANGE (score, score));
    }
  if (operation == PIPSUM_OPERATION_ABS && pipsum_range_contains (left, 0))
    span.from = 0;
  return span;
}

static PipsumSize
size_new (PipsumRange span, double rows, double bits)
{
  return (PipsumSize){ span, MIN (rows, (double) (span.to - span.from) + 1), bits };
}

PipsumSize
pipsum_size_combine (PipsumOperation operation, PipsumSize left, PipsumSize right)
{
  const gboolean picks = operation == PIPSUM_OPERATION_MAX || operation == PIPSUM_OPERATION_MIN;

  return size_new (combine_spans (operation, left.span, right.span),
                   picks ? left.rows + right.rows : left.rows * right.rows, left.bits + right.bits);
}

PipsumSize
pipsum_size_of_number (gint64 number)
{
  return size_new (PIPSUM_RANGE (number, number), 1, 0);
}

PipsumSize
pipsum_size_of_die (const PipsumDice *dice)
{
  PipsumFace room[2];
  const PipsumDice points = pipsum_dice_view_points (dice, room);

  return size_new (PIPSUM_RANGE (points.faces[0].value, points.faces[points.n_faces - 1].value),
                   points.n_faces, log2 ((double) dice->weight));
}

/* By squaring. @count is above 0. */
static PipsumRange
repeat_span (PipsumOperation operation, PipsumRange span, guint count)
{
  PipsumRange twice;

  if (count == 1)
    return span;
  twice = repeat_span (operation, span, count / 2);
  twice = combine_spans (operation, twice, twice);
  return count % 2 == 0 ? twice : combine_spans (operation, twice, span);
}

PipsumSize
pipsum_size_of_dice (const PipsumDice *dice)
{
  const PipsumSize die = pipsum_size_of_die (dice);
  const double bits = dice->count * die.bits;
  double combinations = 1;

  if (dice->pool == PIPSUM_POOL_RANGE)
    return size_new (PIPSUM_RANGE (0, dice->kept > 1 ? die.span.to - die.span.from : 0),
                     die.rows * die.rows, bits);

  /* C(kept + faces − 1, kept) */
  for (guint i = 1; i <= MIN (dice->kept, die.rows - 1) && combinations < PIPSUM_MAX_SPAN; i++)
    combinations *= (dice->kept + die.rows - i) / i;
  return size_new (repeat_span (pipsum_dice_get_operation (dice), die.span, dice->kept),
                   combinations, bits);
}
