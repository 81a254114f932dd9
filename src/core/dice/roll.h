/* A roll says which dice are thrown and how they are scored. It is immutable, and may be shared
 * between threads. notation.h makes one from text. */

#pragma once

#include "core/base/range.h"

typedef struct
{
  gint64 value;
  guint64 weight;
} PipsumFace;

/* What is done when a throw of a die shows certain faces. */
typedef enum
{
  PIPSUM_AGAIN_NEVER,
  PIPSUM_AGAIN_ONCE,     /* ro */
  PIPSUM_AGAIN_UNTIL,    /* rr */
  PIPSUM_AGAIN_EXPLODE,  /* ! */
  PIPSUM_AGAIN_COMPOUND, /* !! */
} PipsumAgain;

/* How the kept dice make one number. */
typedef enum
{
  PIPSUM_POOL_SUM,
  PIPSUM_POOL_COUNT,
  PIPSUM_POOL_PRODUCT,
  PIPSUM_POOL_RANGE,
} PipsumPool;

typedef struct _PipsumRoll PipsumRoll;

/* Some equal dice, as in 4d6kh3. The order in which they fall makes no difference to the score.
 *
 * A die ends up showing one of its faces: its final total, after any rerolls and explosions. Under
 * "!" with "cs" a total would not tell the score, so there it is how many of its throws passed. */
typedef struct _PipsumDice PipsumDice;
struct _PipsumDice
{
  guint count;
  PipsumFace *sides; /* of one throw, as listed, with repeats and weights of 0 */
  guint n_sides;
  PipsumRoll *inner; /* the roll that is used as the die, whose scores are the sides; or NULL */
  PipsumAgain again;
  PipsumRange trigger; /* the sides that are thrown again */
  guint depth;         /* the most explosions */

  PipsumFace *faces; /* what can come up: rising, distinct, every weight above 0 */
  guint n_faces;
  guint64 weight; /* of all faces together */

  guint kept; /* how many of them count */
  gboolean keeps_lowest;
  PipsumPool pool;
  PipsumRange passing; /* what PIPSUM_POOL_COUNT counts */
  int factor; /* 1 or −1 if each die's points are simply added to the rest or subtracted; or 0 */
  const PipsumDice *next; /* in the order written; NULL after the last */
};

static inline gboolean
pipsum_dice_explode (const PipsumDice *self)
{
  return self->again == PIPSUM_AGAIN_EXPLODE || self->again == PIPSUM_AGAIN_COMPOUND;
}

/* The rows of a table of its outcomes: its sides, or its faces if it may be thrown again. */
static inline const PipsumFace *
pipsum_dice_get_rows (const PipsumDice *self)
{
  return self->again == PIPSUM_AGAIN_NEVER ? self->sides : self->faces;
}

static inline guint
pipsum_dice_get_n_rows (const PipsumDice *self)
{
  return self->again == PIPSUM_AGAIN_NEVER ? self->n_sides : self->n_faces;
}

/* What one throw that shows @side adds to the face of its die. */
static inline gint64
pipsum_dice_read_throw (const PipsumDice *self, gint64 side)
{
  const gboolean counted = self->pool == PIPSUM_POOL_COUNT && self->again == PIPSUM_AGAIN_EXPLODE;

  return counted ? pipsum_range_contains (self->passing, side) : side;
}

/* What a kept die that shows @face brings to its pool. */
static inline gint64
pipsum_dice_get_points (const PipsumDice *self, gint64 face)
{
  const gboolean counted = self->pool == PIPSUM_POOL_COUNT && self->again != PIPSUM_AGAIN_EXPLODE;

  return counted ? pipsum_range_contains (self->passing, face) : face;
}

PipsumRoll *pipsum_roll_ref (const PipsumRoll *self);
void pipsum_roll_unref (PipsumRoll *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumRoll, pipsum_roll_unref)

/* The one spelling used in output and headers. Parsing it gives an equal roll.
 * Stored rolls are found by it, so no spelling may ever change. */
const char *pipsum_roll_get_name (const PipsumRoll *self);
gboolean pipsum_roll_equal (const PipsumRoll *a, const PipsumRoll *b);

/* The parts that are added or subtracted at the outermost level. */
guint pipsum_roll_get_n_terms (const PipsumRoll *self);
/* Its multiplications and functions of other rolls, at every level. */
guint pipsum_roll_get_n_operations (const PipsumRoll *self);
const PipsumDice *pipsum_roll_get_first_dice (const PipsumRoll *self);
/* Whether kept or not. A roll that is used as a die is one. */
guint pipsum_roll_get_n_dice (const PipsumRoll *self);
/* The lowest and the highest score; with abs(), bounds that the score may not reach. */
PipsumRange pipsum_roll_get_span (const PipsumRoll *self);
/* Whether it is spelt "NdS" and no more. */
gboolean pipsum_roll_is_plain (const PipsumRoll *self);
/* Whether it has two dice, whose tables of outcomes have at most @most_rows each. */
gboolean pipsum_roll_is_small_pair (const PipsumRoll *self, guint most_rows);
/* Whether it only adds and subtracts: numbers, and the faces of the dice that are kept. */
gboolean pipsum_roll_is_sum (const PipsumRoll *self);

/* What the roll means: its score when its dice, in the order written, show @faces. Each is a face
 * that can come up. @kept, unless NULL, is set to whether each die counted; among equal dice, the
 * first do. */
gint64 pipsum_roll_score (const PipsumRoll *self, const gint64 *faces, gboolean *kept);
/* How that score is worked out, as words for people to read in a line. An empty word stands for the
 * next PipsumDice, and the last is the result, so 2d6-3 may give "", "−", "3" and "= 5". */
GStrv pipsum_roll_dup_working (const PipsumRoll *self, const gint64 *faces);
