/* How a roll is put together. Only core/dice and core/count see this. */

#pragma once

#include "core/dice/roll.h"

typedef enum
{
  PIPSUM_DIE_NUMBERED, /* d6 */
  PIPSUM_DIE_FUDGE,    /* dF */
  PIPSUM_DIE_LISTED,   /* d{1..5,6:3} */
  PIPSUM_DIE_ROLL,     /* d(2d6) */
} PipsumDieKind;

typedef enum
{
  PIPSUM_KEEP_ALL,
  PIPSUM_KEEP_HIGHEST,
  PIPSUM_KEEP_LOWEST,
  PIPSUM_DROP_HIGHEST,
  PIPSUM_DROP_LOWEST,
} PipsumKeepRule;

typedef enum
{
  PIPSUM_OPERATION_ADD,
  PIPSUM_OPERATION_SUBTRACT,
  PIPSUM_OPERATION_MULTIPLY,
  PIPSUM_OPERATION_FLOOR,
  PIPSUM_OPERATION_CEIL,
  PIPSUM_OPERATION_MAX,
  PIPSUM_OPERATION_MIN,
  /* These two ignore their right operand, which is 0. */
  PIPSUM_OPERATION_ABS,
  PIPSUM_OPERATION_BRACKET,
} PipsumOperation;

/* What is known of the scores of a roll, or of a part of one, before they are counted. */
typedef struct
{
  PipsumRange span; /* holds them all */
  double rows;      /* no fewer than there are */
  double bits;      /* in the number of outcomes */
} PipsumSize;

/* Some equal dice; or, when there are none, an operation on two rolls; or else a modifier. */
typedef struct
{
  PipsumDice dice; /* first, so that a pointer to it is one to the term */
  int sign;        /* 1 or −1 */
  gint64 modifier;
  PipsumDieKind kind;
  char *die;             /* as spelt after the "d": "6", "F", "{1..5,6:3}" or "(2d6)" */
  gboolean explodes_top; /* no test is spelt after the "!" */
  PipsumKeepRule rule;
  guint rule_count; /* the number after "kh", "kl", "dh" or "dl" */

  PipsumOperation operation;
  PipsumRoll *left;
  PipsumRoll *right;

  PipsumSize size; /* before the sign */
  guint n_dice;
} PipsumTerm;

/* A sum of terms. One that is an operand may have no dice, and the list of its dice runs on into
 * those of the whole roll. */
struct _PipsumRoll
{
  PipsumTerm *terms;
  guint n_terms;
  PipsumDice *first_dice;
  PipsumDice *last_dice;
  char *name;
  PipsumSize size;
  guint n_dice;
};

/* As the depth of a term that is printed, it leaves the choice to the parser. */
#define PIPSUM_USUAL_DEPTH G_MAXUINT

static inline gint64
pipsum_operation_apply (PipsumOperation self, gint64 left, gint64 right)
{
  switch (self)
    {
    case PIPSUM_OPERATION_ADD:
      return left + right;
    case PIPSUM_OPERATION_SUBTRACT:
      return left - right;
    case PIPSUM_OPERATION_MULTIPLY:
      return left * right;
    case PIPSUM_OPERATION_FLOOR:
      g_assert (right > 0);
      return left / right - (left % right < 0);
    case PIPSUM_OPERATION_CEIL:
      g_assert (right > 0);
      return left / right + (left % right > 0);
    case PIPSUM_OPERATION_MAX:
      return MAX (left, right);
    case PIPSUM_OPERATION_MIN:
      return MIN (left, right);
    case PIPSUM_OPERATION_ABS:
      return ABS (left);
    default:
      return left;
    }
}

/* How the points of kept dice are put together, unless their range is taken. */
static inline PipsumOperation
pipsum_dice_get_operation (const PipsumDice *self)
{
  return self->pool == PIPSUM_POOL_PRODUCT ? PIPSUM_OPERATION_MULTIPLY : PIPSUM_OPERATION_ADD;
}

static inline gboolean
pipsum_term_drops (const PipsumTerm *self)
{
  return self->rule == PIPSUM_DROP_HIGHEST || self->rule == PIPSUM_DROP_LOWEST;
}

/* Whether it is a modifier, or the sum of the best of its dice by their points. */
static inline gboolean
pipsum_term_is_additive (const PipsumTerm *self)
{
  return self->left == NULL
         && (self->dice.pool == PIPSUM_POOL_SUM
             || (self->dice.pool == PIPSUM_POOL_COUNT && self->dice.kept == self->dice.count));
}

/* Its only term, if that is not subtracted. */
static inline const PipsumTerm *
pipsum_roll_get_only_term (const PipsumRoll *self)
{
  return self->n_terms == 1 && self->terms->sign > 0 ? self->terms : NULL;
}

/* Makes the faces those of one throw. */
void pipsum_dice_gather_faces (PipsumDice *self);
/* A view of the same dice with their points for faces, which may be stored in @room. */
PipsumDice pipsum_dice_view_points (const PipsumDice *self, PipsumFace room[2]);
/* The highest side, whatever its weight. */
gint64 pipsum_dice_get_top_side (const PipsumDice *self);
/* The most explosions that leave a die of these sides within PIPSUM_MAX_DIE_OUTCOMES, and the
 * number that it gets unless told. */
guint pipsum_dice_get_most_depth (const PipsumDice *self);
guint pipsum_dice_get_usual_depth (const PipsumDice *self);

/* A span that would pass PIPSUM_MAX_SCORE comes out just past it, and stays there. */
PipsumSize pipsum_size_combine (PipsumOperation operation, PipsumSize left, PipsumSize right);
gboolean pipsum_size_is_too_great (PipsumSize self);
PipsumSize pipsum_size_of_number (gint64 number);
PipsumSize pipsum_size_of_dice (const PipsumDice *dice);
/* Of the points of one die. */
PipsumSize pipsum_size_of_die (const PipsumDice *dice);

/* As pipsum_roll_score(), before the sign. */
gint64 pipsum_term_score (const PipsumTerm *self, const gint64 *faces);
/* The lowest and the highest of the faces that are kept. */
PipsumRange pipsum_dice_find_kept (const PipsumDice *self, const gint64 *faces);
void pipsum_term_clear (PipsumTerm *self);

/* Its name, but with @replacement for the term of @dice; with none, that term is left out. */
char *pipsum_roll_spell (const PipsumRoll *self, const PipsumDice *dice,
                         const PipsumTerm *replacement);

/* Takes @terms, an array of PipsumTerm. Of their dice it needs what is spelt, and the faces if they
 * are not those of one throw, and works out the rest. */
PipsumRoll *pipsum_roll_new_take (GArray *terms);
