/* A roll says which dice are thrown and how they are added up. It is immutable, and may be shared
 * between threads. core/notation.h makes one from text. */

#pragma once

#include "core/base/range.h"

typedef struct
{
  gint64 value;
  guint64 weight;
} PipsumFace;

typedef enum
{
  PIPSUM_DIE_NUMBERED, /* d6 */
  PIPSUM_DIE_FUDGE,    /* dF */
  PIPSUM_DIE_LISTED,   /* d{1..5,6:3} */
} PipsumDieKind;

typedef enum
{
  PIPSUM_KEEP_ALL,
  PIPSUM_KEEP_HIGHEST,
  PIPSUM_KEEP_LOWEST,
  PIPSUM_DROP_HIGHEST,
  PIPSUM_DROP_LOWEST,
} PipsumKeepRule;

/* Some equal dice, or a modifier when @count is 0. */
typedef struct
{
  int sign; /* 1 or −1 */
  gint64 modifier;
  guint count;
  PipsumDieKind kind;
  char *die;         /* as spelt after the "d": "6", "F" or "{1..5,6:3}" */
  PipsumFace *sides; /* as listed, with repeats and weights of 0 */
  guint n_sides;
  PipsumFace *faces; /* what can come up: rising, distinct, every weight above 0 */
  guint n_faces;
  guint64 weight; /* of all faces together */
  PipsumKeepRule rule;
  guint rule_count; /* the number after "kh", "kl", "dh" or "dl" */
} PipsumTerm;

/* How many of the dice count towards the sum, and whether those are the lowest. */
guint pipsum_term_get_kept (const PipsumTerm *self);
gboolean pipsum_term_keeps_lowest (const PipsumTerm *self);
/* Appends the term to the spelling of a roll, after its sign if it needs one. */
void pipsum_term_print (const PipsumTerm *self, GString *text);
void pipsum_term_clear (PipsumTerm *self);

typedef struct _PipsumRoll PipsumRoll;

/* Takes @terms, an array of PipsumTerm with at least one die, and works out @faces and @weight. */
PipsumRoll *pipsum_roll_new_take (GArray *terms);
PipsumRoll *pipsum_roll_ref (const PipsumRoll *self);
void pipsum_roll_unref (PipsumRoll *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumRoll, pipsum_roll_unref)

/* The one spelling used in output, headers, titles and legends. Parsing it gives an equal roll. */
const char *pipsum_roll_get_name (const PipsumRoll *self);
gboolean pipsum_roll_equal (const PipsumRoll *a, const PipsumRoll *b);

guint pipsum_roll_get_n_terms (const PipsumRoll *self);
const PipsumTerm *pipsum_roll_get_term (const PipsumRoll *self, guint index);
/* The first term that has dice. */
const PipsumTerm *pipsum_roll_get_first_dice (const PipsumRoll *self);
/* Thrown, whether kept or not. */
guint pipsum_roll_get_n_dice (const PipsumRoll *self);
/* The lowest and the highest sum. */
PipsumRange pipsum_roll_get_span (const PipsumRoll *self);
/* Whether it is spelt "NdS" and no more. */
gboolean pipsum_roll_is_plain (const PipsumRoll *self);
