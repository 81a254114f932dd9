/* Throws the dice of a roll one by one, with GLib's Mersenne Twister. It never looks at a table of
 * chances, so its agreement with one means something. */

#pragma once

#include "core/dice/roll.h"

typedef struct
{
  gint64 value;
  guint term; /* for pipsum_roll_get_term() */
  gboolean kept;
} PipsumThrownDie;

/* Every die of one throw: term by term, and within a term in the order thrown. */
typedef struct
{
  gint64 sum;
  guint n_dice;
  PipsumThrownDie *dice;
} PipsumThrow;

void pipsum_throw_free (PipsumThrow *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumThrow, pipsum_throw_free)

typedef struct _PipsumThrower PipsumThrower;

PipsumThrower *pipsum_thrower_new (const PipsumRoll *roll, guint32 seed);
PipsumThrower *pipsum_thrower_copy (const PipsumThrower *self);
void pipsum_thrower_free (PipsumThrower *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumThrower, pipsum_thrower_free)

/* Each makes the next throw. Which of them is called makes no difference to what comes up. */
gint64 pipsum_thrower_next_sum (PipsumThrower *self);
PipsumThrow *pipsum_thrower_next_throw (PipsumThrower *self);

/* About how many seconds one throw of @roll takes, on the machine in docs/performance.md. */
double pipsum_thrower_estimate (const PipsumRoll *roll);
