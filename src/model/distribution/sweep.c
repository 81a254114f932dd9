#include "model/distribution/sweep.h"

#define MOST_DICE 100

/* How long the picture stays: long for the first few dice, where the shape changes. */
static guint
get_pause (PipsumRolls *rolls)
{
  return 40 + 2400 / (pipsum_roll_get_first_dice (pipsum_rolls_get (rolls, 0))->count + 1);
}

static guint
beat (gpointer rolls, gboolean first)
{
  const PipsumRoll *before = pipsum_rolls_get (rolls, 0);
  const guint dice = pipsum_roll_get_first_dice (before)->count;
  const guint count = dice < MOST_DICE ? dice + 1 : pipsum_roll_get_least_count (before);
  g_autoptr (PipsumRoll) roll = NULL;

  if (!first && pipsum_rolls_are_counting (rolls))
    return get_pause (rolls);
  roll = pipsum_roll_with_count (before, count, NULL);
  if (roll == NULL || !pipsum_rolls_set (rolls, 0, roll, NULL) || count >= MOST_DICE)
    return 0;
  return get_pause (rolls);
}

static void
on_counted (PipsumRolls *rolls, PipsumPlayTimer *timer)
{
  pipsum_play_timer_postpone (timer, get_pause (rolls));
}

PipsumPlayTimer *
pipsum_sweep_new (PipsumRolls *rolls)
{
  PipsumPlayTimer *timer = pipsum_play_timer_new (beat, rolls);

  g_signal_connect_object (rolls, "changed", G_CALLBACK (pipsum_play_timer_stop), timer,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rolls, "counted", G_CALLBACK (on_counted), timer, G_CONNECT_DEFAULT);
  return timer;
}
