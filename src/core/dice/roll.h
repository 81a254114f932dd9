/* A roll says which dice are thrown and how they are scored. It is immutable, and may be shared
 * between threads. notation.h makes one from text. */

#pragma once

#include "core/base/range.h"

typedef struct
{
  gint64 value;
  guint64 weight;
} PipsumFace;

/* Some equal dice, as in 4d6kh3. The order in which they fall makes no difference to the score. */
typedef struct _PipsumDice PipsumDice;
struct _PipsumDice
{
  guint count;
  PipsumFace *sides; /* as listed, with repeats and weights of 0 */
  guint n_sides;
  PipsumFace *faces; /* what can come up: rising, distinct, every weight above 0 */
  guint n_faces;
  guint64 weight; /* of all faces together */
  guint kept;     /* how many of them count */
  gboolean keeps_lowest;
  int factor; /* 1 or −1 if each die is simply added to the rest or subtracted; otherwise 0 */
  const PipsumDice *next; /* in the order written; NULL after the last */
};

typedef struct _PipsumRoll PipsumRoll;

PipsumRoll *pipsum_roll_ref (const PipsumRoll *self);
void pipsum_roll_unref (PipsumRoll *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumRoll, pipsum_roll_unref)

/* The one spelling used in output, headers, titles and legends. Parsing it gives an equal roll.
 * Stored rolls are found by it, so no spelling may ever change. */
const char *pipsum_roll_get_name (const PipsumRoll *self);
gboolean pipsum_roll_equal (const PipsumRoll *a, const PipsumRoll *b);

/* Its sets of equal dice and its modifiers. */
guint pipsum_roll_get_n_terms (const PipsumRoll *self);
const PipsumDice *pipsum_roll_get_first_dice (const PipsumRoll *self);
/* Thrown, whether kept or not. */
guint pipsum_roll_get_n_dice (const PipsumRoll *self);
/* The lowest and the highest sum. */
PipsumRange pipsum_roll_get_span (const PipsumRoll *self);
/* Whether it is spelt "NdS" and no more. */
gboolean pipsum_roll_is_plain (const PipsumRoll *self);

/* What the roll means: its score when its dice, in the order written, show @faces. Each is a face
 * that can come up. @kept, unless NULL, is set to whether each die counted; among equal dice, the
 * first do. */
gint64 pipsum_roll_score (const PipsumRoll *self, const gint64 *faces, gboolean *kept);
/* How that score is worked out, as words for people to read in a line. An empty word stands for the
 * next PipsumDice, so 2d6-3 gives "", "−" and "3". */
GStrv pipsum_roll_dup_working (const PipsumRoll *self);
