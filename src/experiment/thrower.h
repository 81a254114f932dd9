/* Throws the dice of a roll one by one, each reroll and explosion too, with GLib's Mersenne
 * Twister. It never looks at a table of chances, so its agreement with one means something. */

#pragma once

#include "core/dice/roll.h"

/* One fall of a die that may be thrown again. */
typedef struct
{
  gint64 side;
  guint die;
  gboolean stands; /* it was not rerolled */
} PipsumFall;

/* One throw, as pipsum_roll_score() takes it and gives it. */
typedef struct
{
  gint64 sum;
  guint n_dice;
  gint64 *faces;
  gboolean *kept;
  GArray *falls; /* in order, for more of the first dice than fit in any line */
} PipsumThrow;

void pipsum_throw_free (PipsumThrow *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumThrow, pipsum_throw_free)

typedef struct _PipsumThrower PipsumThrower;

PipsumThrower *pipsum_thrower_new (const PipsumRoll *roll, guint32 seed);
PipsumThrower *pipsum_thrower_copy (const PipsumThrower *self);
void pipsum_thrower_free (PipsumThrower *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumThrower, pipsum_thrower_free)

/* Each goes on throwing. Which of them is called makes no difference to what comes up. */
void pipsum_thrower_next_sums (PipsumThrower *self, gint64 *sums, gsize n_sums);
PipsumThrow *pipsum_thrower_next_throw (PipsumThrower *self);
/* Borrowed until the next throw. */
const gint64 *pipsum_thrower_next_faces (PipsumThrower *self);

/* About how many seconds one throw of @roll takes, on the machine in docs/performance.md. */
double pipsum_thrower_estimate (const PipsumRoll *roll);
